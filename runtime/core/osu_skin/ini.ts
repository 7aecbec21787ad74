import { MAX_COLUMNS } from "../chart/limits.ts";
import { clamp } from "../clamp.ts";
import { quote } from "../fields/fault.ts";

/** Receives a sentence on something that the converted skin does not carry over. */
export type Report = (sentence: string) => void;

/** Red, green, blue and alpha, from 0 to 255. */
export type Bytes4 = readonly [number, number, number, number];

const LATEST_VERSION = 2.7;
/** Anywhere on a line, but an author's web address is worth keeping whole. */
const COMMENT = /(?<!https?:)\/\/.*/s;

/** A key or a section's name, without its letter case and stray spaces. */
function folded(name: string): string {
  return name.replace(/\s/g, "").toLowerCase();
}

function numberOf(text: string): number | undefined {
  return /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,2})?$/i.test(text) && text.length < 40 ? Number(text) : undefined;
}

interface Entry {
  readonly value: string;
  readonly line: number;
  /** What the same key was given earlier. */
  readonly replaced?: string;
}

/** The keys of one section. A value that cannot be read is reported and counts as absent. */
export class Section {
  readonly #entries = new Map<string, Entry>();
  readonly #spellings = new Map<string, string>();
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
  }

  /** The last value of a key wins. */
  set(key: string, value: string, line: number): void {
    this.#entries.set(key, { value, line, replaced: this.#entries.get(key)?.value });
    this.#spellings.set(folded(key), key);
  }

  /** The value as written. */
  text(key: string): string | undefined {
    const { value, replaced = value } = this.#entry(key) ?? {};
    if (replaced !== value) this.#fault(key, `takes the place of ${quote(replaced)}, given earlier`);
    return value || undefined;
  }

  number(key: string): number | undefined {
    const text = this.text(key);
    return text === undefined ? undefined : numberOf(text) ?? this.#skip(key, "is not a number");
  }

  /** Only `1` is true. */
  flag(key: string): boolean | undefined {
    const text = this.text(key);
    if (text !== undefined && text !== "0" && text !== "1") this.#fault(key, "is not 1, so it is off, as in osu!");
    return text === undefined ? undefined : text === "1";
  }

  /** `count` numbers: a missing entry is `fallback`, and a blank or unreadable one is 0. */
  list(key: string, count: number, fallback: number): number[] {
    const entries = this.text(key)?.split(",", count).map((entry) => entry.trim()) ?? [];
    if (entries.some((entry) => entry !== "" && numberOf(entry) === undefined)) {
      this.#fault(key, "has an entry that is not a number, which counts as 0, as in osu!");
    }
    return Array.from({ length: count }, (_, i) => i < entries.length ? numberOf(entries[i]) ?? 0 : fallback);
  }

  color(key: string): Bytes4 | undefined {
    const channels = this.text(key)?.replace(/,$/, "").split(",", 5).map((entry) => numberOf(entry.trim()));
    if (!channels) return;
    if (channels.length < 3 || channels.length > 4 || channels.includes(undefined)) {
      return this.#skip(key, "is not a colour of 3 or 4 numbers");
    }
    const [r, g, b, a = 255] = channels.map((channel) => clamp(Math.round(channel!), 0, 255));
    return [r, g, b, a];
  }

  /** osu! only knows the exact spelling, so that beats any other. */
  #entry(key: string): Entry | undefined {
    return this.#entries.get(key) ?? this.#entries.get(this.#spellings.get(folded(key)) ?? key);
  }

  #fault(key: string, cause: string): void {
    const { value, line } = this.#entry(key)!;
    this.#report(`skin.ini:${line}: ${key} ${quote(value)} ${cause}`);
  }

  #skip(key: string, cause: string): undefined {
    this.#fault(key, `${cause}, and is skipped`);
  }
}

/** What a skin.ini says. */
export interface SkinIni {
  readonly general: Section;
  readonly fonts: Section;
  readonly version: number;
  /** By key count, in rising order. */
  readonly mania: ReadonlyMap<number, Section>;
}

function byKeyCount(sections: readonly { line: number; section: Section }[], report: Report): Map<number, Section> {
  const mania = new Map<number, Section>();
  for (const { line, section } of sections) {
    const keys = section.number("Keys");
    const skip = (cause: string): void => report(`skin.ini:${line}: this [Mania] section is skipped: ${cause}`);
    if (keys === undefined) skip('it has no "Keys"');
    else if (!Number.isInteger(keys) || keys < 1 || keys > MAX_COLUMNS) skip(`Keys must be 1 to ${MAX_COLUMNS}`);
    else if (mania.has(keys)) skip(`another one is for ${keys}K, and osu! uses that`);
    else mania.set(keys, section);
  }
  return new Map([...mania].sort(([a], [b]) => a - b));
}

/** Reads a skin.ini as osu! does, but in any letter case. `text` is undefined for a skin that has none. */
export function readSkinIni(text: string | undefined, report: Report): SkinIni {
  const [general, fonts] = [new Section(report), new Section(report)];
  const [exact, misspelt]: { line: number; section: Section }[][] = [[], []];
  let section = general;
  (text ?? "").split(/\r\n?|\n/).forEach((written, index) => {
    const content = written.replace(COMMENT, "").trim();
    const line = index + 1;
    const colon = content.indexOf(":");
    if (content.startsWith("[") && content.endsWith("]")) {
      const name = folded(content.slice(1, -1));
      section = name === "mania" ? new Section(report) : name === "fonts" ? fonts : general;
      if (name === "mania") (content === "[Mania]" ? exact : misspelt).push({ line, section });
    } else if (colon > 0) section.set(content.slice(0, colon).trim(), content.slice(colon + 1).trim(), line);
  });
  const latest = text === undefined || general.text("Version")?.toLowerCase() === "latest";
  const version = latest ? LATEST_VERSION : general.number("Version") ?? 1;
  return { general, fonts, version, mania: byKeyCount([...exact, ...misspelt], report) };
}
