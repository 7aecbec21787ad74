import { clamp } from "../../clamp.ts";
import type { HitSample } from "../chart.ts";

// A sample's settings fit 31 bits, so notes carry, compare and inherit them without making objects.
const SOUNDS = 0xf;
const NORMAL_SET_SHIFT = 4;
const ADDITION_SET_SHIFT = 6;
const VOLUME_SHIFT = 8;
const INDEX_SHIFT = 15;
const NORMAL_SET = 0x3 << NORMAL_SET_SHIFT;
const ADDITION_SET = 0x3 << ADDITION_SET_SHIFT;
const VOLUME = 0x7f << VOLUME_SHIFT;
const MAX_INDEX = 0xffff;
const INDEX = MAX_INDEX << INDEX_SHIFT;

/** An unknown set is the normal one. */
function knownSet(set: number): number {
  return set >= 0 && set <= 3 ? set : 1;
}

/** Packs what a note or a timing point says of its sample. A 0 is left to {@link inheritSample}. */
export function packSample(set: number, additionSet: number, index: number, volume: number): number {
  return (knownSet(set) << NORMAL_SET_SHIFT) | (knownSet(additionSet) << ADDITION_SET_SHIFT) |
    (clamp(volume, 0, 100) << VOLUME_SHIFT) | (clamp(index, 0, MAX_INDEX) << INDEX_SHIFT);
}

/** Fills what a note's packed sample leaves at 0 from its timing point's, and adds the note's sounds. */
export function inheritSample(note: number, point: number, sounds: number): number {
  const set = (note & NORMAL_SET) || (point & NORMAL_SET) || (1 << NORMAL_SET_SHIFT);
  const additionSet = (note & ADDITION_SET) || (set << (ADDITION_SET_SHIFT - NORMAL_SET_SHIFT));
  return (sounds || 1) | set | additionSet | ((note & VOLUME) || (point & VOLUME)) |
    ((note & INDEX) || (point & INDEX));
}

/** The sample that the bits and a keysound describe. */
export function unpackSample(bits: number, file: string): HitSample {
  return {
    sounds: bits & SOUNDS,
    normalSet: (bits & NORMAL_SET) >> NORMAL_SET_SHIFT,
    additionSet: (bits & ADDITION_SET) >> ADDITION_SET_SHIFT,
    index: (bits & INDEX) >> INDEX_SHIFT,
    volume: (bits & VOLUME) >> VOLUME_SHIFT,
    file,
  };
}
