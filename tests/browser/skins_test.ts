import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ini, picture } from "../converter/osu_skin.ts";
import { namesIn, script } from "../packages/skins.ts";
import { browserTest, openGame, pixelsOf, storedSettings, until } from "../support/browser.ts";
import { Player } from "../support/cli.ts";
import { makeZip } from "../support/zip.ts";

async function choose(game, button, name, bytes) {
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.button(button).click()]);
  await chooser.setFiles({ name, mimeType: "application/zip", buffer: Buffer.from(bytes) });
}

/** Drops a file as Chromium gives it, or an address as WebKitGTK does. */
function drop(page, what) {
  return page.evaluate(({ name, bytes, address }) => {
    const dataTransfer = new DataTransfer();
    if (address) dataTransfer.setData("text/html", `<a style="color: black">${address}</a>`);
    else dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, what);
}

browserTest("every button of the Skins page does its job", async () => {
  using player = new Player();
  const opener = `#!/bin/sh\necho "$1" > "${player.dir}/opened"\n`;
  Deno.chmodSync(join(player.write("bin", { "opener": opener }), "opener"), 0o755);
  await using game = await openGame(player, [], { env: { BROWSER: join(player.dir, "bin/opener"), DISPLAY: "" } });
  const { page, button } = game;
  const card = (id) => page.locator(`[data-skin="${id}"]`);
  const dialog = page.getByRole("dialog");
  const green = 'setup() { playfield.set({ laneColor: "#00ff00" }); }';
  await button("Skins").click();
  await card("default").getByText("In use").waitFor();
  await card("aurora").getByText("stage").waitFor();
  await until(() => card("default").locator("img").evaluate((image) => image.naturalWidth));

  await choose(game, "Import", "evil.zip", await makeZip({ "skin.ts": script("evil"), "../a.png": "x" }));
  await page.getByText('Cannot import "evil.zip": "../a.png" leaves').waitFor();
  await choose(
    game,
    "Import",
    "néon.zip",
    await makeZip({ "skin.ts": script("neon", `author: "<b>Me</b>", ${green}`) }),
  );
  await card("néon").getByText("1.2.3 · by <b>Me</b>").waitFor();
  const lanePixels = async () =>
    (await pixelsOf(page.locator(".preview"))).count((r, g, b) => r + b === 0 && g === 255);
  const fourLanes = await until(lanePixels);
  await page.getByLabel("Key count").selectOption("8K");
  await until(async () => await lanePixels() > 1.5 * fourLanes);

  await page.locator(".skin-detail").getByRole("button", { name: "Use", exact: true }).click();
  await card("néon").getByText("In use").waitFor();
  assert.equal((await storedSettings(player)).skin, "néon");

  await button("Export").click();
  await dialog.getByLabel("Folder", { exact: true }).fill(player.write("out", { "sub/a.txt": "" }));
  await page.keyboard.press("Enter");
  await button("sub").click();
  await button("Export here").click();
  await page.getByText("Exported to").waitFor();
  assert.deepEqual(namesIn(join(player.dir, "out/sub")), ["a.txt", "néon.zip"]);

  await button("Uninstall").click();
  await button("Cancel").click();
  await button("Uninstall").click();
  await dialog.getByRole("button", { name: "Uninstall" }).click();
  await card("néon").waitFor({ state: "detached" });
  await button("Undo").click();
  await card("néon").getByText("In use").waitFor();

  await button("Customise").click();
  await page.locator(".overlay .frame").first().waitFor();
  await page.keyboard.press("ArrowLeft");
  await button("Done").click();
  await card("néon").getByText("Customised · 1").waitFor();
  await button("Reset").click();
  await dialog.getByRole("button", { name: "Reset" }).click();
  await card("néon").getByText("Customised").waitFor({ state: "detached" });
  assert.deepEqual((await storedSettings(player)).skinConfig, {});
  await button("Undo").click();
  await card("néon").getByText("Customised · 1").waitFor();

  player.write("skins", { "late/skin.ts": script("late"), "stray/readme.txt": "" });
  await button("Reload").click();
  await card("late").waitFor();
  await page.getByText('"stray" is skipped').waitFor();

  await button("Open folder").click();
  if (Deno.build.os !== "linux") return;
  await until(() =>
    existsSync(join(player.dir, "opened")) && Deno.readTextFileSync(join(player.dir, "opened")).includes("skins")
  );
});

browserTest(
  "an osu! skin is shown before it is created, whether it is chosen, dropped, or dropped as an address",
  async () => {
    using player = new Player();
    const files = {
      "skin.ini": `${ini("ColumnWidth: 60,60,60,60")}[Mania]\nKeys: 7\n[General]\nName: Red\n`,
      "mania-note1.png": await picture(64, 32),
      "scorebar-bg.png": await picture(4, 4),
    };
    const osk = await makeZip(files);
    await using game = await openGame(player);
    const { page, button } = game;
    const dialog = page.getByRole("dialog");
    async function shown() {
      await dialog.getByText("The health bar's images").waitFor();
      assert.deepEqual(await dialog.locator(".segments button").allTextContents(), ["4K", "7K"]);
      await until(async () =>
        (await pixelsOf(dialog.locator(".preview"))).count((r, g, b) => r === 255 && g + b === 0) > 300
      );
    }
    await page.locator(".songs").waitFor();
    await drop(page, { name: "Red.osk", bytes: [...osk] });
    await shown();
    await button("Cancel").click();
    assert.deepEqual(namesIn(join(player.dir, "skins")), []);

    await drop(page, { address: pathToFileURL(join(player.write("my skins", { "é.osk": osk }), "é.osk")).href });
    await shown();
    await button("Close").click();
    await choose(game, ".osk", "Red.osk", osk);
    await shown();
    await button("Cancel").click();

    await button("Folder").click();
    await dialog.getByLabel("Folder", { exact: true }).fill(player.write("Red", files));
    await button("Convert this folder").click();
    await shown();
    await button("Create the skin").click();
    await button("Open in the skin editor").click();
    await page.locator(".editor").getByRole("heading", { name: "Red" }).waitFor();
    assert.deepEqual(namesIn(join(player.dir, "skins")), ["red"]);
  },
);

browserTest("switching skins many times leaves no more on the graphics card", async () => {
  using player = new Player();
  const init = `globalThis.held = new Set();
    for (const kind of ["Texture", "Buffer", "Program", "VertexArray"]) {
      const gl = WebGL2RenderingContext.prototype;
      const [create, remove] = [gl["create" + kind], gl["delete" + kind]];
      gl["create" + kind] = function () { const made = create.call(this); return held.add(made), made; };
      gl["delete" + kind] = function (made) { held.delete(made); remove.call(this, made); };
    }`;
  for (const [id, color] of [["green", "#00ff00"], ["blue", "#0000ff"]]) {
    player.write(`skins/${id}`, { "skin.ts": script(id, `setup() { playfield.set({ laneColor: "${color}" }); }`) });
  }
  await using game = await openGame(player, [], { init, size: [960, 540] });
  const { page, button } = game;
  await button("Skins").click();
  const counts = [];
  for (let round = 0; round < 8; round++) {
    for (const [id, channel] of [["green", 1], ["blue", 2]]) {
      await page.locator(`[data-skin=${id}]`).click();
      const isLane = (...color) => color.every((value, i) => i === channel ? value > 200 : value < 60);
      await until(async () => (await pixelsOf(page.locator(".preview"))).count(isLane) > 1000);
    }
    counts.push(await page.evaluate("held.size"));
  }
  assert.ok(counts[0] > 0 && counts.at(-1) <= counts[1], `${counts}`);
});

browserTest("in French, a refusal says what it means, above the host's detail", async () => {
  using player = new Player();
  await using game = await openGame(player, [], { locale: "fr-FR" });
  await game.button("Skins").click();
  await choose(game, "Importer", "a.zip", await makeZip({ "skin.ts": script("a"), "../a.png": "" }));
  const toast = game.page.locator(".toast", { hasText: "Le nom ou le chemin d'un fichier n'est pas accepté" });
  assert.match(await toast.locator("[lang=en]").textContent(), /"\.\.\/a\.png" leaves the folder/);
});
