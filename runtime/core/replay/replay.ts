import * as v from "valibot";
import type { Chart } from "../chart/chart.ts";
import { MAX_COLUMNS } from "../chart/limits.ts";
import { clamp } from "../clamp.ts";
import { Judge, type JudgeListener, type Tally } from "../judge/judge.ts";
import { applyModifiers, ModifiersSchema } from "../judge/modifiers.ts";
import { RULESET_IDS, type RulesetId, RULESETS } from "../judge/rulesets.ts";

/** The most key events in a replay. A two-hour marathon has about 150,000. */
export const MAX_REPLAY_EVENTS = 1_000_000;

/** The longest name of a player. */
export const MAX_PLAYER_LENGTH = 100;

/** The latest date that a `Date` can hold. */
const LAST_DATE = 8.64e15;

const time = v.pipe(v.number(), v.finite());

/** What a replay says of its play, apart from the keys. */
export const PlayInfoSchema = v.object({
  /** Of the chart as it was written, before any modifier. */
  chartHash: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  /** The one that it was played under. */
  ruleset: v.picklist(RULESET_IDS),
  modifiers: ModifiersSchema,
  /** As `Date.now()` counts. */
  playedAt: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_DATE)),
  /** Set on a replay from another game. */
  player: v.optional(v.pipe(v.string(), v.maxLength(MAX_PLAYER_LENGTH))),
  /** Set on practice: the notes before this chart time were left out. */
  fromMs: v.optional(time),
  /** Set on a play that failed or was given up at this chart time. What comes later is not judged. */
  stoppedMs: v.optional(time),
});

/** See {@link PlayInfoSchema}. */
export type PlayInfo = v.InferOutput<typeof PlayInfoSchema>;

const KeyEventSchema = v.object({
  column: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_COLUMNS - 1)),
  down: v.boolean(),
  timeMs: time,
});

/** All that it takes, with the chart, to play a play again. It is plain JSON. */
export const ReplaySchema = v.object({
  ...PlayInfoSchema.entries,
  /** In time order, and in the columns that the player saw: after any mirroring or shuffling. */
  events: v.pipe(
    v.custom<unknown[]>(
      (events) => Array.isArray(events) && events.length <= MAX_REPLAY_EVENTS,
      `A replay has a list of at most ${MAX_REPLAY_EVENTS} key events`,
    ),
    v.array(KeyEventSchema),
    v.check(
      (events) => events.every(({ timeMs }, index) => index === 0 || events[index - 1].timeMs <= timeMs),
      "A replay's key events are in time order",
    ),
  ),
});

/** See {@link ReplaySchema}. */
export type Replay = v.InferOutput<typeof ReplaySchema>;

/** The replay of a play as it stands. One that is unfinished, or has failed without no-fail, is marked as stopped. */
export function recordReplay(judge: Judge, info: Omit<PlayInfo, "stoppedMs" | "playedAt">): Replay {
  const replay: Replay = { ...info, playedAt: Date.now(), events: [...judge.events] };
  // JSON has no infinities, which the judge takes for "from the start" and "to the end".
  if (!Number.isFinite(replay.fromMs)) delete replay.fromMs;
  if (!judge.finished || judge.tally.failed && !info.modifiers.noFail) {
    replay.stoppedMs = clamp(judge.reachedMs, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  }
  return replay;
}

/** A judge that is set up as the replay's was, and has had no key yet. The chart is as it was written. */
export function replayJudge(chart: Chart, replay: Replay, rulesetId: RulesetId, listener?: JudgeListener): Judge {
  return new Judge(applyModifiers(chart, replay.modifiers), RULESETS[rulesetId], { fromMs: replay.fromMs, listener });
}

/** Gives a judge all of a replay's keys, and runs it to where the play ended. */
export function runReplay(judge: Judge, { events, stoppedMs = Infinity }: Replay): Tally {
  for (const { column, down, timeMs } of events) judge.key(column, down, timeMs);
  judge.advance(stoppedMs);
  return judge.tally;
}

/** The final tally of a replay on its chart, as it was written, under its own ruleset or another. */
export function judgeReplay(chart: Chart, replay: Replay, rulesetId: RulesetId = replay.ruleset): Tally {
  return runReplay(replayJudge(chart, replay, rulesetId), replay);
}
