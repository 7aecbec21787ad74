import type { ANIMATIONS } from "../../runtime/core/hud/bindings.ts";

/** Where a node's animation stands. */
export class Motion {
  /** When its cue last came. */
  cueMs = -Infinity;
  /** From 0 at its cue to 1 at its end, where it rests. */
  progress = 0.5;
  scale = 0.5;
  opacity = 0.5;
  /** Sideways, in letter heights. */
  shift = 0.5;

  /** Works out the rest from `progress`. */
  pose(animation: typeof ANIMATIONS[number]): void {
    const { progress } = this;
    const pops = animation === "pop" || animation === "popFade";
    const left = pops ? Math.max(0, 1 - 4 * progress) : 1 - progress;
    this.scale = 1 + (pops ? 0.25 : animation === "pulse" ? 0.1 : 0) * left * left;
    this.opacity = animation === "fade" || animation === "popFade" ? Math.min(1, (1 - progress) / 0.35) : 1;
    this.shift = animation === "shake" ? -0.15 * left * Math.sin(4 * Math.PI * progress) : 0;
  }
}
