import { MAX_CHART_MS } from "../../chart/limits.ts";
import type { Scanner } from "../../chart/osu/scanner.ts";
import { clamp } from "../../clamp.ts";
import { Layer, type Sample } from "../storyboard.ts";
import type { Declaration } from "./builder.ts";
import { type FileNames, MAX_PATH_BYTES } from "./file_names.ts";

/** Each list is in the order in which files number it. */
const LAYER_NAMES = ["background", "fail", "pass", "foreground", "overlay", "video"];
const LAYER_PLACES = [Layer.Background, Layer.Fail, Layer.Pass, Layer.Foreground, Layer.Overlay, Layer.Video];
const ORIGINS = {
  topleft: [0, 0],
  centre: [0.5, 0.5],
  centreleft: [0, 0.5],
  topright: [1, 0],
  bottomcentre: [0.5, 1],
  topcentre: [0.5, 0],
  custom: [0, 0],
  centreright: [1, 0.5],
  bottomleft: [0, 1],
  bottomright: [1, 1],
} as const;
const ORIGIN_NAMES = Object.keys(ORIGINS);
const ORIGIN_POINTS = Object.values(ORIGINS);

const MAX_COORDINATE = 131_072;
const NO_LAYER = "its layer is not Background, Fail, Pass, Foreground or Overlay";
const NO_FILE = `it names no file, or one of over ${MAX_PATH_BYTES} bytes`;

/** Reads a field that is one of `names` or a number, as a number; NaN for anything else. */
function readChoice(scanner: Scanner, names: readonly string[]): number {
  const index = scanner.choose(names);
  return index < 0 ? scanner.number(NaN) : index;
}

function readAnimation(scanner: Scanner, version: number): Declaration["animation"] | string {
  const frames = Math.trunc(scanner.number(NaN));
  const delay = scanner.number(NaN);
  if (!Number.isFinite(frames + delay)) return "it needs a number of frames and a delay";
  const loop = scanner.string().toLowerCase();
  if (loop !== "looponce" && loop !== "loopforever" && Number.isNaN(Number(loop))) {
    return "its last field is not LoopForever or LoopOnce";
  }
  return {
    frames: Math.max(1, frames),
    // Old files counted in frames of the screen.
    frameMs: version < 6 ? Math.round(0.015 * delay) * 1.186 * 1000 / 60 : delay,
    playsOnce: loop === "looponce" || Number(loop) === 1,
  };
}

/** Reads `layer,origin,file,x,y`, then an animation's `frames,delay,loop`; or gives what is wrong with the line. */
export function readObject(files: FileNames, animated: boolean, version: number): Declaration | string {
  const { scanner } = files;
  const layer = LAYER_PLACES[readChoice(scanner, LAYER_NAMES)];
  if (layer === undefined) return NO_LAYER;
  const origin = readChoice(scanner, ORIGIN_NAMES);
  if (Number.isNaN(origin)) return "its origin is not one such as TopLeft, Centre or BottomRight";
  const file = files.read();
  if (!file) return NO_FILE;
  const x = scanner.number(NaN);
  const y = scanner.number(NaN);
  if (!(Math.max(Math.abs(x), Math.abs(y)) <= MAX_COORDINATE)) {
    return `its x or y is not a number within ±${MAX_COORDINATE}`;
  }
  const animation = animated ? readAnimation(scanner, version) : undefined;
  if (typeof animation === "string") return animation;
  return { layer, origin: ORIGIN_POINTS[origin] ?? ORIGINS.topleft, file, x, y, animation };
}

/** Reads `time,layer,file,volume`; or gives what is wrong with the line. */
export function readSample(files: FileNames): Sample | string {
  const { scanner } = files;
  const timeMs = scanner.number(NaN);
  if (!(Math.abs(timeMs) <= MAX_CHART_MS)) return "its time is not one in milliseconds";
  const layer = LAYER_PLACES[readChoice(scanner, LAYER_NAMES)];
  if (layer === undefined) return NO_LAYER;
  const file = files.read();
  if (!file) return NO_FILE;
  const volume = scanner.number(100);
  return Number.isNaN(volume) ? "its volume is not a number" : { timeMs, layer, file, volume: clamp(volume, 0, 100) };
}
