import { clamp } from "../../clamp.ts";
import type { Chart } from "../chart.ts";
import { commonBeatMs } from "../common_beat.ts";
import { compileSpeeds, type Step } from "../speed_steps.ts";
import { packTempos, type Tempo } from "../tempo_list.ts";
import { flagOf, type Mapping, numberOf, type QuaDocument, textOf } from "./document.ts";

/** The speed at an infinite tempo. */
const INFINITE_BPM_SPEED = 128;
/** A hidden tempo is one measure without a line. */
const ENDLESS_METER = 2 ** 31 - 1;

function readTempo({ StartTime, Bpm, Signature, Hidden }: Mapping): Tempo | undefined {
  const startMs = numberOf(StartTime);
  const beatMs = 60_000 / numberOf(Bpm);
  if (!Number.isFinite(startMs) || Number.isNaN(beatMs)) return;
  const beats = /^triple$/i.test(textOf(Signature)) ? 3 : clamp(numberOf(Signature), 0, ENDLESS_METER) || 4;
  return { startMs, beatMs, meter: flagOf(Hidden) ? ENDLESS_METER : beats, omitsFirstLine: flagOf(Hidden) };
}

function readStep({ StartTime, Multiplier }: Mapping): Step | undefined {
  const step = { startMs: numberOf(StartTime), value: numberOf(Multiplier) };
  return Number.isFinite(step.startMs) && !Number.isNaN(step.value) ? step : undefined;
}

function byTime<T extends { startMs: number }>(entries: T[]): T[] {
  return entries.sort((a, b) => a.startMs - b.startMs);
}

/** Speeds where the tempo counts too, and resets the multiplier. At one time, the multiplier comes last. */
function withTempos(multipliers: readonly Step[], tempos: readonly Tempo[], commonMs: number): Step[] {
  let beatMs = tempos.at(0)?.beatMs ?? commonMs;
  const steps = byTime([...tempos, ...multipliers]).map((change): Step => {
    if ("beatMs" in change) beatMs = change.beatMs;
    const multiplier = "value" in change ? change.value : 1;
    return { startMs: change.startMs, value: beatMs === 0 ? INFINITE_BPM_SPEED : multiplier * (commonMs / beatMs) };
  });
  return steps.filter(({ startMs }, at) => startMs !== steps.at(at + 1)?.startMs);
}

/** The tempos and scroll speeds of a chart whose last note ends at `endMs`. All notes follow the default group. */
export function readTiming(document: QuaDocument, endMs: number): Pick<Chart, "bpm" | "tempos" | "scrollSpeeds"> {
  const { root } = document;
  const points = byTime(document.list(root, "TimingPoints", readTempo));
  const multipliers = byTime(document.list(root, "SliderVelocities", readStep));
  const zooms = byTime(document.list(root, "ScrollSpeedFactors", readStep));
  const tempos = packTempos(points);
  const commonMs = commonBeatMs(tempos, endMs);
  let speeds = multipliers;
  if (!flagOf(root.BPMDoesNotAffectScrollVelocity)) speeds = withTempos(multipliers, points, commonMs);
  else {
    // Without any multiplier, an initial speed of 0 would never move a note.
    const value = numberOf(root.InitialScrollVelocity) || (multipliers.length > 0 ? 0 : 1);
    speeds.unshift({ startMs: (multipliers.at(0)?.startMs ?? 0) - 1, value });
  }
  return { bpm: tempos.beatMs.length > 0 ? 60_000 / commonMs : 0, tempos, scrollSpeeds: compileSpeeds(speeds, zooms) };
}
