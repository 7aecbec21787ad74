import { isAbsolute, join, relative, sep } from "node:path";
import { foldName, isJunk, pathSegments } from "../../core/archive/entry_name.ts";
import { naturalOrder } from "../../core/natural_order.ts";
import { readDiskFile, unreadable } from "./disk_file.ts";
import type { FileSource, SourceFile } from "./file_source.ts";

/** A folder's names by their folded form, as of its modification time. */
interface Listing {
  readonly modifiedMs: number | undefined;
  readonly names: Promise<Map<string, string>>;
}

async function sortedNames(folder: string): Promise<string[]> {
  const entries = await Array.fromAsync(Deno.readDir(folder));
  return entries.map(({ name }) => name).sort(naturalOrder);
}

/** The files under a folder. Nothing outside it is ever found, whether through `..` or through a symlink. */
export function folderFiles(folder: string): FileSource {
  // Kept so that a chart with thousands of keysounds in the wrong case does not list the folder for each.
  const listings = new Map<string, Listing>();

  async function child(parent: string, name: string): Promise<string | undefined> {
    if (await Deno.lstat(join(parent, name)).catch(() => false)) return join(parent, name);
    const modifiedMs = (await Deno.stat(parent)).mtime?.getTime();
    let listing = listings.get(parent);
    if (!listing || listing.modifiedMs !== modifiedMs) {
      const names = sortedNames(parent).then((all) => new Map(all.map((each) => [foldName(each), each])));
      listings.set(parent, listing = { modifiedMs, names });
    }
    const match = (await listing.names).get(foldName(name));
    return match && join(parent, match);
  }

  async function locate(name: string): Promise<string | undefined> {
    const root = await Deno.realPath(folder);
    let path = root;
    for (const segment of pathSegments(name) ?? []) {
      const next = await child(path, segment);
      if (!next) return;
      path = await Deno.realPath(next);
      const within = relative(root, path);
      if (isAbsolute(within) || within.split(sep)[0] === "..") return;
    }
    return (await Deno.stat(path)).isFile ? path : undefined;
  }

  return {
    async list(): Promise<string[]> {
      try {
        return (await sortedNames(folder)).filter((name) => !isJunk(name));
      } catch (error) {
        throw unreadable(folder, error);
      }
    },
    async find(name: string): Promise<SourceFile | undefined> {
      // A dangling link, a loop of links, a file used as a folder and an overlong name all mean "not there".
      const path = await locate(name).catch(() => undefined);
      return path === undefined ? undefined : { read: (maxBytes) => readDiskFile(path, maxBytes) };
    },
  };
}
