import assert from "node:assert/strict";
import { PLACE_FIELDS } from "../../runtime/core/hud/catalog.ts";
import { elementLevels, resolveProps } from "../../runtime/core/hud/elements.ts";
import { resolveAll } from "../../runtime/core/fields/layers.ts";
import { assertProblems, lines, mod, press, sharedStudio, skin } from "./studio.ts";

const studio = sharedStudio();
const number = `{ type: "number", default: 1, min: 0, max: 9 }`;
const ELEMENTS = `elements: { dial: { place: { x: 0.4 }, options: { a: ${number}, b: ${number}, c: ${number} } } },`;
const mods = { dials: mod("my.dials", `console.log(ctx.element("my.dials/dial").options());`, ELEMENTS) };
const USES = `uses: { "my.dials": "^1" },`;
const hudOf = ({ changes }) => changes.flatMap(({ hud }) => hud);

Deno.test("ctx.has is true for a running mod whose version is in the range", async () => {
  for (const [range, has] of [["^1", true], ["~1.2", true], [">=1.0.0 <2", true], ["^1.3", false], ["^2", false]]) {
    await using _ = await studio().play(skin(`console.log([ctx.has("a")]);`, `uses: { a: "${range}" },`), {
      mods: { a: mod("a") },
    });
    assert.deepEqual(studio().printed, [has], range);
  }
});

Deno.test("a skin runs without a mod that is absent, off or of another version, and a check names the feature", async () => {
  const source = skin(
    `ctx.element("a/b").configure({ x: 1 }); console.log([ctx.has("a")]);`,
    `uses: { a: { version: "^2", feature: "dials" } },`,
  );
  const cases = {
    "is not installed": {},
    "is switched off": { mods: { a: mod("a").replace("1.2.0", "2.0.0") }, settings: { disabledMods: ["a"] } },
    "is installed in version 1.2.0": { mods: { a: mod("a") } },
  };
  for (const [state, options] of Object.entries(cases)) {
    const result = await studio().check(source, options);
    assert.deepEqual(lines(result), [`skin.ts MissingMod: the mod "a" ^2 ${state}: there will be no dials`]);
    assert.deepEqual([result.problems[0].severity, studio().printed], ["warning", [false]]);
  }
});

Deno.test("an option is its default, then the skin's value, then the player's", async () => {
  const settings = { skinConfig: { mine: { elements: { "my.dials/dial": { c: 3, a: "wrong" } } } } };
  const body = `ctx.element("my.dials/dial").configure({ b: 2 }); ctx.element("my.dials/dial").configure({ c: 2 });`;
  await using play = await studio().play(skin(body, USES), { mods, settings });
  assertProblems(play);
  const options = play.look.elements["my.dials/dial"];
  const values = resolveAll(elementLevels("my.dials/dial", options, play.look.elementValues), options);
  assert.deepEqual([values.x, values.a, values.b, values.c], [0.4, 1, 2, 3]);
  assert.deepEqual(studio().printed, values);
});

Deno.test("a wrong option or element is reported with the nearest name", async () => {
  const body = `ctx.element("my.dials/dial").configure({ visble: false, a: 10 });\nctx.element("my.dials/dail");`;
  await using play = await studio().play(skin(body, USES), { mods });
  assertProblems(
    play,
    /:4:42 UnknownField: .*"visible"\?/,
    /:4:57 OutOfRange/,
    /:5:1 UnknownElement: .*"my.dials\/dial"\?/,
    /^Fallback/,
  );
});

Deno.test("nodes carry their bindings and options to the overlay, and text stays as it was written", async () => {
  const body = `const parent = hud.group({ element: "dial" });
    const label = hud.text({ parent, text: "<b>{}</b>", bind: "combo", size: { option: "a", times: 0.1 }, showWhen: "combo", animate: "pop" });
    ctx.on("game.press", () => { label.set({ color: "#f00" }); parent.remove(); label.set({}); });`;
  await using play = await studio().play(skin(), { mods: { a: mod("a", body, ELEMENTS) } });
  const props = {
    text: "<b>{}</b>",
    bind: "combo",
    size: { option: "a", times: 0.1 },
    showWhen: "combo",
    animate: "pop",
  };
  assert.deepEqual(hudOf(play.look), [
    { op: "add", id: 1, kind: "group", props: {}, element: "dial" },
    { op: "add", id: 2, kind: "text", props, parent: 1 },
  ]);
  const step = await play.step([press()]);
  assert.deepEqual(hudOf(step), [{ op: "set", id: 2, kind: "text", props: { color: "#f00" } }, {
    op: "remove",
    id: 1,
  }]);
  assertProblems(step, /^a\/mod\.ts:6:\d+ InvalidValue: node.set: the node was removed/);
});

