import { autoplayEvents } from "../judge/autoplay.ts";
import { Judge, type Judgement, type KeyEvent } from "../judge/judge.ts";
import type { ModifiedChart } from "../judge/modifiers.ts";
import type { Ruleset } from "../judge/ruleset.ts";
import { type Beats, scheduleBeats } from "../timeline/beats.ts";
import type { ChartMs, RealMs } from "../units.ts";

/** The time of the frame under way. It is shared and written in place, so that reading it allocates nothing. */
export interface Clock {
  chartMs: ChartMs;
  /** `chartMs` over the rate: it runs at real speed, and stops with the song. */
  playMs: number;
  realMs: RealMs;
}

/** Told what happens in a play, after the tally is updated. */
export interface PlayObserver {
  /** The object is reused. */
  judgement?(judgement: Judgement): void;
  holdStart?(column: number): void;
  comboBreak?(): void;
  key?(column: number, down: boolean): void;
  /** An index into {@link Play.beats}. */
  beat?(index: number): void;
}

/** How a play is set up. */
export interface PlayOptions {
  /** Notes before this time are left out. */
  readonly fromMs?: ChartMs;
  /** Key events that play by themselves, in time order, or those of a perfect play. */
  readonly script?: readonly KeyEvent[] | "autoplay";
}

/** One play of a chart: its clock, keys, beats and judge. Drawing, the HUD and scripts observe it. */
export class Play {
  readonly chart: ModifiedChart;
  readonly ruleset: Ruleset;
  readonly rate: number;
  readonly judge: Judge;
  readonly beats: Beats;
  readonly clock: Clock = { chartMs: -Infinity, playMs: -Infinity, realMs: 0.5 };
  /** How far the song is, from 0 to 1. */
  progress = 0;
  /** 1 for each column whose key is down. */
  readonly keysDown: Uint8Array;
  observers: PlayObserver[] = [];
  /** Whether the keys play by themselves. */
  readonly scripted: boolean;
  readonly autoplay: boolean;
  readonly #script: readonly KeyEvent[];
  #nextKey = 0;
  #nextBeat = 0;
  #previousMs: ChartMs = -Infinity;

  constructor(chart: ModifiedChart, ruleset: Ruleset, { fromMs, script }: PlayOptions = {}) {
    this.chart = chart;
    this.ruleset = ruleset;
    this.rate = chart.modifiers?.rate ?? 1;
    this.beats = scheduleBeats(chart);
    this.keysDown = new Uint8Array(chart.columns);
    this.scripted = script !== undefined;
    this.autoplay = script === "autoplay";
    this.#script = script === "autoplay" ? autoplayEvents(chart, fromMs) : script ?? [];
    this.judge = new Judge(chart, ruleset, {
      fromMs,
      listener: {
        judgement: (judgement) => {
          for (let i = 0; i < this.observers.length; i++) this.observers[i].judgement?.(judgement);
        },
        holdStart: (column) => {
          for (let i = 0; i < this.observers.length; i++) this.observers[i].holdStart?.(column);
        },
        comboBreak: () => {
          for (let i = 0; i < this.observers.length; i++) this.observers[i].comboBreak?.();
        },
      },
    });
  }

  /** The index of the miss among the ruleset's tiers. */
  get missTier(): number {
    return this.ruleset.tiers.length - 1;
  }

  /** Takes a key event at its own time. */
  key(column: number, down: boolean, timeMs: ChartMs): void {
    if (this.keysDown[column] === Number(down)) return;
    this.keysDown[column] = Number(down);
    for (let i = 0; i < this.observers.length; i++) this.observers[i].key?.(column, down);
    this.judge.key(column, down, timeMs);
  }

  /** Goes straight to a later time, with everything before it settled. */
  skipTo(chartMs: ChartMs): void {
    this.clock.chartMs = this.#previousMs = chartMs;
    this.advance();
  }

  /** Catches up with `clock.chartMs`, which the caller has just set. */
  advance(): void {
    const { clock } = this;
    clock.playMs = clock.chartMs / this.rate;
    this.progress = Math.min(1, Math.max(0, clock.chartMs / Math.max(1, this.chart.endMs)));
    while (this.#nextKey < this.#script.length && this.#script[this.#nextKey].timeMs <= clock.chartMs) {
      const { column, down, timeMs } = this.#script[this.#nextKey++];
      this.key(column, down, timeMs);
    }
    // Misses are settled a frame late, so that presses held up by a stall arrive before their notes expire.
    this.judge.advance(Math.floor(this.#previousMs));
    this.#previousMs = clock.chartMs;
    const { timeMs } = this.beats;
    const before = this.#nextBeat;
    while (this.#nextBeat < timeMs.length && timeMs[this.#nextBeat] <= clock.chartMs) this.#nextBeat++;
    if (this.#nextBeat === before) return;
    // After a skip or a stall, only the latest beat is still news.
    for (let i = 0; i < this.observers.length; i++) this.observers[i].beat?.(this.#nextBeat - 1);
  }
}
