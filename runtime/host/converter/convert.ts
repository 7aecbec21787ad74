import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { naturalOrder } from "../../core/natural_order.ts";
import { slugOf } from "../../core/osu_skin/cuts.ts";
import { readSkinIni, type Report, Section, type SkinIni } from "../../core/osu_skin/ini.ts";
import { type Identity, type KeyLayout, scriptOf } from "../../core/osu_skin/script.ts";
import { readStage } from "../../core/osu_skin/stage.ts";
import { InputError } from "../../core/problem.ts";
import { attempt, checkContents, SKIN_SCRIPT, type SkinFiles } from "../../core/skin_zip/rules.ts";
import type { Folders } from "../folders.ts";
import { imageLibrary } from "../images/decoder.ts";
import { installSkin, type Placed, writeFiles } from "../packages/install.ts";
import { SDK_REFERENCE, withSdk } from "../packages/starter.ts";
import { unwritable } from "../store/unwritable.ts";
import { ArtLoader } from "./art.ts";
import { encodeCut } from "./encode.ts";
import { fewAtOnce } from "./lookup.ts";
import { planSkin } from "./plan.ts";
import { drawPreview } from "./preview.ts";
import { loadSounds } from "./sounds.ts";
import { nameOf, openOsuSkin, type OsuFiles, type OsuSkinSource } from "./source.ts";

const MAX_INI_BYTES = 2 ** 20;
const MAX_SENTENCES = 50;
/** What is converted, with osu!'s defaults, of a skin that has no `[Mania]` section. */
const DEFAULT_KEY_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Files at a skin's root that osu!mania uses and Prism has no place for. */
const LEFT_OUT: readonly [RegExp, string][] = [
  [/^scorebar-/i, "The health bar's images: Prism draws its own bar"],
  [/^comboburst-mania/i, "Combo bursts"],
  [/^mania-warningarrow/i, "The warning arrow before the first note"],
  [/^(?:normal|soft|drum)-hit(?:whistle|finish|clap)/i, "Whistle, finish and clap sounds: every hit has one sound"],
];

/** An osu! skin as a Prism skin, in memory. */
export interface Conversion extends Identity {
  /** The key counts that it has a layout for. Any other plays with the nearest. */
  readonly keys: number[];
  /** A sentence for each thing that is not carried over. */
  readonly unsupported: string[];
  readonly files: SkinFiles;
  readonly totalBytes: number;
}

async function readIni(files: OsuFiles, report: Report): Promise<SkinIni> {
  const path = files.find("skin.ini");
  const bytes = path === undefined ? undefined : await files.read(path);
  if (bytes && bytes.length > MAX_INI_BYTES) throw new InputError("FileTooLarge", "its skin.ini is over 1 MiB");
  const ini = readSkinIni(bytes && legacyHookDecode(bytes), report);
  if (ini.mania.size > 0) return ini;
  report("There is no [Mania] section in skin.ini: every key count has osu!'s default, narrow columns");
  return { ...ini, mania: new Map(DEFAULT_KEY_COUNTS.map((keys) => [keys, new Section(report)])) };
}

function identityOf({ general }: SkinIni, files: OsuFiles): Identity {
  const line = (text = ""): string =>
    text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").slice(0, 120).toWellFormed().normalize().trim();
  const name = line(general.text("Name")) || line(files.name) || "osu! skin";
  return { id: slugOf(name) || slugOf(files.name) || "osu-skin", name, author: line(general.text("Author")) };
}

async function convert(source: OsuSkinSource): Promise<Conversion> {
  void imageLibrary();
  const sentences = new Set<string>();
  const report: Report = (sentence) => void sentences.add(sentence);
  const original = await openOsuSkin(source);
  const ini = await readIni(original, report);
  const identity = identityOf(ini, original);
  const loader = new ArtLoader(original, report);
  const stages = [...ini.mania].map(([keys, section]) => readStage(section, keys, ini.version, report));
  const [loaded, fonts, sounds] = await Promise.all([
    Promise.all(stages.map(async (stage) => ({ stage, art: await loader.stage(stage) }))),
    loader.fonts(ini.fonts),
    loadSounds(original, report),
  ]);
  loader.conclude();
  for (const [pattern, sentence] of LEFT_OUT) if (original.paths.some((path) => pattern.test(path))) report(sentence);

  const { layouts, cuts } = planSkin(loaded, fonts, report);
  const files = new Map(await fewAtOnce.map(cuts, async ([path, cut]) => [path, await encodeCut(cut)] as const));
  const keysOf = ({ playfield }: KeyLayout): number => playfield.lanes!.length;
  const shown = layouts.find((layout) => keysOf(layout) >= 4) ?? layouts.at(-1)!;
  files.set("preview.png", await drawPreview(shown, cuts, files));
  for (const { path, bytes } of sounds) files.set(path, bytes);
  const soundFields = Object.fromEntries(sounds.map(({ field, path }) => [field, path]));
  files.set(SKIN_SCRIPT, new TextEncoder().encode(`${SDK_REFERENCE}\n${scriptOf(identity, layouts, soundFields)}`));
  checkContents([...files].map(([name, { length }]) => ({ name, size: length })));

  const unsupported = [...sentences].sort(naturalOrder);
  const more = unsupported.splice(MAX_SENTENCES).length;
  return {
    ...identity,
    keys: layouts.map(keysOf),
    unsupported: more > 0 ? [...unsupported, `And ${more} more`] : unsupported,
    files,
    totalBytes: files.values().reduce((sum, { length }) => sum + length, 0),
  };
}

/** Converts an osu!mania skin, and writes nothing. Throws an `InputError` when it is not one, or is past a limit. */
export function convertOsuSkin(source: OsuSkinSource): Promise<Conversion> {
  return attempt("convert", nameOf(source), () => convert(source));
}

/** Makes a conversion one of the player's skins, with a suffix if its id is taken. */
export async function installConversion(folders: Folders, { id, files }: Conversion): Promise<Placed> {
  return await installSkin(folders, id, await withSdk(folders, files));
}

/** Writes a conversion into a folder that is empty or absent, where it can be run as a skin without being installed. */
export function writeConversion({ files }: Conversion, dir: string): Promise<void> {
  return writeFiles(dir, files).catch((error) => Promise.reject(unwritable(dir, error)));
}
