import type { Rgba } from "../../runtime/core/color.ts";
import type { Batch } from "../batch.ts";
import { MAX_LETTER_PX, type Run, type Typeface } from "../typeface.ts";
import type { HudNode, Setting } from "./node.ts";

const WHITE: Rgba = { r: 1, g: 1, b: 1, a: 1 };

/** A node's row of letters or of images, each painted at the size that it is shown. */
export class Line {
  readonly runs: Run[] = [];
  /** Screen heights per pixel of the runs, across and down; and the line's height. */
  unitX = 0.5;
  unitY = 0.5;
  height = 0.5;
  readonly #node: HudNode;
  readonly #setting: Setting;
  #color = WHITE;
  #shadow = WHITE;
  #gap = 0.5;

  constructor(node: HudNode, setting: Setting) {
    this.#node = node;
    this.#setting = setting;
  }

  /** Sets it up for the node's letters, and yields their typeface. */
  useLetters(): Typeface {
    const { type: { size, color, font, weight, spacing, shadow }, zoom } = this.#node;
    const { palette, files, surface: { screen, typefaces } } = this.#setting;
    const px = size * zoom * screen.height;
    this.#color = palette.resolve(color);
    this.#shadow = palette.resolve(shadow);
    this.#gap = spacing * size;
    this.height = size;
    this.unitX = this.unitY = size / Math.min(px, MAX_LETTER_PX);
    const shadowed = shadow.startsWith("theme:") || this.#shadow.a > 0;
    return typefaces.get(
      files.fontFamily(font ?? undefined),
      weight,
      Math.min(Math.round(px * 4) / 4, MAX_LETTER_PX),
      shadowed,
    );
  }

  /** Sets it up for images, which are not tinted. */
  useImages(): void {
    this.#color = WHITE;
    this.#gap = this.#node.type.spacing * this.#node.type.size;
  }

  /** The typeface that stands in for images that are lacking, at their scale. */
  standIn(): Typeface {
    const { size, font, weight } = this.#node.type;
    const { files, surface: { typefaces } } = this.#setting;
    return typefaces.get(
      files.fontFamily(font ?? undefined),
      weight,
      Math.min(Math.round(size / this.unitY), MAX_LETTER_PX),
    );
  }

  /** Leaves its size in the node's placement. */
  measure(): void {
    const { runs, unitX } = this;
    let width = -this.#gap;
    for (let i = 0; i < runs.length; i++) width += runs[i].advance * unitX + this.#gap;
    this.#node.placement.width = Math.max(0, width);
    this.#node.placement.height = this.height;
  }

  /** Draws the shadows, then the runs. Upright ones land on whole pixels, and so stay sharp. */
  draw(batch: Batch): void {
    const { runs, unitX, unitY } = this;
    const { placement, common: { padding } } = this.#node;
    const pixels = this.#setting.surface.screen.height;
    const sharp = placement.rotation === 0;
    for (let pass = 0; pass < 2; pass++) {
      let left = padding;
      for (let i = 0; i < runs.length; i++) {
        const sprite = pass === 0 ? runs[i].shadow : runs[i].sprite;
        batch.x = left + runs[i].advance * unitX / 2;
        left += runs[i].advance * unitX + this.#gap;
        if (!sprite) continue;
        batch.y = padding + this.height / 2;
        batch.width = sprite.width * unitX;
        batch.height = sprite.height * unitY;
        batch.rotation = batch.flags = 0;
        placement.carry(batch.color(pass === 0 ? this.#shadow : this.#color).painted(sprite));
        if (sharp) {
          batch.x = Math.round((batch.x - batch.width / 2) * pixels) / pixels + batch.width / 2;
          batch.y = Math.round((batch.y - batch.height / 2) * pixels) / pixels + batch.height / 2;
        }
        batch.push();
      }
    }
  }
}
