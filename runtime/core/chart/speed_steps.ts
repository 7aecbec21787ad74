import { clamp } from "../clamp.ts";
import type { ScrollSpeeds } from "./chart.ts";

/** Fast enough to cross any screen at once, and slow enough that a sum of distances stays finite. */
const MAX_SPEED = 1e9;

/** A value from a time on. In a list sorted by time, the first also holds before it, and the last of a time wins. */
export interface Step {
  readonly startMs: number;
  readonly value: number;
}

/**
 * Scroll speeds from steps of speed and keyframes of a zoom, between which it moves linearly. The games zoom the whole
 * field at once; here the zoom multiplies the speed, by its mean between two keyframes. Notes then reach the receptors
 * as fast as they do there, with one position each for the whole chart.
 */
export function compileSpeeds(speeds: readonly Step[], zooms: readonly Step[]): ScrollSpeeds {
  const startMs: number[] = [];
  const values: number[] = [];
  let speed = speeds.at(0)?.value ?? 1;
  let zoom = zooms.at(0)?.value ?? 1;
  const add = (atMs: number): void => {
    const value = clamp(speed * zoom || 0, -MAX_SPEED, MAX_SPEED);
    if (value === values.at(-1)) return;
    startMs.push(atMs);
    values.push(value);
  };
  for (let step = 0, key = 0;;) {
    const atMs = Math.min(speeds.at(step)?.startMs ?? Infinity, zooms.at(key)?.startMs ?? Infinity);
    if (!Number.isFinite(atMs)) break;
    if (values.length === 0) add(atMs - 1);
    while (speeds.at(step)?.startMs === atMs) speed = speeds[step++].value;
    for (; zooms.at(key)?.startMs === atMs; key++) zoom = (zooms[key].value + (zooms[key + 1] ?? zooms[key]).value) / 2;
    add(atMs);
  }
  return { startMs: new Float64Array(startMs), speed: new Float64Array(values) };
}
