import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseColor } from "../../runtime/core/color.ts";
import { checkValue } from "../../runtime/core/fields/check.ts";
import { FIELDS, LANE_FIELDS } from "../../runtime/core/playfield/catalog.ts";
import { resolvePlayfield } from "../../runtime/core/playfield/resolve.ts";
import { checkSpec, SpecSchema } from "../../runtime/core/playfield/spec.ts";
import * as v from "valibot";

const resolved = (layers, columns = 4) => resolvePlayfield({ skin: {}, map: {}, player: {}, ...layers }, columns);

Deno.test("the defaults and bounds that skins rely on", () => {
  const defaults = {
    laneColor: "#454d61",
    receptorSize: { width: 0.0775, height: 0.0775 },
    scroll: "down",
    textureFilter: "linear",
    laneCover: false,
    measureLines: false,
    beatLines: false,
    holdMatchNoteWidth: false,
    holdWidthScale: 1,
    noteOffsetY: 0,
    holdEndOffset: 0,
    holdEndScale: 1,
    holdEndFlip: false,
    offsetX: 0,
    stageLight: null,
    stageLightOn: true,
    stageLightFadeMs: 100,
    keyLightOn: true,
    keyLightFadeMs: 0,
    hitLightOn: "all",
    hitLightFrames: 1,
    holdLightFrames: 1,
  };
  for (const [name, value] of Object.entries(defaults)) assert.deepEqual(FIELDS[name].default, value, name);
  const bounds = {
    offsetX: [-2, 2],
    holdWidthScale: [0.25, 3],
    noteOffsetY: [-0.5, 0.5],
    holdEndOffset: [-0.5, 0.5],
    holdEndScale: [0.1, 3],
    hitLightFrames: [1, 32],
    holdLightFrames: [1, 32],
  };
  for (const [name, range] of Object.entries(bounds)) {
    assert.deepEqual([FIELDS[name].min, FIELDS[name].max], range, name);
  }
  assert.deepEqual([FIELDS.hitLightOn.choices, FIELDS.textureFilter.choices], [["all", "holds", "off"], [
    "linear",
    "nearest",
  ]]);
});

Deno.test("what exists per lane, and what does not", () => {
  const perLane = `note receptor receptorPressed holdBody holdEnd laneImage stageLight laneColor noteColor receptorColor
    pressedColor holdBodyColor holdEndColor stageLightColor noteOffsetY holdEndOffset holdEndSize holdEndScale holdEndFlip
    stageLightOffsetY stageLightSize holdMatchNoteWidth holdWidthScale keyLightOn keyLightOpacity keyLightScale
    keyLightFadeMs stageLightOn stageLightOpacity stageLightScale stageLightFadeMs holdMissedStyle holdMissedColor
    holdMissedOpacity offsetX offsetY width noteSize`;
  assert.deepEqual(perLane.split(/\s+/).filter((name) => !(name in LANE_FIELDS)), []);
  assert.deepEqual(
    Object.keys(LANE_FIELDS).filter((name) => /^(hitLight|holdLight|laneCover|measureLines|beatLines)/.test(name)),
    [],
  );
});

Deno.test("the inspector has its groups and sections", () => {
  const placed = new Set(Object.values(FIELDS).flatMap(({ group, section }) => [`${group}/`, `/${section}`]));
  const expected = `laneCover/ measure/ holdEnd/ /holdEnd /position /lanes /scroll /notes /receptors /holds /background
    /keyLight /stageLight /hitLight /holdLight /line /texture`;
  assert.deepEqual(expected.split(/\s+/).filter((name) => !placed.has(name)), []);
});

Deno.test("every default suits its own field", () => {
  for (const [name, field] of Object.entries(FIELDS)) {
    assert.deepEqual(
      checkValue(field, name, field.default, { onFault: ({ message }) => assert.fail(message) }),
      field.default,
    );
  }
});

Deno.test("colours have four spellings", () => {
  const channels = (text) => Object.values(parseColor(text)).map((channel) => channel * 255);
  assert.deepEqual(["#123", "#1234", "#A1b2C3", "#a1b2c3d4"].map(channels), [
    [0x11, 0x22, 0x33, 255],
    [0x11, 0x22, 0x33, 0x44],
    [0xa1, 0xb2, 0xc3, 255],
    [0xa1, 0xb2, 0xc3, 0xd4],
  ]);
});

Deno.test("the player beats the map, which beats the skin; within each, a lane beats the playfield", () => {
  const layers = { skin: {}, map: {}, player: {} };
  let value = 0;
  for (const layer of Object.values(layers)) {
    layer.holdEndScale = ++value;
    assert.equal(resolved(layers).lanes[0].holdEndScale, value);
    layer.lanes = [{ holdEndScale: ++value }];
    assert.deepEqual(resolved(layers).lanes.map((lane) => lane.holdEndScale), [value, value - 1, value - 1, value - 1]);
  }
});

Deno.test("without receptorPressed, the receptor of the same level serves", () => {
  const skin = { receptor: "a.png", receptorPressed: "a-d.png", lanes: [{ receptor: "b.png" }] };
  assert.deepEqual(resolved({ skin }, 2).lanes.map((lane) => lane.receptorPressed), ["b.png", "a-d.png"]);
});

Deno.test("lanes take the four arrows in turn by default", () => {
  const { lanes } = resolved({}, 5);
  assert.deepEqual(
    lanes.map(({ note }) => note),
    ["left", "down", "up", "right", "left"].map((arrow) => `notes/${arrow}.png`),
  );
  const { receptor, receptorPressed, holdBody, holdEnd } = lanes[2];
  assert.deepEqual([receptor, receptorPressed, holdBody, holdEnd], [
    "keys/up.png",
    "keys/up-d.png",
    "notes/body.png",
    "notes/tail-cap.png",
  ]);
});

Deno.test("whatever is given, what a check keeps has no fault", async () => {
  const name = fc.constantFrom(...Object.keys(FIELDS), "__proto__", "constructor", "lanes");
  const value = fc.oneof(
    fc.anything(),
    fc.double(),
    fc.record({ width: fc.double() }),
    fc.constantFrom("#fff", "./a.png"),
  );
  const values = fc.dictionary(name, value);
  const property = fc.property(values, fc.array(fc.option(values), { maxLength: 40 }), (spec, lanes) => {
    return v.is(SpecSchema, checkSpec({ lanes, ...spec }, { onFault() {} }));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
