import { foldName } from "../../core/archive/entry_name.ts";
import { quote } from "../../core/fields/fault.ts";
import { InputError, InputErrors } from "../../core/problem.ts";
import type { Manifest } from "../../core/scripts/manifest.ts";
import { attempt, SKIN_SCRIPT } from "../../core/skin_zip/rules.ts";
import type { Host } from "../host.ts";
import { ATTACHMENTS_PATH, attachmentsFile, readAttachments } from "../workshop/pieces.ts";
import { findSkins, skinByName } from "./discovery.ts";
import { checkNewId, installSkin, type Placed } from "./install.ts";
import { readSkinFiles } from "./package.ts";
import { SDK_REFERENCE, withSdk } from "./starter.ts";

/** Rewrites of a script that may give it another id and name, the tidiest first. */
function renamings(source: string, old: Manifest, { id, name }: Pick<Manifest, "id" | "name">): string[] {
  const call = source.search(/(?<=\bdefault\s+|=\s*)defineSkin\s*\(/);
  const [before, after] = [source.slice(0, call), source.slice(call)];
  const rewrite = (text: string, key: "id" | "name", value: string): string =>
    text.replace(
      new RegExp(`(\\b${key}["']?\\s*:\\s*)(["'\`])${RegExp.escape(old[key])}\\2`),
      (_, label) => label + JSON.stringify(value),
    );
  const fields = `id: ${JSON.stringify(id)}, name: ${JSON.stringify(name)}`;
  const wrapped = `((skin: Parameters<typeof defineSkin>[0]) => defineSkin({ ...skin, ${fields} }))`;
  return [rewrite(rewrite(after, "id", id), "name", name), after.replace("defineSkin", () => wrapped)]
    .map((text) => before + text);
}

/**
 * Copies a skin, given by id or folder, into the player's skins under another id, which its script then declares. The
 * copy refers to the same bundles.
 */
export async function cloneSkin(host: Host, original: string, id: string): Promise<Placed> {
  checkNewId(id);
  const skin = await skinByName((await findSkins(host.folders)).packages, original);
  const { script, problems } = await host.scripts.load(skin);
  if (!script) throw new InputErrors(problems);
  const copied = [...await attempt("clone", skin.id, () => readSkinFiles({ ...skin, pieces: undefined }))];
  const attachments = await readAttachments(skin.dir);
  if (attachments.length > 0) copied.push([ATTACHMENTS_PATH, attachmentsFile(attachments)]);
  const name = `${script.manifest.name.slice(0, 180).toWellFormed()} (${id})`;
  for (const source of renamings(script.source, script.manifest, { id, name })) {
    const bytes = new TextEncoder().encode(source.includes(SDK_REFERENCE) ? source : `${SDK_REFERENCE}\n${source}`);
    // Only the sandbox may parse a script, so only it can tell whether a rewrite did its job.
    const declared = (await host.scripts.load({ ...skin, read: () => Promise.resolve(bytes) })).script?.manifest;
    if (declared?.id !== id || declared.name !== name) continue;
    const others = copied.filter(([path]) => foldName(path) !== SKIN_SCRIPT);
    const files = await withSdk(host.folders, [[SKIN_SCRIPT, bytes], ...others]);
    return await installSkin(host.folders, id, files, { exact: true });
  }
  const fix = "copy its folder, and change id and name in skin.ts";
  throw new InputError("CannotClone", `Cannot clone ${quote(skin.id)}: its call to defineSkin cannot be found; ${fix}`);
}
