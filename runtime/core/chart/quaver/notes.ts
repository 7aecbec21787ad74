import { clamp } from "../../clamp.ts";
import { NoteKind } from "../chart.ts";
import { type CompiledNotes, NoteList } from "../note_list.ts";
import { refusal } from "../refusal.ts";
import { type Mapping, numberOf, type QuaDocument, textOf } from "./document.ts";

/** In the order of their bits. */
const SOUNDS = ["normal", "whistle", "finish", "clap"];

function soundsOf(flags: string): number {
  if (flags === "") return 1;
  const names = flags.toLowerCase();
  return Number(flags) & 0xf || SOUNDS.reduce((bits, name, bit) => bits | Number(names.includes(name)) << bit, 0) || 1;
}

/** Compiles HitObjects and SoundEffects. A long mine counts at its start. */
export function readNotes(document: QuaDocument, columns: number): CompiledNotes {
  const { root } = document;
  const list = new NoteList();
  const files = Array.isArray(root.CustomAudioSamples) ? root.CustomAudioSamples : [];
  const readSound = ({ Sample, Volume }: Mapping): { file: string; volume: number } | undefined => {
    const file = textOf(files[numberOf(Sample) - 1]?.Path);
    return file ? { file, volume: clamp(numberOf(Volume) || 100, 0, 100) } : undefined;
  };
  document.list(root, "SoundEffects", (effect) => {
    const timeMs = numberOf(effect.StartTime);
    const sound = readSound(effect);
    if (!sound || Number.isNaN(timeMs)) return;
    list.addSound({ timeMs, ...sound });
    return true;
  });
  const skippedBefore = document.skipped;
  const read = document.list(root, "HitObjects", (note) => {
    const startMs = numberOf(note.StartTime);
    const endMs = numberOf(note.EndTime);
    const column = numberOf(note.Lane) - 1;
    if (!Number.isInteger(column) || column < 0 || column >= columns || Number.isNaN(startMs + endMs)) return;
    if (/^(mine|1)$/i.test(textOf(note.Type))) list.addMine(startMs, column);
    else {
      const keysounds = document.list(note, "KeySounds", readSound);
      const sample = list.sampleOf(
        soundsOf(textOf(note.HitSound)),
        keysounds[0]?.file ?? "",
        keysounds[0]?.volume ?? 100,
      );
      list.addNote(startMs, endMs > 0 ? Math.max(startMs, endMs) : startMs, column, NoteKind.Plain, sample);
      // A note carries one keysound; any others play by themselves.
      for (const sound of keysounds.slice(1)) list.addSound({ timeMs: startMs, ...sound });
    }
    return true;
  });
  if (read.length === 0 && document.skipped > skippedBefore) {
    throw refusal("ChartInvalid", `no entry of HitObjects has a StartTime and a Lane from 1 to ${columns}`);
  }
  return list.compile();
}
