import type { HitSample } from "../../runtime/core/chart/chart.ts";
import { NoteState } from "../../runtime/core/judge/judge.ts";
import type { Play, PlayObserver } from "../../runtime/core/play/play.ts";
import { layTracks, seek, type Track } from "../../runtime/core/timeline/track.ts";
import { loadSound, type OpenChart } from "../host/songs.ts";
import { playSound } from "./output.ts";
import type { TimedSound, Transport } from "./transport.ts";

const SETS = ["normal", "normal", "soft", "drum"];
const PARTS = ["normal", "whistle", "finish", "clap"];
/** Losing a shorter combo makes no sound. */
const NOTABLE_COMBO = 20;
/** A press sounds like the first unplayed note that is less late than this. */
const LATE_MS = 200;
const PARALLEL_LOADS = 6;

/** The sounds that a chart's folder holds for it. */
export interface ChartSounds {
  /** For each of the chart's hit samples. */
  readonly hits: readonly (readonly AudioBuffer[])[];
  readonly timed: readonly TimedSound[];
}

/** The skin's sound for a field, as of now. */
export type SkinSounds = (name: "hitSound" | "comboBreakSound") => AudioBuffer | undefined;

/** A keysound, or osu!'s names for a custom sample set. Set 0 is the skin's. */
function filesOf({ file, sounds, normalSet, additionSet, index }: HitSample): string[] {
  if (file || index === 0) return file ? [file] : [];
  return PARTS.flatMap((part, bit) =>
    sounds & 1 << bit ? `${SETS[bit === 0 ? normalSet : additionSet]}-hit${part}${index > 1 ? index : ""}.wav` : []
  );
}

/** Loads a chart's keysounds and sample events. One that is missing or damaged is left out, as the games do. */
export async function loadChartSounds({ row, chart }: OpenChart): Promise<ChartSounds> {
  const hitFiles = chart.hitSamples.map(filesOf);
  const files = new Set([...hitFiles.flat(), ...chart.sampleEvents.map(({ file }) => file)]).values();
  const buffers = new Map<string, AudioBuffer | undefined>();
  await Promise.all(Array.from({ length: PARALLEL_LOADS }, async () => {
    for (const file of files) buffers.set(file, await loadSound(row.songId, file).catch(() => undefined));
  }));
  return {
    hits: hitFiles.map((names) => names.flatMap((name) => buffers.get(name) ?? [])),
    timed: chart.sampleEvents.flatMap(({ file, timeMs, volume }) =>
      buffers.get(file) ? { buffer: buffers.get(file)!, timeMs, volume: volume / 100 } : []
    ),
  };
}

/** Sounds each key press with its note's own sound, or else the skin's. */
export class HitSounds implements PlayObserver {
  readonly #play: Play;
  readonly #hits: ChartSounds["hits"];
  readonly #skin: SkinSounds;
  readonly #transport: Transport;
  /** None when the chart has no sounds of its own. */
  readonly #tracks: Track[] | undefined;
  #combo = 0;

  constructor(play: Play, { hits }: ChartSounds, skin: SkinSounds, transport: Transport) {
    const { notes, columns } = play.chart;
    [this.#play, this.#hits, this.#skin, this.#transport] = [play, hits, skin, transport];
    const hasOwn = hits.some(({ length }) => length > 0);
    this.#tracks = hasOwn ? layTracks(notes.startMs, notes.startMs, notes.column, columns) : undefined;
  }

  key(column: number, down: boolean): void {
    if (!down || (this.#tracks && this.#playOwn(this.#tracks[column]))) return;
    const hitSound = this.#skin("hitSound");
    if (hitSound) playSound(hitSound);
  }

  /** Whether the note that is next on the track has a sound. */
  #playOwn(track: Track): boolean {
    const { chart, clock, judge } = this.#play;
    const { items } = track;
    let at = seek(track, { ms: clock.chartMs - LATE_MS });
    while (at < items.length - 1 && judge.noteStates[items[at]] !== NoteState.Pending) at++;
    const sample = chart.notes.sample[items[Math.min(at, items.length - 1)]];
    const own = this.#hits[sample] ?? [];
    for (const buffer of own) {
      playSound(buffer, { volume: chart.hitSamples[sample].volume / 100, rate: this.#transport.pitch });
    }
    return own.length > 0;
  }

  judgement(): void {
    this.#combo = this.#play.judge.tally.combo || this.#combo;
  }

  comboBreak(): void {
    const comboBreakSound = this.#skin("comboBreakSound");
    if (this.#combo >= NOTABLE_COMBO && comboBreakSound) playSound(comboBreakSound);
    this.#combo = 0;
  }
}
