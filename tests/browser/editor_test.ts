import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import sharp from "sharp";
import { FIELDS } from "../../runtime/core/playfield/catalog.ts";
import { CHOICE_NAMES, FIELD_NAMES, GROUP_NAMES, SECTION_NAMES } from "../../ui/text/field_names.ts";
import { treeOf } from "../packages/skins.ts";
import { mod } from "../scripts/studio.ts";
import { browserTest, openGame, pixelsOf, storedSettings, until } from "../support/browser.ts";
import { Player, ROOT } from "../support/cli.ts";
import { note, writeSong } from "./songs.ts";

async function openEditor(player, options) {
  const game = await openGame(player, ["--edit"], options);
  const { page } = game;
  await page.locator(".overlay .frame").first().waitFor();
  const easel = await page.locator(".easel").boundingBox();
  async function pointOf(selector, down = 0.5) {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    return [x + width / 2, y + height * down];
  }
  return Object.assign(game, {
    pointOf,
    config: async () => (await storedSettings(player)).skinConfig?.default,
    layer: (name) => page.locator(".layers").getByRole("button", { name, exact: true }),
    field: (name) => page.locator(`[data-field=${name}]`),
    /** Drags by screen heights. */
    async drag([x, y], byX, byY) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + byX * easel.height, y + byY * easel.height, { steps: 3 });
      await page.mouse.up();
    },
    async type(label, text) {
      await page.getByRole("textbox", { name: label, exact: true }).fill(text);
      await page.keyboard.press("Enter");
    },
  });
}

function near(actual, expected, within = 0.004) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
}

const frame = (id) => `[data-frame="${id}"]`;

browserTest("gestures are saved one step each, undone, redone, and applied in play after a restart", async () => {
  using player = new Player();
  const skinFiles = treeOf(join(ROOT, "skins/default"));
  const steps = [undefined];
  {
    await using editor = await openEditor(player);
    const { page, drag, pointOf, config, layer, field, type } = editor;
    const step = async () => {
      const before = JSON.stringify(steps.at(-1));
      await until(async () => JSON.stringify(await config()) !== before, `step ${steps.length}`);
      steps.push(await config());
      return steps.at(-1);
    };
    await page.keyboard.down("Shift");
    await drag(await pointOf(frame("lanes 3"), 0.05), -0.32, 0);
    await page.keyboard.up("Shift");
    near((await step()).playfield.x, 0.5 - 0.32 * 9 / 16);

    await page.mouse.click(...await pointOf(frame("lanes 3"), 0.05));
    await page.getByRole("heading", { name: "Column 4" }).waitFor();
    await drag(await pointOf(frame("lanes 3"), 0.05), 0.37, 0.005);
    const { lanes } = (await step()).playfield;
    near(lanes[3].offsetX, 0.37, 0.015);
    assert.deepEqual([lanes.slice(0, 3), lanes[3].offsetY], [[null, null, null], undefined]);

    await layer("Column 1").click();
    await page.keyboard.down("Shift");
    await page.mouse.move(...await pointOf(frame("lanes 3"), 0.05));
    await page.mouse.down();
    await page.mouse.move(700, 300);
    await page.keyboard.up("Shift");
    await page.getByRole("heading", { name: "Column 4", exact: true }).waitFor();
    await page.getByText("Editing").waitFor();
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await page.getByText("Saved", { exact: true }).waitFor();
    assert.deepEqual(await config(), steps.at(-1));

    await drag(await pointOf(frame("holdEnds 0")), 0.02, 0.1);
    near((await step()).playfield.lanes[0].holdEndOffset, 0.1);

    await page.mouse.click(...await pointOf(frame("pvng.score/score")));
    await type("Options: Colour", "00ff00");
    assert.deepEqual((await step()).elements, { "pvng.score/score": { color: "#00ff00" } });
    await editor.button("Hide Accuracy").click();
    assert.deepEqual((await step()).elements["pvng.accuracy/accuracy"], { visible: false });

    await layer("Column 4").click();
    await editor.button("Images").click();
    const jpeg = await sharp({ create: { width: 8, height: 8, channels: 3, background: "#ff00ff" } }).jpeg().toBuffer();
    await field("note").locator("input[type=file]").setInputFiles({
      name: "Ma note.JPEG",
      mimeType: "image/jpeg",
      buffer: jpeg,
    });
    assert.equal((await step()).playfield.lanes[3].note, "player:Ma note.jpg");
    await until(async () =>
      (await pixelsOf(page.locator(".easel"))).count((r, g, b) => r > 250 && g < 5 && b > 250) > 1000
    );

    for (const [keys, states] of [["Control+z", steps.slice(0, -1).reverse()], ["Control+Shift+z", steps.slice(1)]]) {
      for (const state of states) {
        await page.keyboard.press(keys);
        await until(async () => JSON.stringify(await config()) === JSON.stringify(state), keys);
      }
    }
    await editor.server.stop("SIGKILL");
  }
  assert.deepEqual(treeOf(join(ROOT, "skins/default")), skinFiles);

  await using game = await openGame(player, ["--chart", writeSong(player, [note(3, 0, 600_000)]), "--autoplay"]);
  const noteX = 640 + (-0.32 + 1.5 * 62 / 480 + steps.at(-1).playfield.lanes[3].offsetX) * 720;
  await until(async () => {
    const [r, g, b] = (await pixelsOf(game.page)).at(noteX, 399 / 480 * 720);
    return r > 250 && g < 5 && b > 250;
  }, "the imported image, on the moved column's receptor");
  assert.ok((await pixelsOf(game.page)).count((r, g, b) => r + b === 0 && g === 255) > 1000, "the green score");
  await game.hud("pvng.score/score").waitFor();
  assert.equal(await game.hud("pvng.accuracy/accuracy").textContent(), "");
});

