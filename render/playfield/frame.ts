import type { Layout } from "../../runtime/core/playfield/layout.ts";
import type { Clock } from "../../runtime/core/play/play.ts";
import type { Batch } from "../batch.ts";

const FOREGROUND_FPS = 60;

/** Everything that stands still under the notes, from the sides to the judgement line. */
export function drawFrame(batch: Batch, { frame }: Layout): void {
  for (let i = 0; i < frame.length; i++) batch.piece(frame[i]).push();
}

/** The image that covers the notes as they leave. */
export function drawForeground(batch: Batch, { foreground }: Layout, clock: Clock): void {
  const { frames } = foreground;
  if (frames.length === 0) return;
  batch.piece(foreground, frames[Math.floor(clock.realMs * FOREGROUND_FPS / 1000) % frames.length]).push();
}
