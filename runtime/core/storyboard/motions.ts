import { ease, Progress } from "../easing.ts";
import type { Probe } from "../timeline/search.ts";
import { CHANGE, LOOP_CODE } from "./storyboard.ts";
import type { TrackSearch } from "./track_search.ts";

/** The cells of one motion. */
const START_MS = 0, LENGTH_MS = 1, FROM = 2, SPAN = 3, WIDTH = 4;

/** The changes that are under way, each moving one cell of `values`. They lie side by side, as a frame reads them all. */
export class Motions {
  readonly #values: Float32Array | Float64Array;
  readonly #changes: Float64Array;
  readonly #time: Readonly<Probe>;
  readonly #progress = new Progress();
  /** By motion. */
  readonly #cells: Float64Array;
  readonly #easings: Uint8Array;
  readonly #targets: Int32Array;
  /** By cell of `values`: its motion plus one, or 0. */
  readonly #places: Int32Array;
  #count = 0;

  /** There are never more than `most` at once. */
  constructor(values: Float32Array | Float64Array, most: number, changes: Float64Array, time: Readonly<Probe>) {
    [this.#values, this.#changes, this.#time] = [values, changes, time];
    this.#cells = new Float64Array(most * WIDTH);
    this.#easings = new Uint8Array(most);
    this.#targets = new Int32Array(most);
    this.#places = new Int32Array(values.length);
  }

  /** Sets a cell moving by the change that a search has found, in place of any other. */
  start(target: number, search: TrackSearch): void {
    const { change } = search;
    const changes = this.#changes;
    const motion = (this.#places[target] ||= ++this.#count) - 1;
    const at = motion * WIDTH;
    this.#cells[at + START_MS] = search.startMs;
    this.#cells[at + LENGTH_MS] = changes[change + CHANGE.endMs] - changes[change + CHANGE.startMs];
    this.#cells[at + FROM] = changes[change + CHANGE.from];
    this.#cells[at + SPAN] = changes[change + CHANGE.to] - changes[change + CHANGE.from];
    this.#easings[motion] = changes[change + CHANGE.code] & LOOP_CODE - 1;
    this.#targets[motion] = target;
  }

  /** Leaves a cell as it is from now on. */
  stop(target: number): void {
    const motion = this.#places[target] - 1;
    if (motion < 0) return;
    const last = --this.#count;
    for (let cell = 0; cell < WIDTH; cell++) this.#cells[motion * WIDTH + cell] = this.#cells[last * WIDTH + cell];
    this.#easings[motion] = this.#easings[last];
    this.#places[this.#targets[motion] = this.#targets[last]] = motion + 1;
    this.#places[target] = 0;
  }

  /** Writes every moving cell. Motions that are out of their time, as those of objects that have left are, stop. */
  advance(): void {
    const values = this.#values;
    const cells = this.#cells;
    const easings = this.#easings;
    const targets = this.#targets;
    const progress = this.#progress;
    const { ms } = this.#time;
    // The channels of one command, and often those of several, share their progress: it is worked out once.
    for (let motion = this.#count - 1; motion >= 0;) {
      let at = motion * WIDTH;
      const startMs = cells[at + START_MS];
      const lengthMs = cells[at + LENGTH_MS];
      const easing = easings[motion];
      let eased = (ms - startMs) / lengthMs;
      if (!(eased >= 0 && eased <= 1)) {
        this.stop(targets[motion--]);
        continue;
      }
      if (easing !== 0) {
        progress.value = eased;
        ease(easing, progress);
        eased = progress.value;
      }
      // Nothing is called in this loop, so the engine checks the arrays once for all of it.
      do {
        values[targets[motion]] = cells[at + FROM] + cells[at + SPAN] * eased;
        at -= WIDTH;
      } while (
        --motion >= 0 && easings[motion] === easing && cells[at + START_MS] === startMs &&
        cells[at + LENGTH_MS] === lengthMs
      );
    }
  }
}
