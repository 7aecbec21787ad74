import { clamp } from "../clamp.ts";
import { firstFrom } from "../timeline/search.ts";
import type { ChartMs } from "../units.ts";
import type { Chart } from "./chart.ts";
import { MAX_CHART_MS } from "./limits.ts";

/** Beyond any note. A change that is further off counts from here, where its distance neither overflows nor rounds. */
const FARTHEST_MS = 2 * MAX_CHART_MS;

/**
 * How far a chart has scrolled, in the milliseconds that the distance would take at speed 1. It is 0 at time 0, and
 * falls where the chart scrolls backwards. A note is `positionAt(its time) - positionAt(now)` from the receptors.
 */
export interface ScrollMap {
  positionAt(ms: ChartMs): number;
  /** The position of each time, in a new array. */
  positionsOf(timesMs: ArrayLike<ChartMs>): Float64Array;
}

/** The scroll map of a chart. Without scroll changes, a position is its time. */
export function scrollMapOf({ scrollSpeeds }: Pick<Chart, "scrollSpeeds">): ScrollMap {
  const isPlain = scrollSpeeds.speed.every((speed) => speed === 1);
  const startMs = isPlain ? Float64Array.of(0) : scrollSpeeds.startMs.map((ms) => clamp(ms, -FARTHEST_MS, FARTHEST_MS));
  const speed = isPlain ? Float64Array.of(1) : scrollSpeeds.speed;
  const positions = new Float64Array(startMs.length);
  const probe = { ms: 0 };
  const changeAtProbe = (): number => Math.max(0, firstFrom(startMs, probe) - 1);
  const positionAt = (ms: ChartMs): number => {
    probe.ms = ms;
    const change = changeAtProbe();
    return positions[change] + (ms - startMs[change]) * speed[change];
  };

  // Summed outwards from time 0, so that a change far before the song costs the notes no precision.
  const origin = changeAtProbe();
  positions[origin] = startMs[origin] * speed[origin];
  const travel = (change: number): number => (startMs[change + 1] - startMs[change]) * speed[change];
  for (let change = origin + 1; change < positions.length; change++) {
    positions[change] = positions[change - 1] + travel(change - 1);
  }
  for (let change = origin - 1; change >= 0; change--) positions[change] = positions[change + 1] - travel(change);

  return { positionAt, positionsOf: (timesMs) => new Float64Array(timesMs).map(positionAt) };
}
