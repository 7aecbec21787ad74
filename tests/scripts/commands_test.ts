import assert from "node:assert/strict";
import { join } from "node:path";
import { Player } from "../support/cli.ts";
import { png, skin } from "./studio.ts";

Deno.test("skin new writes a skin that runs and type-checks by itself, and never over another", async () => {
  using player = new Player();
  const path = join(player.dir, "skins/neon");
  assert.deepEqual((await player.run(["skin", "new", "neon", "--json"])).json, { id: "neon", path });
  assert.match(Deno.readTextFileSync(join(path, "skin.ts")), /id: "neon",\s+name: "neon"/);
  assert.deepEqual((await player.run(["skin", "check", "neon", "--json"])).json, { ok: true, problems: [] });

  const typeCheck = () => new Deno.Command(Deno.execPath(), { args: ["check", "skin.ts"], cwd: path }).output();
  assert((await typeCheck()).success);
  Deno.writeTextFileSync(join(path, "skin.ts"), "playfield.set({ laneWidht: 1 });", { append: true });
  assert.match(new TextDecoder().decode((await typeCheck()).stderr), /Did you mean to write 'laneWidth'/);

  for (const [id, code] of [["neon", "DuplicateId"], ["../up", "InvalidId"]]) {
    const refused = await player.run(["skin", "new", id, "--json"]);
    assert.deepEqual([refused.code, refused.json.problems[0].code], [1, code]);
  }
});

Deno.test("skin check prints each problem with its place, and exits with 1", async () => {
  using player = new Player();
  player.write("work", { "skin.ts": skin(`ctx.on("game.beat", () => {\n    stage.rect();\n});`) });
  const message = `stage.rect needs the "stage" permission: add permissions: ["stage"] to defineSkin`;
  const { code, stdout, stderr } = await player.run(["skin", "check", "work"]);
  assert.deepEqual([code, stdout, stderr], [1, "", `skin.ts:5:5 NotCapable: ${message}\n`]);
  assert.deepEqual((await player.run(["skin", "check", "work", "--json"])).json, {
    ok: false,
    problems: [{ severity: "error", code: "NotCapable", message, file: "skin.ts", line: 5, column: 5 }],
  });
});

Deno.test("skin check prints what the skin logs, and tells a warning from an error", async () => {
  using player = new Player();
  player.write("work", {
    "skin.ts": skin(`console.log(play.columns + "%d"); playfield.set({ laneWidth: 70 });`),
  });
  const { code, stdout, stderr } = await player.run(["skin", "check", "work"]);
  assert.deepEqual([code, stdout.split("\n").slice(0, 4)], [0, ["4%d", "5%d", "6%d", "7%d"]]);
  assert.match(stderr, /^Warning: skin\.ts:4:\d+ OutOfRange: playfield.set: laneWidth is 70/);
});

Deno.test("an imported skin that refers to the SDK gets it beside it", async () => {
  using player = new Player();
  const { path } = (await player.run(["skin", "new", "neon", "--json"])).json;
  await player.run(["skin", "export", "neon", "--out", "."]);
  const imported = (await player.run(["skin", "import", "neon.zip", "--json"])).json;
  const sdkOf = (dir) => Deno.readTextFileSync(join(dir, ".prism/prism.d.ts"));
  assert.notEqual(imported.path, path);
  assert.equal(sdkOf(imported.path), sdkOf(path));
});

Deno.test("skin resolve shows a copy of the default skin with pink notes, under the player's layer", async () => {
  using player = new Player();
  const script = join((await player.run(["skin", "clone", "default", "rose", "--json"])).json.path, "skin.ts");
  Deno.writeTextFileSync(script, Deno.readTextFileSync(script).replace(`noteColor: "#ffffff"`, `noteColor: "#ff4fa3"`));
  const rose = { playfield: { lanes: [{ noteColor: "#00f" }] }, elements: { "pvng.counters/hits": { visible: true } } };
  player.write("", { "settings.json": JSON.stringify({ version: 1, skinConfig: { rose } }) });
  const { json: { playfield, lanes, elements } } = await player.run([
    "skin",
    "resolve",
    "rose",
    "--keys",
    "4",
    "--json",
  ]);
  assert.deepEqual(lanes.map(({ noteColor }) => noteColor), ["#00f", "#ff4fa3", "#ff4fa3", "#ff4fa3"]);
  assert.equal(playfield.laneWidth.toFixed(3), "0.129");
  assert.deepEqual(["hits", "misses"].map((name) => elements[`pvng.counters/${name}`].visible), [true, false]);
});

Deno.test("skin check reads sounds, the HUD's images and fonts, and its tiers", async () => {
  using player = new Player();
  const body = `hud.image({ image: "f-{n}.png", frames: 2, tier: "marvelous" });
    hud.text({ font: "a.ttf" });
    playfield.set({ hitSound: "hit.wav", comboBreakSound: "padded.mp3" });
    ctx.element("pvng.judgement-display/judgement").configure({ images: { max: "wide.png" } });`;
  player.write("work", {
    "skin.ts": skin(body, 'uses: { "pvng.judgement-display": "^1" },'),
    ...{
      "f-0.png": await png(4, 4, "#fff"),
      "f-1.png": "junk",
      "a.ttf": "junk",
      "hit.wav": `RIFF0000WEBP${"junk".repeat(20)}`,
      "padded.mp3": new Uint8Array([...Array(64).fill(0), 0xff, 0xfb, 0x90, 0]),
      "wide.png": await png(3000, 4, "#fff"),
    },
  });
  const { problems } = (await player.run(["skin", "check", "work", "--json"])).json;
  assert.deepEqual(problems.map(({ code, file }) => `${code} ${file}`).sort(), [
    "BadFont a.ttf",
    "BadImage f-1.png",
    "BadImage wide.png",
    "BadSound hit.wav",
    "UnknownTier skin.ts",
  ]);
});
