import { clamp } from "../../clamp.ts";
import type { SampleEvent, Span } from "../chart.ts";
import { MAX_CHART_ITEMS, MAX_CHART_MS } from "../limits.ts";
import { tooMany } from "../refusal.ts";
import { LineEnds } from "./line_ends.ts";
import type { Scanner } from "./scanner.ts";

const STATE_LAYERS = ["1", "2", "fail", "pass"];
/** "Samp" and "ple," as little-endian words. */
const SAMP = 0x706d6153;
const PLE = 0x2c656c70;

/** What play needs of [Events]. The rest is the storyboard's. */
export interface Events {
  backgroundFile: string;
  readonly breaks: Span[];
  readonly samples: SampleEvent[];
  /** Whether there is any such rest. */
  hasStoryboard: boolean;
}

/** Whether a `Video` event names a picture, which is then really the background. */
export function isPicture(file: string): boolean {
  return /\.(?:jpe?g|png)$/i.test(file);
}

/** What follows the time of a sample event. */
interface Sound {
  readonly file: string;
  readonly volume: number;
  /** On the Fail or the Pass layer, and so the storyboard's to play. */
  readonly conditional: boolean;
}

function readSound(scanner: Scanner): Sound | undefined {
  const conditional = scanner.choose(STATE_LAYERS) >= 0;
  if (!conditional) scanner.skipField();
  const file = scanner.string();
  const volume = scanner.number(100);
  return file === "" || Number.isNaN(volume) ? undefined : { file, volume: clamp(volume, 0, 100), conditional };
}

/** Takes the picture of a line that is the storyboard's, where it stands in for the background. */
function readStoryboardLine(scanner: Scanner, events: Events): void {
  if (scanner.accept("3") || scanner.accept("colour")) return;
  events.hasStoryboard = true;
  if (scanner.accept("1") || scanner.accept("video")) {
    scanner.skipField();
    const file = scanner.string();
    if (isPicture(file)) events.backgroundFile = file;
  } else if (events.backgroundFile === "" && (scanner.accept("4") || scanner.accept("sprite"))) {
    // The layer and the origin.
    scanner.skipField();
    scanner.skipField();
    events.backgroundFile = scanner.string();
  }
  skipCommands(scanner);
}

/** From within a line, moves to the end of the last of the storyboard's commands that follow it, as most lines do. */
function skipCommands(scanner: Scanner): void {
  const { bytes } = scanner;
  for (scanner.endLine(); scanner.at + 6 < bytes.length; scanner.endLine()) {
    let at = scanner.afterLineEnd();
    if (bytes[at] !== 0x20 && bytes[at] !== 0x5f) return;
    if (bytes[++at] === 0x20) at++;
    // No event has a name of one or two letters.
    const isShortName = ((bytes[at] | 0x20) - 0x61) >>> 0 < 26 && (bytes[at + 1] === 0x2c || bytes[at + 2] === 0x2c);
    if (!isShortName && bytes[at] !== 0x5f) return;
    scanner.at = at;
  }
}

/** From a line's end, moves into the next line if it starts with "Sample," as editors write it. */
function acceptNextSample(scanner: Scanner): boolean {
  const { view, bytes } = scanner;
  if (scanner.at + 9 > bytes.length) return false;
  const at = scanner.afterLineEnd();
  if (view.getInt32(at, true) !== SAMP || view.getInt32(at + 3, true) !== PLE) return false;
  scanner.at = at + 7;
  return true;
}

/** Reads a sample event from its time on, and those that follow it: a keysounded chart has thousands in a row. */
function readSamples(scanner: Scanner, sounds: LineEnds<Sound | undefined>, events: Events): void {
  const { samples } = events;
  const { values } = sounds;
  const [maxMs, most] = [MAX_CHART_MS, MAX_CHART_ITEMS];
  do {
    const timeMs = scanner.number(NaN);
    const sound = values[sounds.read()];
    if (!sound || !(Math.abs(timeMs) <= maxMs)) scanner.countSkipped();
    else if (sound.conditional) events.hasStoryboard = true;
    else samples.push({ timeMs, file: sound.file, volume: sound.volume });
  } while (samples.length <= most && acceptNextSample(scanner));
}

/** Reads [Events] into `events`. Each kind is written as its number or its name. `shiftMs` is added to breaks. */
export function readEvents(scanner: Scanner, events: Events, shiftMs: number): void {
  const sounds = new LineEnds(scanner, readSound);
  const { breaks, samples } = events;
  for (; scanner.nextLine(); scanner.endLine()) {
    if (scanner.accept("5") || scanner.accept("sample")) readSamples(scanner, sounds, events);
    else if (scanner.accept("2") || scanner.accept("break")) {
      const startMs = scanner.number(NaN) + shiftMs;
      const endMs = Math.max(startMs, scanner.number(NaN) + shiftMs);
      if (startMs >= -MAX_CHART_MS && endMs <= MAX_CHART_MS) breaks.push({ startMs, endMs });
      else scanner.countSkipped();
    } else if (scanner.accept("0") || scanner.accept("background")) {
      // The start time, which a background ignores.
      scanner.skipField();
      events.backgroundFile = scanner.string();
    } else readStoryboardLine(scanner, events);
    if (breaks.length + samples.length > MAX_CHART_ITEMS) throw tooMany("sample events and breaks");
  }
}
