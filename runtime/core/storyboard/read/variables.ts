import type { Scanner } from "../../chart/osu/scanner.ts";
import { refusal, STORYBOARD_LIMITS, tooMany } from "../limits.ts";
import type { LineProblems } from "./line_problems.ts";

const DOLLAR = 0x24;
const EQUALS = 0x3d;
const MAX_NAME_BYTES = 64;

/** A tree of the variables' names, byte by byte after the `$`. */
interface Names {
  readonly next: Map<number, Names>;
  /** Of the variable whose name ends here. */
  rank: number;
  text: Uint8Array | undefined;
}

function newNames(): Names {
  return { next: new Map(), rank: Infinity, text: undefined };
}

/** Calls `onUse` for each variable in `bytes`. Where names overlap, the first defined wins, as it is replaced first. */
function findUses(bytes: Uint8Array, names: Names, onUse: (start: number, end: number, text: Uint8Array) => void) {
  for (let start = bytes.indexOf(DOLLAR); start >= 0;) {
    let end = start + 1;
    let best: Names | undefined;
    for (let at = end, node: Names | undefined = names; node; node = node.next.get(bytes[at++])) {
      if (node.rank < (best?.rank ?? Infinity)) [best, end] = [node, at];
    }
    if (best) onUse(start, end, best.text!);
    start = bytes.indexOf(DOLLAR, end);
  }
}

/** Blanks that end a line mean nothing, unless the text is only blanks, which indent. */
function trimEnd(text: Uint8Array): Uint8Array {
  return text.subarray(0, text.findLastIndex((byte) => byte > 0x20) + 1 || text.length);
}

/** The `$name=text` lines of one file. */
export class Variables {
  readonly #definitions: { name: Uint8Array; text: Uint8Array }[] = [];
  #names: Names | undefined;
  /** How many bytes may still be written out. */
  #room: number = STORYBOARD_LIMITS.bytes;

  /** Whether any is defined. */
  get any(): boolean {
    return this.#definitions.length > 0;
  }

  /** Reads a [Variables] section. */
  read(scanner: Scanner, problems: LineProblems): void {
    while (scanner.nextLine()) {
      const start = scanner.at;
      scanner.endLine();
      const line = scanner.bytes.subarray(start, scanner.at);
      const equals = line.subarray(0, MAX_NAME_BYTES + 1).indexOf(EQUALS);
      if (line[0] !== DOLLAR || equals < 2) problems.skip(start, "a variable is written $name=text");
      else this.#definitions.push({ name: line.subarray(1, equals), text: trimEnd(line.subarray(equals + 1)) });
      if (this.#definitions.length > STORYBOARD_LIMITS.variables) {
        throw tooMany(STORYBOARD_LIMITS.variables, "variables");
      }
    }
    this.#names = undefined;
  }

  /** The lines with every variable written out, in one pass however many there are. */
  expand(lines: Uint8Array): Uint8Array {
    return this.#replace(lines, this.#names ??= this.#index());
  }

  /** From the last to the first, so that each text has the later variables written out in it. */
  #index(): Names {
    const names = newNames();
    for (let rank = this.#definitions.length - 1; rank >= 0; rank--) {
      const text = this.#replace(this.#definitions[rank].text, names);
      let node = names;
      for (const byte of this.#definitions[rank].name) {
        if (!node.next.has(byte)) node.next.set(byte, newNames());
        node = node.next.get(byte)!;
      }
      [node.rank, node.text] = [rank, text];
    }
    return names;
  }

  #replace(bytes: Uint8Array, names: Names): Uint8Array {
    let result = new Uint8Array(bytes.length + (bytes.length >> 2));
    let read = 0;
    let written = 0;
    const write = (part: Uint8Array): void => {
      if ((this.#room -= part.length) < 0) {
        const limit = `${STORYBOARD_LIMITS.bytes / 2 ** 20} MiB`;
        throw refusal("StoryboardTooLarge", `it is over ${limit} with its variables written out`);
      }
      if (written + part.length > result.length) {
        result = new Uint8Array(result.buffer.transfer((written + part.length) * 2));
      }
      result.set(part, written);
      written += part.length;
    };
    findUses(bytes, names, (start, end, text) => {
      write(bytes.subarray(read, start));
      write(text);
      read = end;
    });
    write(bytes.subarray(read));
    return result.subarray(0, written);
  }
}
