import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { map, mod, png, skin } from "../scripts/studio.ts";
import { browserTest, openGame, pixelsOf, until } from "../support/browser.ts";
import { Player } from "../support/cli.ts";
import { countsShown, note, wav, writeSong } from "./songs.ts";

const SMALL = { size: [800, 450] };
const STREAM = Array.from({ length: 2000 }, (_, i) => note(i % 4, 150 * i));

/** Waits until the middle of the first lane, near the top, has a colour. */
function laneIs(page, ...color) {
  return until(
    async () => String((await pixelsOf(page)).at(400 - 0.15 * 450, 30)) === String(color),
    `a lane of ${color}`,
  );
}

const lanes = (color, rest = "") =>
  `playfield.set({ laneWidth: 0.1, laneGap: 0, laneColor: "${color}", noteColor: "#0000" }); ${rest}`;

browserTest("pink notes: a clone of the default skin, with one colour changed, plays through --skin", async () => {
  using player = new Player();
  const { path } = (await player.run(["skin", "clone", "default", "rose", "--json"])).json;
  const script = join(path, "skin.ts");
  Deno.writeTextFileSync(script, readFileSync(script, "utf8").replace('noteColor: "#ffffff"', 'noteColor: "#ff4fa3"'));
  await using game = await openGame(
    player,
    ["--skin", "rose", "--chart", writeSong(player, STREAM), "--autoplay"],
    SMALL,
  );
  await until(async () =>
    (await pixelsOf(game.page)).count((r, g, b) => r > 200 && g < 90 && b > 130 && b < 175) > 1000
  );
});

browserTest("saving a skin reloads it, and an error shows over the last good state until it is fixed", async () => {
  using player = new Player();
  const save = (files) => player.write("skins/mine", files);
  save({ "skin.ts": skin(lanes("#ff0000")) });
  await using game = await openGame(
    player,
    ["--skin", "mine", "--chart", writeSong(player, STREAM), "--autoplay"],
    SMALL,
  );
  const { page } = game;
  await laneIs(page, 255, 0, 0);
  save({ "skin.ts": skin("stage.rect({});") });
  await page.getByText(/skin\.ts:4:\d+ NotCapable: stage\.rect needs the "stage" permission/).waitFor();
  await laneIs(page, 255, 0, 0);
  save({
    "a.png": await png(4, 4, "#00ff00"),
    "skin.ts": skin(lanes("#fff", 'playfield.set({ laneImage: "a.png" });')),
  });
  await laneIs(page, 0, 255, 0);
  assert.equal(await page.getByText("NotCapable").count(), 0);
  save({ "a.png": await png(4, 4, "#0000ff") });
  await laneIs(page, 0, 0, 255);
});

browserTest("a broken skin falls back with a banner, and its problem stays on the Skins and Mods pages", async () => {
  using player = new Player();
  player.write("skins/mine", { "skin.ts": skin("fetch('http://127.0.0.1:1/');") });
  await using game = await openGame(
    player,
    ["--skin", "mine", "--chart", writeSong(player, STREAM), "--autoplay"],
    SMALL,
  );
  const { page } = game;
  await page.locator(".banner").getByText('"default" is played in its place').waitFor();
  await until(async () => Number(await game.hud("pvng.combo/combo").textContent()) > 0);
  await page.keyboard.press("Escape");
  await game.button("Skins").click();
  await page.locator("[data-skin=mine]").getByText(/problem/).waitFor();
  await page.locator(".skin-detail").getByText(/skin\.ts:4:1 NotCapable/).waitFor();
  await game.button("Mods").click();
  await page.locator(".log").getByText(/skin\.ts:4:1 NotCapable/).first().waitFor();
});

browserTest("the banner of problems hides no lane, wherever the skin puts them", async () => {
  using player = new Player();
  const chart = writeSong(player, STREAM);
  for (const x of [0.2, 0.5]) {
    player.write("skins/mine", { "skin.ts": skin(lanes("#ff0000", `playfield.set({ x: ${x}, laneWidht: 1 });`)) });
    await using game = await openGame(player, ["--skin", "mine", "--chart", chart, "--autoplay"], SMALL);
    for (const [width, height] of [[800, 450], [800, 800]]) {
      await game.page.setViewportSize({ width, height });
      const box = await game.page.locator(".banner", { hasText: "laneWidht" }).boundingBox();
      const [left, right] = [x * width - 0.2 * height, x * width + 0.2 * height];
      assert(box.x + box.width <= left || box.x >= right, JSON.stringify({ x, height, box }));
    }
  }
});

browserTest(
  "a map script changes the playfield above the skin and below the player, unless it is turned off",
  async () => {
    using player = new Player();
    player.write("skins/mine", { "skin.ts": skin(lanes("#ff0000")) });
    const change =
      'ctx.on("game.judgement", () => playfield.update({ patch: { laneColor: "#00ff00" }, transitionMs: 200 }));';
    const path = writeSong(player, STREAM, { files: { "map.ts": map(change) } });
    const settings = (values) => player.write("", { "settings.json": JSON.stringify({ version: 1, ...values }) });
    await using game = await openGame(player, ["--skin", "mine", "--chart", path, "--autoplay"], SMALL);
    async function replayed(...color) {
      await game.page.reload();
      await until(async () => Number(await game.hud("pvng.combo/combo").textContent()) > 8);
      assert.deepEqual((await pixelsOf(game.page)).at(400 - 0.15 * 450, 30), color);
    }
    await laneIs(game.page, 0, 255, 0);
    settings({ skinConfig: { mine: { playfield: { laneColor: "#0000ff" } } } });
    await replayed(0, 0, 255);
    settings({ mapScripts: false });
    await replayed(255, 0, 0);
  },
);

