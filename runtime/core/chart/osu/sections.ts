import type { Table } from "../../table.ts";
import type { SampleEvent } from "../chart.ts";
import { refusal } from "../refusal.ts";
import { type Events, readEvents } from "./events.ts";
import { readHitObjects } from "./hit_objects.ts";
import { ObjectTable } from "./object_table.ts";
import { SampleEvents } from "./sample_events.ts";
import { Scanner } from "./scanner.ts";
import { readSettings, requireMania, type Settings } from "./settings.ts";
import { GLANCE_BYTES, readSectionName, readVersion } from "./text.ts";
import { readTimingPoints, timingPointTable } from "./timing_points.ts";
import { stopsMidLine } from "./truncation.ts";

/** A whole osu!mania file, read but not yet compiled. It holds until the next is read. */
export interface Sections {
  readonly settings: Settings;
  readonly events: Events;
  readonly sampleEvents: readonly SampleEvent[];
  readonly points: Table;
  readonly objects: ObjectTable;
  /** Already added to the times above, except those among the settings. */
  readonly shiftMs: number;
  readonly skippedLines: number;
}

/** Files before version 5 were timed against audio that started this much later. */
const EARLY_VERSION_SHIFT_MS = 24;
const MAX_SECTIONS = 1000;
/** Shared between reads, as making a typed array weighs on a small file. */
const ROOM = new Uint8Array(2 ** 17);

/** Reads every section of a UTF-8 file without byte-order mark. Refuses one that is not a whole osu!mania chart. */
export function readSections(bytes: Uint8Array): Sections {
  const scanner = new Scanner(bytes, ROOM);
  const hasPreamble = scanner.nextLine();
  if (scanner.at >= bytes.length) throw refusal("NotAChart", "the file is empty");
  if (bytes.subarray(0, GLANCE_BYTES).includes(0)) throw refusal("NotAChart", "the file is binary, not .osu text");
  const version = hasPreamble ? readVersion(scanner) : undefined;
  const shiftMs = Number(version) < 5 ? EARLY_VERSION_SHIFT_MS : 0;
  const settings: Settings = new Map();
  const events: Events = { backgroundFile: "", breaks: [], samples: new SampleEvents(scanner), hasStoryboard: false };
  const points = timingPointTable();
  const objects = new ObjectTable(scanner);
  let malformedNotes: number | undefined;
  let name = "";
  let nameEnd = 0;
  scanner.endSection();
  for (let sections = 0; scanner.at < scanner.bytes.length; sections++) {
    if (sections === MAX_SECTIONS) throw refusal("ChartTooLarge", `it has more than ${MAX_SECTIONS} sections`);
    name = readSectionName(scanner);
    nameEnd = scanner.at;
    if (name === "general" || name === "difficulty" || name === "metadata") {
      readSettings(scanner, settings, name !== "metadata");
      if (settings.get("mode")) requireMania(settings);
    } else if (name === "events") readEvents(scanner, events, shiftMs);
    else if (name === "timingpoints") readTimingPoints(scanner, points, settings, shiftMs);
    else if (name === "hitobjects") malformedNotes = (malformedNotes ?? 0) + readHitObjects(scanner, objects, shiftMs);
    else scanner.endSection();
  }

  if (malformedNotes === undefined) {
    if (version !== undefined || settings.has("mode")) {
      throw refusal("ChartTruncated", "the file is truncated: it has no [HitObjects]");
    }
    throw refusal("NotAChart", 'it does not start with "osu file format" and has no [HitObjects]');
  }
  requireMania(settings);
  if (bytes[bytes.length - 1] === 0) throw refusal("ChartTruncated", "the file is truncated: it ends in zero bytes");
  if (name === "hitobjects" && scanner.bytes !== bytes) {
    scanner.at = bytes.length;
    if (stopsMidLine(scanner.text(Math.max(nameEnd, bytes.length - GLANCE_BYTES), bytes.length))) {
      throw refusal("ChartTruncated", "the file is truncated: it stops in the middle of a note", scanner.lineNumber());
    }
  }
  if (malformedNotes > 0 && objects.count === 0) {
    throw refusal("ChartInvalid", 'no line of [HitObjects] has the form "x,y,time,type,hitSound"');
  }
  const sampleEvents = events.samples.compile();
  events.hasStoryboard ||= events.samples.hasConditional;
  return { settings, events, sampleEvents, points, objects, shiftMs, skippedLines: scanner.skippedLines };
}
