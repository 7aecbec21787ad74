import { MAX_CHART_MS } from "../limits.ts";
import { requireInTime } from "../refusal.ts";
import { KIND, kindOf, kindOfTraits, type ObjectTable, packTraits } from "./object_table.ts";
import type { Scanner } from "./scanner.ts";

/** A little under the usual line, so that the table seldom has to grow. */
const BYTES_PER_LINE = 26;
/** Four bytes that most lines hold, as little-endian words: "192," for y, and "1,0," for a tap without additions. */
const USUAL_Y = 0x2c323931;
const USUAL_TAP = 0x2c302c31;
/** A line end, three plain integers and a word: with this much left, no word is read past the file's end. */
const LOOK_AHEAD_BYTES = 36;

/** Stores an object, with the sample that ends its line. The table has room. */
function store(objects: ObjectTable, startMs: number, end: number, traits: number): void {
  const row = objects.count++;
  objects.startMs[row] = startMs;
  objects.end[row] = end;
  objects.traits[row] = traits;
  objects.sample[row] = objects.ownSamples.read();
}

/** Reads `curve,slides,length,edgeSounds,edgeSets` and gives the distance travelled. */
function readSliderDistance(scanner: Scanner): number {
  scanner.skipField();
  const distance = Math.max(1, scanner.number(NaN)) * Math.max(0, scanner.number(0));
  scanner.skipField();
  scanner.skipField();
  return distance;
}

/** Reads what follows a line's hit sounds. False when it is malformed; a malformed sample alone does not cost the note. */
function readRest(scanner: Scanner, objects: ObjectTable, shiftMs: number, startMs: number, traits: number): boolean {
  const kind = kindOfTraits(traits);
  const isSlider = kind === KIND.slider;
  let end = startMs;
  if (isSlider) end = readSliderDistance(scanner);
  else if (kind !== KIND.tap) end = Math.max(startMs, scanner.number(startMs));
  if (kind === 0 || Number.isNaN(startMs + end)) return false;
  requireInTime(startMs, scanner);
  if (!isSlider) requireInTime(end, scanner);
  if (objects.count === objects.startMs.length) objects.grow((scanner.bytes.length - scanner.at) / BYTES_PER_LINE);
  objects.rareKinds |= kind & (KIND.slider | KIND.spinner);
  store(objects, startMs + shiftMs, isSlider ? end : end + shiftMs, traits);
  return true;
}

/** Reads any line. False when it is malformed. */
function readAnyLine(scanner: Scanner, objects: ObjectTable, shiftMs: number): boolean {
  const x = scanner.number(NaN);
  scanner.number(0);
  const startMs = scanner.number(NaN);
  const kind = kindOf(scanner.number(0));
  return !Number.isNaN(x) && readRest(scanner, objects, shiftMs, startMs, packTraits(x, scanner.number(0), kind));
}

/**
 * Reads on while lines start with plain integers, as editors write them, and stops before the first that is
 * not. Such lines need no floating point, which is most of the cost of {@link readAnyLine}.
 */
function readPlainLines(scanner: Scanner, objects: ObjectTable, shiftMs: number): void {
  const { bytes } = scanner;
  const capacity = objects.startMs.length;
  const { tap, hold } = KIND;
  // Each round starts on a line's end.
  while (objects.count < capacity && scanner.at + LOOK_AHEAD_BYTES < bytes.length) {
    const lineEnd = scanner.at;
    scanner.at = scanner.afterLineEnd();
    const x = scanner.integer();
    const y = scanner.acceptWord(USUAL_Y) ? 0 : scanner.integer();
    const startMs = scanner.integer();
    const isUsual = scanner.acceptWord(USUAL_TAP);
    const kind = isUsual ? tap : kindOf(scanner.integer());
    const sounds = isUsual ? 0 : scanner.integer();
    // A field that is not plain leaves the cursor on itself, so all those after it are -1 too.
    if ((x | y | startMs | sounds) < 0) {
      scanner.at = lineEnd;
      return;
    }
    const traits = packTraits(x, sounds, kind);
    const rest = scanner.at;
    const endMs = kind === hold ? scanner.integer() : kind === tap ? startMs : -1;
    if (endMs >= startMs && endMs <= MAX_CHART_MS) store(objects, startMs + shiftMs, endMs + shiftMs, traits);
    else {
      scanner.at = rest;
      if (!readRest(scanner, objects, shiftMs, startMs, traits)) scanner.countSkipped();
      scanner.endLine();
    }
  }
}

/** Reads [HitObjects] into `objects`, and gives the number of malformed lines. */
export function readHitObjects(scanner: Scanner, objects: ObjectTable, shiftMs: number): number {
  const skippedBefore = scanner.skippedLines;
  while (scanner.nextLine()) {
    if (!readAnyLine(scanner, objects, shiftMs)) scanner.countSkipped();
    scanner.endLine();
    readPlainLines(scanner, objects, shiftMs);
  }
  return scanner.skippedLines - skippedBefore;
}
