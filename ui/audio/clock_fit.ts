/** The time between readings, and once all those kept agree. Prime, so that they fall on every phase of a block. */
export const READING_MS = { unsettled: 53, settled: 149 };

/** A reading this far under the best is not the clock's step: the device stalled. */
export const STALL_MS = 150;

/** Readings agree when they are within one of the clock's steps and this much. */
const JITTER_MS = 2;
const KEPT = 32;

/**
 * How far a clock that moves in steps leads a smooth one. The first is never ahead of the truth, so the best of the
 * recent readings is the truth.
 */
export class ClockFit {
  leadMs = -Infinity;
  /** How long to wait for the next reading. */
  periodMs = READING_MS.unsettled;
  readonly #leadsMs = new Float64Array(KEPT).fill(-Infinity);
  #count = 0;

  /** Takes a reading: the stepping clock less the smooth one. */
  add(leadMs: number, stepMs: number): void {
    const leadsMs = this.#leadsMs;
    if (this.leadMs - leadMs > STALL_MS) leadsMs.fill(-Infinity);
    let bestMs = leadsMs[this.#count++ % KEPT] = leadMs;
    let worstMs = leadMs;
    for (let i = 0; i < KEPT; i++) {
      if (leadsMs[i] > bestMs) bestMs = leadsMs[i];
      if (leadsMs[i] < worstMs) worstMs = leadsMs[i];
    }
    this.leadMs = bestMs;
    this.periodMs = bestMs - worstMs <= stepMs + JITTER_MS ? READING_MS.settled : READING_MS.unsettled;
  }
}
