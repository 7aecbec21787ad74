import { resolveAll } from "../../core/fields/layers.ts";
import { elementLevels } from "../../core/hud/elements.ts";
import { resolvePlayfield } from "../../core/playfield/resolve.ts";
import { hasError } from "../../core/problem.ts";
import { locateFolders } from "../folders.ts";
import { Host } from "../host.ts";
import { imageLibrary } from "../images/decoder.ts";
import { findSkins, skinByName } from "../packages/discovery.ts";
import type { FolderPackage } from "../packages/package.ts";
import { launch } from "../scripts/launch.ts";
import { checkSkin, sampleContext } from "../scripts/rehearsal.ts";
import { type Outcome, table } from "./outcome.ts";

/** Runs a command on the skin of that id or folder. */
export async function withSkin(
  name: string,
  action: (host: Host, skin: FolderPackage) => Promise<Outcome>,
): Promise<Outcome> {
  await using host = new Host(locateFolders(), ["skin"]);
  const skin = await skinByName((await findSkins(host.folders)).packages, name);
  void imageLibrary();
  return await action(host, skin);
}

/** `skin check`. */
export function skinCheck(name: string): Promise<Outcome> {
  return withSkin(name, async (host, skin) => {
    const problems = await checkSkin(host, skin);
    const ok = !hasError(problems);
    // Each key count runs the skin anew, and would print the same again.
    const log = [...new Set(host.log.lines.filter(({ level }) => level === "info").map(({ text }) => text))];
    const verdict = ok ? [`"${skin.id}" runs from 4K to 7K without an error.`] : [];
    return {
      json: { ok, problems, ...log.length > 0 ? { log } : undefined },
      text: [...log, ...verdict].join("\n"),
      problems,
    };
  });
}

/** `skin resolve`. */
export function skinResolve(name: string, { keys }: { keys: number }): Promise<Outcome> {
  return withSkin(name, async (host, skin) => {
    await using production = await launch(host, { play: sampleContext(keys), skin, strict: true, skinOnly: true });
    const { look: { playfield: layers, elements: declared, elementValues }, problems } = production;
    const { playfield, lanes } = resolvePlayfield(layers, keys);
    const elements = Object.fromEntries(
      Object.entries(declared).map((
        [key, options],
      ) => [key, resolveAll(elementLevels(key, options, elementValues), options)]),
    );
    const shared: Record<string, unknown> = playfield;
    const rows = (
      prefix: string,
      values: object,
      keep = (_name: string, _value: string): boolean => true,
    ): string[][] =>
      Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)])
        .filter(([name, value]) => keep(name, value)).map(([name, value]) => [prefix + name, value]);
    const text = table([
      ...rows("", playfield),
      ...lanes.flatMap((lane, i) =>
        rows(`lanes[${i}].`, lane, (name, value) => value !== JSON.stringify(shared[name]))
      ),
      ...Object.entries(elements).flatMap(([key, options]) => rows(`${key}.`, options)),
    ]);
    return { json: { ok: !hasError(problems), playfield, lanes, elements, problems }, text, problems };
  });
}
