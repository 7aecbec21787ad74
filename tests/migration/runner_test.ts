import assert from "node:assert/strict";
import * as fc from "fast-check";
import { migrate, stepsAfter } from "../../runtime/core/migration/runner.ts";
import { migrateSettings } from "../../runtime/core/migration/settings_steps.ts";

const renames = (pairs) => [{ version: "1.0.0", moves: pairs.map(([from, to]) => ({ from: [from], to: to && [to] })) }];
const upgraded = (stored) => migrateSettings(stored, () => Promise.resolve(["m/placed"]));

Deno.test("the moves of a step happen at once, and one that would write over a value stays", () => {
  assert.deepEqual(migrate({ a: 1, b: 2 }, renames([["a", "b"], ["b", "a"]])), { a: 2, b: 1 });
  assert.deepEqual(migrate({ a: 1, b: 2 }, renames([["a", "b"], ["b"]])), { b: 1 });
  assert.deepEqual(migrate({ a: 1, b: 2, c: 3 }, renames([["a", "b"], ["b", "c"]])), { a: 1, b: 2, c: 3 });
});

Deno.test("whatever the renames, no value is lost and the stored data is not touched", async () => {
  const name = fc.constantFrom("a", "b", "c", "constructor", "__proto__");
  await fc.assert(
    fc.property(fc.uniqueArray(name), fc.array(fc.tuple(name, name)), (names, pairs) => {
      const stored = Object.freeze(Object.fromEntries(names.map((key, i) => [key, i])));
      assert.deepEqual(Object.values(migrate(stored, renames(pairs))).sort(), [...names.keys()]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("steps run in the order of their versions, from the one after the data's", () => {
  const steps = ["1.10.0", "1.2.0", "1.9.0"].map((version) => ({ version }));
  assert.deepEqual(stepsAfter(steps, "1.2.0"), [steps[2], steps[0]]);
});

Deno.test("light* becomes stageLight* on the playfield and its lanes, and keyLightOn stays as it is", async () => {
  const old = { light: "a.png", keyLightOn: false, lanes: [null, { lightColor: "#f00", lightOffsetY: 0.1 }] };
  const now = {
    stageLight: "a.png",
    keyLightOn: false,
    lanes: [null, { stageLightColor: "#f00", stageLightOffsetY: 0.1 }],
  };
  const of = (playfield) => ({ skinConfig: { a: { playfield, keyCounts: { 7: { playfield } } } } });
  assert.deepEqual(await upgraded(JSON.parse(JSON.stringify(of(old)))), { version: 1, ...of(now) });
  assert.deepEqual(await upgraded({ version: 1, ...of(old) }), { version: 1, ...of(old) });
});

Deno.test("playfieldLayout goes to the selected skin if that has no playfield, and is dropped if it has", async () => {
  const playfieldLayout = { x: 0.2, lightSize: { width: 1, height: 1 } };
  const playfield = { x: 0.2, stageLightSize: { width: 1, height: 1 } };
  assert.deepEqual(await upgraded({ playfieldLayout }), { version: 1, skinConfig: { default: { playfield } } });
  assert.deepEqual((await upgraded({ playfieldLayout, skin: "../a" })).skinConfig, { default: { playfield } });
  const of = (playfield) => ({ skin: "a", skinConfig: { a: { playfield } } });
  assert.deepEqual(await upgraded({ playfieldLayout, ...of({}) }), { version: 1, ...of(playfield) });
  assert.deepEqual(await upgraded({ playfieldLayout, ...of({ y: 1 }) }), { version: 1, ...of({ y: 1 }) });
});

Deno.test("global options of a placed element go to the selected and the customised skins, under their own values", async () => {
  const elementOptions = { "m/placed": { x: 1, y: 1 }, "m/loose": { on: true } };
  assert.deepEqual(
    await upgraded({ skin: "a", elementOptions, skinConfig: { b: { elements: { "m/placed": { x: 2 } } } } }),
    {
      ...{ version: 1, skin: "a", elementOptions: { "m/loose": { on: true } } },
      skinConfig: { a: { elements: { "m/placed": { x: 1, y: 1 } } }, b: { elements: { "m/placed": { x: 2, y: 1 } } } },
    },
  );
});

Deno.test("no shape of old settings makes the migration fail", async () => {
  const key = fc.constantFrom(
    "skinConfig",
    "default",
    "playfield",
    "playfieldLayout",
    "lanes",
    "light",
    "elementOptions",
    "m/placed",
    "version",
  );
  await fc.assert(
    fc.asyncProperty(fc.object({ key, values: [fc.jsonValue({ maxDepth: 1 })] }), async (stored) => {
      assert.equal(typeof await upgraded(stored), "object");
    }),
    { seed: 1, numRuns: 1000 },
  );
});