Deno.test("a mod that breaks a rule is left out alone", async () => {
  const cases = {
    [`hud.box({ background: "url(a.png)" })`]: "InvalidColor",
    [`hud.image({ image: "http://a/a.png" })`]: "InvalidPath",
    [`hud.text({ font: "a'), url(b.ttf" + ":" })`]: "InvalidPath",
    [`hud.text({ bind: "comob" })`]: "InvalidValue",
    [`hud.text({ element: "dial", size: { option: "d" } })`]: "UnknownOption",
    [`hud.text({ element: "dial", color: { option: "a" } })`]: "UnknownOption",
    [`hud.box({ element: "other" })`]: "UnknownElement",
    [`for (let i = 0; i <= 512; i++) hud.box()`]: "LimitExceeded",
    [`for (let i = 0, parent; i <= 8; i++) parent = hud.group({ parent })`]: "LimitExceeded",
    [`playfield.set({ zoom: 2 })`]: "NotCapable",
    [`ctx.element("a/dial").configure({})`]: "NotCapable",
  };
  for (const [body, code] of Object.entries(cases)) {
    await using play = await studio().play(skin(), {
      mods: { a: mod("a", body, ELEMENTS), b: mod("b", "hud.box();") },
    });
    assertProblems(play, new RegExp(`^a/mod\\.ts:4:\\d+ ${code}`));
    assert.deepEqual(play.look.changes.map(({ owner }) => owner), ["skin", "mod.b"]);
  }
});

Deno.test("of two mods with one id the first runs, and a mod that is off does not", async () => {
  const options = { mods: { a: mod("same"), b: mod("same"), c: mod("off") }, settings: { disabledMods: ["off"] } };
  await using play = await studio().play(skin(), options);
  assertProblems(play, /^b\/mod\.ts DuplicateId/);
  assert.deepEqual(play.look.changes.map(({ owner }) => owner), ["skin", "mod.same"]);
});

Deno.test("a skin dresses an element with a font of its own, which must be there", async () => {
  const fonts = { a: mod("a", "", `elements: { b: { options: { font: { type: "font", default: null } } } },`) };
  const source = skin(`ctx.element("a/b").configure({ font: "a.otf" });`, `uses: { a: "^1" },`);
  await using play = await studio().play(source, { mods: fonts, files: { "a.otf": "" } });
  assertProblems(play);
  await using lacking = await studio().play(source, { mods: fonts });
  assertProblems(lacking, /^skin\.ts:4:32 MissingFile: .*"a.otf"/);
});

Deno.test("the game's mods declare the elements that skins place", async () => {
  await using play = await studio().play(skin(), { game: "real" });
  assertProblems(play);
  const text = ["accuracy/accuracy", "combo/combo", "fps/fps", "pause-status/status", "judgement-display/counts"];
  const expected = {
    ...Object.fromEntries(
      [...text, ...["timer", "remaining", "hits", "misses"].map((name) => `counters/${name}`)].map((
        key,
      ) => [key, ["size"]]),
    ),
    "progress-bar/progress": ["width", "height", "radius"],
    "judgement-display/judgement": ["size", "animation", "colors"],
    "hit-bar/bar": ["width", "height", "length"],
  };
  for (const [key, own] of Object.entries(expected)) {
    for (const name of ["x", "y", "anchor", "visible", ...own]) {
      assert(play.look.elements[`pvng.${key}`][name], `${key} ${name}`);
    }
  }
});

Deno.test("a layer's place for an element wins over the node's own, which wins over the default", () => {
  const levels = elementLevels("a/b", PLACE_FIELDS, { skin: { "a/b": { visible: false } }, map: {}, player: {} });
  const element = { options: PLACE_FIELDS, levels };
  const { visible, opacity } = resolveProps("box", { visible: true, opacity: 0.5 }, "mod.a", element, true);
  assert.deepEqual([visible, opacity], [false, 0.5]);
});
