import { floats } from "../../runtime/core/cells.ts";
import type { Rgba } from "../../runtime/core/color.ts";
import type { Screen } from "../../runtime/core/playfield/layout.ts";
import type { Play } from "../../runtime/core/play/play.ts";
import { Cues } from "../../runtime/core/storyboard/cues.ts";
import type { Parcel } from "../../runtime/core/storyboard/parcel.ts";
import { PlayCues } from "../../runtime/core/storyboard/play_cues.ts";
import { opacityOf, POSE, Poses } from "../../runtime/core/storyboard/poses.ts";
import { Channel, dependsOnPlay } from "../../runtime/core/storyboard/storyboard.ts";
import type { ChartMs } from "../../runtime/core/units.ts";
import { type Batch, Flag, MAX_QUADS, PAGE_FLAG, QUAD_FLOATS, STORYBOARD_QUADS } from "../batch.ts";
import type { Pages } from "./pages.ts";

/** A storyboard's unit in screen heights, and the x of the screen's middle in those units. */
const UNIT = 1 / 480;
const MIDDLE = 320;

/** The cells of an image's row: its size in screen heights, its edges on its page, and the flags that name the page. */
const WIDTH = 0, HEIGHT = 1, LEFT = 2, TOP = 3, RIGHT = 4, BOTTOM = 5, FLAGS = 6, IMAGE_CELLS = 7;

/** Writes a storyboard's objects to the batch. It outlives scenes and plays, and so keeps its state through a reload. */
export class StoryboardView {
  /** None when there is nothing to see. */
  readonly pages: Pages | undefined;
  readonly replacesBackground: boolean;
  readonly #parcel: Parcel;
  readonly #fromMs: ChartMs | undefined;
  readonly #poses: Poses;
  readonly #images: number[];
  #play: Play | undefined;
  #cues: PlayCues | undefined;
  /** Of the frame under way: how many more quads there is room for. */
  #room = 0;

  /** `fromMs` is that of the plays that it will follow. */
  constructor(parcel: Parcel, pages: Pages | undefined, fromMs?: ChartMs) {
    const { storyboard, album, widescreen } = parcel;
    [this.#parcel, this.pages, this.#fromMs] = [parcel, pages, fromMs];
    this.replacesBackground = parcel.replacesBackground;
    this.#poses = new Poses(storyboard, new Cues(storyboard));
    this.#images = floats(album.images.length * IMAGE_CELLS).fill(0);
    album.images.forEach((image, index) => {
      if (!image) return;
      const { x, y, width, height, page } = image.spot;
      const flags = Flag.Page | (widescreen ? Flag.Wide : 0) | page * PAGE_FLAG;
      const row = [image.width * UNIT, image.height * UNIT, x, y, x + width, y + height, flags];
      row.forEach((value, cell) => this.#images[index * IMAGE_CELLS + cell] = value);
    });
  }

  /** Takes its triggers and its state from a play, however far that has gone. */
  follow(play: Play): void {
    const { storyboard } = this.#parcel;
    if (play === this.#play || !dependsOnPlay(storyboard)) return;
    this.#play = play;
    this.#poses.cues = this.#cues = new PlayCues(storyboard, play, this.#fromMs);
  }

  /** Whether the play passes at that time; at one still to come, whether it will if its health stays as it is. */
  passingAt(ms: ChartMs): boolean {
    this.#cues?.update();
    return this.#poses.cues.passingAt({ ms });
  }

  /** Starts a frame at the clock's time. */
  advance(clock: { readonly chartMs: ChartMs }): void {
    this.#cues?.update();
    this.#poses.seek(clock);
    this.#room = STORYBOARD_QUADS;
  }

  /** Draws the layers behind the playfield; then, with `overlay`, the one in front. `shade` multiplies them. */
  draw(batch: Batch, screen: Screen, shade: Rgba, overlay: boolean): void {
    const { shown, values, behind, count } = this.#poses;
    // Read once: in a bundle, the engine cannot know that they are constant.
    const { X, Y, Scale, ScaleX, ScaleY, Rotation, Opacity, Red, Green, Blue, FlipX, FlipY, Additive } = Channel;
    const { width: poseWidth, image: imageCell, originX, originY } = POSE;
    const quadFloats = QUAD_FLOATS, additive = Flag.Additive;
    const images = this.#images;
    const middle = screen.width / screen.height / 2;
    const { r, g, b } = shade;
    const { data } = batch;
    const lastQuad = Math.min(batch.count + this.#room, MAX_QUADS);
    let quad = batch.count;
    for (let index = overlay ? behind : 0, end = overlay ? count : behind; index < end && quad < lastQuad; index++) {
      const pose = shown[index] * poseWidth;
      const image = (values[pose + imageCell] | 0) * IMAGE_CELLS;
      const opacity = opacityOf(values[pose + Opacity]);
      const scale = values[pose + Scale];
      const scaleX = values[pose + ScaleX];
      const scaleY = values[pose + ScaleY];
      const width = images[image + WIDTH] * scale;
      const height = images[image + HEIGHT] * scale;
      if (!(opacity > 0) || width * scaleX * scaleY === 0) continue;
      // In the order of `Batch.push`. Going through the batch's fields would make this loop a quarter slower.
      const at = quad++ * quadFloats;
      data[at] = middle + (values[pose + X] - MIDDLE) * UNIT;
      data[at + 1] = values[pose + Y] * UNIT;
      // A flip, like a negative V, mirrors the image and leaves its rectangle where it is.
      data[at + 2] = width * scaleX * (1 - 2 * values[pose + FlipX]);
      data[at + 3] = height * scaleY * (1 - 2 * values[pose + FlipY]);
      data[at + 4] = values[pose + Rotation];
      data[at + 5] = images[image + FLAGS] + values[pose + Additive] * additive;
      data[at + 6] = (0.5 - values[pose + originX]) * width * Math.abs(scaleX);
      data[at + 7] = (0.5 - values[pose + originY]) * height * Math.abs(scaleY);
      data[at + 8] = images[image + LEFT];
      data[at + 9] = images[image + TOP];
      data[at + 10] = images[image + RIGHT];
      data[at + 11] = images[image + BOTTOM];
      data[at + 12] = level(values[pose + Red]) * r;
      data[at + 13] = level(values[pose + Green]) * g;
      data[at + 14] = level(values[pose + Blue]) * b;
      data[at + 15] = opacity;
    }
    this.#room -= quad - batch.count;
    batch.count = quad;
  }
}

/** Small enough that it is always inlined, and so boxes nothing. */
function level(value: number): number {
  return value >= 255 ? 1 : value > 0 ? value * (1 / 255) : 0;
}
