import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Batch, QUAD_FLOATS } from "../../render/batch.ts";
import { Hud } from "../../render/hud/hud.ts";
import { Readings } from "../../render/hud/readings.ts";
import { readOsu } from "../../runtime/core/chart/osu/read_osu.ts";
import { osuStable } from "../../runtime/core/judge/osu_stable.ts";
import { Play } from "../../runtime/core/play/play.ts";
import { Palette } from "../../runtime/core/theme/palette.ts";
import { note } from "../browser/songs.ts";
import { osuText } from "../chart/osu_text.ts";
import { assertNear, SCREEN, sprite } from "../playfield/fixture.ts";

const BEAT_MS = 1000;
const CHART = readOsu(new TextEncoder().encode(osuText({
  notes: Array.from({ length: 40 }, (_, i) => note(0, BEAT_MS * (i + 1))),
  points: ["0,60000,4,1,0,100,1,0"],
})));

/** Deno has no canvas to paint on: a letter is a sprite told apart by its code, and a 1 is narrower than the others. */
const run = (text) => ({ advance: text === "1" ? 4 : 8 * text.length, sprite: sprite(text.codePointAt(0)) });
const TYPEFACE = { run, whole: (text) => text ? [run(text)] : [], letters: (text) => [...text].map(run) };
const painted = [];
const SURFACE = {
  screen: SCREEN,
  sheet: { generation: 0, image: ({ x }) => (painted.push(x), sprite(x)) },
  typefaces: { get: () => TYPEFACE },
};
const FILES = { fontFamily: () => "", image: (key) => Promise.resolve({ x: +key.match(/\d/), width: 8, height: 8 }) };

const batch = new Batch();
const newHud = () =>
  new Hud({ elementValues: { player: {} } }, { surface: SURFACE, palette: new Palette(), files: FILES });
const add = (id, kind, props, parent) => ({ op: "add", id, kind, props, parent });

function staged(operations = []) {
  const play = new Play(CHART, osuStable);
  const readings = new Readings(play);
  play.observers.push(readings);
  const hud = newHud();
  hud.apply("skin", operations, false);
  let next = 0;
  /** Plays the next note, and gives the time of that. */
  function hit(offsetMs = 0) {
    const ms = BEAT_MS * ++next + offsetMs;
    [true, false].forEach((down) => play.key(0, down, ms));
    return ms;
  }
  function at(ms, drawn = hud) {
    play.skipTo(play.clock.realMs = ms);
    batch.count = 0;
    drawn.draw(batch, readings);
    return Array.from({ length: batch.count }, (_, i) => {
      const [x, y, width, height, , , radius, , left, , , bottom, , , , a] = batch.data.subarray(i * QUAD_FLOATS);
      return { x, y, width, height, radius, left, bottom, a };
    });
  }
  return { hud, hit, at };
}

Deno.test("a HUD that has followed a play and its scripts' changes looks like one that is drawn afresh", async () => {
  const id = fc.integer({ min: 1, max: 8 });
  const owner = fc.constantFrom("skin", "mod.a");
  const props = fc.record({
    bind: fc.constantFrom("combo", "score", "judgement", "accuracy", "offset"),
    fill: fc.constantFrom("health", "progress"),
    markers: fc.constantFrom(1, 3),
    direction: fc.constantFrom("row", "column"),
    showWhen: fc.constantFrom("combo", "judgement"),
    tier: fc.constantFrom("perfect", "miss"),
    anchor: fc.constantFrom("center", "right"),
    width: fc.constantFrom(0, 0.2),
    height: fc.constant(0.1),
    background: fc.constant("#123456"),
    opacity: fc.constantFrom(0, 0.5, 1),
    visible: fc.boolean(),
  }, { requiredKeys: ["bind", "height"] });
  const kind = fc.constantFrom("group", "text", "box");
  const operation = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.tuple(id, kind, props, fc.option(id, { nil: undefined, freq: 2 })).map((a) => add(...a)),
    },
    fc.record({ op: fc.constant("set"), id, props }),
    fc.record({ op: fc.constant("remove"), id }),
  );
  const change = fc.tuple(owner, fc.array(operation, { maxLength: 6 }), fc.nat(9).map((roll) => roll === 0));
  const step = fc.tuple(fc.array(change, { maxLength: 2 }), fc.constantFrom(0, 0, -30, 70, -160));
  let quads = 0;
  const property = fc.property(fc.array(step, { minLength: 12, maxLength: 20 }), (steps) => {
    const { hud, hit, at } = staged();
    steps.forEach(([changes, offsetMs], index) => {
      for (const change of changes) hud.apply(...change);
      const ms = hit(offsetMs);
      const fresh = newHud();
      for (const change of steps.slice(0, index + 1).flatMap(([changes]) => changes)) fresh.apply(...change);
      assert.deepEqual(at(ms), at(ms, fresh));
      quads += batch.count;
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  assert.ok(quads > 1000);
});

Deno.test("an animation moves a node and what is inside it about its anchor, and leaves the others alone", () => {
  const box = { width: 0.2, height: 0.1, radius: 0.04 };
  const { hud, hit, at } = staged([
    add(1, "box", box),
    add(2, "group", { ...box, x: 0.5, y: 0.5, anchor: "bottomRight", animate: "popFade", animateMs: 400 }),
    add(3, "box", { ...box, animate: "pulse", animateMs: 100 }, 2),
    add(4, "box", { ...box, animate: "shake", animateMs: 400 }),
  ]);
  const rest = { x: 0.1, y: 0.05, width: 0.2, a: 1 };
  assertNear(at(0)[1], { width: 0, a: 0 });
  const ms = hit();
  const [still, popped] = at(ms);
  assertNear(still, rest);
  assertNear(popped, { x: 1 - 1.25 * 0.09, y: 0.5 - 1.25 * 0.045, width: 0.275, height: 0.1375, radius: 0.055 });
  assertNear(at(ms + 50)[2], { ...rest, x: 0.1 - 0.15 * 0.875 * 0.03 });
  assertNear(at(ms + 330)[1], { x: 0.9, y: 0.45, width: 0.2, a: 0.5, bottom: 0.5 });
  assertNear(at(ms + 400)[2], rest);
  hud.setStill(true);
  assertNear(at(ms + 400)[1], { x: 0.9, width: 0.2, a: 1 });
});

Deno.test("an image in a hidden group is not painted until the group shows", async () => {
  const image = add(2, "image", { image: "f{n}.png", frames: 3 }, 1);
  const { hit, at } = staged([add(1, "group", { showWhen: "combo" }), image]);
  await new Promise((resolve) => setTimeout(resolve));
  painted.length = 0;
  assert.deepEqual([at(0), at(100), painted], [[], [], []]);
  assert.deepEqual([at(hit()).length, painted], [1, [0, 1, 2]]);
});

Deno.test("an image's frames loop between events, and start again at each cue", async () => {
  const { hit, at } = staged([add(1, "image", { image: "f{n}.png", frames: 3, fps: 100 })]);
  await new Promise((resolve) => setTimeout(resolve));
  const framesAfter = (ms) => [0, 15, 25, 35].map((laterMs) => at(ms + laterMs)[0].left);
  assert.deepEqual(framesAfter(hit()), [0, 1, 2, 0]);
  assert.deepEqual(framesAfter(hit()), [0, 1, 2, 0]);
});
