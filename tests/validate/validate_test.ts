import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { hasError } from "../../runtime/core/problem.ts";
import { validate } from "../../runtime/host/validate/validate.ts";
import { osuText } from "../chart/osu_text.ts";
import { assertProblems, map, mod, png, sharedStudio, skin } from "../scripts/studio.ts";
import { Player, ROOT } from "../support/cli.ts";
import { keyOf, levelText, RED, themeOf } from "../theme/themes.ts";

const studio = sharedStudio();
let count = 0;

async function validated(files, settings) {
  studio().arrange(undefined, { game: "real", settings });
  return { problems: await validate(studio().host, studio().player.write(`subject-${++count}/it`, files)) };
}

Deno.test("a map's missing files, impossible spots, level and script are all reported at once", async () => {
  const tap = "64,192,1000,1,0,0:0:0:70:clap.wav";
  const result = await validated({
    "a.osu": osuText({
      events: ['0,0,"sky.jpg",0,0', 'Sprite,Foreground,Centre,"star.png",0,0', " F,0,0,9,1"],
      notes: [tap, tap],
    }),
    "b.osu": "not a chart",
    "level.json": levelText({ themes: [RED, RED], themeKeys: [{ timeMs: 0, themeId: "gone" }] }),
    "map.ts": map(`playfield.set({ note: "lost.png" });\nctx.on("game.judgement", () => playfield.set({ zom: 1 }));`),
  }, { mapScripts: false });
  assertProblems(
    result,
    /b.osu NotAChart/,
    /MissingFile: the audio "audio.ogg"/,
    /MissingFile: the background "sky.jpg"/,
    /MissingFile: the sound "clap.wav"/,
    /MissingImage: .*"star.png"/,
    /Unsolvable: "Easy" has 1 impossible spot, from 1000 ms in column 0/,
    /level.json:\d+:\d+ DuplicateId: themes\[1\].id .* themes\[0\].id \(line 5/,
    /MissingId: themeKeys\[0\]/,
    /UnknownTheme/,
    /^map.ts:4:17 MissingFile: .*"lost.png"/,
    /^map.ts:5:48 UnknownField/,
  );
});

Deno.test("a sound map has no problem, whatever the case of its names, and a faint theme is a warning", async () => {
  const files = { "A.OSU": osuText(), "Audio.OGG": "", "level.json": levelText({ themeKeys: [] }) };
  assertProblems(await validated(files));
  const script = { "map.ts": map(`playfield.set({ noteColor: "theme:1", laneColor: "theme:2" });`) };
  assertProblems(await validated({ ...files, ...script }), /^map.ts NoTheme: "theme:1" is used/);
  const { problems } = await validated({
    ...files,
    ...script,
    "level.json": levelText({ themeKeys: [keyOf(0, "red")] }),
  });
  assert.match(
    problems[0].message,
    /the theme "red" leaves the notes in 4K columns 0, 1, 2, 3 of "default" a contrast of 1.00/,
  );
  assert.deepEqual([problems[0].code, hasError(problems)], ["FaintNotes", false]);
});

Deno.test("every fault of a mod's declaration is reported at once, and a repeated id names both places", async () => {
  const source = `export default defineMod({ name: "A", version: "1", apiVersion: 2, colour: 1, elements: {
    dial: {},
    dial: { options: { a: { type: "numbr" }, b: { type: "color", default: "theme:99" } } },
  } });`;
  assertProblems(
    await validated({ "mod.ts": source }),
    /UnknownField: defineMod: unknown field "colour"/,
    /id is missing/,
    /version is "1"/,
    /^it\/mod.ts:3:24 .*did you mean "number"/,
    /^it\/mod.ts:3:46 .*"theme:99"/,
    /^it\/mod.ts:3:5 DuplicateId: defineMod: "dial" is already declared at line 2, column 5/,
  );
});

Deno.test("a mod is run wherever it is, and one with the id of another names both folders", async () => {
  assertProblems(await validated({ "mod.ts": mod("a") }));
  assertProblems(
    await validated({
      "mod.ts": mod("pvng.combo", `hud.image({ image: "a.png" }); ctx.on("game.end", () => { throw 1; });`),
    }),
    /^it\/mod.ts:4:\d+ MissingFile/,
    /^it\/mod.ts:4:\d+ Error/,
    /DuplicateId: the id "pvng.combo" of .*it is also that of .*combo/,
  );
});

Deno.test("a skin is checked with its theme, and without the player's changes", async () => {
  const body = `playfield.set({ noteColor: "theme:1", laneColor: "#000", hitSound: "tick.ogg" });`;
  const settings = { skinConfig: { it: { playfield: { glow: 1, noteColor: "#fff" } } } };
  assertProblems(await validated({ "skin.ts": skin(body) }, settings), /^skin.ts:4:\d+ MissingFile/, /NoTheme/);
  const dark = `theme: ${JSON.stringify(themeOf("dark", "#111"))},`;
  const { problems } = await validated({ "skin.ts": skin(body, dark), "tick.ogg": "" }, settings);
  assert.deepEqual(problems.map(({ code }) => code), Array(4).fill("FaintNotes"));
});

Deno.test("a skin's migrations must end at images, variants, elements and options that exist", async () => {
  const image = await png(2, 2, "#fff");
  const files = { "Art/b.png": image, "fx-0.png": image, "notes/a.png": image, "notes.dusk/a.png": image };
  const migrated = (...steps) => {
    const migrations = steps.map((step, i) => ({ version: `0.${i + 1}.0`, ...step }));
    return validated({ ...files, "skin.ts": skin("", `migrations: ${JSON.stringify(migrations)},`) });
  };
  const first = {
    files: { "a.png": "gone.png", "old-{n}.png": "fx-{n}.png" },
    rename: { "pvng.combo/x": "pvng.combo/nope", "pvng.combo/combo.a": "pvng.combo/combo.b", "absent/a": "absent/b" },
    variants: { art: "notes", "art.night": "dark" },
  };
  assertProblems(
    await migrated(first),
    /^skin.ts UnknownId: .*0.1.0.*"pvng.combo\/x": there is no element "pvng.combo\/nope"/,
    /UnknownId: .* has no option "b"/,
    /MissingFile: .*"a.png": the skin has no image "gone.png"/,
    /UnknownId: .*no variant "notes.dark"/,
  );
  assertProblems(
    await migrated(first, {
      files: { "gone.png": "art/B.png" },
      rename: { "pvng.combo/nope": "pvng.combo/combo" },
      drop: ["pvng.combo/combo.b"],
      variants: { "notes.dark": "dusk" },
    }),
  );
});

Deno.test("the game's own skins and song have no problem, and a folder that is none of these is refused", async () => {
  using player = new Player();
  const run = (path) => player.run(["validate", path, "--json"]);
  for (
    const { code, json } of await Promise.all(
      ["skins/aurora", "runtime/demo/first-light"].map((path) => run(join(ROOT, path))),
    )
  ) {
    assert.deepEqual([code, json], [0, { ok: true, problems: [] }]);
  }
  const { code, json } = await run(player.write("empty", { "a.txt": "" }));
  assert.deepEqual([code, json.ok, json.problems[0].code], [1, false, "NothingToValidate"]);
});

Deno.test("ids lists what is missing, --write adds it in the file's own encoding, and a second run changes nothing", async () => {
  using player = new Player();
  const text = `\uFEFF${levelText({ themeKeys: [{ timeMs: 0, themeId: "red" }] })}`.replace("The red", "夜").replaceAll(
    "\n",
    "\r\n",
  );
  const expected = text.replace('"timeMs"', '"id": "key-1",\r\n      "timeMs"');
  await Promise.all(["utf8", "utf16le"].map(async (encoding) => {
    const dir = player.write(encoding, { "LEVEL.json": Buffer.from(text, encoding) });
    const run = async (...flags) => {
      const { code, json } = await player.run(["ids", dir, "--json", ...flags]);
      return [
        code,
        json.ok,
        json.added.length,
        Buffer.from(Deno.readFileSync(join(dir, "LEVEL.json"))).toString(encoding),
      ];
    };
    assert.deepEqual(await run(), [1, false, 0, text]);
    assert.deepEqual(await run("--write"), [0, true, 1, expected]);
    assert.deepEqual(await run("--write"), [0, true, 0, expected]);
  }));
});

Deno.test("ids --write leaves alone a file that it cannot read, or could not write back as it was", async () => {
  using player = new Player();
  const text = levelText({ themeKeys: [{ timeMs: 0, themeId: "red" }] });
  const files = [text.slice(0, -3), text.replace("The red", "Rosé"), text.replace(": 1,", ": 2,")].map((text) =>
    Buffer.from(text, "latin1")
  );
  await Promise.all(files.map(async (bytes, i) => {
    const dir = player.write(`${i}`, { "level.json": bytes });
    assert.equal((await player.run(["ids", dir, "--write"])).code, 1);
    assert(bytes.equals(Deno.readFileSync(join(dir, "level.json"))));
  }));
});

Deno.test("the examples of the guides to themes and authoring have no problem", async () => {
  for (const [page, file] of [["themes.md", "skin.ts"], ["authoring.md", "mod.ts"]]) {
    const [, source] = /^```ts\n(.*?)^```/ms.exec(Deno.readTextFileSync(join(ROOT, "docs", page)));
    assertProblems(await validated({ [file]: source }));
  }
});
