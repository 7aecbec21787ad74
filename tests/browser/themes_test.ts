import { AxeBuilder } from "@axe-core/playwright";
import assert from "node:assert/strict";
import { join } from "node:path";
import { GAME_THEMES } from "../../runtime/core/theme/game_themes.ts";
import { namesIn, treeOf } from "../packages/skins.ts";
import { png, skin } from "../scripts/studio.ts";
import { browserTest, openGame, pixelsOf, storedSettings, until } from "../support/browser.ts";
import { Player } from "../support/cli.ts";
import { note, writeSong } from "./songs.ts";

const THEMED = skin(
  `playfield.set({ laneWidth: 0.1, laneGap: 0, laneColor: "theme:9", noteColor: "#ff0000", note: null });
  hud.box({ y: 0.5, width: 0.1, height: 0.1, color: "theme:9" });
  stage.rect({ x: 0, y: 0.7, anchor: "topLeft", width: 0.2, height: 0.2, colorTopLeft: "theme:9", colorBottomRight: "#0000" });`,
  'permissions: ["stage"],',
);

browserTest("a theme is made and keyed, and the lanes, the HUD and the stage change with it in play", async () => {
  using player = new Player();
  player.write("skins/mine", { "skin.ts": THEMED });
  const chart = writeSong(player, [note(3, 0), note(3, 100_000)]);
  const songFiles = treeOf(join(chart, ".."));
  await using game = await openGame(player, ["--skin", "mine", "--chart", chart, "--autoplay"]);
  const { page, button } = game;
  async function colorIs(...color) {
    const near = (pixel) => pixel.every((channel, i) => Math.abs(channel - color[i]) <= 6);
    await until(async () => {
      const { at } = await pixelsOf(page);
      return [at(540, 100), at(20, 400), at(0, 504)].every(near);
    }, `${color} on the lane, the box and the corner`);
  }
  async function type(name, text) {
    await page.getByRole("textbox", { name, exact: true }).fill(text);
    await page.keyboard.press("Enter");
  }
  const level = () =>
    until(() => page.getByText("Saved", { exact: true }).isVisible()).then(() =>
      JSON.parse(
        new TextDecoder().decode(Object.values(treeOf(join(player.dir, "levels"))).find(({ length }) => length > 0)),
      )
    );
  await colorIs(255, 255, 255);
  assert.ok((await pixelsOf(page)).at(143, 647)[0] < 6);
  await page.keyboard.press("Escape");
  await button("Themes of this map").click();

  for (const [name, color, timeMs] of [["Red", "f00", "20000"], ["Blue", "00f", "60000"]]) {
    await button("Create").click();
    await page.getByLabel("Theme name").fill(name);
    await button("Slot 9").click();
    await page.getByRole("slider", { name: "Colour wheel" }).click({ position: { x: 120, y: 60 } });
    await type("Colour: 9", color);
    if (name === "Red") await page.getByLabel("Slot name").fill("Lane");
    await button("Save").click();
    await button("Add a key here").click();
    await page.getByLabel("Theme", { exact: true }).selectOption(name);
    await type("Time", timeMs);
  }
  await page.getByLabel("Blend towards it").selectOption("Ease in");
  await page.getByText("With “Red”, notes are hard to see in columns 1, 2, 3, 4").waitFor();
  const { x, y } = await button("Blue, 1:00").boundingBox();
  await page.mouse.move(x + 12, y + 12);
  await page.mouse.down();
  await page.mouse.move(x + 200, y, { steps: 2 });
  await page.mouse.up();
  assert.ok((await level()).themeKeys[1].timeMs > 70_000);
  await page.keyboard.press("Control+z");
  const before = await until(async () => (await level()).themeKeys[1].timeMs === 60_000 && level());
  assert.deepEqual([before.themes[0].slotNames[9], before.themes[1].slotNames], ["Lane", null]);

  await button("Red").click();
  await button("Regenerate").click();
  await type("Colour: 0", "nonsense");
  await page.keyboard.press("Escape");
  await page.getByText("Write a colour as").waitFor({ state: "detached" });
  assert.equal(await page.getByRole("dialog").count(), 1);
  await page.keyboard.press("Escape");
  await button("Discard").waitFor();
  await page.keyboard.press("Escape");
  await button("Discard").waitFor({ state: "detached" });
  await button("Save").click();
  const after = await until(async () => (await level()).themes[0].id !== before.themes[0].id && level());
  assert.equal(after.themeKeys[0].themeId, after.themes[0].id);

  await button("Export “Blue”").click();
  await page.getByText("“Blue” is in the theme library").waitFor();
  await button("Import").click();
  await page.getByRole("listitem").filter({ hasText: "Device" }).getByText("In the level").waitFor();
  await button("Import Balanced").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete Blue" }).click();
  await until(() => namesIn(join(player.dir, "resources/themes")).every((name) => !name.endsWith(".json")));
  await button("Close").click();
  assert.equal((await until(async () => (await level()).themes[2])).name, "Balanced");
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  assert.deepEqual(
    violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map((
      { id, nodes },
    ) => [id, nodes[0].html]),
    [],
  );

  const file = join(player.dir, "levels", namesIn(join(player.dir, "levels"))[0], "level.json");
  const outside = Deno.readTextFileSync(file).replace('"Balanced"', '"Outside"');
  Deno.writeTextFileSync(file, outside);
  await button("Delete Balanced").click();
  await page.getByText("Not saved", { exact: true }).waitFor();
  await button("Done").click();
  await button("Stay").click();
  await button("Done").click();
  await button("Reload").click();
  await button("Outside").waitFor();
  assert.equal(Deno.readTextFileSync(file), outside);
  await page.keyboard.press("Control+z");
  await until(async () => (await level()).themes.length === 2);

  await button("Red, 0:20").click();
  await button("Pick the skin's colours at this key").click();
  await button("Pick Columns: Colour").click();
  assert.deepEqual(await page.locator(".slot-picker li").allInnerTexts(), ["Red 0:20\nLane", "Blue 1:00\n(unnamed)"]);
  await button("Slot 10").click();
  await until(async () => (await storedSettings(player)).skinConfig?.mine?.playfield.laneColor === "theme:10");
  await page.keyboard.press("Control+z");
  await button("Done").click();
  await page.locator(".level-editor").getByRole("button", { name: "Done" }).click();

  await button("Autoplay").click();
  await colorIs(255, 0, 0);
  await page.keyboard.press("Space");
  await page.mouse.move(600, 300);
  await button("Pause").or(button("Resume")).waitFor();
  if (await button("Pause").isVisible()) await button("Pause").click();
  await page.getByRole("slider", { name: "Position" }).fill("40000");
  await colorIs(223, 0, 32);
  assert.deepEqual(treeOf(join(chart, "..")), songFiles);
});

