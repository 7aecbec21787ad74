import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { naturalOrder } from "../../../core/natural_order.ts";
import { InputError } from "../../../core/problem.ts";
import type { DropKind, Folder } from "../../../core/protocol/messages.ts";
import { readDiskFile, unreadable } from "../../files/disk_file.ts";
import { folderFiles } from "../../files/folder_files.ts";
import { MAX_SONG_ARCHIVE_BYTES } from "../../songs/song.ts";
import { ARCHIVES, CHART_FILES, hasExtension } from "../../songs/song_names.ts";
import type { Handlers } from "./handler.ts";

/** A path can always be typed, where a folder holds more. */
const MAX_LISTED = 2000;

/** Where the other games keep their files, under the home folder. */
const PLACES = [
  ["Desktop", "Desktop"],
  ["Downloads", "Downloads"],
  ["osu!", "AppData/Local/osu!"],
  ["osu!", ".local/share/osu-wine/osu!"],
  ["Quaver", ".steam/steam/steamapps/common/Quaver"],
  ["Quaver", "C:/Program Files (x86)/Steam/steamapps/common/Quaver"],
  ["Etterna", "C:/Games/Etterna"],
];

/** Shows a folder in the system's file manager, making it first if need be. */
export async function revealFolder(dir: string): Promise<void> {
  await Deno.mkdir(dir, { recursive: true });
  await (await import("open")).default(dir).catch(() => {
    throw new InputError("NoFileManager", `Cannot open a file manager: the folder is ${dir}`);
  });
}

/** A path as a player types, pastes or drops it. */
export function pathOf(given: string): string {
  const path = given.trim().replace(/^"(.*)"$/, "$1");
  return path.startsWith("file://") ? fileURLToPath(path) : resolve(path.replace(/^~(?=$|[\\/])/, homedir));
}

async function subfolders(dir: string): Promise<Folder[]> {
  const entries = await Array.fromAsync(Deno.readDir(dir)).catch((error) => Promise.reject(unreadable(dir, error)));
  return entries.filter(({ name, isFile }) => !isFile && !name.startsWith(".")).map(({ name }) => name)
    .sort(naturalOrder).slice(0, MAX_LISTED)
    .map((name) => ({ name, path: join(dir, name) }));
}

async function kindOf(path: string): Promise<DropKind> {
  const { isDirectory } = await Deno.stat(path).catch((error) => Promise.reject(unreadable(path, error)));
  if (isDirectory) return await folderFiles(path).find("skin.ini") ? "osuSkin" : "songFolder";
  const extension = extname(path).toLowerCase();
  if (extension === ".osk") return "osuSkin";
  if (extension === ".osr") return "replay";
  if ([".png", ".jpg", ".jpeg", ".webp"].includes(extension)) return "image";
  if (!hasExtension(path, ARCHIVES)) {
    const cause = hasExtension(path, CHART_FILES)
      ? "a chart needs the files beside it, so add its folder to the library"
      : "Prism takes .osz, .qp, .zip, .osk and .osr files, and images for the Workshop";
    throw new InputError("UnknownFile", `Cannot import ${JSON.stringify(basename(path))}: ${cause}`);
  }
  if (extension !== ".zip") return "songArchive";
  const { openArchive } = await import("../../../core/archive/archive.ts");
  const archive = await readDiskFile(path, MAX_SONG_ARCHIVE_BYTES).then(openArchive).catch(() => undefined);
  const holds = (pattern: RegExp): boolean => archive?.entries.some(({ name }) => pattern.test(name)) ?? false;
  if (holds(/(?:^|[\\/])skin\.ts$/i)) return "skin";
  if (archive?.entries.some(({ name }) => hasExtension(name, [...CHART_FILES, ...ARCHIVES]))) return "songArchive";
  return holds(/(?:^|[\\/])skin\.ini$/i) ? "osuSkin" : "unknown";
}

/** Lets the player choose folders, and tells what a dropped file is. */
export const diskHandlers: Handlers<"browse" | "identify"> = {
  async browse(request) {
    const dir = pathOf(request.dir ?? "~");
    const places = [["~", ""], ...PLACES].map(([name, path]) => ({ name, path: resolve(homedir(), path) }));
    return {
      dir,
      parent: dirname(dir) === dir ? undefined : dirname(dir),
      folders: await subfolders(dir),
      places: places.filter(({ path }) => existsSync(path)),
    };
  },
  async identify(request) {
    const path = pathOf(request.path);
    return { kind: await kindOf(path), path };
  },
};
