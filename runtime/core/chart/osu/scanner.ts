import { MAX_CHART_ITEMS } from "../limits.ts";
import { tooMany } from "../refusal.ts";

const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
const PLUS = 0x2b;
const COMMA = 0x2c;
const MINUS = 0x2d;
const DOT = 0x2e;
const SLASH = 0x2f;
const ZERO = 0x30;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const LOWER_CASE_BIT = 0x20;
/** Gathering no more than this many costs more than it saves. */
const FEW_FIELDS = 4;
const HASH_MULTIPLIER = 0x9e3779b1 | 0;

/** Every power of ten that a double holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** Room for {@link Scanner.strings}. It is shared, as a typed array is slow to make. */
const GATHERED = new Uint8Array(2 ** 14);
const utf8 = new TextDecoder();

/** Whether a byte ends a line. Of CRLF, each half does: empty lines mean nothing. */
function isLineEnd(byte: number): boolean {
  return byte === LF || byte === CR;
}

/** The top bit of the first byte of a little-endian word that is 13 or less, as line ends are, and maybe of later ones. */
function controlBits(word: number): number {
  return (word - 0x0e0e0e0e) & ~word & 0x80808080;
}

/** Where a field's text lies among a scanner's bytes. */
export interface Field {
  readonly start: number;
  readonly end: number;
}

/** A cursor over the lines and fields of a UTF-8 file, which makes no string unless asked for one. */
export class Scanner {
  /** Always ends in a line end, so that no loop over a line checks for the end of the file. */
  readonly bytes: Uint8Array;
  /** Over the same bytes. */
  readonly view: DataView;
  at = 0;
  skippedLines = 0;

  /** Bytes that lack a last line end are copied, into `room` if they fit. */
  constructor(bytes: Uint8Array, room?: Uint8Array) {
    if (isLineEnd(bytes[bytes.length - 1])) this.bytes = bytes;
    else {
      this.bytes = room && bytes.length < room.length
        ? room.subarray(0, bytes.length + 1)
        : new Uint8Array(bytes.length + 1);
      this.bytes.set(bytes);
      this.bytes[bytes.length] = LF;
    }
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
  }

  /** Moves past blanks and comments to the next line's first byte. False at a section's header or the file's end. */
  nextLine(): boolean {
    const { bytes } = this;
    for (let at = this.at; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte <= SPACE) continue;
      this.at = at;
      if (!this.#isComment(at)) return byte !== OPEN_BRACKET;
      this.endLine();
      at = this.at;
    }
    this.at = bytes.length;
    return false;
  }

  /** Counts the line as malformed. */
  countSkipped(): void {
    if (++this.skippedLines > MAX_CHART_ITEMS) throw tooMany("malformed lines");
  }

  /** Moves to the end of the line. */
  endLine(): void {
    const { bytes, view } = this;
    let { at } = this;
    if (isLineEnd(bytes[at])) return;
    for (const last = bytes.length - 4; at <= last && controlBits(view.getInt32(at, true)) === 0;) at += 4;
    while (bytes[at] > CR || !isLineEnd(bytes[at])) at++;
    this.at = at;
  }

  /** From a line's end, which may be the first half of CRLF and is not the file's: where the next line starts. */
  afterLineEnd(): number {
    return this.at + (this.bytes[this.at + 1] === LF ? 2 : 1);
  }

  /** Moves to the next section's header, or the file's end. */
  endSection(): void {
    while (this.nextLine()) this.endLine();
  }

  /** Reads one to nine digits and the comma or colon after them. Gives -1, and stays, on any other field. */
  integer(): number {
    const { bytes, at: start } = this;
    let at = start;
    let value = 0;
    let digit;
    while ((digit = bytes[at++] - 0x30) >>> 0 < 10) value = value * 10 + digit | 0;
    // Literals, as constants would make this too long to inline: a comma is 4 below the digits, a colon 10 above.
    if ((digit !== -4 && digit !== 10) || (at - start - 2) >>> 0 > 8) return -1;
    this.at = at;
    return value;
  }

  /** Moves past the next four bytes, which the file has, if they are that little-endian word. */
  acceptWord(word: number): boolean {
    if (this.view.getInt32(this.at, true) !== word) return false;
    this.at += 4;
    return true;
  }

  /** Whether the same `length` bytes stand at both offsets. */
  isSame(one: number, other: number, length: number): boolean {
    const { bytes, view } = this;
    const last = length - 4;
    if (last < 0) {
      for (let offset = 0; offset < length; offset++) if (bytes[one + offset] !== bytes[other + offset]) return false;
      return true;
    }
    for (let offset = 0; offset < last; offset += 4) {
      if (view.getInt32(one + offset, true) !== view.getInt32(other + offset, true)) return false;
    }
    return view.getInt32(one + last, true) === view.getInt32(other + last, true);
  }

  /** Moves to the end of the line if its rest is the same as the `length` bytes from `start`. */
  acceptRest(start: number, length: number): boolean {
    const { at, bytes } = this;
    if (at + length >= bytes.length || !isLineEnd(bytes[at + length]) || !this.isSame(at, start, length)) return false;
    this.at = at + length;
    return true;
  }

  /** Moves to the end of the line, and gives a hash of what it passed. Its high bits are the best mixed. */
  hashRest(): number {
    const { bytes, view } = this;
    let { at } = this;
    let hash = 0;
    for (let word; at + 4 <= bytes.length && controlBits(word = view.getInt32(at, true)) === 0; at += 4) {
      hash = Math.imul(hash ^ word, HASH_MULTIPLIER);
      hash ^= hash >>> 15;
    }
    for (let byte; (byte = bytes[at]) > CR || !isLineEnd(byte); at++) hash = (hash << 8 | hash >>> 24) ^ byte;
    this.at = at;
    return Math.imul(hash, HASH_MULTIPLIER);
  }

