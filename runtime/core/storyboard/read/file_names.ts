import type { Scanner } from "../../chart/osu/scanner.ts";

/** The longest name of a file. */
export const MAX_PATH_BYTES = 1024;

const LF = 0x0a;
const CR = 0x0d;
const QUOTE = 0x22;
const COMMA = 0x2c;
const SLASH = 0x2f;
const NAME = new Uint8Array(MAX_PATH_BYTES);
const utf8 = new TextDecoder();

/** Reads the names of files. Thousands of objects share a few, so each is decoded once. */
export class FileNames {
  readonly scanner: Scanner;
  /** By a hash of its bytes: a name, and where it stood. Two that hash alike only cost more decoding. */
  readonly #known = new Map<number, { start: number; length: number; name: string }>();

  constructor(scanner: Scanner) {
    this.scanner = scanner;
  }

  /** Reads a field. Every comma ends it, and between quotes `//` is no comment. Empty when it is too long. */
  read(): string {
    const { scanner } = this;
    const { bytes, at: start } = scanner;
    let end = start;
    let hash = 0;
    for (let quoted = false, byte; (byte = bytes[end]) !== COMMA && byte !== LF && byte !== CR; end++) {
      if (byte === QUOTE) quoted = !quoted;
      else if (byte === SLASH && !quoted && bytes[end + 1] === SLASH) break;
      hash = hash * 31 + byte & 0xffffff;
    }
    scanner.at = bytes[end] === COMMA ? end + 1 : end;
    const length = end - start;
    if (length > MAX_PATH_BYTES) return "";
    const known = this.#known.get(hash);
    if (known?.length === length && scanner.isSame(start, known.start, length)) return known.name;
    const name = this.#decode(start, end);
    this.#known.set(hash, { start, length, name });
    return name;
  }

  /** Quotes are dropped among the bytes, which costs far less than in the text. */
  #decode(start: number, end: number): string {
    const { bytes } = this.scanner;
    let length = 0;
    for (let at = start; at < end; at++) if (bytes[at] !== QUOTE) NAME[length++] = bytes[at];
    return utf8.decode(NAME.subarray(0, length)).trim();
  }
}
