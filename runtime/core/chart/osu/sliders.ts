import { clamp } from "../../clamp.ts";
import type { Table } from "../../table.ts";
import { DEFAULT_BEAT_MS } from "../common_beat.ts";
import { requireInTime } from "../refusal.ts";
import { KIND, kindOfTraits, type ObjectTable } from "./object_table.ts";
import { numberSetting, type Settings } from "./settings.ts";
import { POINT } from "./timing_points.ts";

/** Turns each slider's distance into an end time, at the tempo and velocity of its start. Both tables are sorted. */
export function endSliders(
  objects: ObjectTable,
  points: Table,
  settings: Settings,
  firstBeatMs = DEFAULT_BEAT_MS,
): void {
  const pixelsPerBeat = 100 * clamp(numberSetting(settings, "slidermultiplier", 1.4), 0.4, 3.6);
  if (!(objects.rareKinds & KIND.slider)) return;
  let beatMs = firstBeatMs;
  let velocity = 1;
  let point = 0;
  for (let row = 0; row < objects.count; row++) {
    if (kindOfTraits(objects.traits[row]) !== KIND.slider) continue;
    const startMs = objects.startMs[row];
    for (; point < points.end && points.cells[point + POINT.time] <= startMs; point += POINT.width) {
      beatMs = points.cells[point + POINT.beatMs] || beatMs;
      // Sliders slow down less than scrolling does.
      velocity = Math.max(0.1, points.cells[point + POINT.velocity]);
    }
    const endMs = startMs + objects.end[row] / (pixelsPerBeat * velocity) * beatMs;
    requireInTime(endMs);
    objects.end[row] = endMs;
  }
}
