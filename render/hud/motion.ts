import type { ANIMATIONS } from "../../runtime/core/hud/bindings.ts";
import { type Batch, Move } from "../batch.ts";

/** A node's animation. It moves the quads that the node has at rest, so nothing is laid out for it. */
export class Motion {
  animation: typeof ANIMATIONS[number] = "none";
  durationMs = 0.5;
  /** When its cue last came. */
  cueMs = -Infinity;
  /** On the screen: the node's anchor, and one letter height sideways. */
  x = 0.5;
  y = 0.5;
  sideX = 0.5;
  sideY = 0.5;
  readonly #move = new Move();

  /** Takes `count` quads of the batch to where it stands on the clock. */
  apply(batch: Batch, first: number, count: number, clock: { readonly realMs: number }): void {
    const { animation } = this;
    const move = this.#move;
    const progress = Math.min(1, (clock.realMs - this.cueMs) / this.durationMs);
    const pops = animation === "pop" || animation === "popFade";
    const left = pops ? Math.max(0, 1 - 4 * progress) : 1 - progress;
    const growth = (pops ? 0.25 : animation === "pulse" ? 0.1 : 0) * left * left;
    const shift = animation === "shake" ? -0.15 * left * Math.sin(4 * Math.PI * progress) : 0;
    move.opacity = animation === "fade" || animation === "popFade" ? Math.min(1, (1 - progress) / 0.35) : 1;
    if (growth === 0 && shift === 0 && move.opacity === 1) return;
    move.scale = move.opacity > 0 ? 1 + growth : 0;
    move.x = shift * this.sideX - growth * this.x;
    move.y = shift * this.sideY - growth * this.y;
    batch.move(first, count, move);
  }
}
