import { Table } from "../../table.ts";
import { STORYBOARD_LIMITS, tooMany } from "../limits.ts";

/** Shared between reads, as making and growing thirty typed arrays weighs on a small file. */
const ROOM = new Float64Array(2 ** 16);

const ITEMS = { objects: "objects", triggers: "triggers", loops: "loops", changes: "changes of a value" } as const;

/** Makes the tables of one read. They start in room that the next read takes over. */
export class Tables {
  #taken = 0;

  /** A table with room for that many rows to start with, which refuses more than a storyboard may have. */
  make(items: keyof typeof ITEMS, width: number, rows: number): Table {
    const most = STORYBOARD_LIMITS[items];
    return new Table(
      width,
      most,
      () => tooMany(most, ITEMS[items]),
      ROOM.subarray(this.#taken, this.#taken += rows * width),
    );
  }
}

/** The cells in use, in an array that outlasts the read. */
export function keep({ cells, end }: Table): Float64Array {
  return cells.buffer === ROOM.buffer ? cells.slice(0, end) : cells.subarray(0, end);
}
