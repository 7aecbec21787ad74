import type { Judgement } from "../judge/judge.ts";
import {
  type EventData,
  type EventName,
  EVENTS_PER_STEP,
  type GameEvent,
  type PlayContext,
} from "../scripts/events.ts";
import type { Play, PlayObserver } from "./play.ts";

const TICK_MS = 100;

/** What scripts are told of a play before it starts. */
export function playContext(play: Play, screen: { width: number; height: number }, language: string): PlayContext {
  const { chart, rate, ruleset } = play;
  const short = (text: string): string => text.slice(0, 256);
  return {
    mode: "mania",
    layout: `${chart.columns}k`,
    layoutSkin: `${chart.columns}k`,
    columns: chart.columns,
    screenWidth: screen.width,
    screenHeight: screen.height,
    language,
    song: {
      title: short(chart.title),
      artist: short(chart.artist),
      creator: short(chart.creator),
      difficulty: short(chart.difficulty),
      bpm: Number.isFinite(chart.bpm * rate) ? chart.bpm * rate : 0,
      durationMs: chart.endMs / rate,
      rate,
    },
    judgements: tiersOf(ruleset.windowsMs(chart), play),
  };
}

function tiersOf(windowsMs: readonly number[], { ruleset }: Play): PlayContext["judgements"] {
  return ruleset.tiers.map(({ id, name, color }, index) => ({ index, id, name, color, windowMs: windowsMs[index] }));
}

/** Collects the events that scripts listen to, and no others, until they are taken. */
export class EventFeed implements PlayObserver {
  #listens: ReadonlySet<EventName> = new Set();
  #events: GameEvent[] = [];
  #lastTickMs = -Infinity;
  readonly #play: Play;
  readonly #tiers: PlayContext["judgements"];

  constructor(play: Play) {
    this.#play = play;
    this.#tiers = tiersOf(play.ruleset.windowsMs(play.chart), play);
    play.observers.push(this);
  }

  /** Whether any event is waiting. */
  get pending(): boolean {
    return this.#events.length > 0;
  }

  /** Sets which events are wanted. */
  listen(names: readonly EventName[]): void {
    this.#listens = new Set(names);
  }

  /** Hands over the waiting events. */
  take(): GameEvent[] {
    return this.#events.splice(0);
  }

  /** Marks a turn of the play. */
  announce(name: "game.start" | "game.pause" | "game.resume" | "game.end"): void {
    if (name !== "game.end") return this.#add(name, {});
    this.#add(name, { failed: this.#play.judge.tally.failed, ...this.#standing() });
  }

  /** Called on each frame while the song runs. */
  tick(): void {
    if (!this.#listens.has("game.tick")) return;
    const { clock } = this.#play;
    if (clock.playMs - this.#lastTickMs < TICK_MS) return;
    this.#lastTickMs = Math.floor(clock.playMs / TICK_MS) * TICK_MS;
    this.#add("game.tick", { progress: this.#play.progress, ...this.#standing() });
  }

  judgement({ column, tier, hold, offsetMs }: Judgement): void {
    if (!this.#listens.has("game.judgement")) return;
    const miss = tier === this.#play.missTier;
    this.#add("game.judgement", { column, tier: this.#tiers[tier], miss, hold, offsetMs, ...this.#standing() });
  }

  comboBreak(): void {
    this.#add("game.comboBreak", {});
  }

  key(column: number, down: boolean): void {
    const name = down ? "game.press" : "game.release";
    if (this.#listens.has(name)) this.#add(name, { column });
  }

  beat(index: number): void {
    if (!this.#listens.has("game.beat")) return;
    const { beats, rate } = this.#play;
    this.#add("game.beat", { index, inMeasure: beats.inMeasure[index], bpm: 60_000 * rate / beats.lengthMs[index] });
  }

  #standing(): { combo: number; score: number; accuracy: number; health: number } {
    const { combo, score, accuracy, health } = this.#play.judge.tally;
    return { combo, score, accuracy, health };
  }

  #add<N extends EventName>(name: N, data: Omit<EventData<N>, "timeMs">): void {
    if (!this.#listens.has(name)) return;
    if (this.#events.length >= EVENTS_PER_STEP) this.#events.shift();
    this.#events.push({ name, data: { timeMs: this.#play.clock.playMs, ...data } } as GameEvent);
  }
}
