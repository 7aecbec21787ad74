import type { ChartMs } from "../units.ts";
import { type Chart, type HitSample, NoteKind, type SampleEvent } from "./chart.ts";
import { MAX_CHART_ITEMS, MAX_ROLL_HOURS } from "./limits.ts";
import { refusal, requireInTime, tooMany } from "./refusal.ts";
import { sortByTime, timeOrder } from "./time_order.ts";

/** What a chart has when its format has nothing of the kind. OD and drain are those usual in converts to osu!mania. */
export const OSU_ONLY_FIELDS = { overallDifficulty: 8, drainRate: 8, leadInMs: 0, breaks: [], kiai: [] } as const;

/** The fields of a chart that a {@link NoteList} gives. */
export type CompiledNotes = Pick<Chart, "notes" | "mines" | "endMs" | "hitSamples" | "sampleEvents">;

function inOrder(values: number[], order: number[] | undefined): number[] {
  return order ? order.map((index) => values[index]) : values;
}

/** Gathers a chart's notes, mines and sounds in any order, within the limits. */
export class NoteList {
  readonly #startMs: number[] = [];
  readonly #endMs: number[] = [];
  readonly #column: number[] = [];
  readonly #kind: number[] = [];
  readonly #sample: number[] = [];
  readonly #mineMs: number[] = [];
  readonly #mineColumn: number[] = [];
  readonly #events: SampleEvent[] = [];
  readonly #samples: HitSample[] = [{ sounds: 1, normalSet: 1, additionSet: 1, index: 0, volume: 100, file: "" }];
  readonly #sampleIndexes = new Map<string, number>();
  #rollMs = 0;

  /** The number by which {@link NoteList.addNote} takes a sound. The plain one is 0. */
  sampleOf(sounds: number, file: string, volume: number): number {
    if (sounds === 1 && file === "") return 0;
    const key = `${sounds} ${volume} ${file}`;
    let index = this.#sampleIndexes.get(key);
    if (index === undefined) {
      this.#sampleIndexes.set(key, index = this.#samples.push({ ...this.#samples[0], sounds, volume, file }) - 1);
    }
    return index;
  }

  addNote(startMs: ChartMs, endMs: ChartMs, column: number, kind: number, sample: number): void {
    requireInTime(startMs);
    requireInTime(endMs);
    if (kind === NoteKind.Roll && (this.#rollMs += endMs - startMs) > MAX_ROLL_HOURS * 3_600_000) {
      throw refusal("ChartTooLarge", `its rolls last more than ${MAX_ROLL_HOURS} hours together`);
    }
    if (this.#startMs.push(startMs) > MAX_CHART_ITEMS) throw tooMany("notes");
    this.#endMs.push(endMs);
    this.#column.push(column);
    this.#kind.push(kind);
    this.#sample.push(sample);
  }

  addMine(timeMs: ChartMs, column: number): void {
    requireInTime(timeMs);
    if (this.#mineMs.push(timeMs) > MAX_CHART_ITEMS) throw tooMany("mines");
    this.#mineColumn.push(column);
  }

  addSound(event: SampleEvent): void {
    requireInTime(event.timeMs);
    if (this.#events.push(event) > MAX_CHART_ITEMS) throw tooMany("sample events");
  }

  /** Everything added, sorted by time. */
  compile(): CompiledNotes {
    const order = timeOrder(new Float64Array(this.#startMs), this.#startMs.length, 1);
    const mineOrder = timeOrder(new Float64Array(this.#mineMs), this.#mineMs.length, 1);
    return {
      notes: {
        startMs: new Float64Array(inOrder(this.#startMs, order)),
        endMs: new Float64Array(inOrder(this.#endMs, order)),
        column: new Uint8Array(inOrder(this.#column, order)),
        kind: new Uint8Array(inOrder(this.#kind, order)),
        sample: new Uint32Array(inOrder(this.#sample, order)),
      },
      mines: {
        timeMs: new Float64Array(inOrder(this.#mineMs, mineOrder)),
        column: new Uint8Array(inOrder(this.#mineColumn, mineOrder)),
      },
      endMs: this.#endMs.reduce((last, end) => Math.max(last, end), this.#endMs[0] ?? 0),
      hitSamples: this.#samples,
      sampleEvents: sortByTime(this.#events),
    };
  }
}
