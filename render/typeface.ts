import type { Sprite } from "../runtime/core/playfield/images.ts";
import type { Sheet } from "./sheet.ts";

/** Larger letters are drawn at this size and stretched. */
export const MAX_LETTER_PX = 256;

/** A wider text is drawn letter by letter. */
const MAX_RUN_PX = 2000;
/** In letter heights: the room around a run for accents, overhangs and its shadow; the shadow's blur and drop. */
const [MARGIN, BLUR, DROP] = [0.3, 0.18, 0.04];

/** A digit's room, as a share of the widest, whose own margins can spare the rest. */
const DIGIT_CELL = 0.94;

/** Some letters, painted white. Each sprite has the run's own box in its middle. */
export interface Run {
  /** How far the run moves the pen, in pixels. */
  readonly advance: number;
  readonly sprite: Sprite | undefined;
  readonly shadow: Sprite | undefined;
}

let ruler: CanvasRenderingContext2D | undefined;
let segmenter: Intl.Segmenter | undefined;

/** One font at one size, which paints each run onto the sheet the first time that it is asked for. */
export class Typeface {
  readonly px: number;
  readonly #sheet: Sheet;
  readonly #font: string;
  readonly #shadowed: boolean;
  readonly #runs = new Map<string, Run>();
  #digitPx: number | undefined;

  /** It lasts for one generation of the sheet. */
  constructor(sheet: Sheet, family: string, weight: number, px: number, shadowed = false) {
    [this.#sheet, this.px, this.#shadowed] = [sheet, px, shadowed];
    this.#font = `${weight} ${px}px ${family}`;
  }

  /** A text as one run, with its kerning and ligatures, unless it is very wide. */
  whole(text: string): Run[] {
    if (text === "") return [];
    return this.#runs.has(text) || this.#measure(text).width <= MAX_RUN_PX ? [this.run(text)] : this.letters(text);
  }

  /** A run for each letter. */
  letters(text: string): Run[] {
    return Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => this.run(segment));
  }

  /** One run. Lone digits are all as wide, so that a number does not shake as it changes. */
  run(text: string): Run {
    let run = this.#runs.get(text);
    if (!run) this.#runs.set(text, run = this.#paint(text));
    return run;
  }

  #measure(text: string): TextMetrics {
    ruler ??= document.createElement("canvas").getContext("2d")!;
    ruler.font = this.#font;
    return ruler.measureText(text);
  }

  #paint(text: string): Run {
    const { px } = this;
    const { width, fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = this.#measure(text);
    const digit = /^\d$/.test(text);
    if (digit) this.#digitPx ??= DIGIT_CELL * Math.max(...[..."0123456789"].map((each) => this.#measure(each).width));
    const [outerWidth, outerHeight] = [width, px].map((length) => Math.ceil(length + 2 * MARGIN * px));
    const baseline = Math.round((outerHeight + ascent - descent) / 2);
    const paint = (shadow: boolean): Sprite | undefined =>
      this.#sheet.add(outerWidth, outerHeight, (context) => {
        // A shadow is painted alone by casting it from letters that are off the canvas.
        const away = shadow ? outerHeight * 2 : 0;
        Object.assign(context, { font: this.#font, fillStyle: "#fff", textAlign: "center" });
        if (shadow) {
          Object.assign(context, { shadowColor: "#fff", shadowBlur: BLUR * px, shadowOffsetY: away + DROP * px });
        }
        context.fillText(text, outerWidth / 2, baseline - away);
      });
    return {
      advance: digit ? this.#digitPx! : width,
      sprite: paint(false),
      shadow: this.#shadowed ? paint(true) : undefined,
    };
  }
}

/** The typefaces in use, shared by whatever has the same font and size. */
export class Typefaces {
  readonly #sheet: Sheet;
  readonly #known = new Map<string, Typeface>();
  #generation = -1;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  get(family: string, weight: number, px: number, shadowed = false): Typeface {
    if (this.#generation !== this.#sheet.generation) this.#known.clear();
    this.#generation = this.#sheet.generation;
    const key = [family, weight, px, shadowed].join();
    if (!this.#known.has(key)) this.#known.set(key, new Typeface(this.#sheet, family, weight, px, shadowed));
    return this.#known.get(key)!;
  }
}
