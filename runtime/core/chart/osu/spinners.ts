import type { Notes } from "../chart.ts";
import { KIND, kindOfTraits } from "./object_table.ts";

function isSpinner(traits: number): boolean {
  return kindOfTraits(traits) === KIND.spinner;
}

/**
 * Gives each spinner a column in which it can be held: a spinner has no place of its own, and
 * osu! draws one at random. It stays where it is if that column is free, or if none is.
 */
export function placeSpinners(
  { startMs, endMs, column }: Notes,
  traits: Uint32Array,
  columns: number,
): void {
  const busyUntilMs = new Float64Array(columns).fill(-Infinity);
  const nextNote = new Uint32Array(columns);
  const isFree = (lane: number, spinner: number): boolean => {
    let next = Math.max(nextNote[lane], spinner);
    while (next < column.length && (column[next] !== lane || isSpinner(traits[next]))) next++;
    nextNote[lane] = next;
    return busyUntilMs[lane] < startMs[spinner] && (next === column.length || startMs[next] > endMs[spinner]);
  };
  for (let note = 0; note < column.length; note++) {
    if (isSpinner(traits[note])) {
      let step = 0;
      while (step < columns && !isFree((column[note] + step) % columns, note)) step++;
      column[note] = (column[note] + step) % columns;
    }
    if (endMs[note] > busyUntilMs[column[note]]) busyUntilMs[column[note]] = endMs[note];
  }
}
