import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { assertProblems, lines, map, png, press, sharedStudio, skin } from "./studio.ts";

const studio = sharedStudio();
const files = { "notes/left.png": await png(), "fx/0.png": await png(), "fx/1.png": await png() };
const STAGE = `permissions: ["stage"],`;
const IMPORT = "NotCapable: import is not allowed: skin.ts is a single file, and defineSkin and the API are globals";
const OUTSIDE =
  "is not available: scripts cannot reach files, the network or the system, and no permission grants it; remove it";

/** `‸` marks where in the source the error points. */
const CASES = [
  [
    skin(`    ‸stage.sprite({ image: "a.png" });`),
    `NotCapable: stage.sprite needs the "stage" permission: add permissions: ["stage"] to defineSkin`,
  ],
  [
    skin(`(async () => { ‸stage.rect(); })();`),
    `NotCapable: stage.rect needs the "stage" permission: add permissions: ["stage"] to defineSkin`,
  ],
  [`‸import a from "./a.ts";\n${skin()}`, IMPORT],
  [`‸import type { A } from "./a.ts";\n${skin()}`, IMPORT],
  [`‸export * from "./a.ts";\n${skin()}`, IMPORT],
  [skin(`if (false) ‸import("./a.ts");`), IMPORT],
  [skin(`console.log(‸import.meta.url);`), IMPORT],
  [skin(`‸Deno.cwd();`), `NotCapable: Deno ${OUTSIDE}`],
  [skin(`‸globalThis.Deno.cwd();`), `NotCapable: Deno ${OUTSIDE}`],
  [skin(`‸fetch("a");`), `NotCapable: fetch ${OUTSIDE}`],
  [
    skin(`‸setTimeout(() => {});`),
    `NotCapable: setTimeout is not available: use ctx.on("game.tick", …) or transitionMs`,
  ],
  [
    skin(`stage.sprite({ ‸image: "notes/left.png" });`, STAGE),
    `UndeclaredImage: stage.sprite: image "notes/left.png" is not declared: add images: ["notes/left.png"] to defineSkin`,
  ],
  [
    skin(`ctx.on("game.press", () => playfield.update({ patch: { ‸note: "notes/left.png" } }));`),
    `UndeclaredImage: playfield.update: note "notes/left.png" was not loaded at launch: add it to images in defineSkin`,
  ],
  [skin("", `‸permissions: ["net"],`), `InvalidManifest: defineSkin: permissions[0] is "net": use one of "stage"`],
  [
    skin().replace("apiVersion: 2", "‸apiVersion: 1"),
    `InvalidManifest: defineSkin: apiVersion is 1: this game runs version 2, so write apiVersion: 2`,
  ],
  [
    skin().replace(`version: "1.2.0"`, `‸version: "one"`),
    `InvalidManifest: defineSkin: version is "one": use three numbers, such as "1.0.0"`,
  ],
  [skin("", `‸autor: "Me",`), `UnknownField: defineSkin: unknown field "autor": did you mean "author"?`],
  [
    skin("", `uses: { ‸"a.b": "newest" },`),
    `InvalidManifest: defineSkin: uses["a.b"] asks for "newest": give a version range, such as "^1"`,
  ],
  [
    skin(`playfield.set({\n  ‸laneWidht: 0.1,\n});`),
    `UnknownField: playfield.set: unknown field "laneWidht": did you mean "laneWidth"?`,
  ],
  ...["", "Color", "Size", "OffsetY"].map((end) => [
    skin(`playfield.set({ ‸light${end}: 1 });`),
    `UnknownField: playfield.set: unknown field "light${end}": the lane's light is named stageLight*, did you mean "stageLight${end}"?`,
  ]),
  [
    skin(`playfield.set({ zoom: 2, lanes: [{}, { ‸zoom: 2 }] });`),
    `UnknownField: playfield.set: unknown field "lanes[1].zoom": it does not exist per lane, so give it to playfield.set`,
  ],
  [
    skin(`playfield.set({ ‸noteColor: "red", lanes: [{ noteColor: "#f00" }] });`),
    `InvalidColor: playfield.set: noteColor is "red": write a colour as "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa"`,
  ],
  [
    skin(`playfield.set({ note: "notes/left.png", lanes: [{ ‸note: "note/left.png" }] });`),
    `MissingFile: playfield.set: note "note/left.png" is not in the folder: did you mean "notes/left.png"?`,
  ],
  [
    skin(`playfield.set({ ‸hitLight: "notes/left.png", hitLightFrames: 3 });`),
    `InvalidPath: playfield.set: hitLight "notes/left.png" has no {n}, yet hitLightFrames is 3: write a path such as "fx/spark-{n}.png"`,
  ],
  [
    skin(`playfield.set({ ‸hitLight: "fx/{n}.png" });`),
    `UnusedFrames: playfield.set: hitLight "fx/{n}.png" has 2 frames in the folder, and only the first is shown: add hitLightFrames: 2`,
  ],
  [
    skin(`playfield.set({ ‸hitLight: "fx/{n}.png", hitLightFrames: 5 });`),
    `MissingFile: playfield.set: hitLight "fx/{n}.png" has 2 frames in the folder, yet hitLightFrames is 5: lower it, or add "fx/2.png"`,
  ],
  [
    skin(`playfield.update({ ‸zoom: 2 });`),
    `UnknownField: playfield.update: "zoom" belongs inside patch: pass { patch: { … } }`,
  ],
  [
    skin(`lanes.set({ column: 0, ‸noteColor: "#f00" });`),
    `UnknownField: lanes.set: "noteColor" belongs inside lane: pass { column: 0, lane: { … } }`,
  ],
  [skin(`‸lanes.set(0, {});`), `InvalidValue: lanes.set: it was given 0: pass { column: 0, lane: { … } }`],
  [
    skin(`((ctx) => ‸ctx.on("game.tick", () => {}))({});`),
    `TypeError: ctx.on is not a function: a parameter or a variable named ctx hides the global one; rename it`,
  ],
  [
    `export default defineSkin({\n  setup() {\n  },‸\n\n`,
    `SyntaxError: the file ends too soon: a closing }, ] or ) may be missing`,
  ],
  [skin(`‸playfield.updte({});`), `TypeError: playfield.updte is not a function: did you mean "update"?`],
  [
    skin(`‸ctx.on("game.judgment", () => {});`),
    `UnknownEvent: ctx.on: there is no event "game.judgment": did you mean "game.judgement"?`,
  ],
  [
    skin(`‸ctx.element("a.b/c");`),
    `UndeclaredMod: ctx.element: "a.b" is not in uses: add uses: { "a.b": "^1" } to defineSkin`,
  ],
  [
    skin(`const a: any = {}; a.a = a; ‸playfield.set(a);`),
    `InvalidValue: an argument contains itself: pass plain values`,
  ],
  [`‸playfield.set({});\n${skin()}`, `WrongPhase: playfield.set: call it inside setup()`],
  [skin(`const a = ‸;`), `SyntaxError: Unexpected token`],
  [`‸const a = 1;`, `InvalidManifest: skin.ts has no default export: write export default defineSkin({ … })`],
  [`export default ‸defineMod({});`, `InvalidManifest: defineMod: skin.ts declares itself with defineSkin`],
  [
    `enum A { B }\ninterface C {\n  d: 1;\n}\nexport class E { constructor(private f: C) {} }\n${
      skin(`const g = <T,>(h: T) => "é😀"; /* 😀 */\tplayfield.set({ ‸zooom: A.B });`)
    }`,
    `UnknownField: playfield.set: unknown field "zooom": did you mean "zoom"?`,
  ],
];