browserTest("the game keeps drawing and judging while a script hangs, and names it", async () => {
  using player = new Player();
  const hang = 'ctx.on("game.judgement", () => Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1));';
  player.write("mods/stuck", { "mod.ts": mod("test.stuck", hang) });
  await using game = await openGame(player, ["--chart", writeSong(player, STREAM.slice(0, 40)), "--autoplay"], SMALL);
  await game.page.locator(".banner").getByText(/stuck/).waitFor();
  assert.deepEqual(await countsShown(game.page), [40, 0, 0, 0, 0, 0]);
});

browserTest("the HUD shows scripts' text as text, with their fonts, digit images and stage letters", async () => {
  using player = new Player();
  const markup = "<img src=x onerror=alert(1)>";
  const body = `hud.text({ text: ${JSON.stringify(markup)}, x: 0.1, y: 0.3, font: "junk.ttf" });
    stage.text({ text: "HHHH", x: 0.15, y: 0.6, size: 0.15, color: "#ff00ff" });
    ctx.element("pvng.score/score").configure({ digits: "d-{n}.png" });
    ctx.element("pvng.judgement-display/judgement").configure({ images: { max: "max.png" }, animation: "none" });`;
  const fields = 'permissions: ["stage"], uses: { "pvng.score": "^1", "pvng.judgement-display": "^1" },';
  const digits = await Promise.all([..."0123456789"].map(async (n) => [`d-${n}.png`, await png(8, 16, "#00ff00")]));
  player.write("skins/mine", {
    "skin.ts": skin(body, fields),
    "junk.ttf": "no font",
    "max.png": await png(32, 8, "#ffff00"),
    ...Object.fromEntries(digits),
  });
  await using game = await openGame(
    player,
    ["--skin", "mine", "--chart", writeSong(player, STREAM), "--autoplay"],
    SMALL,
  );
  await game.page.getByText(markup).waitFor();
  assert.equal(await game.page.locator("img").count(), 0);
  for (const color of [[255, 0, 255], [0, 255, 0], [255, 255, 0]]) {
    await until(
      async () => (await pixelsOf(game.page)).count((...pixel) => String(pixel) === String(color)) > 500,
      `${color}`,
    );
  }
  const inked = (await pixelsOf(game.page)).count((r, g, b) => r === 255 && g === 0 && b === 255);
  assert(inked < 4000, `four letters cover ${inked} pixels`);
  await game.page.getByText('Cannot load "junk.ttf": it is damaged').waitFor();
});

browserTest("the Mods page switches a mod off, and names what the skin then lacks", async () => {
  using player = new Player();
  await using game = await openGame(player, [], SMALL);
  const { page } = game;
  await game.hud("pvng.judgement-display/counts").waitFor();
  await game.button("Mods").click();
  await page.getByRole("switch", { name: "Judgements" }).uncheck();
  await page.getByText(
    "Prism Default uses pvng.judgement-display ^1, which is switched off. It goes without: last judgement",
  ).waitFor();
  await page.getByRole("switch", { name: "osu! skin converter" }).uncheck();
  await game.button("Skins").click();
  await game.hud("pvng.score/score").waitFor();
  assert.equal(await game.hud("pvng.judgement-display/counts").count(), 0);
  assert.equal(await page.getByText("Convert an osu! skin").count(), 0);
});

Deno.test("skin preview draws the skin and its HUD", async () => {
  using player = new Player();
  player.write("skins/mine", {
    "skin.ts": skin(lanes("#ff0000", 'hud.box({ width: 0.1, height: 0.1, color: "#00ff00" });')),
  });
  assert.match((await player.run(["skin", "preview", "mine", "--out", "a.jpg"])).stderr, /ends in \.png/);
  const { json } = await player.run(["skin", "preview", "mine", "--keys", "7", "--out", "out/a.png", "--json"]);
  const { at, width, height } = await pixelsOf(json.path);
  assert.deepEqual([width, height, at(640 - 0.34 * 720, 5), at(640 - 0.36 * 720, 5), at(5, 5)], [
    1280,
    720,
    [255, 0, 0],
    [0, 0, 0],
    [0, 255, 0],
  ]);
});

browserTest("a skin's damaged sound is reported in play, and one that is silenced is not", async () => {
  using player = new Player();
  const script = skin(`playfield.set({ hitSound: "silent.wav", comboBreakSound: "junk.wav" });`);
  player.write("skins/mine", { "skin.ts": script, "silent.wav": wav([]), "junk.wav": "junk" });
  const chart = writeSong(player, [note(0, 0), note(0, 100_000)]);
  await using game = await openGame(player, ["--skin", "mine", "--chart", chart, "--autoplay"]);
  await game.page.getByText('Cannot load "junk.wav"').waitFor();
  assert.equal(await game.page.getByText("silent.wav").count(), 0);
});
