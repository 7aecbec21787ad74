import type { Probe } from "../timeline/search.ts";
import { OBJECT, type Storyboard } from "./storyboard.ts";

/** The objects that may be shown at a time. Going forward costs only those that come and go. */
export class LiveSet {
  /** The first `count` are the objects' slots, back to front. A slot is below `mostLive`, and kept until it leaves. */
  readonly slots: Int32Array;
  count = 0;
  /** By slot: the object's offset in the storyboard's `objects`. */
  readonly objects: Int32Array;
  /** By slot: -Infinity when it has a new object. Whoever keeps state by slot sets until when that state holds. */
  readonly untilMs: Float64Array;
  readonly #storyboard: Storyboard;
  /** By object. */
  readonly #slotOf: Int32Array;
  /** A bit per object. Reading them in order spares any sorting. */
  readonly #bits: Int32Array;
  readonly #freeSlots: Int32Array;
  #free = 0;
  #entered = 0;
  #left = 0;
  #nowMs = Infinity;

  constructor(storyboard: Storyboard) {
    const { mostLive, entrances: { length } } = storyboard;
    this.#storyboard = storyboard;
    this.slots = new Int32Array(mostLive);
    this.objects = new Int32Array(mostLive);
    this.untilMs = new Float64Array(mostLive);
    this.#slotOf = new Int32Array(length);
    this.#bits = new Int32Array(length + 31 >> 5);
    this.#freeSlots = new Int32Array(mostLive);
  }

  /** Goes to any time. After going back, every object is new. Gives whether any may have come or gone. */
  seek(time: Readonly<Probe>): boolean {
    const { objects, entrances, exits } = this.#storyboard;
    const bits = this.#bits;
    const { ms } = time;
    const back = ms < this.#nowMs;
    if (back) this.#rewind();
    this.#nowMs = ms;
    const before = this.#entered + this.#left;
    for (; this.#left < exits.length; this.#left++) {
      const object = exits[this.#left];
      if (objects[object * OBJECT.width + OBJECT.lastMs] > ms) break;
      if (bits[object >> 5] & 1 << object) this.#freeSlots[this.#free++] = this.#slotOf[object];
      bits[object >> 5] &= ~(1 << object);
    }
    for (; this.#entered < entrances.length; this.#entered++) {
      const object = entrances[this.#entered];
      if (objects[object * OBJECT.width + OBJECT.firstMs] > ms) break;
      if (objects[object * OBJECT.width + OBJECT.lastMs] <= ms) continue;
      bits[object >> 5] |= 1 << object;
      const slot = this.#slotOf[object] = this.#freeSlots[--this.#free];
      this.objects[slot] = object * OBJECT.width;
      this.untilMs[slot] = -Infinity;
    }
    const changed = back || this.#entered + this.#left !== before;
    if (changed) this.#list();
    return changed;
  }

  #rewind(): void {
    this.#bits.fill(0);
    this.#entered = this.#left = 0;
    this.#free = this.#freeSlots.length;
    for (let at = 0; at < this.#free; at++) this.#freeSlots[at] = this.#free - 1 - at;
  }

  #list(): void {
    const { slots } = this;
    const slotOf = this.#slotOf;
    const bits = this.#bits;
    let count = 0;
    for (let word = 0; word < bits.length; word++) {
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1) {
        slots[count++] = slotOf[word << 5 | 31 - Math.clz32(rest & -rest)];
      }
    }
    this.count = count;
  }
}
