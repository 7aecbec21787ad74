import assert from "node:assert/strict";
import { skin } from "../scripts/studio.ts";
import { browserTest, serve } from "../support/browser.ts";
import { Player } from "../support/cli.ts";
import { connect } from "../support/socket.ts";

browserTest("a trial that is ended while its skin is being read never begins", async () => {
  using player = new Player();
  player.write("skins/mine", { "skin.ts": skin() });
  await using server = await serve(player);
  const { socket, ask } = await connect(server.url);
  const inUse = async () => (await ask({ type: "reloadSkins" })).result.selected;
  const trial = { type: "tryRelease", skin: "mine", variants: {} };
  await Promise.all([ask(trial), ask({ type: "endTrial" })]);
  assert.equal(await inUse(), "default");
  await ask(trial);
  assert.equal(await inUse(), "mine");
  socket.close();
});
