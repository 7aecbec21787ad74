import assert from "node:assert/strict";
import { join } from "node:path";
import { restoreSkin, TRASH_SIZE, uninstallSkin } from "../../runtime/host/packages/trash.ts";
import { Player } from "../support/cli.ts";
import { foldersOf, namesIn, treeOf } from "./skins.ts";

const FILES = { "skin.ts": "script", "notes/a.png": "image", ".git/HEAD": "main" };
const MEMORY = "/dev/shm";
const hasSecondDevice = namesIn("/dev").includes("shm") && Deno.statSync(MEMORY).dev !== Deno.statSync("/tmp").dev;

Deno.test("an uninstalled skin comes back whole", async () => {
  using player = new Player();
  const dir = player.write("skins/neon", FILES);
  const before = treeOf(dir);
  assert.match((await player.run(["skin", "uninstall", "neon"])).stdout, /prism skin restore "neon"/);
  assert.deepEqual(namesIn(join(player.dir, "skins")), []);
  assert.deepEqual((await player.run(["skin", "restore", "neon", "--json"])).json, { id: "neon", path: dir });
  assert.deepEqual(treeOf(dir), before);
  assert.deepEqual(namesIn(join(player.dir, "trash")), []);
});

Deno.test("the trash may be on another file system", { ignore: !hasSecondDevice }, async () => {
  using player = new Player();
  const folders = { ...foldersOf(player), data: Deno.makeTempDirSync({ dir: MEMORY }) };
  try {
    const dir = player.write("skins/neon", FILES);
    Deno.symlinkSync("notes/a.png", join(dir, "link.png"));
    const before = treeOf(dir);
    await uninstallSkin(folders, "neon");
    assert.deepEqual(namesIn(folders.skins), []);
    await restoreSkin(folders, "neon");
    assert.deepEqual([treeOf(dir), Deno.readLinkSync(join(dir, "link.png"))], [before, "notes/a.png"]);
  } finally {
    Deno.removeSync(folders.data, { recursive: true });
  }
});

Deno.test("one of the game's skins goes back among the game's", async () => {
  using player = new Player();
  const dir = player.write("game/skins/default", FILES);
  await uninstallSkin(foldersOf(player), "default");
  assert.deepEqual(namesIn(dir), []);
  assert.deepEqual(await restoreSkin(foldersOf(player), "default"), { id: "default", path: dir });
});

Deno.test("a skin that cannot be moved stays, and the error names its path", async () => {
  using player = new Player();
  const dir = player.write("game/skins/default", FILES);
  player.write("", { trash: "a file in the way" });
  const error = await uninstallSkin(foldersOf(player), "default").catch((error) => error);
  assert(error.name === "Unwritable" && error.message.includes(JSON.stringify(dir)), error.message);
  assert.equal(Object.keys(treeOf(dir)).length, 3);
});

Deno.test("restoring takes the newest first and replaces nothing; the oldest make room", async () => {
  using player = new Player();
  const folders = foldersOf(player);
  for (let n = 0; n <= TRASH_SIZE; n++) {
    player.write(`skins/${n ? "neon" : "oldest"}`, { "skin.ts": `${n}` });
    await uninstallSkin(folders, n ? "neon" : "oldest");
  }
  assert.equal(namesIn(join(player.dir, "trash")).length, TRASH_SIZE);
  await assert.rejects(restoreSkin(folders, "oldest"), { name: "NoSuchSkin" });
  for (const [id, n] of [["neon", TRASH_SIZE], ["neon-2", TRASH_SIZE - 1]]) {
    const restored = await restoreSkin(folders, "neon");
    assert.deepEqual([restored.id, Deno.readTextFileSync(join(restored.path, "skin.ts"))], [id, `${n}`]);
  }
});

Deno.test("an id is never a path", async () => {
  using player = new Player();
  player.write("", { "skins/neon/skin.ts": "", "other/skin.ts": "" });
  for (const id of ["../other", ".", "", join(player.dir, "other")]) {
    await assert.rejects(uninstallSkin(foldersOf(player), id), { name: "NoSuchSkin" });
    await assert.rejects(restoreSkin(foldersOf(player), id), { name: "NoSuchSkin" });
  }
});
