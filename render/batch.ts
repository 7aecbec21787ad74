import type { Rgba } from "../runtime/core/color.ts";
import type { Sprite } from "../runtime/core/playfield/images.ts";
import type { Piece } from "../runtime/core/playfield/piece.ts";

/** The most quads of a storyboard in a frame. They have room of their own, and so never take a note's. */
export const STORYBOARD_QUADS = 32_768;

/** The most quads in a frame. Any more are not drawn. */
export const MAX_QUADS = 32_768 + STORYBOARD_QUADS;

/** The floats of one quad: the four columns of its instance matrix, which the shader reads as plain data. */
export const QUAD_FLOATS = 16;

/** The bits of {@link Batch.flags}. A quad with no image is a plain rectangle. */
export const Flag = {
  Atlas: 1,
  Picture: 2,
  /** It is placed in the lanes' box, and so follows the playfield's zoom and rotation. */
  InBox: 4,
  /** It is cut off outside `from`..`to`, on the box's vertical axis. */
  Clip: 8,
  /** From its top to its bottom it shows copies `from` to `to` of its image. */
  Repeat: 16,
  Additive: 32,
  /**
   * Its image is on a page of the storyboard. It is shifted by `from`, `to` before it is turned, and cut off outside
   * the middle 4:3 of the screen.
   */
  Page: 64,
  /** It has no image, and a colour per corner: see {@link Batch.corners}. */
  Corners: 128,
  /** Its image is on the sheet. */
  Sheet: 256,
  /** It has no image. Its corners are rounded by `from`, a screen height is `to` pixels, and it may be a gradient. */
  Bar: 512,
  /** With `Page`, it is cut off outside 16:9 instead. */
  Wide: 1024,
} as const;

/** Added to the flags once for each page before the quad's own. */
export const PAGE_FLAG = 2048;

/** Scales quads about the screen's corner, then shifts and fades them. */
export class Move {
  x = 0.5;
  y = 0.5;
  scale = 0.5;
  opacity = 0.5;
}

/** A float holds 24 bits exactly. */
function rgbOf({ r, g, b }: Rgba): number {
  return Math.round(r * 255) << 16 | Math.round(g * 255) << 8 | Math.round(b * 255);
}

/**
 * The one sprite batch. A quad is described in the batch's own fields and then pushed: fractions passed as arguments
 * would be boxed, and a frame must allocate nothing. Lengths are in screen heights.
 */
export class Batch {
  readonly data = new Float32Array(MAX_QUADS * QUAD_FLOATS);
  count = 0;
  x = 0.5;
  y = 0.5;
  width = 0.5;
  /** Negative mirrors the image. */
  height = 0.5;
  rotation = 0.5;
  flags = 0;
  from = 0.5;
  to = 0.5;
  /** The image's edges, in pixels of the atlas or the page. */
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;
  r = 0.5;
  g = 0.5;
  b = 0.5;
  a = 0.5;

  /** Describes a piece of the playfield at rest, showing `sprite`. */
  piece(piece: Piece, sprite: Sprite | undefined = piece.frames[0]): this {
    this.x = piece.x;
    this.y = piece.y;
    this.width = piece.width;
    const height = sprite && piece.followsFrame ? piece.width * sprite.aspect : piece.height;
    this.height = piece.flipped ? -height : height;
    this.rotation = piece.rotation;
    this.flags = piece.additive ? Flag.InBox | Flag.Additive : Flag.InBox;
    this.color(piece.color).a *= piece.opacity;
    return this.image(sprite);
  }

  /** Gives the quad an image of the atlas, or none. */
  image(sprite: Sprite | undefined): this {
    if (!sprite) {
      this.flags &= ~Flag.Atlas;
      return this;
    }
    this.flags |= Flag.Atlas;
    this.left = sprite.x;
    this.top = sprite.y;
    this.right = sprite.x + sprite.width;
    this.bottom = sprite.y + sprite.height;
    return this;
  }

  /** Gives the quad an image of the sheet. */
  painted(sprite: Sprite): this {
    this.image(sprite).flags = this.flags & ~Flag.Atlas | Flag.Sheet;
    return this;
  }

  /** Sets the colour at a bar's right end. It travels in the fields that an image would take. */
  gradientTo(color: Rgba): this {
    this.left = color.r;
    this.top = color.g;
    this.right = color.b;
    this.bottom = color.a;
    return this;
  }

  /** Multiplies each corner by its own colour. They travel as bytes, in the fields that an image would take. */
  corners(topLeft: Rgba, topRight: Rgba, bottomLeft: Rgba, bottomRight: Rgba): this {
    this.flags |= Flag.Corners;
    this.left = rgbOf(topLeft);
    this.top = rgbOf(topRight);
    this.right = rgbOf(bottomLeft);
    this.bottom = rgbOf(bottomRight);
    this.from = Math.round(topLeft.a * 255) << 8 | Math.round(topRight.a * 255);
    this.to = Math.round(bottomLeft.a * 255) << 8 | Math.round(bottomRight.a * 255);
    return this;
  }

  /** Sets the colour. */
  color(color: Rgba): this {
    this.r = color.r;
    this.g = color.g;
    this.b = color.b;
    this.a = color.a;
    return this;
  }

  /** Multiplies the colour. */
  tint(color: Rgba): this {
    this.r *= color.r;
    this.g *= color.g;
    this.b *= color.b;
    this.a *= color.a;
    return this;
  }

  /** Adds quads that were written before, if there is room for them all. */
  append(quads: Float32Array): void {
    const at = this.count * QUAD_FLOATS;
    if (at + quads.length > this.data.length) return;
    this.data.set(quads, at);
    this.count += quads.length / QUAD_FLOATS;
  }

  /** Moves `count` of the quads that it has. */
  move(first: number, count: number, { x, y, scale, opacity }: Move): void {
    const { data } = this;
    for (let at = first * QUAD_FLOATS; at < (first + count) * QUAD_FLOATS; at += QUAD_FLOATS) {
      data[at] = x + scale * data[at];
      data[at + 1] = y + scale * data[at + 1];
      data[at + 2] *= scale;
      data[at + 3] *= scale;
      data[at + 15] *= opacity;
      if (data[at + 5] !== Flag.Bar) continue;
      data[at + 6] *= scale;
      data[at + 11] *= opacity;
    }
  }

  /** Adds the quad, unless it cannot be seen. The shader and `StoryboardView.draw` rely on the order of its floats. */
  push(): void {
    const clear = !(this.a > 0 || (this.flags === Flag.Bar && this.bottom > 0));
    if (clear || this.width === 0 || this.height === 0 || this.count === MAX_QUADS) return;
    const { data } = this;
    const at = this.count++ * QUAD_FLOATS;
    data[at] = this.x;
    data[at + 1] = this.y;
    data[at + 2] = this.width;
    data[at + 3] = this.height;
    data[at + 4] = this.rotation;
    data[at + 5] = this.flags;
    data[at + 6] = this.from;
    data[at + 7] = this.to;
    data[at + 8] = this.left;
    data[at + 9] = this.top;
    data[at + 10] = this.right;
    data[at + 11] = this.bottom;
    data[at + 12] = this.r;
    data[at + 13] = this.g;
    data[at + 14] = this.b;
    data[at + 15] = this.a;
  }
}
