import { expandPattern, type Values } from "../../runtime/core/fields/field.ts";
import type { Batch } from "../batch.ts";
import type { Run } from "../typeface.ts";
import { LineNode } from "./line_node.ts";
import type { Readings } from "./readings.ts";

/** An image, or frames that loop from each cue. Without one it shows its text. */
export class ImageNode extends LineNode<"image"> {
  #frames: Run[] = [];
  /** How many frames have gone by. */
  #tick = 0;

  override get text(): string {
    return this.values.text;
  }

  override dress(given: Values): void {
    super.dress(given);
    this.loops = this.values.frames > 1;
    this.live ||= this.values.visible && this.loops;
  }

  protected override read({ play: { clock } }: Readings): boolean {
    if (!this.loops) return false;
    const before = this.#tick;
    const ageMs = clock.realMs - Math.max(0, this.motion.cueMs);
    this.#tick = this.setting.still ? 0 : Math.floor(ageMs * this.values.fps / 1000) & 0xfffffff;
    return this.#tick !== before;
  }

  protected imageKeys(): string[] {
    return this.values.image ? expandPattern(this.values.image, this.values.frames) : [];
  }

  protected paint(): void {
    const { line, images: [first], type: { size, spacing }, values: { text, padding } } = this;
    const [width, height] = [this.values.width, this.values.height].map((side) => Math.max(0, side - 2 * padding));
    this.#frames = [];
    line.runs.length = 0;
    if (!first) {
      const typeface = line.useLetters();
      if (!this.waiting) line.runs.push(...spacing === 0 ? typeface.whole(text) : typeface.letters(text));
      return;
    }
    const down = height ? height / first.height : width ? width / first.width : size / first.height;
    const runs = this.paintImages(width ? width / first.width : down, down);
    // A missing frame ends the animation. The others share the first's box.
    this.#frames = runs.slice(0, [...runs, undefined].indexOf(undefined)).map((run) => ({
      ...run!,
      advance: runs[0]!.advance,
    }));
    line.height = down * first.height;
    line.runs.push(this.#frames[0]);
  }

  protected override drawContent(batch: Batch, readings: Readings): void {
    if (this.#frames.length > 1) this.line.runs[0] = this.#frames[this.#tick % this.#frames.length];
    super.drawContent(batch, readings);
  }
}
