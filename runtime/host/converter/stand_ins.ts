import { clamp } from "../../core/clamp.ts";
import type { Bytes4 } from "../../core/osu_skin/ini.ts";
import type { Art, Picture } from "../../core/osu_skin/picture.ts";
import type { ColumnKind, StagePart } from "../../core/osu_skin/stage.ts";
import { POINT } from "../../core/osu_skin/units.ts";
import { encodePng } from "./encode.ts";
import { inspect } from "./inspect.ts";

type Tone = readonly [red: number, green: number, blue: number];

/** An image of ours: its size in `@2x` pixels, and the colour at each pixel's centre. */
interface Drawing {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  paint(x: number, y: number): Bytes4;
}

const TONES: Record<ColumnKind, Tone> = { "1": [232, 238, 250], "2": [110, 190, 255], "S": [255, 208, 96] };
const WHITE: Tone = [255, 255, 255];

function shade([red, green, blue]: Tone, brightness: number, opacity: number): Bytes4 {
  return [red * brightness, green * brightness, blue * brightness, 255 * clamp(opacity, 0, 1)];
}

/** How much of a pixel is inside a rounded box, given its distances from the box's centre and the box's half sides. */
function inBox(dx: number, dy: number, halfWidth: number, halfHeight: number, radius: number): number {
  const beyond = (distance: number, half: number): number => Math.max(0, Math.abs(distance) - half + radius);
  return clamp(radius + 0.5 - Math.hypot(beyond(dx, halfWidth), beyond(dy, halfHeight)), 0, 1);
}

function drawing(name: string, width: number, height: number, paint: Drawing["paint"]): Drawing {
  return { name, width, height, paint };
}

function glow(name: string, side: number, strength: number): Drawing {
  const falloff = (x: number, y: number): number => Math.max(0, 1 - Math.hypot(2 * x / side - 1, 2 * y / side - 1));
  return drawing(name, side, side, (x, y) => shade([200, 228, 255], 1, strength * falloff(x, y) ** 2));
}

/** A panel that fills the screen below the hit position, whose height is `room`, with a bar that lights up. */
function key(kind: ColumnKind, room: number, pressed: boolean): Drawing {
  const height = Math.max(16, Math.round(2 * room / POINT));
  return drawing(`key${kind}${pressed ? "-pressed" : ""}-${height}`, 96, height, (x, y) => {
    const bar = inBox(x - 48, y - Math.min(36, height / 2), 34, 5, 5) * (pressed ? 1 : 0.45);
    const panel = pressed ? 0.12 + 0.4 * (1 - y / height) ** 2 : 0.09;
    return shade(TONES[kind], panel + (1 - panel) * bar, 1);
  });
}

const EDGE = drawing("edge", 4, 8, () => shade([150, 165, 200], 1, 0.6));

const STAGE_DRAWINGS: Record<StagePart, Drawing | undefined> = {
  left: EDGE,
  right: EDGE,
  bottom: undefined,
  hint: drawing("hint", 8, 12, (_, y) => shade(WHITE, 1, 0.7 * (1 - Math.abs(y - 6) / 6))),
  light: drawing("light", 8, 512, (_, y) => shade(WHITE, 1, 0.35 * (y / 512) ** 2)),
  hitLight: glow("flash", 200, 1),
  holdLight: glow("glow", 180, 0.7),
};

/** Our own art, for the images that a skin leaves to osu!'s built-in one. */
export class StandIns {
  readonly #drawn = new Map<string, Promise<Art>>();

  note(kind: ColumnKind): Promise<Art> {
    const paint = (x: number, y: number): Bytes4 => shade(TONES[kind], 1 - y / 320, inBox(x - 96, y - 36, 93, 36, 12));
    return this.#draw(drawing(`note${kind}`, 192, 72, paint));
  }

  body(kind: ColumnKind): Promise<Art> {
    const paint = (x: number): Bytes4 =>
      shade(TONES[kind], 0.85 - 0.4 * inBox(x - 96, 0, 74, 9, 0), inBox(x - 96, 0, 80, 9, 0));
    return this.#draw(drawing(`body${kind}`, 192, 16, paint));
  }

  /** `room` is the height below the hit position. */
  key(kind: ColumnKind, room: number, pressed: boolean): Promise<Art> {
    return this.#draw(key(kind, room, pressed));
  }

  /** Nothing, for a part that osu! does not draw by default either. */
  stagePart(part: StagePart): Promise<Art> | undefined {
    return STAGE_DRAWINGS[part] && this.#draw(STAGE_DRAWINGS[part]);
  }

  /** A white point or per cent sign, the size of the font's `zero`. */
  async glyph(part: "dot" | "percent", zero: Picture): Promise<Picture> {
    const scale = Math.min(2 / zero.density, 512 / zero.height);
    const { top, height: size } = zero.visible ?? { top: 0, height: zero.height };
    const ring = (x: number, y: number): number => Math.abs(Math.hypot(x, y) - 0.15) - 0.05;
    const slash = (x: number, y: number): number =>
      Math.max(Math.abs((x - 0.5) * 0.87 + (y - 0.5) * 0.5) - 0.045, Math.abs(y - 0.5) - 0.46);
    // How far a point is outside the shape, in heights of the zero.
    const outside = (x: number, y: number): number =>
      part === "dot"
        ? Math.hypot(x - 0.25, y - 0.88) - 0.1
        : Math.min(ring(x - 0.25, y - 0.25), ring(x - 0.75, y - 0.75), slash(x, y));
    const unit = size * scale;
    const [width, height] = [Math.ceil(part === "dot" ? unit / 2 : unit), Math.ceil(zero.height * scale)];
    const paint = (x: number, y: number): Bytes4 =>
      shade(WHITE, 1, 0.5 - unit * outside(x / unit, (y - top * scale) / unit));
    const [picture] = (await this.#draw(drawing(`${part}-${zero.hash}`, width, height, paint))).frames;
    return { ...picture, density: zero.density * scale };
  }

  #draw({ name, width, height, paint }: Drawing): Promise<Art> {
    const draw = async (): Promise<Art> => {
      const data = new Uint8Array(width * height * 4);
      for (let i = 0; i < width * height; i++) data.set(paint(i % width + 0.5, Math.floor(i / width) + 0.5), i * 4);
      const picture = await inspect(await encodePng({ data, width, height }), `${name}@2x.png`);
      return { name: `prism-${name}`, frames: [picture], length: 1 };
    };
    if (!this.#drawn.has(name)) this.#drawn.set(name, draw());
    return this.#drawn.get(name)!;
  }
}
