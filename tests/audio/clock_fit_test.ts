import assert from "node:assert/strict";
import { ClockFit, READING_MS } from "../../ui/audio/clock_fit.ts";

const STEP_MS = 10;

/** A device whose clock moves in steps, read whenever the fit asks. */
function device() {
  const fit = new ClockFit();
  let nowMs = 0.3;
  function read(leadMs, times = 1) {
    for (let i = 0; i < times; i++) {
      nowMs += fit.periodMs;
      fit.add(Math.floor((nowMs + leadMs) / STEP_MS) * STEP_MS - nowMs, STEP_MS);
    }
  }
  const assertFits = (leadMs) => assert.ok(fit.leadMs <= leadMs && fit.leadMs > leadMs - 1, `${fit.leadMs}`);
  read(500, 32);
  return { fit, read, assertFits };
}

Deno.test("a clock of 10 ms steps is found to within a millisecond, and then read less often", () => {
  const { fit, read, assertFits } = device();
  assertFits(500);
  assert.equal(fit.periodMs, READING_MS.settled);
  read(500, 100);
  assertFits(500);
});

Deno.test("one late block of sound does not move the clock", () => {
  const { read, assertFits } = device();
  read(470);
  assertFits(500);
});

Deno.test("a device that falls behind, stalls or jumps ahead is read often until it is found again", () => {
  for (const leadMs of [490, 470, 100, 560]) {
    const { fit, read, assertFits } = device();
    read(leadMs, 2);
    assert.equal(fit.periodMs, READING_MS.unsettled);
    if (Math.abs(leadMs - 500) > 50) assert.ok(Math.abs(fit.leadMs - leadMs) < STEP_MS);
    read(leadMs, 30);
    assertFits(leadMs);
    assert.equal(fit.periodMs, READING_MS.settled);
  }
});
