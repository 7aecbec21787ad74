import { floats, integers } from "../cells.ts";
import { easeAll } from "../easing.ts";
import type { Probe } from "../timeline/search.ts";
import { CHANGE, LOOP_CODE } from "./storyboard.ts";
import type { TrackSearch } from "./track_search.ts";

/** How many cells a motion can move: as many as a command has channels. */
const LANES = 3;

/**
 * The changes that are under way, side by side, as a frame reads them all. Changes that share their start, length and
 * easing are the lanes of one motion, whose progress is worked out once.
 */
export class Motions {
  /** The cells that are moved, and a spare one, which the lanes that are not in use move. */
  readonly values: number[];
  readonly #spare: number;
  readonly #changes: Float64Array;
  readonly #time: Readonly<Probe>;
  /** By motion. */
  readonly #startsMs: number[];
  readonly #lengthsMs: number[];
  readonly #easings: number[];
  readonly #progresses: number[];
  /** By lane: its cell, where it starts, and how far it goes. */
  readonly #cells: number[];
  readonly #froms: number[];
  readonly #ways: number[];
  /** By cell: its lane, or -1. */
  readonly #lanes: Int32Array;
  #count = 0;
  /** The motion that was last given a lane, or -1. */
  #latest = -1;

  /** Of so many cells, no more than `movable` move at once. */
  constructor(cells: number, movable: number, changes: Float64Array, time: Readonly<Probe>) {
    // A change moves one cell at a time, as long as all is stopped before the time goes back.
    const most = Math.min(movable, changes.length / CHANGE.width);
    [this.#spare, this.#changes, this.#time] = [cells, changes, time];
    this.values = floats(cells + 1);
    this.#startsMs = floats(most);
    this.#lengthsMs = floats(most);
    this.#easings = integers(most);
    this.#progresses = floats(most);
    this.#cells = integers(most * LANES);
    this.#froms = floats(most * LANES);
    this.#ways = floats(most * LANES);
    this.#lanes = new Int32Array(cells + 1).fill(-1);
  }

  /** Sets a cell moving by the change that a search has found, in place of any other. */
  start(cell: number, { change, startMs }: TrackSearch): void {
    this.stop(cell);
    const changes = this.#changes;
    const cells = this.#cells;
    const lengthMs = changes[change + CHANGE.endMs] - changes[change + CHANGE.startMs];
    const easing = changes[change + CHANGE.code] & LOOP_CODE - 1;
    let motion = this.#latest;
    let lane = 0;
    const joins = motion >= 0 && this.#startsMs[motion] === startMs && this.#lengthsMs[motion] === lengthMs &&
      this.#easings[motion] === easing;
    while (joins && lane < LANES && cells[motion * LANES + lane] !== this.#spare) lane++;
    if (!joins || lane === LANES) {
      motion = this.#latest = this.#count++;
      this.#startsMs[motion] = startMs;
      this.#lengthsMs[motion] = lengthMs;
      this.#easings[motion] = easing;
      for (lane = LANES; lane > 0;) cells[motion * LANES + --lane] = this.#spare;
    }
    const place = this.#lanes[cell] = motion * LANES + lane;
    cells[place] = cell;
    this.#froms[place] = changes[change + CHANGE.from];
    this.#ways[place] = changes[change + CHANGE.to] - changes[change + CHANGE.from];
  }

  /** Leaves a cell as it is from now on. */
  stop(cell: number): void {
    const place = this.#lanes[cell];
    if (place < 0) return;
    const motion = place / LANES | 0;
    this.#lanes[cell] = -1;
    this.#cells[place] = this.#spare;
    for (let lane = 0; lane < LANES; lane++) if (this.#cells[motion * LANES + lane] !== this.#spare) return;
    this.#remove(motion);
  }

  /** Leaves every cell as it is. */
  stopAll(): void {
    while (this.#count > 0) this.#remove(this.#count - 1);
  }

  /** Writes every moving cell. Motions that are out of their time, as those of objects that have left are, stop. */
  advance(): void {
    const startsMs = this.#startsMs;
    const lengthsMs = this.#lengthsMs;
    const progresses = this.#progresses;
    const { ms } = this.#time;
    for (let motion = this.#count - 1; motion >= 0; motion--) {
      const progress = progresses[motion] = (ms - startsMs[motion]) / lengthsMs[motion];
      if (!(progress >= 0 && progress <= 1)) this.#remove(motion);
    }
    // In passes of their own, the steps of one motion do not keep the next one waiting.
    easeAll(this.#easings, progresses, this.#count);
    this.#write();
  }

  #write(): void {
    const { values } = this;
    const cells = this.#cells;
    const froms = this.#froms;
    const ways = this.#ways;
    const progresses = this.#progresses;
    const count = this.#count;
    for (let motion = 0, lane = 0; motion < count; motion++, lane += LANES) {
      const progress = progresses[motion];
      values[cells[lane]] = froms[lane] + ways[lane] * progress;
      values[cells[lane + 1]] = froms[lane + 1] + ways[lane + 1] * progress;
      values[cells[lane + 2]] = froms[lane + 2] + ways[lane + 2] * progress;
    }
  }

  /** The last motion takes its place. */
  #remove(motion: number): void {
    const cells = this.#cells;
    const last = --this.#count;
    for (let to = motion * LANES, from = last * LANES; to < (motion + 1) * LANES; to++, from++) {
      this.#lanes[cells[from]] = to;
      this.#lanes[cells[to]] = -1;
      cells[to] = cells[from];
      this.#froms[to] = this.#froms[from];
      this.#ways[to] = this.#ways[from];
    }
    this.#startsMs[motion] = this.#startsMs[last];
    this.#lengthsMs[motion] = this.#lengthsMs[last];
    this.#easings[motion] = this.#easings[last];
    this.#progresses[motion] = this.#progresses[last];
    if (this.#latest === motion) this.#latest = -1;
    else if (this.#latest === last) this.#latest = motion;
  }
}
