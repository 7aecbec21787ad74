import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Scanner } from "./scanner.ts";

/** Enough for the first line, for a section's name, and for a dozen notes. */
export const GLANCE_BYTES = 512;

/** The headers that every chart has. Telling them by their bytes spares a small file a twentieth of its time. */
const USUAL_SECTIONS = ["general", "editor", "metadata", "difficulty", "events", "timingpoints", "hitobjects"];
const CLOSE_BRACKET = 0x5d;

/** osu!'s files are UTF-8; a byte-order mark overrides that, and is dropped. */
export function toUtf8(bytes: Uint8Array): Uint8Array {
  const encoding = getBOMEncoding(bytes);
  if (encoding === "utf-8") return bytes.subarray(3);
  return encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)) : bytes;
}

function readLine(scanner: Scanner): string {
  const start = scanner.at;
  scanner.endLine();
  return scanner.text(start, Math.min(scanner.at, start + GLANCE_BYTES));
}

/** Reads a file's first line, and gives the version of the format if the line states it. */
export function readVersion(scanner: Scanner): number | undefined {
  const digits = /osu\s+file\s+format\s+v\s*(\d+)/i.exec(readLine(scanner))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Whether the header under the cursor is just that name, in any letter case. */
function isNamed({ bytes, at }: Scanner, name: string): boolean {
  for (let letter = 0; letter < name.length; letter++) {
    if ((bytes[++at] | 0x20) !== name.charCodeAt(letter)) return false;
  }
  return bytes[at + 1] === CLOSE_BRACKET;
}

/** Reads a section's header, and gives its name in lower case. */
export function readSectionName(scanner: Scanner): string {
  const usual = USUAL_SECTIONS.find((name) => isNamed(scanner, name));
  if (usual) {
    scanner.endLine();
    return usual;
  }
  const line = readLine(scanner);
  const name = line.slice(1, Math.max(1, line.indexOf("]"))).toLowerCase();
  return /\s/.test(name) ? name.replace(/\s/g, "") : name;
}
