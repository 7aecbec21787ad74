import { clamp } from "../../clamp.ts";
import type { Chart } from "../chart.ts";
import { MAX_CHART_MS, MAX_COLUMNS } from "../limits.ts";
import { refusal } from "../refusal.ts";
import type { Scanner } from "./scanner.ts";

/** The values that play needs of [General], [Metadata] and [Difficulty] by lower-case key. No key occurs in two of them. */
export type Settings = Map<string, string>;

/** The fields of a chart that come from its settings alone. */
export type Header = Pick<
  Chart,
  | "title"
  | "artist"
  | "titleUnicode"
  | "artistUnicode"
  | "creator"
  | "difficulty"
  | "columns"
  | "overallDifficulty"
  | "drainRate"
  | "audioFile"
  | "leadInMs"
  | "previewMs"
>;

const NUMERIC_KEYS = [
  "mode",
  "circlesize",
  "overalldifficulty",
  "hpdrainrate",
  "slidermultiplier",
  "audioleadin",
  "previewtime",
  "samplevolume",
  "widescreenstoryboard",
  "epilepsywarning",
] as const;
const MANIA = 3;
const MODE_NAMES = ["osu!standard", "osu!taiko", "osu!catch"];
const MAX_SECTION_BYTES = 2 ** 20;
const TEXT_KEYS = "title titleunicode artist artistunicode creator version audiofilename sampleset".split(" ");
/** A line that sets one of those keys, or a malformed one: it has no colon and is no comment. Others cost no string. */
const LINE = new RegExp(
  `[\\r\\n][^\\S\\r\\n]*(?:((${NUMERIC_KEYS.join("|")})|${
    TEXT_KEYS.join("|")
  })[^\\S\\r\\n]*:([^\\r\\n]*)|(?!//)[^\\s:][^\\r\\n:]*(?![^\\r\\n]))`,
  "gi",
);

function readNumber(scanner: Scanner, settings: Settings, name: string, value: string): void {
  const key = name.toLowerCase();
  if (Number.isFinite(Number(value))) settings.set(key, value);
  else if (key === "mode" || key === "circlesize") {
    // With a default in their place, every note would land in a wrong column.
    throw refusal("ChartInvalid", `${name} is ${JSON.stringify(value.slice(0, 40))}, not a number`);
  } else scanner.countSkipped();
}

/** Reads a section of `key: value` lines. In [Metadata], `//` is part of a value. */
export function readSettings(scanner: Scanner, settings: Settings, hasComments: boolean): void {
  const start = scanner.at;
  scanner.endSection();
  if (scanner.at - start > MAX_SECTION_BYTES) throw refusal("ChartTooLarge", "a section of settings is over 1 MiB");
  const text = scanner.text(start, scanner.at);
  LINE.lastIndex = 0;
  for (let line; (line = LINE.exec(text));) {
    const [, name, isNumeric, written] = line;
    if (!name) {
      scanner.countSkipped();
      continue;
    }
    const comment = hasComments ? written.indexOf("//") : -1;
    const value = (comment < 0 ? written : written.slice(0, comment)).trim();
    if (isNumeric) readNumber(scanner, settings, name, value);
    else settings.set(name.toLowerCase(), value);
  }
}

/** A numeric setting, or `absent` when the file gives it no value. */
export function numberSetting(settings: Settings, key: typeof NUMERIC_KEYS[number], absent: number): number {
  const text = settings.get(key);
  return text ? Number(text) : absent;
}

/** Refuses a chart of another game mode: its positions are no columns. */
export function requireMania(settings: Settings): void {
  const mode = numberSetting(settings, "mode", 0);
  if (mode === MANIA) return;
  const written = settings.has("mode") ? `Mode: ${mode}` : "it has no Mode line";
  throw refusal("OtherGameMode", `it is for ${MODE_NAMES[mode] ?? "another game mode"} (${written}), not osu!mania`);
}

/** Compiles the settings. `shiftMs` is added to times. */
export function compileHeader(settings: Settings, shiftMs: number): Header {
  const text = (key: string): string => settings.get(key) ?? "";
  const previewMs = numberSetting(settings, "previewtime", -1);
  return {
    title: text("title") || text("titleunicode"),
    artist: text("artist") || text("artistunicode"),
    titleUnicode: text("titleunicode") || text("title"),
    artistUnicode: text("artistunicode") || text("artist"),
    creator: text("creator"),
    // What osu! calls a difficulty that has no Version line.
    difficulty: settings.get("version") ?? "Normal",
    columns: clamp(Math.round(numberSetting(settings, "circlesize", 5)), 1, MAX_COLUMNS),
    overallDifficulty: clamp(numberSetting(settings, "overalldifficulty", 5), 0, 10),
    drainRate: clamp(numberSetting(settings, "hpdrainrate", 5), 0, 10),
    audioFile: text("audiofilename").replace(/^"(.*)"$/, "$1"),
    leadInMs: clamp(numberSetting(settings, "audioleadin", 0), 0, MAX_CHART_MS),
    previewMs: previewMs < 0 ? -1 : previewMs + shiftMs,
  };
}
