import type { Table } from "../../table.ts";
import type { HitSample } from "../chart.ts";
import { type ObjectTable, soundsOfTraits } from "./object_table.ts";
import { inheritSample, unpackSample } from "./sample_bits.ts";
import { POINT } from "./timing_points.ts";

/** A note takes the sample of a timing point this far after it, as rounding often puts the point late. */
const LENIENCY_MS = 5;

/** Numbers the distinct samples that the objects' own ones resolve to. */
class SampleList {
  readonly samples: HitSample[] = [];
  readonly #objects: ObjectTable;
  /** Indexes by bits, for the own samples without a keysound. */
  readonly #plain = new Map<number, number>();
  // The rest is by own sample.
  readonly #files: string[];
  readonly #keysounded: (Map<number, number> | undefined)[];
  /** What it last met, of inherited bits and hit sounds, and the index that gave. This spares most look-ups. */
  readonly #lastMet: number[];
  readonly #lastIndex: number[];

  constructor(objects: ObjectTable) {
    const { scanner, values } = objects.ownSamples;
    this.#objects = objects;
    this.#files = scanner.strings(values);
    this.#keysounded = new Array(values.length);
    this.#lastMet = new Array<number>(values.length).fill(-1);
    this.#lastIndex = this.#lastMet.slice();
  }

  /** Resolves a run of objects that inherit the same bits. */
  resolve(from: number, to: number, inherited: number): void {
    const { traits, sample } = this.#objects;
    const lastMet = this.#lastMet;
    const lastIndex = this.#lastIndex;
    for (let note = from; note < to; note++) {
      const own = sample[note];
      const sounds = soundsOfTraits(traits[note]);
      if (lastMet[own] !== (inherited | sounds)) {
        lastMet[own] = inherited | sounds;
        lastIndex[own] = this.#indexOf(own, inherited, sounds);
      }
      sample[note] = lastIndex[own];
    }
  }

  #indexOf(own: number, inherited: number, sounds: number): number {
    const bits = inheritSample(this.#objects.ownSamples.values[own].bits, inherited, sounds);
    const file = this.#files[own];
    // Most keysounds resolve one way only, and never need a map. The others may have their first sample twice.
    if (file && this.#lastIndex[own] < 0) return this.samples.push(unpackSample(bits, file)) - 1;
    const indexes = file ? this.#keysounded[own] ??= new Map() : this.#plain;
    let index = indexes.get(bits);
    if (index === undefined) indexes.set(bits, index = this.samples.push(unpackSample(bits, file)) - 1);
    return index;
  }
}

/** Gives the distinct samples, and makes each object's `sample` an index into them. Both tables are sorted. */
export function resolveSamples(objects: ObjectTable, { cells, end }: Table, defaults: number): HitSample[] {
  const { startMs, count } = objects;
  const list = new SampleList(objects);
  let inherited = end > 0 ? cells[POINT.sample] | 0 : defaults;
  let from = 0;
  for (let point = 0; point < end; point += POINT.width) {
    if (cells[point + POINT.sample] === inherited) continue;
    let to = from;
    while (to < count && startMs[to] < cells[point + POINT.time] - LENIENCY_MS) to++;
    list.resolve(from, to, inherited);
    from = to;
    inherited = cells[point + POINT.sample] | 0;
  }
  list.resolve(from, count, inherited);
  return list.samples;
}
