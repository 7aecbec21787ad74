import assert from "node:assert/strict";
import { Batch, Flag, QUAD_FLOATS } from "../../render/batch.ts";
import { Readings } from "../../render/hud/readings.ts";
import { Scene } from "../../render/scene.ts";
import { readOsu } from "../../runtime/core/chart/osu/read_osu.ts";
import { osuStable } from "../../runtime/core/judge/osu_stable.ts";
import { Play } from "../../runtime/core/play/play.ts";
import { note } from "../browser/songs.ts";
import { osuText } from "../chart/osu_text.ts";
import { assertNear, SCREEN, sprite } from "../playfield/fixture.ts";

const IMAGES = ["note", "body", "end", "key", "pressed", "light", "hit0", "hit1", "hold0", "hold1", "snap1", "snap2"];
const SKIN = {
  ...{ laneWidth: 0.1, laneGap: 0, receptorY: 0.8, laneColor: "#0000" },
  ...{
    note: "note.png",
    holdBody: "body.png",
    holdEnd: "end.png",
    receptor: "key.png",
    receptorPressed: "pressed.png",
  },
  ...{ stageLight: "light.png", hitLight: "hit{n}.png", hitLightFrames: 2, hitLightFps: 10 },
  ...{ holdLight: "hold{n}.png", holdLightFrames: 2, holdLightFps: 10 },
};

/** A play in which a note moves a screen height a second, and the quads of its frames. */
function staged(notes, skin = {}, { view = {}, ...parts } = {}) {
  const batch = new Batch();
  const sprites = Object.fromEntries(IMAGES.map((name, i) => [`skin:${name}.png`, sprite(i)]));
  const look = {
    playfield: { skin: { ...SKIN, ...skin }, map: {}, player: {} },
    atlas: { sprites },
    elementValues: { player: {} },
  };
  const scene = new Scene(
    { batch, screen: SCREEN, pictureAspect: 0, sheet: { makeRoom() {} }, draw() {} },
    look,
    4,
    {},
  );
  const play = new Play(readOsu(new TextEncoder().encode(osuText({ notes, ...parts }))), osuStable);
  const readings = new Readings(play);
  scene.follow(readings, {
    scrollTimeMs: 800,
    visualOffsetMs: 0,
    followScrollChanges: false,
    backgroundDim: 0,
    storyboardDim: 0,
    ...view,
  });
  play.observers.push(readings, scene);
  function at(ms, ...names) {
    play.skipTo(play.clock.realMs = ms);
    scene.draw();
    const quads = Array.from({ length: batch.count }, (_, i) => {
      const [x, y, width, height, , flags, from, to, left, , , , r, g, b, a] = batch.data.subarray(i * QUAD_FLOATS);
      return { name: flags & Flag.Atlas ? IMAGES[left] : "plain", x, y, width, height, flags, from, to, r, g, b, a };
    });
    return quads.filter(({ name }) =>
      names.length > 0 ? names.some((wanted) => name.startsWith(wanted)) : name !== "key"
    );
  }
  return { scene, play, at, names: (...args) => at(...args).map(({ name }) => name) };
}

Deno.test("pieces are drawn back to front, and a note over the end of the hold before it", () => {
  const { play, names } = staged([note(0, 0, 300), note(0, 320)], { laneCover: true, laneCoverFeather: 0 });
  play.key(0, true, 0);
  assert.deepEqual(names(0), ["pressed", "light", "hold0", "hit0", "body", "end", "note", "note", "plain"]);
});

Deno.test("a note covers 0.8 of the screen in the scroll time, either way, and ahead by the visual offset", () => {
  assertNear(staged([note(0, 500)]).at(0, "note")[0], { y: 0.3 });
  assertNear(staged([note(0, 500)], { scroll: "up" }).at(0, "note")[0], { y: 0.7 });
  assertNear(staged([note(0, 500)], {}, { view: { visualOffsetMs: 100, scrollTimeMs: 1600 } }).at(0, "note")[0], {
    y: 0.6,
  });
});

Deno.test("scroll changes move notes and measure lines together, and only when they are followed", () => {
  const points = ["0,100,4,1,0,100,1,0", "200,-200,4,1,0,100,0,0"];
  for (const [followScrollChanges, y] of [[false, 0.4], [true, 0.5]]) {
    const { at } = staged([note(0, 400)], { measureLines: true }, { points, view: { followScrollChanges } });
    assertNear(at(0, "note")[0], { y });
    assertNear(at(0, "plain")[1], { y });
  }
});

Deno.test("a visual offset is a time, whatever the scroll's pace", () => {
  const points = ["0,100,4,1,0,100,1,0", "200,-200,4,1,0,100,0,0"];
  const { at } = staged([note(0, 400)], {}, { points, view: { followScrollChanges: true, visualOffsetMs: 300 } });
  assertNear(at(0, "note")[0], { y: 0.75 });
  assertNear(at(100, "note")[0], { y: 0.8 });
});

Deno.test("only what is on screen is drawn, and at most 256 lines of each kind", () => {
  const many = Array.from({ length: 20_000 }, (_, i) => note(i % 4, 100 * i));
  assert.equal(staged(many).at(1_000_000, "note").length, 11);
  const dense = staged([note(0, 5000)], { beatLines: true }, {
    points: ["0,6,4,1,0,100,1,0"],
    view: { scrollTimeMs: 3000 },
  });
  assert.equal(dense.at(1000, "plain").length, 256);
});

