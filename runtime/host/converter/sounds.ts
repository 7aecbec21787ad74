import { quote } from "../../core/fields/fault.ts";
import type { Report } from "../../core/osu_skin/ini.ts";
import { InputError } from "../../core/problem.ts";
import { isSilence, NOT_A_SOUND, soundFormatOf } from "../../core/sound_format.ts";
import { skipping } from "./lookup.ts";
import type { OsuFiles } from "./source.ts";

const MAX_SOUND_BYTES = 4 * 2 ** 20;

/** Each field, its file's name here, and osu!'s names for it, the likeliest first. */
const SOUNDS = [
  ["hitSound", "hit", ["normal-hitnormal", "soft-hitnormal", "drum-hitnormal"]],
  ["comboBreakSound", "combo-break", ["combobreak"]],
] as const;

/** A sound of the converted skin. */
export interface Sound {
  readonly field: typeof SOUNDS[number][0];
  readonly path: string;
  readonly bytes: Uint8Array;
}

async function readSound(files: OsuFiles, path: string): Promise<{ bytes: Uint8Array; extension: string }> {
  const bytes = await files.read(path);
  const extension = soundFormatOf(bytes);
  const refusal = (cause: string): InputError => new InputError("BadSound", `Cannot load ${quote(path)}: ${cause}`);
  if (isSilence(bytes)) throw refusal("it is empty");
  if (!extension || extension === "flac") throw refusal(NOT_A_SOUND);
  if (bytes.length > MAX_SOUND_BYTES) throw refusal(`it is over ${MAX_SOUND_BYTES / 2 ** 20} MiB`);
  return { bytes, extension };
}

/** The skin's hit and combo-break sounds. One that the skin silences stays silent. */
export async function loadSounds(files: OsuFiles, report: Report): Promise<Sound[]> {
  const sounds: Sound[] = [];
  for (const [field, name, stems] of SOUNDS) {
    const [path] = stems.flatMap((stem) => ["wav", "mp3", "ogg"].flatMap((end) => files.find(`${stem}.${end}`) ?? []));
    const sound = path && await readSound(files, path).catch(skipping(report));
    if (sound) sounds.push({ field, path: `sounds/${name}.${sound.extension}`, bytes: sound.bytes });
  }
  return sounds;
}
