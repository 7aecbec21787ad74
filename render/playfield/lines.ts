import type { Layout } from "../../runtime/core/playfield/layout.ts";
import { seek } from "../../runtime/core/timeline/track.ts";
import type { Batch } from "../batch.ts";
import type { Scroll } from "./scroll.ts";

/** The most measure lines in a frame, and the most beat lines. */
const MAX_LINES = 256;

/** Measure lines and beat lines, where notes of the same time would be. */
export function drawLines(batch: Batch, layout: Layout, scroll: Scroll): void {
  const { measureLines, beatLines } = layout.scope.shown;
  if (!measureLines && !beatLines) return;
  const ahead = layout.direction * (layout.lineY - layout.entryY);
  const last = scroll.now + ahead / scroll.pace;
  scroll.first.ms = last - layout.height / scroll.pace;
  for (let pass = 0; pass < 2; pass++) {
    const measures = pass === 1;
    if (!(measures ? measureLines : beatLines)) continue;
    const { positions, track } = measures ? scroll.measures : scroll.beats;
    const { items, floor } = track;
    const piece = measures ? layout.measureLine : layout.beatLine;
    batch.piece(piece);
    const first = seek(track, scroll.first);
    const end = Math.min(items.length, first + MAX_LINES);
    for (let at = first; at < end && floor[at] <= last; at++) {
      const position = positions[items[at]];
      const underMeasure = !measures && measureLines && scroll.inMeasure[items[at]] === 0;
      if (underMeasure || position < scroll.first.ms || position > last) continue;
      batch.y = piece.y - layout.direction * (position - scroll.now) * scroll.pace;
      batch.push();
    }
  }
}
