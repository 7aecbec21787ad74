import { badImage, checkImage, type ImageRules } from "./decoder.ts";

/** The longest side of an image in the atlas. */
const MAX_TILE_SIDE = 640;

/** The pixels that repeat each edge of an image, so that filtering never reaches its neighbour. */
export const GUTTER = 2;

/** An image ready for the atlas. `width` and `height` include the gutters. */
export interface Tile {
  readonly pixels: Uint8Array;
  readonly width: number;
  readonly height: number;
  /** Height over width, as in the file. */
  readonly aspect: number;
}

/** Gives a clear pixel the mean colour of the visible ones around it. The offsets are those of three rows. */
function tint(pixels: Uint8Array, above: number, row: number, below: number, x: number, rowBytes: number): void {
  let red = 0, green = 0, blue = 0, weight = 0;
  for (let start = above; start <= below; start += rowBytes) {
    for (let near = start + Math.max(0, x - 4); near < start + Math.min(rowBytes, x + 8); near += 4) {
      const alpha = pixels[near + 3];
      red += pixels[near] * alpha;
      green += pixels[near + 1] * alpha;
      blue += pixels[near + 2] * alpha;
      weight += alpha;
    }
  }
  pixels[row + x] = red / weight;
  pixels[row + x + 1] = green / weight;
  pixels[row + x + 2] = blue / weight;
}

/** Gives each clear pixel of a row that is beside visible ones their colour, so that filtering draws no dark fringe. */
function bleed(pixels: Uint8Array, row: number, rowBytes: number): void {
  const above = Math.max(0, row - rowBytes);
  const below = Math.min(pixels.length - rowBytes, row + rowBytes);
  // The alphas of three columns of three pixels, a byte for each column.
  let around = 0;
  for (let next = 0; next <= rowBytes; next += 4) {
    const column = next < rowBytes ? pixels[above + next + 3] | pixels[row + next + 3] | pixels[below + next + 3] : 0;
    around = (around << 8 | column) & 0xffffff;
    if (around !== 0 && next > 0 && pixels[row + next - 1] === 0) tint(pixels, above, row, below, next - 4, rowBytes);
  }
}

/** Checks, decodes, reduces and pads an image. */
export async function makeTile(bytes: Uint8Array, file: string, rules: ImageRules): Promise<Tile> {
  const { image, width, height } = await checkImage(bytes, file, rules);
  const scale = Math.min(1, MAX_TILE_SIDE / Math.max(width, height));
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  if (scale < 1) image.resize(side(width), side(height), { fit: "fill" });
  const { data, info } = await image.toColourspace("srgb").ensureAlpha()
    .extend({ top: GUTTER, bottom: GUTTER, left: GUTTER, right: GUTTER, extendWith: "copy" })
    .raw({ depth: "uchar" }).toBuffer({ resolveWithObject: true })
    .catch(() => Promise.reject(badImage(file, "it is damaged")));
  for (let row = 0; row < data.length; row += info.width * 4) bleed(data, row, info.width * 4);
  return { pixels: data, width: info.width, height: info.height, aspect: height / width };
}