browserTest("handles, typed centres, snapping, nudges and Delete hold under zoom and rotation", async () => {
  using player = new Player();
  await using editor = await openEditor(player);
  const { page, drag, pointOf, config, layer, type } = editor;
  const playfield = (test) =>
    until(async () => test((await config())?.playfield ?? {}) && (await config()).playfield, String(test));
  const centre = await pointOf(frame("playfield"));

  await drag(await pointOf('[data-handle="1 1"]'), -0.129, -0.25);
  near((await playfield(({ zoom }) => zoom)).zoom, 0.75, 0.01);
  await page.keyboard.press("Delete");
  await until(async () => await config() === undefined);
  await type("Position: Zoom", "0,5");
  await until(async () => (await page.locator(frame("playfield")).getAttribute("height")) === "0.5");
  const [knobX, knobY] = await pointOf("[data-handle=turn]");
  await drag([knobX, knobY], 0.3, (centre[1] - knobY) / (await page.locator(".easel").boundingBox()).height + 0.01);
  assert.equal((await playfield(({ rotation }) => rotation)).rotation, 90);

  await layer("Column 1").click();
  await layer("Column 2").click({ modifiers: ["Control"] });
  await type("Centre X", "100");
  const { lanes } = await playfield(({ lanes }) => lanes);
  near(lanes[0].offsetY, 540 / 720 / 0.5);
  assert.deepEqual(lanes[1], lanes[0]);
  await until(async () => await page.getByRole("textbox", { name: "Centre X" }).inputValue() === "100");

  await layer("Score").click();
  const [x, y] = await pointOf(frame("pvng.score/score"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(centre[0] + 3, y + 60, { steps: 3 });
  await page.locator(".overlay .guide").first().waitFor({ state: "attached" });
  await page.mouse.up();
  await until(async () => Math.abs((await pointOf(frame("pvng.score/score")))[0] - centre[0]) < 1);
  const before = (await until(async () => (await config()).elements["pvng.score/score"])).y;
  await page.keyboard.press("Shift+ArrowDown");
  await until(async () => Math.abs((await config()).elements["pvng.score/score"].y - before - 10 / 720) < 1e-4);
});

browserTest("wild values get a message and change nothing; one key count can be tuned alone and baked", async () => {
  using player = new Player();
  await using editor = await openEditor(player);
  const { page, config, field, type, button } = editor;
  const search = (text) => page.getByLabel("Search fields").fill(text);
  const resolved = async (id, keys) => (await player.run(["skin", "resolve", id, "--keys", keys, "--json"])).json;
  await type("Position: Zoom", "1e9");
  await field("zoom").getByText("Use a number from 0.1 to 4").waitFor();
  await search("notes image");
  const file = (name, buffer) =>
    field("note").locator("input[type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
  await file("a.png", Buffer.from("not an image"));
  await field("note").getByText("it is not a PNG or JPEG or WEBP image").waitFor();
  await type("Notes: Image", "../../a.png");
  await field("note").getByText("This field does not take that").waitFor();
  assert.equal(await config(), undefined);

  await file(
    "a.webp",
    await sharp({ create: { width: 8, height: 8, channels: 3, background: "#f00" } }).webp().toBuffer(),
  );
  await field("note").getByText("You", { exact: true }).waitFor();
  await button("4K only").click();
  await search("noteColor");
  await field("noteColor").getByText("Skin").waitFor();
  await button("Pick Notes: Colour").click();
  await page.getByRole("slider", { name: "Alpha" }).click();
  await field("noteColor").getByText("You · 4K").waitFor();
  const { noteColor } = (await until(async () => (await config()).keyCounts[4])).playfield;
  assert.match(noteColor, /^#ffffff[78].$/);
  await page.keyboard.press("Escape");
  await page.locator(".picker").waitFor({ state: "detached" });
  const before = await config();
  for (const key of ["ArrowDown", "Backspace"]) await page.keyboard.press(key);
  await search("notes image");
  await button("Reset Notes: Image").press("Enter");
  await field("note").getByText("Default", { exact: true }).waitFor();
  assert.equal(await field("note").locator(".control :focus").count(), 1);
  assert.equal(await button("Reset Notes: Image").count(), 0);
  await until(async () => (await config()).keyCounts[4].fromSkin);
  assert.deepEqual((await config()).keyCounts[4].playfield, before.keyCounts[4].playfield);
  await search("noteColor");
  await button("Hide Combo").click();
  await page.getByLabel("Key count", { exact: true }).selectOption("7K");
  await page.locator(frame("lanes 6")).waitFor();
  await field("noteColor").getByText("Skin").waitFor();

  const red = async () => (await pixelsOf(page.locator(".easel"))).count((r, g, b) => r > 240 && g + b < 20);
  await until(red);
  await page.locator(".easel").focus();
  await page.keyboard.down("c");
  await until(async () => await red() === 0);
  await page.keyboard.up("c");
  await until(red);
  const score = await editor.hud("pvng.score/score").textContent();
  await page.keyboard.press("p");
  await until(async () => await editor.hud("pvng.score/score").textContent() !== score);

  await button("Save as new skin").click();
  await type("Name", 'Red "one"');
  await page.getByText('Created “Red "one"”').waitFor();
  assert.deepEqual((await player.run(["skin", "check", "red-one", "--json"])).json, { ok: true, problems: [] });
  for (const keys of ["4", "7"]) {
    const [baked, edited] = [await resolved("red-one", keys), await resolved("default", keys)];
    assert.equal(JSON.stringify(baked), JSON.stringify(edited).replaceAll("player:a.webp", "imported/a.webp.png"));
    assert.equal(baked.lanes[0].noteColor, keys === "4" ? noteColor : "#ffffff");
  }
  assert.equal((await player.run(["skin", "export", "red-one", "--out", "."])).code, 0);
});

browserTest(
  "Settings shows the lane cover and opens its tab, and offers only the options that have no place",
  async () => {
    using player = new Player();
    await using game = await openGame(player);
    const { page, button } = game;
    await button("Settings").click();
    await button("Video").click();
    await page.getByText("As the skin says").waitFor();
    assert.equal(await page.locator(".settings").getByRole("button", { name: "Mods" }).count(), 0);

    const options =
      '{ loud: { type: "boolean", default: false, player: true }, inner: { type: "boolean", default: false } }';
    const elements = `elements: { loose: { options: ${options} }, placed: { place: {}, options: ${options} } },`;
    player.write("mods/a", {
      "mod.ts": mod("test.a", 'hud.text({ element: "loose", text: "a", visible: { option: "loud" } });', elements),
    });
    await button("Open in the skin editor").click();
    await page.getByRole("switch", { name: "Lane cover: Shown" }).check();
    await page.getByRole("textbox", { name: "Lane cover: Size" }).fill("0.45");
    await page.keyboard.press("Enter");
    await button("Done").click();
    await page.getByText("On, 45%").waitFor();

    await page.locator(".settings").getByRole("button", { name: "Mods" }).click();
    await page.getByRole("switch", { name: "Loud" }).check();
    assert.equal(await page.getByRole("switch").count(), 1);
    await button("Songs").click();
    await game.hud("test.a/loose").waitFor();
  },
);

Deno.test("every field, group, section and choice has a name in both languages", () => {
  const named = (table, id) => table.some(([english, french, ids]) => english && french && ids.split(" ").includes(id));
  for (const [name, { group, section, choices = [] }] of Object.entries(FIELDS)) {
    assert.ok(named(FIELD_NAMES, name) && named(GROUP_NAMES, group) && named(SECTION_NAMES, section), name);
    for (const choice of choices) assert.ok(named(CHOICE_NAMES, choice), choice);
  }
});

for (const [locale, sample] of [["en-GB", "Columns: Gap"], ["fr-FR", "Colonnes: Écart"]]) {
  browserTest(`every field of the catalog and every widget option has a labelled control, in ${locale}`, async () => {
    using player = new Player();
    await using editor = await openEditor(player, { locale });
    const { page } = editor;
    const seen = new Map();
    for (const layer of await page.locator(".layer > .grow").all()) {
      await layer.dispatchEvent("click");
      for (let tab = 0; tab === 0 || tab < await page.locator(".tabs button").count(); tab++) {
        if (await page.locator(".tabs").count()) await page.locator(".tabs button").nth(tab).dispatchEvent("click");
        const rows = await page.locator(".field").evaluateAll((rows) =>
          rows.map((
            row,
          ) => [row.dataset.field, row.querySelector(".control :is(input, select):not([hidden])")?.ariaLabel])
        );
        for (const [name, label] of rows) seen.set(name, label);
      }
    }
    const { elements } = (await player.run(["skin", "resolve", "default", "--json"])).json;
    for (const name of [...Object.keys(FIELDS), ...Object.values(elements).flatMap(Object.keys)]) {
      const naming = FIELD_NAMES.find(([, , ids]) => ids.split(" ").includes(name));
      assert.ok(seen.get(name)?.includes(naming[locale === "fr-FR" ? 1 : 0]), name);
    }
    assert.equal(seen.get("laneGap"), sample);
    if (locale !== "fr-FR") return;

    await page.locator(".layer > .grow").first().dispatchEvent("click");
    await editor.button("Couleurs").click();
    await editor.button("Net (adapté au daltonisme)").waitFor();
    await editor.button("Images").click();
    for (const [size, cause] of [[9, /PNG, JPEG ou WebP .* 2048 px/], [5 * 2 ** 20, /le fichier dépasse 4 Mio/]]) {
      const file = { name: "a.png", mimeType: "image/png", buffer: Buffer.alloc(size) };
      await editor.field("note").locator("input[type=file]").setInputFiles(file);
      await editor.field("note").getByText(cause).waitFor();
    }
  });
}

browserTest("the editor stays open, and in motion, for longer than its chart lasts", async () => {
  using player = new Player();
  const init = `globalThis.skippedMs = 0;
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (draw) => request((nowMs) => draw(nowMs + skippedMs));
    const now = performance.now.bind(performance);
    performance.now = () => now() + skippedMs;`;
  await using editor = await openEditor(player, { init });
  const { page } = editor;
  await editor.button("Motion (P)").click();
  const shot = () => page.locator(".easel").screenshot();
  for (let lap = 0; lap < 2; lap++) {
    await page.evaluate("skippedMs += 60_000, new Promise(requestAnimationFrame)");
    const before = await shot();
    await until(async () => !before.equals(await shot()));
  }
  await editor.button("Motion (P)").click();
  await page.locator(".overlay .frame").first().waitFor();
});
