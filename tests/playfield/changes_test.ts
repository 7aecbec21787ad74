import assert from "node:assert/strict";
import * as fc from "fast-check";
import { enqueuePatch, PATCHES_PER_FRAME, PATCHES_PER_STEP } from "../../runtime/core/playfield/patches.ts";
import { laneSpec, mergeSpec } from "../../runtime/core/playfield/spec.ts";
import { assertNear, playfieldOf, sprite } from "./fixture.ts";

const patch = (spec, transitionMs = 0, easing = "linear") => ({ spec, transitionMs, easing });

/** Queues the patches, then draws the frame at that time. */
function frame(playfield, playMs, ...patches) {
  for (const { layer = "skin", ...rest } of patches) playfield.queue(layer, rest);
  playfield.advance({ playMs });
  return playfield.layout.scope.shown;
}

Deno.test("numbers, sizes and colours blend; images, the anchor and the direction change at once", () => {
  const playfield = playfieldOf({ noteColor: "#000", noteSize: { width: 0.1, height: 0.1 } });
  const spec = {
    laneWidth: 0.2,
    noteColor: "#f000",
    noteSize: { width: 0.3, height: 0.1 },
    note: "square.png",
    anchor: "top",
    scroll: "up",
  };
  assertNear(frame(playfield, 0, patch(spec, 100)), { laneWidth: 0.1, anchor: "top", scroll: "up" });
  assertNear(playfield.layout.lanes[0].note, { frames: [sprite(1)] });
  frame(playfield, 50);
  assertNear(playfield.layout.lanes[1].note, { x: 0.225, width: 0.2, color: { r: 0.5, g: 0, b: 0, a: 0.5 } });
  assertNear(frame(playfield, 500), { laneWidth: 0.2 });
});

Deno.test("each easing has its curve", () => {
  for (const [easing, x] of Object.entries({ linear: 0.25, easeIn: 0.015625, easeOut: 0.578125, easeInOut: 0.0625 })) {
    const playfield = playfieldOf({ x: 0 });
    frame(playfield, 0, patch({ x: 1 }, 100, easing));
    assertNear(frame(playfield, 25), { x });
  }
});

Deno.test("a change starts from what is shown, and interrupts only the values that it changes", () => {
  const playfield = playfieldOf({ x: 0, y: 0 });
  frame(playfield, 0, patch({ x: 1, y: 1, holdEndScale: 3 }, 100));
  frame(playfield, 50, patch({ x: 0, lanes: [{ holdEndScale: 1 }] }, 100));
  assertNear(frame(playfield, 100), { x: 0.25, y: 1 });
  assertNear(playfield.layout.lanes.map(({ scope }) => scope.shown.holdEndScale), [1.5, 3, 3, 3]);
});

Deno.test("a transition stands still while the song clock does", () => {
  const playfield = playfieldOf({ x: 0 });
  frame(playfield, 0, patch({ x: 1 }, 100));
  for (let i = 0; i < 3; i++) assertNear(frame(playfield, 30), { x: 0.3 });
});

Deno.test("a value set at once and sent back in the same frame is a flash", () => {
  const playfield = playfieldOf({ x: 0 });
  assertNear(frame(playfield, 0, patch({ x: 1 }), patch({ x: 0 }, 100)), { x: 1 });
  assertNear(frame(playfield, 75), { x: 0.25 });
});

Deno.test("the map's changes win over the skin's, and the player's over both, even in a transition", () => {
  const playfield = playfieldOf({ x: 0, y: 0 }, { map: { zoom: 2 }, player: { rotation: 10 } });
  frame(playfield, 0, patch({ x: 1, zoom: 3 }, 100), { layer: "map", ...patch({ y: 1, rotation: 90 }, 100) });
  assertNear(frame(playfield, 50), { x: 0.5, y: 0.5, zoom: 2, rotation: 10 });
  playfield.setPlayerLayer({ x: 1 });
  assertNear(frame(playfield, 60), { x: 1, y: 0.6, rotation: 90 });
});

Deno.test("8 patches leave a step and 64 wait for a frame; the rest join the last", () => {
  assert.deepEqual([PATCHES_PER_STEP, PATCHES_PER_FRAME], [8, 64]);
  const queue = [];
  for (let i = 1; i <= 10; i++) enqueuePatch(queue, patch({ zoom: i }, i), 8);
  assert.deepEqual(queue.map(({ spec }) => spec.zoom), [1, 2, 3, 4, 5, 6, 7, 10]);
});

Deno.test("however patches merge, the queue stays bounded and every value ends as last asked", async () => {
  const values = fc.dictionary(fc.constantFrom("noteOffsetY", "holdTrim"), fc.nat(9), {
    minKeys: 1,
    noNullPrototype: true,
  });
  const spec = fc.oneof(values, fc.tuple(fc.nat(2), values).map(([column, lane]) => laneSpec(column, lane)));
  const property = fc.property(fc.array(fc.tuple(spec, fc.nat(4)), { maxLength: 30, size: "max" }), (changes) => {
    const [queue, asked, ended] = [[], {}, {}];
    for (const [spec, transitionMs] of changes) {
      mergeSpec(asked, spec);
      enqueuePatch(queue, patch(spec, transitionMs), 3);
    }
    for (const { spec } of queue) mergeSpec(ended, spec);
    assert(queue.length <= 3);
    assert.deepEqual(ended, asked);
  });
  await fc.assert(property, { seed: 1 });
});
