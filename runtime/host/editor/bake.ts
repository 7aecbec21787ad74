import { join } from "node:path";
import { foldName } from "../../core/archive/entry_name.ts";
import { InputError, InputErrors } from "../../core/problem.ts";
import { bakedScripts } from "../../core/settings/baked_script.ts";
import { importedImagesOf } from "../../core/settings/skin_config.ts";
import { attempt, checkContents, SKIN_SCRIPT } from "../../core/skin_zip/rules.ts";
import { variantPath } from "../../core/workshop/variants.ts";
import { playerImagesFolder } from "../folders.ts";
import type { Host } from "../host.ts";
import { checkImage, PLAYER_IMAGE } from "../images/decoder.ts";
import { freeName, installSkin, type Placed } from "../packages/install.ts";
import { type FolderPackage, readSkinFiles } from "../packages/package.ts";
import { withSdk } from "../packages/starter.ts";
import { currentSkinConfig } from "../scripts/customisation.ts";
import { loadMods } from "../scripts/mods.ts";
import { slugOf } from "../../core/osu_skin/cuts.ts";
import { importedImages, refersTo } from "./imported_images.ts";

/** At this size, a PNG of any content is within a skin's limit of bytes. */
const CONVERTED_SIDE = 1000;

async function asPng(path: string): Promise<Uint8Array> {
  const bytes = await Deno.readFile(path);
  const { image, format } = await checkImage(bytes, path, PLAYER_IMAGE);
  if (format === "png") return bytes;
  return await image.resize(CONVERTED_SIDE, CONVERTED_SIDE, { fit: "inside", withoutEnlargement: true }).png()
    .toBuffer();
}

/** Installs a copy of a skin that has the player's changes and imported images as its own. */
export async function bakeSkin(host: Host, skin: FolderPackage, name: string): Promise<Placed> {
  const { folders } = host;
  const { script, problems } = await host.scripts.load(skin);
  if (!script) throw new InputErrors(problems);
  const config = await currentSkinConfig(host, skin);
  const copied = await attempt("copy", skin.id, () => readSkinFiles(skin));
  const files = new Map([...copied].filter(([path]) => foldName(path) !== SKIN_SCRIPT));
  const byFolded = new Map([...copied].map(([path, bytes]) => [foldName(path), bytes]));
  for (const [path, bytes] of files) {
    files.set(path, byFolded.get(foldName(variantPath(path, config.variants ?? {}) ?? path)) ?? bytes);
  }

  let folder = "imported";
  for (let n = 2; files.keys().some((path) => foldName(path).split("/")[0] === folder); n++) folder = `imported-${n}`;
  const placeOf = (file: string): string => `${folder}/${file}${/\.png$/i.test(file) ? "" : ".png"}`;
  const used = importedImagesOf(config);
  for (const file of await importedImages(folders, skin.id)) {
    if (!used.some((reference) => refersTo(reference, file))) continue;
    files.set(placeOf(file), await asPng(join(playerImagesFolder(folders, skin.id), file)));
  }

  const id = await freeName(slugOf(name) || "custom", [join(folders.game, "skins"), folders.skins]);
  const mods = (await loadMods(folders, host.scripts, [])).running.map(({ manifest }) => manifest);
  for (const source of bakedScripts(script.source, { id, name, config, mods, placeOf })) {
    const bytes = new TextEncoder().encode(source);
    // Only the sandbox may parse a script, so only it can tell whether a rewrite did its job.
    if ((await host.scripts.load({ ...skin, read: () => Promise.resolve(bytes) })).script?.manifest.id !== id) continue;
    files.set(SKIN_SCRIPT, bytes);
    await attempt(
      "save",
      name,
      async () => await checkContents([...files].map(([name, { length }]) => ({ name, size: length }))),
    );
    return await installSkin(folders, id, await withSdk(folders, files));
  }
  throw new InputError("CannotClone", `Cannot save "${name}": the call to defineSkin in skin.ts cannot be found`);
}
