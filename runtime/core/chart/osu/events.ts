import type { Span } from "../chart.ts";
import { MAX_CHART_ITEMS, MAX_CHART_MS } from "../limits.ts";
import { tooMany } from "../refusal.ts";
import type { SampleEvents } from "./sample_events.ts";
import type { Scanner } from "./scanner.ts";

/** What play needs of [Events]. The rest is the storyboard's. */
export interface Events {
  backgroundFile: string;
  readonly breaks: Span[];
  readonly samples: SampleEvents;
  /** Whether there is any such rest, besides samples. */
  hasStoryboard: boolean;
}

/** Whether a `Video` event names a picture, which is then really the background. */
export function isPicture(file: string): boolean {
  return /\.(?:jpe?g|png)$/i.test(file);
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

/** Reads [Events] into `events`. Each kind is written as its number or its name. `shiftMs` is added to breaks. */
export function readEvents(scanner: Scanner, events: Events, shiftMs: number): void {
  const { breaks, samples } = events;
  for (; scanner.nextLine(); scanner.endLine()) {
    if (scanner.accept("5") || scanner.accept("sample")) samples.read();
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
    if (breaks.length + samples.count > MAX_CHART_ITEMS) throw tooMany("sample events and breaks");
  }
}
