/** The time between readings, and once they agree. Prime, so that they fall on every phase of a block. */
export const READING_MS = { unsettled: 53, settled: 149 };

/** A reading this far under the best is not the clock's step: the device stalled. */
export const STALL_MS = 150;

/** A reading agrees with the best when it is within one of the clock's steps and this much. */
const JITTER_MS = 2;
const KEPT = 32;
/** One low reading is a late block of sound. So many in a row mean that the device has fallen behind. */
const DOUBTS = 2;

/**
 * How far a clock that moves in steps leads a smooth one. The first is never ahead of the truth, so the best of the
 * recent readings is the truth.
 */
export class ClockFit {
  leadMs = -Infinity;
  readonly #toleranceMs: number;
  readonly #leadsMs = new Float64Array(KEPT).fill(-Infinity);
  #count = 0;
  #low = 0;

  constructor(stepMs: number) {
    this.#toleranceMs = stepMs + JITTER_MS;
  }

  /** How long to wait for the next reading. */
  get periodMs(): number {
    return this.#count >= KEPT && this.#low < DOUBTS ? READING_MS.settled : READING_MS.unsettled;
  }

  /** Takes a reading: the stepping clock less the smooth one. */
  add(leadMs: number): void {
    const leadsMs = this.#leadsMs;
    if (this.leadMs - leadMs > STALL_MS) leadsMs.fill(-Infinity);
    // What was kept says nothing about a clock that has jumped, either way.
    if (this.leadMs - leadMs > STALL_MS || leadMs - this.leadMs > this.#toleranceMs) this.#count = 0;
    let bestMs = leadsMs[this.#count++ % KEPT] = leadMs;
    for (let i = 0; i < KEPT; i++) if (leadsMs[i] > bestMs) bestMs = leadsMs[i];
    this.leadMs = bestMs;
    this.#low = bestMs - leadMs > this.#toleranceMs ? this.#low + 1 : 0;
  }
}
