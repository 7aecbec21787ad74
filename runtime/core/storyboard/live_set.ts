import { floats, integers } from "../cells.ts";
import type { Probe } from "../timeline/search.ts";
import { OBJECT, type Storyboard } from "./storyboard.ts";

/** The objects that may be shown at a time. Going forward, it costs nothing until one comes or goes. */
export class LiveSet {
  /** The first `count` are the objects' slots, back to front. A slot is below `mostLive`, and kept until it leaves. */
  readonly slots: number[];
  count = 0;
  /** By slot: the object's offset in the storyboard's `objects`. */
  readonly objects: number[];
  /** By slot: -Infinity when it has a new object. Whoever keeps state by slot sets until when that state holds. */
  readonly untilMs: number[];
  readonly #storyboard: Storyboard;
  /** By slot. */
  readonly #lastMs: number[];
  /** From `count` on, the slots that are not in use. */
  readonly #free: number[];
  /** A bit for each object that is coming in. Reading them in order spares any sorting. */
  readonly #bits: Int32Array;
  #entered = 0;
  #nowMs = Infinity;
  #nextExitMs = Infinity;

  constructor(storyboard: Storyboard) {
    const { mostLive, entrances: { length } } = storyboard;
    this.#storyboard = storyboard;
    this.slots = integers(mostLive);
    this.objects = integers(mostLive);
    this.untilMs = floats(mostLive);
    this.#lastMs = floats(mostLive);
    this.#free = integers(mostLive);
    this.#bits = new Int32Array(length + 31 >> 5);
  }

  /** Goes to any time. After going back, every object is new. Gives whether any may have come or gone. */
  seek(time: Readonly<Probe>): boolean {
    const back = time.ms < this.#nowMs;
    const leaving = time.ms >= this.#nextExitMs;
    this.#nowMs = time.ms;
    if (back) this.#rewind();
    else if (leaving) this.#dismiss();
    return this.#admit() || back || leaving;
  }

  #rewind(): void {
    this.#entered = this.count = 0;
    this.#nextExitMs = Infinity;
    for (let slot = 0; slot < this.#free.length; slot++) this.#free[slot] = slot;
  }

  /** Takes out the objects whose time is over. */
  #dismiss(): void {
    const { slots, count } = this;
    const lastMs = this.#lastMs;
    const nowMs = this.#nowMs;
    let nextExitMs = Infinity;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      if (lastMs[slot] <= nowMs) {
        this.#free[--this.count] = slot;
        continue;
      }
      slots[kept++] = slot;
      if (lastMs[slot] < nextExitMs) nextExitMs = lastMs[slot];
    }
    this.#nextExitMs = nextExitMs;
  }

  /** Takes in the objects whose time has come, and gives whether there were any. */
  #admit(): boolean {
    const { objects, entrances } = this.#storyboard;
    let arrivals = 0;
    let frontmost = 0;
    for (; this.#entered < entrances.length; this.#entered++) {
      const object = entrances[this.#entered];
      if (objects[object * OBJECT.width + OBJECT.firstMs] > this.#nowMs) break;
      if (objects[object * OBJECT.width + OBJECT.lastMs] <= this.#nowMs) continue;
      this.#bits[object >> 5] |= 1 << object;
      frontmost = Math.max(frontmost, object);
      arrivals++;
    }
    if (arrivals > 0) this.#merge(arrivals, frontmost >> 5);
    return arrivals > 0;
  }

  /** Gives slots to the objects whose bits are set, from that word down, and puts them in their places in the list. */
  #merge(arrivals: number, word: number): void {
    const { slots, objects } = this;
    const bits = this.#bits;
    for (let from = this.count - 1, to = from + arrivals; to > from; to--) {
      while (bits[word] === 0) word--;
      const bit = 31 - Math.clz32(bits[word]);
      const object = (word << 5 | bit) * OBJECT.width;
      bits[word] ^= 1 << bit;
      while (from >= 0 && objects[slots[from]] > object) slots[to--] = slots[from--];
      const slot = slots[to] = this.#free[this.count++];
      objects[slot] = object;
      this.untilMs[slot] = -Infinity;
      this.#lastMs[slot] = this.#storyboard.objects[object + OBJECT.lastMs];
      this.#nextExitMs = Math.min(this.#nextExitMs, this.#lastMs[slot]);
    }
  }
}
