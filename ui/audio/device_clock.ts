import type { RealMs } from "../../runtime/core/units.ts";
import { ClockFit, STALL_MS } from "./clock_fit.ts";
import { audio } from "./output.ts";

const fit = new ClockFit();
let lastS = 0;
let movedMs = -Infinity;
let periodMs = fit.periodMs;
let timer = setInterval(read, periodMs);

/** Ties the audio clock to `performance.now()`. */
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
  if (currentTime > lastS) movedMs = nowMs;
  lastS = currentTime;
  // `currentTime` moves in steps of up to 10 ms, or of the device's buffer.
  fit.add(currentTime * 1000 - nowMs, Math.max(10, 1000 * baseLatency));
  deviceClock.running = nowMs - movedMs < STALL_MS && audio.state === "running";
  deviceClock.leadMs = fit.leadMs - 1000 * (baseLatency + (audio.outputLatency || 0));
  for (const listener of deviceClock.listeners) listener();
  if (fit.periodMs === periodMs) return;
  clearInterval(timer);
  timer = setInterval(read, periodMs = fit.periodMs);
}
