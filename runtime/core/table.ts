/** Rows of numbers in one array that grows up to a limit. */
export class Table {
  cells: Float64Array;
  /** How many cells are in use. */
  end = 0;
  readonly #width: number;
  readonly #most: number;
  readonly #tooMany: () => Error;

  /** `tooMany` gives the error for more than `most` rows. `cells` is room to start in. */
  constructor(width: number, most: number, tooMany: () => Error, cells: Float64Array) {
    this.cells = cells;
    this.#width = width;
    this.#most = most;
    this.#tooMany = tooMany;
  }

  get count(): number {
    return this.end / this.#width | 0;
  }

  /** Adds rows, and gives the offset of their first cell. It may replace `cells`. */
  add(rows = 1): number {
    const offset = this.end;
    this.end += rows * this.#width;
    if (this.end > this.cells.length) this.#grow();
    return offset;
  }

  #grow(): void {
    const { count } = this;
    if (count > this.#most) throw this.#tooMany();
    const cells = new Float64Array(Math.min(count * 2 + 30, this.#most) * this.#width);
    cells.set(this.cells);
    this.cells = cells;
  }
}
