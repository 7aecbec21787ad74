import { expandPattern, type Values } from "../../runtime/core/fields/field.ts";
import type { Batch } from "../batch.ts";
import type { Run } from "../typeface.ts";
import { LineNode } from "./line_node.ts";
import type { Readings } from "./readings.ts";

/** An image, or frames that loop from each cue. Without one it shows its text. */
export class ImageNode extends LineNode<"image"> {
  #frames: Run[] = [];

  override get text(): string {
    return this.values.text;
  }

  override dress(given: Values): void {
    super.dress(given);
    this.live ||= this.values.visible && this.values.frames > 1;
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
    const frames = this.#frames;
    if (frames.length > 1 && !this.setting.still) {
      const ageMs = readings.play.clock.realMs - Math.max(0, this.motion.cueMs);
      this.line.runs[0] = frames[Math.floor(ageMs * this.values.fps / 1000) % frames.length];
      this.root.dirty = true;
    }
    super.drawContent(batch, readings);
  }
}
