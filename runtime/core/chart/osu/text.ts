import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Scanner } from "./scanner.ts";

/** Enough for the first line, and for a dozen notes. */
export const GLANCE_BYTES = 512;

const TAB = 0x09;
const SPACE = 0x20;
const CLOSE_BRACKET = 0x5d;

/** osu!'s files are UTF-8; a byte-order mark overrides that, and is dropped. */
export function toUtf8(bytes: Uint8Array): Uint8Array {
  const encoding = getBOMEncoding(bytes);
  if (encoding === "utf-8") return bytes.subarray(3);
  return encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)) : bytes;
}

/** Reads a file's first line, and gives the version of the format if the line states it. */
export function readVersion(scanner: Scanner): number | undefined {
  const start = scanner.at;
  scanner.endLine();
  const line = scanner.text(start, Math.min(scanner.at, start + GLANCE_BYTES));
  const digits = /osu\s+file\s+format\s+v\s*(\d+)/i.exec(line)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Whether the header under the cursor has that name, in any letter case, with any blanks of any script in it. */
function isNamed({ bytes, at }: Scanner, name: string): boolean {
  for (let letter = 0; letter <= name.length; letter++) {
    do at++; while (bytes[at] === SPACE || bytes[at] === TAB || bytes[at] >= 0x80);
    if (letter === name.length ? bytes[at] !== CLOSE_BRACKET : (bytes[at] | 0x20) !== name.charCodeAt(letter)) {
      return false;
    }
  }
  return true;
}

/** Reads a section's header, and gives its name in lower case if it is one of `names`. */
export function readSectionName<Name extends string>(scanner: Scanner, names: readonly Name[]): Name | undefined {
  const name = names.find((name) => isNamed(scanner, name));
  scanner.endLine();
  return name;
}
