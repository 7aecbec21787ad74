import { type Catalog, expandPattern, fieldOf } from "../../core/fields/field.ts";
import { isRecord } from "../../core/fields/fault.ts";
import { fileKey, type Owner, splitFileKey } from "../../core/fields/layers.ts";
import { HUD_FIELDS } from "../../core/hud/catalog.ts";
import { isOptionRef } from "../../core/hud/props.ts";
import { FIELDS } from "../../core/playfield/catalog.ts";
import { InputError, type Problem, problemsOf } from "../../core/problem.ts";
import { isSilence, NOT_A_SOUND, soundFormatOf } from "../../core/sound_format.ts";
import { checkImage, SKIN_IMAGE } from "../images/decoder.ts";
import { MAX_MEDIA_BYTES } from "../server/media.ts";
import { type Production, readKey } from "./production.ts";

/** How a TrueType or OpenType file starts. */
const FONT_SIGNATURES = ["\0\x01\0\0", "OTTO", "true"];

type FileType = "image" | "font" | "sound";

const SOUND_FIELDS: Catalog = Object.fromEntries(Object.entries(FIELDS).filter(([, { type }]) => type === "sound"));

/** Each file that some values name, by file key, with every frame or digit that it may have. */
function* filesNamed(owner: Owner, catalog: Catalog, values: object): Iterable<[key: string, type: FileType]> {
  for (const [name, value] of Object.entries(values)) {
    const field = fieldOf(catalog, name);
    if ((field?.type !== "image" && field?.type !== "font" && field?.type !== "sound") || isOptionRef(value)) continue;
    const parts = (field.type === "image" && field.parts) || HUD_FIELDS.image.frames.max;
    for (const path of isRecord(value) ? Object.values(value) : [value]) {
      if (typeof path !== "string") continue;
      for (const key of expandPattern(fileKey(owner, path), parts)) yield [key, field.type];
    }
  }
}

async function check({ files }: Production, key: string, type: FileType): Promise<void> {
  const [, file] = splitFileKey(key);
  const bytes = await readKey(files, key, type === "image" ? SKIN_IMAGE.maxBytes : MAX_MEDIA_BYTES);
  if (!bytes) return;
  if (type === "image") return void await checkImage(bytes, file, SKIN_IMAGE);
  const refusal = (code: string, cause: string): InputError =>
    new InputError(code, `Cannot load ${JSON.stringify(file)}: ${cause}`, { file });
  if (type === "sound" && !soundFormatOf(bytes) && !isSilence(bytes)) throw refusal("BadSound", NOT_A_SOUND);
  if (type === "font" && !FONT_SIGNATURES.includes(new TextDecoder().decode(bytes.subarray(0, 4)))) {
    throw refusal("BadFont", "it is not a TTF or OTF font");
  }
}

/** The faults of the sounds and of the HUD's images and fonts, which a play only meets in the page. Scripts report missing ones. */
export async function checkPageFiles(production: Production): Promise<Problem[]> {
  const { changes, elements, elementValues, playfield } = production.look;
  const named = new Map([
    ...changes.flatMap(({ owner, hud }) =>
      hud.flatMap((operation) =>
        operation.op === "remove" ? [] : [...filesNamed(owner, HUD_FIELDS[operation.kind], operation.props)]
      )
    ),
    ...(["skin", "map"] as const).flatMap((owner) => [
      ...filesNamed(owner, SOUND_FIELDS, playfield[owner]),
      ...Object.entries(elementValues[owner]).flatMap(([key, values]) => [
        ...filesNamed(owner, elements[key] ?? {}, values ?? {}),
      ]),
    ]),
  ]);
  const problems: Problem[] = [];
  for (const [key, type] of named) {
    await check(production, key, type).catch((error: unknown) => problems.push(...problemsOf(error)));
  }
  return problems;
}
