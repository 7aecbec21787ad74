import type { RealMs } from "../../runtime/core/units.ts";
import { audio } from "./output.ts";

/** The time between readings, and once all those kept agree. Prime, so that they fall on every phase of a block. */
const SAMPLE_MS = { unsettled: 53, settled: 149 };
/** Readings agree when they are within one of the clock's steps and this much. */
const JITTER_MS = 2;
const SAMPLES = 32;
/** A reading this far under the best is not the clock's step: the device stalled. */
const STALL_MS = 150;

const leadsMs = new Float64Array(SAMPLES).fill(-Infinity);
let next = 0;
let lastS = 0;
let movedMs = -Infinity;
let periodMs = SAMPLE_MS.unsettled;
let timer = setInterval(read, periodMs);

/**
 * Ties the audio clock to `performance.now()`. `currentTime` moves in steps of up to 10 ms and is never ahead of the
 * truth, so the best of its recent readings is the truth.
 */
export const deviceClock = {
  /** Whether sound is coming out. Without a device, or before the first key press, it is not. */
  running: false,
  /** The audio clock's time of what is being heard, less `performance.now()`. */
  leadMs: 0.5,
  /** Called after each reading. */
  listeners: new Set<() => void>(),

  /** The time on the audio clock, in seconds, of a sound that is to be heard at `realMs`. */
  secondsAt(realMs: RealMs): number {
    return (realMs + this.leadMs) / 1000;
  },
};

function read(): void {
  const { currentTime, baseLatency } = audio;
  const nowMs = performance.now();
  const leadMs = currentTime * 1000 - nowMs;
  if (currentTime > lastS) movedMs = nowMs;
  lastS = currentTime;
  let bestMs = leadsMs[next++ % SAMPLES] = leadMs;
  let worstMs = leadMs;
  for (let i = 0; i < SAMPLES; i++) {
    bestMs = Math.max(bestMs, leadsMs[i]);
    worstMs = Math.min(worstMs, leadsMs[i]);
  }
  const settled = bestMs - worstMs <= Math.max(10, 1000 * baseLatency) + JITTER_MS;
  if (bestMs - leadMs > STALL_MS) {
    leadsMs.fill(-Infinity);
    leadsMs[next++ % SAMPLES] = bestMs = leadMs;
  }
  deviceClock.running = nowMs - movedMs < STALL_MS && audio.state === "running";
  deviceClock.leadMs = bestMs - 1000 * (baseLatency + (audio.outputLatency || 0));
  deviceClock.listeners.forEach((listener) => listener());
  const wantedMs = settled ? SAMPLE_MS.settled : SAMPLE_MS.unsettled;
  if (wantedMs === periodMs) return;
  clearInterval(timer);
  timer = setInterval(read, periodMs = wantedMs);
}
