import { dirname, join } from "node:path";
import { quote } from "../../core/fields/fault.ts";
import { InputError } from "../../core/problem.ts";
import { attempt, type SkinFiles } from "../../core/skin_zip/rules.ts";
import type { Attachment, Release } from "../../core/workshop/catalog.ts";
import { named } from "../../core/workshop/names.ts";
import { findSkins, skinAt } from "../packages/discovery.ts";
import { installSkin, withSkinsLocked } from "../packages/install.ts";
import { readSkinFiles } from "../packages/package.ts";
import { withSdk } from "../packages/starter.ts";
import { writeAtomically } from "../store/atomic.ts";
import { unwritable } from "../store/unwritable.ts";
import { removeOwnFile } from "./attach.ts";
import { contentsOf, hashOf } from "./objects.ts";
import { ATTACHMENTS_PATH, attachmentsFile, piecesOf, writeAttachments } from "./pieces.ts";
import { findRelease, freezeDraft, recoverFiles } from "./releases.ts";
import { readManifest, type Workshop } from "./store.ts";

/** The draft that has a release's content. A bundle is attached again only if it still gives the very same pieces. */
async function draftOf(workshop: Workshop, release: Release): Promise<{ own: SkinFiles; attachments: Attachment[] }> {
  const own = await recoverFiles(workshop, release);
  const contents = contentsOf(own);
  const attachments: Attachment[] = [];
  for (const attachment of release.attachments) {
    const bundle = named(workshop.catalog.bundles, attachment.bundle);
    const pieces = bundle ? [...piecesOf(workshop.folders, bundle, attachment.group)] : [];
    let same = bundle !== undefined;
    for (const [path, read] of pieces) same &&= contents.get(path) === await read().then(hashOf, () => "");
    if (same) {
      attachments.push({ ...attachment, bundle: bundle!.name });
      for (const [path] of pieces) own.delete(path);
    } else {
      const news = `The bundle ${quote(attachment.bundle)} has changed since this release`;
      workshop.warn("BundleChanged", `${news}: ${attachment.group}/ comes back as plain files, no longer attached`);
    }
  }
  return { own, attachments };
}

/**
 * Carries out the restore that the catalog records, file by file, in the draft's own folder: its hidden files and
 * whatever has it open are undisturbed. Only a file that is as it was kept is replaced, so this can run again after a
 * kill, however much later.
 */
export async function finishRestore(workshop: Workshop): Promise<void> {
  const { folders, catalog } = workshop;
  if (!catalog.restoring) return;
  const { skin, from, to } = catalog.restoring;
  const dir = join(folders.skins, skin);
  try {
    await withSkinsLocked(folders, async () => {
      const kept = await readManifest(folders, from);
      const { own, attachments } = await draftOf(workshop, findRelease(catalog, skin, to));
      const missing = new Map(own);
      const found = await readSkinFiles({ ...skinAt(folders, dir), pieces: undefined });
      for (const [path, bytes] of found) {
        const key = path.normalize(), hash = hashOf(bytes), wanted = own.get(key);
        if (wanted && hashOf(wanted) === hash) missing.delete(key);
        else if (hash !== kept.get(key)) {
          missing.delete(key);
          workshop.warn("EditedMeanwhile", `${quote(path)} was saved during the restore, and is left as it is`);
        } else if (!wanted || path !== key) await removeOwnFile(dir, path);
      }
      for (const [path, bytes] of missing) {
        await Deno.mkdir(dirname(join(dir, path)), { recursive: true });
        await writeAtomically(join(dir, path), bytes);
      }
      await writeAttachments(dir, attachments);
    });
  } catch (error) {
    throw error instanceof InputError ? error : unwritable(dir, error);
  } finally {
    delete catalog.restoring;
    await workshop.save();
  }
}

/** The release that a draft now is, the draft's folder, and the release that keeps what it was. */
export interface Restored {
  readonly fingerprint: string;
  readonly path: string;
  readonly kept?: string;
}

/** Makes a skin's draft what one of its releases is, after keeping it as a release. A skin that is gone comes back. */
export function restoreRelease(workshop: Workshop, id: string, start: string): Promise<Restored> {
  const { folders, catalog } = workshop;
  const release = findRelease(catalog, id, start);
  const { fingerprint } = release;
  return attempt("restore", id, async () => {
    if ((await findSkins(folders)).packages.some((skin) => skin.id === id && skin.builtIn)) {
      throw new InputError("BuiltIn", "it comes with the game: install the release beside it");
    }
    const path = join(folders.skins, id);
    if (!await Deno.stat(path).catch(() => false)) {
      const { own, attachments } = await draftOf(workshop, release);
      const files = await withSdk(folders, [...own, [ATTACHMENTS_PATH, attachmentsFile(attachments)]]);
      return { fingerprint, path: (await installSkin(folders, id, files, { exact: true })).path };
    }
    const kept = (await freezeDraft(workshop, skinAt(folders, path), { automatic: true })).release.fingerprint;
    catalog.restoring = { skin: id, from: kept, to: fingerprint };
    await workshop.save();
    await finishRestore(workshop);
    return { fingerprint, path, kept };
  });
}
