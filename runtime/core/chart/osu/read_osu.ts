import type { Chart } from "../chart.ts";
import { MAX_CHART_BYTES } from "../limits.ts";
import { requireSize } from "../refusal.ts";
import { resolveSamples } from "./hit_samples.ts";
import { compileNotes } from "./notes.ts";
import { readSections } from "./sections.ts";
import { compileHeader, numberSetting } from "./settings.ts";
import { endSliders } from "./sliders.ts";
import { toUtf8 } from "./text.ts";
import { compileTempos, compileTiming } from "./timing.ts";
import { defaultSample, mergeTimingPoints } from "./timing_points.ts";

const NO_MINES = { timeMs: new Float64Array(0), column: new Uint8Array(0) };

/**
 * Compiles the bytes of an osu!mania `.osu` file. Malformed lines are skipped and counted. Throws an `InputError` for a
 * file that is empty, binary, truncated, of another game mode (code `OtherGameMode`) or past a limit.
 */
export function readOsu(bytes: Uint8Array): Chart {
  requireSize(bytes, MAX_CHART_BYTES);
  const { settings, events, sampleEvents, points, objects, shiftMs, skippedLines } = readSections(toUtf8(bytes));
  const header = compileHeader(settings, shiftMs);
  mergeTimingPoints(points);
  const tempos = compileTempos(points);
  objects.sort();
  endSliders(objects, points, settings, tempos.beatMs.at(0));
  const hitSamples = resolveSamples(objects, points, defaultSample(settings));
  const { notes, endMs } = compileNotes(objects, header.columns);
  const widescreen = numberSetting(settings, "widescreenstoryboard", 0) === 1;
  const flashing = numberSetting(settings, "epilepsywarning", 0) === 1;
  const source = events.hasStoryboard ? bytes : undefined;
  return Object.assign(header, compileTiming(points, tempos, endMs), {
    format: "osu" as const,
    backgroundFile: events.backgroundFile,
    endMs,
    notes,
    mines: NO_MINES,
    tempos,
    hitSamples,
    sampleEvents,
    breaks: events.breaks.sort((a, b) => a.startMs - b.startMs),
    skippedLines,
    ...shiftMs ? { shiftMs } : undefined,
  }, widescreen || flashing || source ? { storyboard: { widescreen, flashing, source } } : undefined);
}
