import { Buffer } from "node:buffer";
import { join, resolve } from "node:path";
import { foldName } from "../../core/archive/entry_name.ts";
import { packSkin } from "../../core/skin_zip/pack.ts";
import { attempt, SKIN_SCRIPT } from "../../core/skin_zip/rules.ts";
import { unpackSkin } from "../../core/skin_zip/unpack.ts";
import { readDiskFile } from "../files/disk_file.ts";
import type { Folders } from "../folders.ts";
import { writeAtomically } from "../store/atomic.ts";
import { unwritable } from "../store/unwritable.ts";
import { findSkins, skinByName } from "./discovery.ts";
import { installSkin, type Placed, withSkinsLocked } from "./install.ts";
import { readSkinFiles } from "./package.ts";
import { SDK_REFERENCE, withSdk } from "./starter.ts";

/** Installs a skin zip as a new folder. Nothing is written unless all of it is sound. */
export async function importSkin(folders: Folders, bytes: Uint8Array, fileName: string): Promise<Placed> {
  const { id, files } = await unpackSkin(bytes, fileName);
  const refersToSdk = [...files].some(([path, bytes]) =>
    foldName(path) === SKIN_SCRIPT && Buffer.from(bytes).includes(SDK_REFERENCE)
  );
  return await installSkin(folders, id, refersToSdk ? await withSdk(folders, files) : files);
}

/** Writes `<id>.zip`, or `<id>-2.zip` and so on where a different file has that name. `name` is an id or a folder. */
export async function exportSkin(folders: Folders, name: string, outDir: string): Promise<Placed> {
  const skin = await skinByName((await findSkins(folders)).packages, name);
  const { id } = skin;
  const zip = await attempt("export", id, async () => packSkin(id, await readSkinFiles(skin)));
  return await withSkinsLocked(folders, async () => {
    for (let n = 1;; n++) {
      const path = join(resolve(outDir), n === 1 ? `${id}.zip` : `${id}-${n}.zip`);
      if (await Deno.lstat(path).catch(() => false)) {
        const existing = await readDiskFile(path, zip.length).catch(() => {});
        if (existing && Buffer.compare(existing, zip) === 0) return { id, path };
        continue;
      }
      await Deno.mkdir(outDir, { recursive: true }).then(() => writeAtomically(path, zip))
        .catch((error) => Promise.reject(unwritable(path, error)));
      return { id, path };
    }
  });
}
