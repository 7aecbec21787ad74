import assert from "node:assert/strict";
import { join } from "node:path";
import { Host } from "../../runtime/host/host.ts";
import { locateFolders } from "../../runtime/host/folders.ts";
import { cloneSkin } from "../../runtime/host/packages/clone.ts";
import { findSkins } from "../../runtime/host/packages/discovery.ts";
import { listSkins } from "../../runtime/host/packages/listing.ts";
import { Player } from "../support/cli.ts";
import { foldersOf, script, treeOf } from "./skins.ts";

function hostOf(player) {
  const { game, cache } = locateFolders();
  return new Host({ ...foldersOf(player), game, cache });
}

const playersOwn = async (host) => (await listSkins(host)).skins.filter(({ builtIn }) => !builtIn);

Deno.test("the game's skins come first and win a duplicate id; other folders are reported", async () => {
  using player = new Player();
  const skins = ["game/skins/aurora", "game/skins/default", "skins/a", "skins/default", "skins/.hidden"];
  for (const dir of skins) player.write(dir, { "skin.ts": "" });
  player.write("skins/empty", { "a.png": "" });
  Deno.symlinkSync(join(player.dir, "skins/a/skin.ts"), join(player.write("skins/link", { "a.png": "" }), "skin.ts"));
  const { packages, problems } = await findSkins(foldersOf(player));
  assert.deepEqual(packages.map(({ id, builtIn }) => [id, builtIn]), [["default", true], ["aurora", true], [
    "a",
    false,
  ]]);
  assert.deepEqual(problems.map(({ code }) => code), ["DuplicateId", "NotAPackage", "NotAPackage"]);
});

Deno.test("a listing has what each script declares, its preview and its problems", async () => {
  using player = new Player();
  const declared = 'author: "Me", description: "Bright", permissions: ["stage"]';
  const dir = player.write("skins/a", { "skin.ts": script("neon", declared), "preview.png": "", "left.png": "" });
  player.write("skins/b", { "skin.ts": "export default defineSkin({", "notes/Left.png": "" });
  await using host = hostOf(player);
  const launched = { severity: "warning", code: "OutOfRange", message: "zoom is 9" };
  host.lastProblems.set(dir, [launched]);
  const [a, b] = await playersOwn(host);
  assert.deepEqual(a, {
    ...{ id: "a", name: "The neon", author: "Me", version: "1.2.3", description: "Bright", builtIn: false },
    ...{ permissions: ["stage"], previewFile: "preview.png", problems: [launched] },
  });
  assert.deepEqual([b.name, b.previewFile, b.problems[0].file], ["b", "notes/left.png", "skin.ts"]);
});

Deno.test("a manifest is kept between runs, until its script changes or what was kept is damaged", async () => {
  using player = new Player();
  const folders = { ...foldersOf(player), game: locateFolders().game, cache: join(player.dir, "cache") };
  async function authorListed({ withSandbox }) {
    await using host = new Host(folders);
    if (!withSandbox) await host.sandbox[Symbol.asyncDispose]();
    return (await playersOwn(host))[0].author;
  }
  player.write("skins/a", { "skin.ts": script("a", 'author: "Me"') });
  assert.equal(await authorListed({ withSandbox: true }), "Me");
  assert.equal(await authorListed({ withSandbox: false }), "Me");
  player.write("skins/a", { "skin.ts": script("a", 'author: "Us"') });
  assert.equal(await authorListed({ withSandbox: true }), "Us");
  for (const { name } of Deno.readDirSync(join(folders.cache, "manifests"))) {
    player.write("cache/manifests", { [name]: "{" });
  }
  assert.equal(await authorListed({ withSandbox: true }), "Us");
});

Deno.test("a clone declares its own id and name, however the original writes them", async () => {
  using player = new Player();
  const decoy = 'const label = { id: "plain" };';
  player.write("skins/plain", {
    "skin.ts": `// defineSkin({ id: "plain" })\n${decoy}\n${script("plain")}`,
    "a.png": "a",
  });
  const computed = 'const id = "x" + 1;\nexport default defineSkin({ id, name: id, version: "1.0.0", apiVersion: 2 });';
  player.write("skins/computed", { "skin.ts": computed });
  await using host = hostOf(player);
  const { path } = await cloneSkin(host, "plain", "rose");
  const source = Deno.readTextFileSync(join(path, "skin.ts"));
  assert(source.includes(`${decoy}\nexport default defineSkin({ id: "rose", name: "The plain (rose)",`), source);
  assert.deepEqual(treeOf(path)["a.png"], new TextEncoder().encode("a"));
  await cloneSkin(host, join(player.dir, "skins/computed"), "blue");
  assert.equal((await playersOwn(host))[0].name, "x1 (blue)");
  await assert.rejects(cloneSkin(host, "plain", "rose"), { name: "DuplicateId" });
  await assert.rejects(cloneSkin(host, "plain", "../rose"), { name: "InvalidId" });
});
