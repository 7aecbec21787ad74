import { cp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isJunk } from "../../core/archive/entry_name.ts";
import { quote, suggest } from "../../core/fields/fault.ts";
import { InputError } from "../../core/problem.ts";
import type { Folders } from "../folders.ts";
import { rename } from "../store/rename.ts";
import { findSkins, skinById } from "./discovery.ts";
import { discard, DRAFT, freeName, type Placed, withSkinsLocked } from "./install.ts";

/** How many uninstalled skins can be brought back. */
export const TRASH_SIZE = 20;

/** A skin in the trash, at `trash/<serial>.<game|player>/<id>`. */
interface Trashed {
  readonly serial: number;
  readonly builtIn: boolean;
  readonly slot: string;
  /** Absent when a move into or out of the slot was cut short. */
  readonly id: string | undefined;
}

/** The trash, newest first. */
async function readTrash({ data }: Folders): Promise<Trashed[]> {
  const names = async (dir: string): Promise<string[]> =>
    (await Array.fromAsync(Deno.readDir(dir)).catch(() => [])).map(({ name }) => name);
  const trashed: Trashed[] = [];
  for (const name of await names(join(data, "trash"))) {
    const [, serial, origin] = /^(\d+)\.(game|player)$/.exec(name) ?? [];
    if (!serial) continue;
    const slot = join(data, "trash", name);
    const id = (await names(slot)).find((name) => !name.startsWith(".") && !isJunk(name));
    trashed.push({ serial: Number(serial), builtIn: origin === "game", slot, id });
  }
  return trashed.sort((a, b) => b.serial - a.serial);
}

/** The folders of the uninstalled skins. */
export async function trashedFolders(folders: Folders): Promise<string[]> {
  return (await readTrash(folders)).flatMap(({ slot, id }) => id === undefined ? [] : [join(slot, id)]);
}

/** Moves a folder so that, whenever the process dies, a whole copy of it is at one of the two paths. */
async function move(from: string, to: string): Promise<void> {
  await Deno.mkdir(dirname(to), { recursive: true });
  try {
    return await rename(from, to);
  } catch (error) {
    if ((error as { code?: string }).code !== "EXDEV") throw error;
  }
  const [leaving, arriving] = [from, to].map((path) => join(dirname(path), DRAFT));
  try {
    await Promise.all([leaving, arriving].map(discard));
    await cp(from, arriving, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    await rename(arriving, to);
    await rename(from, leaving).catch(async (error) => {
      await discard(to);
      throw error;
    });
  } finally {
    await Promise.all([leaving, arriving].map(discard));
  }
}

function moveSkin(verb: string, id: string, from: string, to: string): Promise<void> {
  return move(from, to).catch(({ message }: Error) => {
    const cause = `${JSON.stringify(from)} cannot be moved to ${JSON.stringify(to)} (${message})`;
    throw new InputError("Unwritable", `Cannot ${verb} ${quote(id)}: ${cause}`);
  });
}

/** Moves a skin, even one of the game's, to the trash, and yields its place there. The oldest one may make room. */
export function uninstallSkin(folders: Folders, id: string): Promise<Placed> {
  return withSkinsLocked(folders, async () => {
    const { dir, builtIn } = skinById((await findSkins(folders)).packages, id);
    const trash = await readTrash(folders);
    const path = join(folders.data, "trash", `${(trash[0]?.serial ?? 0) + 1}.${builtIn ? "game" : "player"}`, id);
    await moveSkin("uninstall", id, dir, path);
    const kept = trash.filter(({ id }) => id).slice(0, TRASH_SIZE - 1);
    for (const trashed of trash) if (!kept.includes(trashed)) await discard(trashed.slot);
    return { id, path };
  });
}

/** Brings back the skin of that id that was uninstalled last, with a suffix if another has since taken its id. */
export function restoreSkin(folders: Folders, wanted: string): Promise<Placed> {
  return withSkinsLocked(folders, async () => {
    const trash = await readTrash(folders);
    const trashed = trash.find(({ id }) => id?.normalize() === wanted.normalize());
    if (!trashed?.id) {
      const fix = suggest(wanted, [...new Set(trash.flatMap(({ id }) => id ?? []))]);
      throw new InputError("NoSuchSkin", `There is no uninstalled skin ${quote(wanted)}: ${fix}`);
    }
    const roots = [join(folders.game, "skins"), ...trashed.builtIn ? [] : [folders.skins]];
    const id = await freeName(wanted, roots);
    const path = join(roots.at(-1)!, id);
    await moveSkin("restore", wanted, join(trashed.slot, trashed.id), path);
    await discard(trashed.slot);
    return { id, path };
  });
}
