import { MAX_CHART_ITEMS } from "../limits.ts";
import { tooMany } from "../refusal.ts";
import { timeOrder } from "../time_order.ts";
import { LineEnds } from "./line_ends.ts";
import { packSample } from "./sample_bits.ts";
import type { Field, Scanner } from "./scanner.ts";

/** The bits of an object's type that give its kind. */
export const KIND = { tap: 1, slider: 2, spinner: 8, hold: 128 } as const;

/** An object's own sample, before it inherits from a timing point. The field names its keysound. */
export interface OwnSample extends Field {
  readonly bits: number;
}

/** The kind of an object: the lowest such bit of its type, or 0. */
export function kindOf(type: number): number {
  const kinds = type & (KIND.tap | KIND.slider | KIND.spinner | KIND.hold);
  return kinds & -kinds;
}

/** An object's x, brought within the playfield's 512 pixels, its hit sounds and its kind as one number. */
export function packTraits(x: number, sounds: number, kind: number): number {
  return (x < 0 ? 0 : x > 511 ? 511 : x) | (sounds & 0xf) << 9 | kind << 13;
}

/** The column of {@link packTraits}. */
export function columnOfTraits(traits: number, columns: number): number {
  return (traits & 511) * columns >> 9;
}

/** The hit sounds of {@link packTraits}. */
export function soundsOfTraits(traits: number): number {
  return traits >> 9 & 0xf;
}

/** The kind of {@link packTraits}. */
export function kindOfTraits(traits: number): number {
  return traits >> 13;
}

function readOwnSample(scanner: Scanner): OwnSample {
  const bits = packSample(scanner.number(0), scanner.number(0), scanner.number(0), scanner.number(0));
  const { start, end } = scanner.field();
  return { bits, start, end };
}

const NO_FLOATS = new Float64Array(0);
const NO_INTEGERS = new Uint32Array(0);
const NO_BYTES = new Uint8Array(0);

/** Hit objects as parallel arrays with room to spare. They become the chart's notes without being copied. */
export class ObjectTable {
  startMs: Float64Array = NO_FLOATS;
  /** A time, but for a slider the distance travelled in osu! pixels. */
  end: Float64Array = NO_FLOATS;
  /** See {@link packTraits}. */
  traits: Uint32Array = NO_INTEGERS;
  /** An id in `ownSamples`. */
  sample: Uint32Array = NO_INTEGERS;
  /** Room for the columns and the kinds of the notes. */
  spare: Uint8Array = NO_BYTES;
  count = 0;
  /** The bits of slider and spinner, if any occurs. */
  rareKinds = 0;
  readonly ownSamples: LineEnds<OwnSample>;

  constructor(scanner: Scanner) {
    this.ownSamples = new LineEnds(scanner, readOwnSample);
  }

  /** Makes room for about that many more objects, and at least one. It replaces the arrays. */
  grow(more: number): void {
    if (this.count === MAX_CHART_ITEMS) throw tooMany("notes");
    const { startMs, end, traits, sample } = this;
    this.#allocate(Math.min(this.count + Math.ceil(Math.max(more, this.count, 1)), MAX_CHART_ITEMS));
    this.startMs.set(startMs);
    this.end.set(end);
    this.traits.set(traits);
    this.sample.set(sample);
  }

  /** Sorts by start; objects that start together keep their order. */
  sort(): void {
    const { startMs, end, traits, sample } = this;
    const order = timeOrder(startMs, this.count, 1);
    if (!order) return;
    this.#allocate(this.count);
    order.forEach((from, to) => {
      this.startMs[to] = startMs[from];
      this.end[to] = end[from];
      this.traits[to] = traits[from];
      this.sample[to] = sample[from];
    });
  }

  #allocate(capacity: number): void {
    const buffer = new ArrayBuffer(capacity * 26);
    this.startMs = new Float64Array(buffer, 0, capacity);
    this.end = new Float64Array(buffer, capacity * 8, capacity);
    this.traits = new Uint32Array(buffer, capacity * 16, capacity);
    this.sample = new Uint32Array(buffer, capacity * 20, capacity);
    this.spare = new Uint8Array(buffer, capacity * 24);
  }
}
