import assert from "node:assert/strict";
import * as fc from "fast-check";
import { SNAPS } from "../../runtime/core/playfield/catalog.ts";
import { scheduleBeats } from "../../runtime/core/timeline/beats.ts";
import { snapsOf } from "../../runtime/core/timeline/snaps.ts";
import { layTracks, seek } from "../../runtime/core/timeline/track.ts";

/** Each point is `[startMs, beatMs, meter, omitsFirstLine?]`. */
function temposOf(points) {
  const column = (i) => Float64Array.from(points, (point) => point[i]);
  return { startMs: column(0), beatMs: column(1), meter: column(2), omitsFirstLine: column(3) };
}

/** The times of the beats, with `|` before each that starts a measure. */
function beats(endMs, ...points) {
  const { timeMs, inMeasure } = scheduleBeats({ tempos: temposOf(points), endMs });
  return [...timeMs].map((ms, i) => `${inMeasure[i] === 0 ? "|" : ""}${ms}`).join(" ");
}

Deno.test("each tempo starts a measure, and the first also runs back to 0", () => {
  assert.equal(beats(1000, [350, 100, 3], [700, 150, 2]), "|50 150 250 |350 450 550 |650 |700 850 |1000");
  assert.equal(beats(200, [-250, 100, 4]), "50 |150");
});

Deno.test("a meter outside 1 to 64 counts as 4", () => {
  for (const meter of [0, 65]) assert.equal(beats(400, [0, 100, meter]), "|0 100 200 300 |400");
  assert.equal(beats(200, [0, 100, 1]), "|0 |100 |200");
});

Deno.test("no tempo gives no line, the last of two at one time wins, and over 60,000 BPM is ignored", () => {
  assert.equal(beats(1000), "");
  assert.equal(beats(400, [0, 100, 4], [0, 200, 4]), "|0 200 400");
  assert.equal(beats(400, [0, 200, 4], [100, 0.9, 4]), "|0 200 400");
});

Deno.test("the schedule holds at most 100,000 lines", () => {
  assert.equal(scheduleBeats({ tempos: temposOf([[0, 1, 4]]), endMs: 1e9 }).timeMs.length, 100_000);
});

Deno.test("a note takes the coarsest division that it falls on", () => {
  const notes = { startMs: Float64Array.of(0, 250, 333, 375, 410, 1100) };
  const snaps = snapsOf({ tempos: temposOf([[0, 500, 4], [1100, 400, 4]]), notes });
  assert.deepEqual([...snaps].map((snap) => SNAPS[snap]), ["1", "2", "3", "4", "other", "1"]);
});

Deno.test("searching a track finds everything in a window, even where the chart scrolls backwards", async () => {
  const position = fc.integer({ min: -50, max: 50 });
  const property = fc.property(fc.array(fc.tuple(position, position)), fc.array(position), (spans, searches) => {
    const [track] = layTracks(...[0, 1].map((end) => Float64Array.from(spans, (span) => span[end])));
    const { items, floor } = track;
    return searches.every((ms) => {
      const found = [];
      for (let at = seek(track, { ms }); at < items.length && floor[at] <= ms + 10; at++) found.push(items[at]);
      return spans.every((span, item) => Math.max(...span) < ms || Math.min(...span) > ms + 10 || found.includes(item));
    });
  });
  await fc.assert(property, { seed: 1 });
});