Deno.test("a missed hold is tinted, faded, hidden or left as it is", () => {
  const body = (holdMissedStyle) =>
    staged([note(0, 0, 900)], { holdMissedStyle, holdMissedColor: "#f00", holdMissedOpacity: 0.5 }).at(400, "body")[0];
  assertNear(body("tint"), { r: 1, g: 0, a: 0.5 });
  assertNear(body("fade"), { g: 1, a: 0.5 });
  assertNear(body("none"), { g: 1, a: 1 });
  assert.equal(body("hide"), undefined);
});

Deno.test("a held hold keeps its head on the line, and its body tiles from the end that it is told to", () => {
  function body(holdBodyStyle) {
    const { play, at } = staged([note(0, 0, 550)], { holdBodyStyle, holdBodyLength: 0.1 });
    play.key(0, true, 0);
    assertNear(at(100, "note")[0], { y: 0.8 });
    return at(100, "body");
  }
  // The body laps 0.001 under the end.
  assertNear(body("stretch")[0], { height: 0.451, from: 0, to: 0.45 / 0.55 });
  assertNear(body("tileFromEnd")[0], { from: 0, to: 4.5 });
  assertNear(body("tileFromHead")[0], { from: -5.5, to: -1 });
  assert.deepEqual(body("cap").map(({ height }) => Number(height.toFixed(3))), [0.051, 0.4]);
});

Deno.test("the stage light and the key light fade after a release, over the resting receptor", () => {
  const { play, at } = staged([note(3, 9000)], { keyLightFadeMs: 200 });
  play.key(0, true, 0);
  at(0);
  play.key(0, false, 0);
  assert.deepEqual(at(50, "key", "pressed", "light").filter(({ x }) => x < 0.1).map(({ name, a }) => [name, a]), [
    ["key", 1],
    ["pressed", 0.75],
    ["light", 0.5],
  ]);
  assert.deepEqual(at(200, "pressed", "light"), []);
});

Deno.test("the flash plays once on the hits that hitLightOn names, even between two frames", () => {
  for (const [hitLightOn, flashes] of [["all", 2], ["holds", 1], ["off", 0]]) {
    const { play, names } = staged([note(0, 0), note(1, 0, 2000), note(2, 0)], { hitLightOn });
    for (const [column, down] of [[0, true], [0, false], [1, true], [1, false]]) play.key(column, down, 0);
    assert.deepEqual(
      [10, 120, 220].map((ms) => names(ms, "hit")),
      ["hit0", "hit1"].map((name) => Array(flashes).fill(name)).concat([[]]),
    );
  }
});

Deno.test("the hold light loops while a hold is held, additively where asked", () => {
  const { play, names, at } = staged([note(0, 0, 2000)], { holdLightBlend: "add" });
  play.key(0, true, 0);
  assert.deepEqual([0, 100, 200].flatMap((ms) => names(ms, "hold")), ["hold0", "hold1", "hold0"]);
  assert.ok(at(250, "hold")[0].flags & Flag.Additive);
  play.key(0, false, 300);
  assert.deepEqual(names(300, "hold"), []);
});

Deno.test("each beat snap has its own image where there is one", () => {
  const { names } = staged([note(0, 500), note(1, 750), note(2, 625)], { snapNote: "snap{n}.png" });
  assert.deepEqual(names(100, "note", "snap"), ["snap1", "snap2", "note"]);
});

Deno.test("a stage trigger acts in the frame of its judgement", () => {
  const { scene, play, at } = staged([note(0, 0)]);
  const add = (id, kind, values) => ({ op: "add", id, kind, values, transitionMs: 0, easing: "linear" });
  const trigger = (id, target, values, from = {}) => ({
    op: "trigger",
    id,
    target,
    values: { on: "hit", ...values },
    from,
  });
  scene.apply({
    ...{ owner: "skin", patches: [], hud: [], reset: true },
    stage: [
      ...[add(1, "rect", { opacity: 0 }), trigger(2, 1, { durationMs: 100, easing: "linear" }, { opacity: 1 })],
      ...[add(3, "emitter", { max: 5, variance: 0 }), trigger(4, 3, { burst: 9 })],
    ],
  });
  assert.equal(at(0, "plain").length, 0);
  play.key(0, true, 0);
  assert.equal(at(0, "plain").length, 6);
  assertNear(at(25, "plain")[0], { a: 0.75 });
  assert.equal(at(600, "plain").length, 0);
});

Deno.test("markers show the latest hits, early ones to the left and older ones fainter", () => {
  const { scene, play, at } = staged([0, 1, 2].map((column) => note(column, 1000)));
  const props = { anchor: "center", x: 0, width: 0.01, height: 0.1, markers: 2, markerReach: 0.2, markerRangeMs: 40 };
  scene.apply({ owner: "skin", patches: [], stage: [], reset: true, hud: [{ op: "add", id: 1, kind: "box", props }] });
  assert.deepEqual(at(900, "plain"), []);
  [970, 990, 1060].forEach((ms, column) => play.key(column, true, ms));
  const [early, late, ...others] = at(1300, "plain");
  assertNear(early, { x: -0.05, a: 0.5 });
  assertNear(late, { x: 0.2, a: 1 });
  assert.deepEqual(others, []);
});
