import { firstFrom, type Probe } from "./search.ts";

/** Things along one column, arranged so that those on screen are found by binary search. */
export interface Track {
  /** Their indices, in time order. */
  readonly items: Uint32Array;
  /** The furthest position reached by this item or an earlier one. It never decreases. */
  readonly reach: Float64Array;
  /** The nearest position of this item or a later one. It never decreases, even where the chart scrolls backwards. */
  readonly floor: Float64Array;
  /** What {@link seek} last found. */
  at: number;
}

/** The index of the first item that reaches the probe's position. From one frame to the next it is mostly the same. */
export function seek(track: Track, probe: Readonly<Probe>): number {
  const { reach, at } = track;
  const same = (at === 0 || reach[at - 1] < probe.ms) && (at === reach.length || reach[at] >= probe.ms);
  return same ? at : track.at = firstFrom(reach, probe);
}

/** One track per column, for items that span `from` to `to`. Without `column`, all are on one track. */
export function layTracks(from: Float64Array, to: Float64Array, column?: Uint8Array, columns = 1): Track[] {
  const counts = new Uint32Array(columns);
  for (let item = 0; item < from.length; item++) counts[column?.[item] ?? 0]++;
  const tracks = Array.from(counts, (count) => ({
    items: new Uint32Array(count),
    reach: new Float64Array(count),
    floor: new Float64Array(count),
    at: 0,
  }));
  for (let item = from.length - 1; item >= 0; item--) {
    const lane = column?.[item] ?? 0;
    const { items, floor } = tracks[lane];
    const at = --counts[lane];
    items[at] = item;
    floor[at] = Math.min(from[item], to[item], at + 1 < floor.length ? floor[at + 1] : Infinity);
  }
  for (const { items, reach } of tracks) {
    items.forEach((item, at) => reach[at] = Math.max(from[item], to[item], at > 0 ? reach[at - 1] : -Infinity));
  }
  return tracks;
}
