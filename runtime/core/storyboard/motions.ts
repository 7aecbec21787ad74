import { ease, Progress } from "../easing.ts";
import type { Probe } from "../timeline/search.ts";
import { CHANGE, LOOP_CODE } from "./storyboard.ts";
import type { TrackSearch } from "./track_search.ts";

/** The array in which poses are kept. */
export type FloatsConstructor = Float32ArrayConstructor | Float64ArrayConstructor;

/** How many cells a motion can move: as many as a command has channels. */
const LANES = 3;
/** A motion's row of links: the cell of each lane, then its easing. */
const EASING = LANES, LINKS = LANES + 1;

/**
 * The changes that are under way, side by side, as a frame reads them all. Changes that share their start, length and
 * easing are the lanes of one motion, whose progress is worked out once.
 */
export class Motions {
  /** The cells that are moved, and a spare one, which the lanes that are not in use move. */
  readonly values: Float32Array | Float64Array;
  readonly #spare: number;
  readonly #changes: Float64Array;
  readonly #time: Readonly<Probe>;
  readonly #progress = new Progress();
  /** By motion: its start and its length; its links; and for each lane, where it starts and how far it goes. */
  readonly #timesMs: Float64Array;
  readonly #links: Int32Array;
  readonly #ways: Float32Array | Float64Array;
  /** By cell: where it is among the links, or -1. */
  readonly #places: Int32Array;
  #count = 0;
  /** The motion that was last given a lane, or -1. */
  #latest = -1;

  /** Of so many cells, no more than `most` move at once. */
  constructor(Floats: FloatsConstructor, cells: number, most: number, changes: Float64Array, time: Readonly<Probe>) {
    [this.#spare, this.#changes, this.#time] = [cells, changes, time];
    this.values = new Floats(cells + 1);
    this.#timesMs = new Float64Array(most * 2);
    this.#links = new Int32Array(most * LINKS);
    this.#ways = new Floats(most * LANES * 2);
    this.#places = new Int32Array(cells + 1).fill(-1);
  }

  /** Sets a cell moving by the change that a search has found, in place of any other. */
  start(cell: number, { change, startMs }: TrackSearch): void {
    this.stop(cell);
    const changes = this.#changes;
    const timesMs = this.#timesMs;
    const links = this.#links;
    const lengthMs = changes[change + CHANGE.endMs] - changes[change + CHANGE.startMs];
    const easing = changes[change + CHANGE.code] & LOOP_CODE - 1;
    let motion = this.#latest;
    let lane = 0;
    const joins = motion >= 0 && timesMs[motion * 2] === startMs && timesMs[motion * 2 + 1] === lengthMs &&
      links[motion * LINKS + EASING] === easing;
    while (joins && lane < LANES && links[motion * LINKS + lane] !== this.#spare) lane++;
    if (!joins || lane === LANES) {
      motion = this.#latest = this.#count++;
      timesMs[motion * 2] = startMs;
      timesMs[motion * 2 + 1] = lengthMs;
      links[motion * LINKS + EASING] = easing;
      for (lane = LANES; lane > 0;) links[motion * LINKS + --lane] = this.#spare;
    }
    links[this.#places[cell] = motion * LINKS + lane] = cell;
    this.#ways[(motion * LANES + lane) * 2] = changes[change + CHANGE.from];
    this.#ways[(motion * LANES + lane) * 2 + 1] = changes[change + CHANGE.to] - changes[change + CHANGE.from];
  }

  /** Leaves a cell as it is from now on. */
  stop(cell: number): void {
    const place = this.#places[cell];
    if (place < 0) return;
    const motion = place / LINKS | 0;
    this.#places[cell] = -1;
    this.#links[place] = this.#spare;
    for (let lane = 0; lane < LANES; lane++) if (this.#links[motion * LINKS + lane] !== this.#spare) return;
    this.#remove(motion);
  }

  /** Writes every moving cell. Motions that are out of their time, as those of objects that have left are, stop. */
  advance(): void {
    const { values } = this;
    const timesMs = this.#timesMs;
    const links = this.#links;
    const ways = this.#ways;
    const progress = this.#progress;
    const { ms } = this.#time;
    for (let motion = this.#count - 1; motion >= 0; motion--) {
      const link = motion * LINKS;
      const way = motion * LANES * 2;
      let eased = (ms - timesMs[motion * 2]) / timesMs[motion * 2 + 1];
      if (!(eased >= 0 && eased <= 1)) {
        this.#remove(motion);
        continue;
      }
      if (links[link + EASING] !== 0) {
        progress.value = eased;
        ease(links[link + EASING], progress);
        eased = progress.value;
      }
      values[links[link]] = ways[way] + ways[way + 1] * eased;
      values[links[link + 1]] = ways[way + 2] + ways[way + 3] * eased;
      values[links[link + 2]] = ways[way + 4] + ways[way + 5] * eased;
    }
  }

  /** The last motion takes its place. */
  #remove(motion: number): void {
    const links = this.#links;
    const last = --this.#count;
    for (let lane = 0; lane < LANES; lane++) {
      this.#places[links[last * LINKS + lane]] = motion * LINKS + lane;
      this.#places[links[motion * LINKS + lane]] = -1;
    }
    for (let at = 0; at < 2; at++) this.#timesMs[motion * 2 + at] = this.#timesMs[last * 2 + at];
    for (let at = 0; at < LINKS; at++) links[motion * LINKS + at] = links[last * LINKS + at];
    for (let at = 0; at < LANES * 2; at++) this.#ways[motion * LANES * 2 + at] = this.#ways[last * LANES * 2 + at];
    if (this.#latest === motion) this.#latest = -1;
    else if (this.#latest === last) this.#latest = motion;
  }
}
