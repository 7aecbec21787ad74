import type { Table } from "../../table.ts";
import { CHANGE, Channel, CHANNELS, LOOP, LOOP_CODE } from "../storyboard.ts";
import type { Tables } from "./tables.ts";

/** The tracks of all the objects and triggers that have been read. */
export class Tracks {
  readonly changes: Table;
  readonly loops: Table;
  readonly starts: number[] = [];

  constructor(tables: Tables) {
    this.changes = tables.make("changes", CHANGE.width, 2048);
    this.loops = tables.make("loops", LOOP.width, 256);
    this.addLoop(0, 1);
  }

  /** Gives the loop's row. */
  addLoop(periodMs: number, passes: number): number {
    const at = this.loops.add();
    this.loops.cells[at + LOOP.periodMs] = periodMs;
    this.loops.cells[at + LOOP.passes] = passes;
    return this.loops.count - 1;
  }
}

/** The offsets of a track's rows by start, then by end; undefined when they already are in that order. */
function orderOf({ cells, end, count }: Table): number[] | undefined {
  let at = CHANGE.width;
  for (; at < end; at += CHANGE.width) {
    const before = at - CHANGE.width;
    if (cells[before] > cells[at] || (cells[before] === cells[at] && cells[before + 1] > cells[at + 1])) break;
  }
  if (at >= end) return undefined;
  const offsets: number[] = [];
  for (let row = 0; row < count; row++) offsets.push(row * CHANGE.width);
  return offsets.sort((a, b) => cells[a] - cells[b] || cells[a + CHANGE.endMs] - cells[b + CHANGE.endMs]);
}

/** The changes of the object or the trigger that is being read, in the order of its lines. */
export class Draft {
  readonly channels: Table[] = [];
  /** Of what {@link Draft.flush} last wrote: the earliest start, the latest end, and the latest end of a first pass. */
  startMs = 0.5;
  endMs = 0.5;
  firstPassEndMs = 0.5;
  /** Where it starts clear, its first fade with something to show; otherwise `startMs`. */
  shownMs = 0.5;
  readonly #tracks: Tracks;
  /** Where each channel stood when the open loop began. */
  readonly #marks = new Int32Array(CHANNELS);

  constructor(tracks: Tracks, tables: Tables) {
    while (this.channels.length < CHANNELS) this.channels.push(tables.make("changes", CHANGE.width, 128));
    this.#tracks = tracks;
  }

  /** What is added from now on is in a loop. */
  openLoop(): void {
    for (let channel = 0; channel < CHANNELS; channel++) this.#marks[channel] = this.channels[channel].end;
  }

  /** Moves the loop's members to their first pass. */
  closeLoop(startMs: number, passes: number): void {
    const loop = this.#tracks.loops.count;
    let first = Infinity;
    let last = -Infinity;
    for (let channel = 0; channel < CHANNELS; channel++) {
      const { cells, end } = this.channels[channel];
      for (let at = this.#marks[channel]; at < end; at += CHANGE.width) {
        first = Math.min(first, cells[at + CHANGE.startMs] += startMs);
        last = Math.max(last, cells[at + CHANGE.endMs] += startMs);
        cells[at + CHANGE.code] += loop * LOOP_CODE;
      }
    }
    if (last > first) this.#tracks.addLoop(last - first, Math.max(1, passes));
    else this.#tracks.addLoop(0, 1);
  }

  /** Writes the changes out as sorted tracks, empties the draft, and gives where those tracks begin. */
  flush(): number {
    const { changes, starts } = this.#tracks;
    const first = starts.length;
    this.startMs = Infinity;
    this.endMs = this.firstPassEndMs = -Infinity;
    for (const track of this.channels) {
      starts.push(changes.count);
      if (track.end > 0) this.#write(track);
      track.end = 0;
    }
    this.#findShown(starts[first + Channel.Opacity], starts[first + Channel.Opacity + 1]);
    return first;
  }

  #write(track: Table): void {
    const { changes, loops: { cells: loops } } = this.#tracks;
    const { cells: source, count } = track;
    const order = orderOf(track);
    let at = changes.add(count);
    const { cells } = changes;
    let reachMs = -Infinity;
    for (let row = 0; row < count; row++, at += CHANGE.width) {
      const from = order ? order[row] : row * CHANGE.width;
      const startMs = cells[at + CHANGE.startMs] = source[from + CHANGE.startMs];
      const endMs = cells[at + CHANGE.endMs] = source[from + CHANGE.endMs];
      cells[at + CHANGE.from] = source[from + CHANGE.from];
      cells[at + CHANGE.to] = source[from + CHANGE.to];
      const loop = ((cells[at + CHANGE.code] = source[from + CHANGE.code]) / LOOP_CODE | 0) * LOOP.width;
      const repeatsMs = (loops[loop + LOOP.passes] - 1) * loops[loop + LOOP.periodMs];
      cells[at + CHANGE.reachMs] = reachMs = Math.max(reachMs, startMs + repeatsMs);
      if (startMs < this.startMs) this.startMs = startMs;
      if (endMs > this.firstPassEndMs) this.firstPassEndMs = endMs;
      if (endMs + repeatsMs > this.endMs) this.endMs = endMs + repeatsMs;
    }
  }

  #findShown(firstFade: number, endFade: number): void {
    const { cells } = this.#tracks.changes;
    this.shownMs = this.startMs;
    if (firstFade === endFade || cells[firstFade * CHANGE.width + CHANGE.from] !== 0) return;
    for (let at = firstFade * CHANGE.width; at < endFade * CHANGE.width; at += CHANGE.width) {
      if (cells[at + CHANGE.from] === 0 && cells[at + CHANGE.to] === 0) continue;
      this.shownMs = cells[at + CHANGE.startMs];
      return;
    }
  }
}