browserTest("one click recolours a skin, and the editor chooses a variant of its images", async () => {
  using player = new Player();
  const images = { "art/lane.png": await png(4, 4, "#fff"), "art.night/lane.png": await png(4, 4, "#00f") };
  player.write("skins/mine", {
    "skin.ts": skin('playfield.set({ laneColor: "theme:37", laneImage: "art/lane.png" });'),
    ...images,
  });
  await using game = await openGame(player, ["--skin", "mine"]);
  const { page, button } = game;
  const count = async (selector, test) => (await pixelsOf(page.locator(selector))).count(test);
  await button("Skins").click();
  await button("Balanced").click();
  await page.locator("[data-skin=mine]").getByText("Customised").waitFor();
  await until(async () => await count(".preview", (r, g) => g > r + 60) > 10_000, "green lanes");
  await button("Customise").click();
  await button("Images").click();
  await button("night").click();
  await until(async () => await count(".easel", (r, g, b) => r + g === 0 && b > 60) > 10_000, "blue lanes");
  const { theme, variants } = (await storedSettings(player)).skinConfig.mine;
  assert.deepEqual([theme.id, variants], ["balanced", { art: "night" }]);
});

browserTest("a key takes one of the game's themes in one step, in a level that has none", async () => {
  using player = new Player();
  const chart = writeSong(player, [note(3, 0), note(3, 100_000)]);
  await using game = await openGame(player, ["--chart", chart, "--autoplay"]);
  const { page, button } = game;
  await game.phase("playing");
  await page.keyboard.press("Escape");
  await button("Themes of this map").click();
  await button("Add a key here").click();
  const keyOf = ({ name }) => page.getByRole("group", { name: "Theme keys" }).getByRole("button", { name });
  await keyOf(GAME_THEMES[0]).waitFor();
  const choice = page.getByLabel("Theme", { exact: true });
  const offered = `${GAME_THEMES[1].name} (the game's)`;
  await choice.selectOption(offered);
  await keyOf(GAME_THEMES[1]).waitFor();
  assert.ok(!(await choice.locator("option").allTextContents()).includes(offered));
  await button(/^Undo/).click();
  await keyOf(GAME_THEMES[0]).waitFor();
  assert.ok((await choice.locator("option").allTextContents()).includes(offered));
});
