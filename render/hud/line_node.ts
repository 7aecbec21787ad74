import type { Values } from "../../runtime/core/fields/field.ts";
import type { Batch } from "../batch.ts";
import type { Run } from "../typeface.ts";
import { Line } from "./line.ts";
import { HudNode } from "./node.ts";
import type { Readings } from "./readings.ts";

/** The most of the sheet, in pixels, that one node's images take. More are reduced. */
const MAX_IMAGE_PIXELS = 1_000_000;
const MAX_IMAGE_SIDE = 2000;

/** A node that shows letters, or images of its script. They are painted anew when the sheet or the screen changes. */
export abstract class LineNode<K extends "text" | "image"> extends HudNode<K> {
  protected readonly line = new Line(this as HudNode, this.setting);
  /** Its images, once they have come; none when it has none or the first is missing. */
  protected images: readonly (ImageBitmap | undefined)[] = [];
  /** Its images are on their way. */
  protected waiting = false;
  #keys = "";
  #generation = -1;
  #screenHeight = 0;

  override dress(given: Values): void {
    super.dress(given);
    this.#generation = -1;
    const keys = this.imageKeys();
    if (keys.join() === this.#keys) return;
    const wanted = this.#keys = keys.join();
    this.images = [];
    this.waiting = keys.length > 0;
    void Promise.all(keys.map((key) => this.setting.files.image(key))).then((images) => {
      if (wanted !== this.#keys) return;
      this.images = images[0] ? images : [];
      this.waiting = false;
      this.#generation = -1;
      this.widget.invalidate();
    });
  }

  protected measureContent(): void {
    const { sheet, screen } = this.setting.surface;
    if (this.#generation !== sheet.generation || this.#screenHeight !== screen.height) {
      [this.#generation, this.#screenHeight] = [sheet.generation, screen.height];
      this.paint();
    }
    this.line.measure();
  }

  protected drawContent(batch: Batch, _readings: Readings): void {
    this.line.draw(batch);
  }

  /** Paints its images, which are shown at so many screen heights per pixel of theirs, and sets the line up for them. */
  protected paintImages(acrossUnit: number, downUnit: number): (Run | undefined)[] {
    const { images, line, setting: { surface: { sheet, screen } } } = this;
    const area = images.reduce((sum, image) => sum + (image ? image.width * image.height : 0), 0);
    const longest = Math.max(...images.map((image) => image ? Math.max(image.width, image.height) : 0));
    const shown = Math.max(acrossUnit, downUnit) * this.zoom * screen.height;
    const scale = Math.min(1, shown, Math.sqrt(MAX_IMAGE_PIXELS / area), MAX_IMAGE_SIDE / longest);
    line.useImages();
    line.unitX = acrossUnit / scale;
    line.unitY = downUnit / scale;
    return images.map((image) => {
      if (!image) return undefined;
      const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
      return { advance: width, sprite: sheet.image(image, width, height), shadow: undefined };
    });
  }

  /** The file keys of its images. */
  protected abstract imageKeys(): string[];

  /** Paints what it may show, and fills the line. */
  protected abstract paint(): void;
}