for (const [i, [marked, message]] of CASES.entries()) {
  Deno.test(`error ${i} has its place, cause and fix: ${message.slice(0, 70)}`, async () => {
    const before = marked.split("‸")[0].split("\n");
    await using play = await studio().play(marked.replace("‸", ""), { files });
    await play.step([press()]);
    const expected = `skin.ts:${before.length}:${before.at(-1).length + 1} ${message}`;
    assert.deepEqual(lines(play).filter((line) => !line.startsWith("Fallback")), [expected]);
  });
}

Deno.test("a byte-order mark, UTF-16 and other line ends leave places as they are", async () => {
  const source = skin(`playfield.set({ zooom: 1 });`);
  const crlf = source.replaceAll("\n", "\r\n");
  for (const saved of [`\uFEFF${crlf}`, source.replaceAll("\n", "\r"), Buffer.from(`\uFEFF${crlf}`, "utf16le")]) {
    await using play = await studio().play(saved);
    assertProblems(play, /^skin\.ts:4:17 UnknownField/);
  }
});

Deno.test("a fix names the function of the script's own kind", async () => {
  await using play = await studio().play(skin(), { song: { "map.ts": map("stage.rect();") } });
  assertProblems(play, /^map\.ts:4:1 NotCapable: .* to defineMapScript$/);
});

Deno.test("a script can catch a refusal, by its name", async () => {
  await using play = await studio().play(skin(`try { stage.rect(); } catch (error) { console.log([error.name]); }`));
  assertProblems(play);
  assert.deepEqual(studio().printed, ["NotCapable"]);
});

Deno.test("a problem is in the launch's look and in the log, and is kept for the skin", async () => {
  const dir = studio().arrange(skin(`playfield.set({ zooom: 1 });\nctx.on("game.press", () => stage.rect());`));
  await using play = await studio().launch();
  assertProblems(play.look, /^skin\.ts:4:17 UnknownField/);
  assertProblems(await play.step([press()]), /^skin\.ts:5:28 NotCapable/);
  const logged = studio().host.log.lines.slice(-2);
  assert.deepEqual(logged, lines(play).map((text) => ({ source: "mine", level: "error", text })));
  assertProblems({ problems: studio().host.lastProblems.get(dir) }, /UnknownField/, /NotCapable/);
});

Deno.test("console.log shows any value, and never throws", async () => {
  const body =
    `const a: any = {}; a.a = a; console.log("a", undefined, NaN, 1n, new Error("b"), new Set([1]), { c: 2 }, a);`;
  await using _ = await studio().play(skin(body));
  assert.equal(
    studio().host.log.lines.at(-1).text,
    `a undefined NaN 1 Error: b [1] {"c":2} (an object that cannot be shown)`,
  );
});

Deno.test("a raw line separator in a string is one character of it, and leaves places as they are", async () => {
  await using play = await studio().play(
    skin(`console.log(["a\u2028b", \`\u2029\`]); playfield.set({ zooom: 1 });\nplayfield.set({ zooom: 2 });`),
  );
  assertProblems(play, /^skin\.ts:4:44 UnknownField/, /^skin\.ts:5:17 UnknownField/);
  assert.deepEqual(studio().printed, ["a\u2028b", "\u2029"]);
});