  /** Reads a number and the comma or colon after it. An empty or absent field gives `absent`; anything else, NaN. */
  number(absent: number): number {
    const value = this.integer();
    return value < 0 ? this.#decimal(absent) : value;
  }

  /** Moves past the next comma, or to the end of the line. */
  skipField(): void {
    const end = this.#find(this.at, COMMA);
    this.at = this.bytes[end] === COMMA ? end + 1 : end;
  }

  /** Moves past a field that may be quoted, and gives where it lies without its quotes. */
  field(): Field {
    let start = this.#skipBlanks(this.at);
    const quoted = this.bytes[start] === QUOTE;
    if (quoted) start++;
    const end = this.at = this.#find(start, quoted ? QUOTE : COMMA);
    this.skipField();
    return { start, end };
  }

  /** Reads a {@link Scanner.field} without its outer blanks. */
  string(): string {
    return this.#stringOf(this.field());
  }

  /** The {@link Scanner.string} of each field, decoded together: a call to the decoder costs more than a short name. */
  strings(fields: readonly Field[]): string[] {
    const { bytes } = this;
    if (fields.length <= FEW_FIELDS) return fields.map((field) => this.#stringOf(field));
    const size = fields.reduce((sum, { start, end }) => sum + end - start + 1, 0);
    const lines = size <= GATHERED.length ? GATHERED.subarray(0, size) : new Uint8Array(size);
    let written = 0;
    for (const { start, end } of fields) {
      for (let at = start; at < end; at++) lines[written++] = bytes[at];
      lines[written++] = LF;
    }
    return utf8.decode(lines).split("\n", fields.length).map((text) => text.trim());
  }

  /** Moves past the field if it is one of the words, as {@link Scanner.accept} does, and gives which; or else -1. */
  choose(words: readonly string[]): number {
    this.at = this.#skipBlanks(this.at);
    const first = this.bytes[this.at] | LOWER_CASE_BIT;
    for (let index = 0; index < words.length; index++) {
      if (words[index].charCodeAt(0) === first && this.accept(words[index])) return index;
    }
    return -1;
  }

  /** Moves past the field if it is `word`, in any letter case. `word` holds digits and lower-case letters. */
  accept(word: string): boolean {
    const { bytes, at } = this;
    for (let letter = 0; letter < word.length; letter++) {
      const byte = bytes[at + letter];
      if (byte <= SPACE || (byte | LOWER_CASE_BIT) !== word.charCodeAt(letter)) return false;
    }
    const end = this.#skipBlanks(at + word.length);
    if (bytes[end] !== COMMA) return false;
    this.at = end + 1;
    return true;
  }

  /** The text between two offsets. */
  text(start: number, end: number): string {
    return utf8.decode(this.bytes.subarray(start, end));
  }

  /** The number of the line under the cursor, from 1. Slow: for messages. */
  lineNumber(): number {
    let line = 1;
    for (let at = 0; at < this.at; at++) {
      if (this.bytes[at] === LF || (this.bytes[at] === CR && this.bytes[at + 1] !== LF)) line++;
    }
    return line;
  }

  #stringOf({ start, end }: Field): string {
    return start === end ? "" : this.text(start, end).trim();
  }

  #isComment(at: number): boolean {
    return this.bytes[at] === SLASH && this.bytes[at + 1] === SLASH;
  }

  #skipBlanks(at: number): number {
    while (this.bytes[at] <= SPACE && !isLineEnd(this.bytes[at])) at++;
    return at;
  }

  /** The offset of `wanted`, or else of the comment or line end that comes before it. */
  #find(at: number, wanted: number): number {
    while (this.bytes[at] !== wanted && !isLineEnd(this.bytes[at]) && !this.#isComment(at)) at++;
    return at;
  }

  #decimal(absent: number): number {
    const { bytes } = this;
    const start = this.#skipBlanks(this.at);
    const first = bytes[start] === MINUS || bytes[start] === PLUS ? start + 1 : start;
    let at = first;
    let digits = 0;
    let digit;
    for (; (digit = bytes[at] - ZERO) >>> 0 < 10; at++) digits = digits * 10 + digit;
    const dot = at;
    if (bytes[at] === DOT) { while ((digit = bytes[++at] - ZERO) >>> 0 < 10) digits = digits * 10 + digit; }
    const places = at > dot ? at - dot - 1 : 0;
    const next = bytes[at];
    const isPlain = next === COMMA || isLineEnd(next);
    if (!isPlain || (dot === first && places === 0) || places >= POWERS_OF_TEN.length) {
      return this.#anyNumber(start, absent);
    }
    this.at = next === COMMA ? at + 1 : at;
    return (bytes[start] === MINUS ? 0 - digits : digits) / POWERS_OF_TEN[places];
  }

  #anyNumber(start: number, absent: number): number {
    const { bytes } = this;
    let end = start;
    while (bytes[end] !== COMMA && bytes[end] !== COLON && !isLineEnd(bytes[end]) && !this.#isComment(end)) end++;
    this.at = bytes[end] === COMMA || bytes[end] === COLON ? end + 1 : end;
    if (end === start) return absent;
    const text = this.text(start, end).trim();
    return DECIMAL.test(text) ? Number(text) : NaN;
  }
}
