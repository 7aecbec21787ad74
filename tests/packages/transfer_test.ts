import assert from "node:assert/strict";
import { join } from "node:path";
import { exportSkin, importSkin } from "../../runtime/host/packages/transfer.ts";
import { rawZip } from "../skin_zip/raw_zip.ts";
import { Player } from "../support/cli.ts";
import { foldersOf, namesIn, script, treeOf } from "./skins.ts";

Deno.test("a skin survives export and import byte for byte, without its hidden files", async () => {
  using player = new Player();
  const dir = player.write("skins/⌈Ночь⌋ – 2", { "skin.ts": script("night"), "ноты/a — b.png": "a", "hit.ogg": "b" });
  const visible = treeOf(dir);
  player.write("skins/⌈Ночь⌋ – 2", { ".git/HEAD": "", ".notes.txt": "", "Thumbs.db": "" });
  const exported = await player.run(["skin", "export", "⌈Ночь⌋ – 2", "--out", "out/new", "--json"]);
  assert.deepEqual(exported.json, { id: "⌈Ночь⌋ – 2", path: join(player.dir, "out/new/⌈Ночь⌋ – 2.zip") });
  const imported = await player.run(["skin", "import", exported.json.path, "--json"]);
  assert.deepEqual(imported.json, { id: "⌈Ночь⌋ – 2-2", path: `${dir}-2` });
  assert.deepEqual(treeOf(imported.json.path), visible);
});

Deno.test("imports never replace a skin: not the game's, not one in another case, not each other", async () => {
  using player = new Player();
  player.write("game/skins/neon", { "skin.ts": "game" });
  const mine = player.write("skins/NEON-2", { "skin.ts": "mine" });
  const placed = await Promise.all([1, 2, 3].map(() => importSkin(foldersOf(player), rawZip(["skin.ts"]), "neon.zip")));
  assert.deepEqual(placed.map(({ id }) => id).sort(), ["neon-3", "neon-4", "neon-5"]);
  assert.equal(Deno.readTextFileSync(join(mine, "skin.ts")), "mine");
});

Deno.test("a refused import exits with 1, names the entry and writes nothing", async () => {
  using player = new Player();
  player.write("", { "slip.zip": rawZip(["skin.ts", "../a.png"]), "a.osk": rawZip(["skin.ini"]) });
  const { code, json } = await player.run(["skin", "import", "slip.zip", "--json"]);
  assert.equal(code, 1);
  assert.equal(json.problems[0].message, 'Cannot import "slip.zip": "../a.png" leaves the folder');
  assert.match((await player.run(["skin", "import", "a.osk"])).stderr, /prism skin convert/);
  assert.deepEqual(namesIn(player.dir), ["a.osk", "slip.zip"]);
});

Deno.test("an import that is killed leaves no half skin, and the next command clears its draft", async () => {
  using player = new Player();
  const images = Array.from({ length: 500 }, (_, i) => ({ name: `${i}/a.png`, data: new Uint8Array(50_000) }));
  player.write("", { "big.zip": rawZip([{ name: "skin.ts", data: script("big") }, ...images]) });
  const skins = join(player.dir, "skins");
  Deno.mkdirSync(skins);
  using watcher = Deno.watchFs(skins, { recursive: false });
  const child = player.spawn(["skin", "import", "big.zip"]);
  await watcher[Symbol.asyncIterator]().next();
  child.kill("SIGKILL");
  await child.output();
  await player.run(["skin", "list"]);
  // On a busy machine the import may have finished before the signal came.
  const left = namesIn(skins).map((name) => [name, Object.keys(treeOf(join(skins, name))).length]);
  assert.deepEqual(left, left.length === 0 ? [] : [["big", 501]]);
});

Deno.test("an export keeps a different file of its name, and does not repeat itself", async () => {
  using player = new Player();
  player.write("skins/neon", { "skin.ts": script("neon") });
  const out = player.write("out", { "neon.zip": "an older export" });
  for (const _ of [1, 2]) {
    assert.equal((await exportSkin(foldersOf(player), "neon", out)).path, join(out, "neon-2.zip"));
  }
  assert.deepEqual(namesIn(out), ["neon-2.zip", "neon.zip"]);
  assert.equal(Deno.readTextFileSync(join(out, "neon.zip")), "an older export");
});

Deno.test("an export refuses a foreign file, a link out of the folder and a place it cannot write", async () => {
  using player = new Player();
  const [folders, out] = [foldersOf(player), join(player.dir, "out")];
  player.write("", { "secret.png": "secret", "skins/a/skin.ts": "", "skins/a/art.psd": "", "skins/b/skin.ts": "" });
  await assert.rejects(exportSkin(folders, "a", out), {
    name: "ForeignFile",
    message: /^Cannot export "a": "art.psd"/,
  });
  await assert.rejects(exportSkin(folders, "b", join(player.dir, "secret.png")), { name: "Unwritable" });
  Deno.symlinkSync(join(player.dir, "secret.png"), join(player.dir, "skins/b/note.png"));
  await assert.rejects(exportSkin(folders, "b", out), { name: "Symlink", message: /"note.png"/ });
  assert.deepEqual(namesIn(out), []);
});
