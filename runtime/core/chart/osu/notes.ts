import type { Chart } from "../chart.ts";
import { columnOfTraits, KIND, type ObjectTable } from "./object_table.ts";
import { placeSpinners } from "./spinners.ts";

/** Lays out as notes objects that are sorted, with their sliders ended and their samples resolved. */
export function compileNotes(objects: ObjectTable, columns: number): Pick<Chart, "notes" | "endMs"> {
  const { count, traits, end, spare } = objects;
  const column = spare.subarray(0, count);
  let endMs = count > 0 ? end[0] : 0;
  for (let note = 0; note < count; note++) {
    column[note] = columnOfTraits(traits[note], columns);
    if (end[note] > endMs) endMs = end[note];
  }
  const notes = {
    startMs: objects.startMs.subarray(0, count),
    endMs: end.subarray(0, count),
    column,
    kind: spare.subarray(count, count * 2),
    sample: objects.sample.subarray(0, count),
  };
  if (objects.rareKinds & KIND.spinner) placeSpinners(notes, traits, columns);
  return { notes, endMs };
}
