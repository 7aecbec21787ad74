import { join } from "node:path";
import type { Folders } from "../folders.ts";
import { checkNewId, installSkin, type Placed } from "./install.ts";

/** Editors need no more than this to complete and check `skin.ts` against the SDK beside it. */
const SDK_PATH = ".prism/prism.d.ts";

/** A skin's files, with what gives them completion in an editor. That is hidden, so an export leaves it out. */
export async function withSdk(
  { game }: Folders,
  files: Iterable<readonly [path: string, bytes: Uint8Array]>,
): Promise<Map<string, Uint8Array>> {
  return new Map(files).set(SDK_PATH, await Deno.readFile(join(game, "sandbox/sdk/prism.d.ts")));
}

/** The first line of a script that is installed {@link withSdk}. */
export const SDK_REFERENCE = `/// <reference path="./${SDK_PATH}" />`;

/** Creates a commented skin to start from, in the player's skins folder. */
export async function createSkin(folders: Folders, id: string): Promise<Placed> {
  checkNewId(id);
  const template = await Deno.readTextFile(join(folders.game, "sandbox/sdk/starter/skin.ts"));
  const script = template.replace(/^.*/, SDK_REFERENCE).replaceAll('"starter"', `"${id}"`).replace(/\bID\b/g, id);
  const files = await withSdk(folders, [["skin.ts", new TextEncoder().encode(script)]]);
  return await installSkin(folders, id, files, { exact: true });
}
