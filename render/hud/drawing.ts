import { type Batch, QUAD_FLOATS } from "../batch.ts";

/** The quads of every widget at rest, one after the other, so that a frame takes them all in one copy. */
export class Drawing {
  /** Some widget must be laid out anew. */
  dirty = true;
  /** A view of the start of the store. */
  quads: Float32Array = new Float32Array(0);
  #store = new Float32Array(0);

  /** Drops `count` quads at `first`. */
  remove(first: number, count: number): void {
    this.#moveTail((first + count) * QUAD_FLOATS, first * QUAD_FLOATS);
  }

  /** Takes the quads from `from` on off the batch, and puts them in place of `count` of its own at `first`. */
  splice(first: number, count: number, batch: Batch, from: number): void {
    const at = first * QUAD_FLOATS;
    const source = from * QUAD_FLOATS;
    const length = (batch.count - from) * QUAD_FLOATS;
    if (length !== count * QUAD_FLOATS) this.#moveTail(at + count * QUAD_FLOATS, at + length);
    const { quads } = this;
    const { data } = batch;
    for (let i = 0; i < length; i++) quads[at + i] = data[source + i];
    batch.count = from;
  }

  #moveTail(from: number, to: number): void {
    const length = this.quads.length + to - from;
    if (length > this.#store.length) (this.#store = new Float32Array(2 * length)).set(this.quads);
    this.quads = this.#store.copyWithin(to, from, this.quads.length).subarray(0, length);
  }
}
