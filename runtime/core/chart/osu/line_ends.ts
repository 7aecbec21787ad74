import type { Scanner } from "./scanner.ts";

const SLOT_BITS = 12;
/** How many endings are tried in turn: all of them while they are this few, and then those that hash alike. */
const PROBES = 4;
/** After this many lines that end alike, the next one likely does too. */
const STREAK = 2;
/** Id plus one, by hash. All share it, as a typed array is slow to make: an id that another has left is only a miss. */
const SLOTS = new Int32Array(2 ** SLOT_BITS + PROBES);

/**
 * Parses the rest of a line once for all the lines that end alike, as thousands of notes share a few samples. Endings
 * that crowd each other out only cost another parse.
 */
export class LineEnds<T> {
  /** What `parse` gave, by id. */
  readonly values: T[] = [];
  readonly scanner: Scanner;
  readonly #parse: (scanner: Scanner) => T;
  /** By id: where the ending first stood, and its length. */
  readonly #starts: number[] = [];
  readonly #lengths: number[] = [];
  #latest = -1;
  #streak = 0;

  constructor(scanner: Scanner, parse: (scanner: Scanner) => T) {
    this.scanner = scanner;
    this.#parse = parse;
  }

  /** Moves to the end of the line, and gives the id of what it passed. */
  read(): number {
    const latest = this.#latest;
    if (this.#streak >= STREAK && this.#skip(latest)) return latest;
    const id = this.#latest = this.#starts.length > PROBES ? this.#lookUp() : this.#tryEach();
    this.#streak = (this.#streak + 1) * +(id === latest);
    return id;
  }

  /** Moves to the end of the line if its rest is that ending. */
  #skip(id: number): boolean {
    return this.scanner.acceptRest(this.#starts[id], this.#lengths[id]);
  }

  #lookUp(): number {
    const { scanner } = this;
    const start = scanner.at;
    const first = scanner.hashRest() >>> 32 - SLOT_BITS;
    const length = scanner.at - start;
    let slot = first;
    for (let id; (id = SLOTS[slot] - 1) >= 0; slot++) {
      if (this.#lengths[id] === length && scanner.isSame(start, this.#starts[id], length)) return id;
      if (slot === first + PROBES) break;
    }
    scanner.at = start;
    return (SLOTS[slot] = this.#add() + 1) - 1;
  }

  #tryEach(): number {
    for (let id = 0; id < this.values.length; id++) if (this.#skip(id)) return id;
    const added = this.#add();
    if (added < PROBES) return added;
    SLOTS.fill(0);
    // The one just added comes last, which leaves the cursor where it was.
    this.#starts.forEach((start, id) => {
      this.scanner.at = start;
      SLOTS[SLOTS.indexOf(0, this.scanner.hashRest() >>> 32 - SLOT_BITS)] = id + 1;
    });
    return added;
  }

  #add(): number {
    const { scanner } = this;
    const start = scanner.at;
    this.values.push(this.#parse(scanner));
    scanner.endLine();
    this.#starts.push(start);
    return this.#lengths.push(scanner.at - start) - 1;
  }
}
