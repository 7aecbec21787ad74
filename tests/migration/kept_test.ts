import assert from "node:assert/strict";
import * as fc from "fast-check";
import { customisationOf, skinConfigOf, withSkinConfig } from "../../runtime/core/settings/skin_config.ts";
import { storedSettings } from "../support/browser.ts";
import { Player } from "../support/cli.ts";
import { openHost, RED } from "../theme/themes.ts";

const STORED = {
  playfield: { x: 0.2, glow: 1, noteSize: { depth: 1 }, lanes: [null, { sparkle: true }] },
  elements: { "gone/dial": { a: 1 } },
  keyCounts: { 7: { playfield: { glow: 2 } }, 40: { playfield: { x: 1 } } },
  theme: { ...RED, colors: [...RED.colors, "#fff"] },
  sounds: { on: true },
};
const saved = (config) => withSkinConfig({}, "default", JSON.parse(JSON.stringify(config))).skinConfig.default;

Deno.test("what is not understood goes back where it was, unless the player gives that value anew", () => {
  const config = skinConfigOf({ skinConfig: { default: STORED } }, "default");
  assert.deepEqual([config.playfield, config.theme], [{ x: 0.2, lanes: [null, {}] }, undefined]);
  const noteSize = { width: 1, height: 1 };
  assert.deepEqual(saved({ ...config, playfield: { noteSize, lanes: [{ width: 0.1 }] }, keyCounts: {}, theme: RED }), {
    ...STORED,
    playfield: { glow: 1, noteSize, lanes: [{ width: 0.1 }, { sparkle: true }] },
    theme: RED,
  });
});

Deno.test("unknown values survive a save from the editor, and the undoing of a reset", async () => {
  using player = new Player();
  player.write("", { "settings.json": JSON.stringify({ version: 1, skinConfig: { default: STORED } }) });
  await using game = await openHost(player);
  const { config } = await game.ask("readSkinConfig");
  config.playfield.x = 0.3;
  await game.ask("saveSkinConfig", { skinId: "default", config });
  const { before } = await game.ask("resetSkinConfig", { skinId: "default" });
  assert.equal(customisationOf((await game.ask("readSkinConfig")).config), undefined);
  await game.ask("saveSkinConfig", { skinId: "default", config: before });
  const { playfield, sounds, theme } = (await storedSettings(player)).skinConfig.default;
  assert.deepEqual([playfield, sounds, theme], [{ ...STORED.playfield, x: 0.3 }, STORED.sounds, STORED.theme]);
});

Deno.test("a configuration that is nested too deep is refused, and the stored one stays", async () => {
  using player = new Player();
  player.write("", { "settings.json": JSON.stringify({ version: 1, skinConfig: { default: STORED } }) });
  await using game = await openHost(player);
  const config = { other: JSON.parse(`${'{"a":'.repeat(40)}1${"}".repeat(40)}`) };
  await assert.rejects(game.ask("saveSkinConfig", { skinId: "default", config }), /nested more than 32 deep/);
  assert.deepEqual((await storedSettings(player)).skinConfig.default, STORED);
});

Deno.test("reading and saving any stored configuration changes nothing in how it reads", async () => {
  const key = fc.constantFrom("playfield", "lanes", "keyCounts", "elements", "4", "x", "theme", "other");
  const read = (config) => JSON.parse(JSON.stringify(skinConfigOf({ skinConfig: { default: config } }, "default")));
  await fc.assert(
    fc.property(fc.object({ key, values: [fc.integer(), fc.constant(null), fc.string()] }), (stored) => {
      if (customisationOf(read(stored))) assert.deepEqual(read(saved(read(stored))), read(stored));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
