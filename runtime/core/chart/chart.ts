import type { ChartMs } from "../units.ts";

/** How a note is played. A roll is a hold kept alive by tapping; a lift is a tap judged on release. */
export const NoteKind = { Plain: 0, Roll: 1, Lift: 2 } as const;

/** The game whose file a chart was read from. */
export type ChartFormat = "osu" | "stepmania" | "quaver";

/** The notes of a chart as parallel arrays, sorted by start time. */
export interface Notes {
  readonly startMs: Float64Array;
  /** Equal to `startMs` for a tap, greater for a hold. */
  readonly endMs: Float64Array;
  /** From 0, left to right. */
  readonly column: Uint8Array;
  /** A {@link NoteKind}. A roll always has a length, and a lift never has. */
  readonly kind: Uint8Array;
  /** Index into {@link Chart.hitSamples}. */
  readonly sample: Uint32Array;
}

/** The mines of a chart as parallel arrays, sorted by time. They are not among the notes. */
export interface Mines {
  readonly timeMs: Float64Array;
  readonly column: Uint8Array;
}

/** Tempo changes as parallel arrays, sorted by time. Each starts a measure. */
export interface Tempos {
  readonly startMs: Float64Array;
  readonly beatMs: Float64Array;
  /** Beats in a measure, as written in the file. */
  readonly meter: Int32Array;
  /** 1 where the measure that this change starts has no line. */
  readonly omitsFirstLine: Uint8Array;
}

/** Changes of scroll speed as parallel arrays, sorted by time. The first also holds before it; with none, speed is 1. */
export interface ScrollSpeeds {
  readonly startMs: Float64Array;
  /** Scroll velocity and tempo together: 1 is a plain stretch at {@link Chart.bpm}. */
  readonly speed: Float64Array;
}

/** A stretch of the chart. */
export interface Span {
  readonly startMs: ChartMs;
  readonly endMs: ChartMs;
}

/** A sound that plays by itself. It may carry part of the music. */
export interface SampleEvent {
  readonly timeMs: ChartMs;
  readonly file: string;
  /** 0 to 100. */
  readonly volume: number;
}

/** What a note sounds like. Notes that sound alike mostly share one. */
export interface HitSample {
  /** Bits: 1 normal, 2 whistle, 4 finish, 8 clap. */
  readonly sounds: number;
  /** 1 normal, 2 soft, 3 drum. */
  readonly normalSet: number;
  readonly additionSet: number;
  readonly index: number;
  /** 0 to 100. */
  readonly volume: number;
  /** A keysound, or empty. */
  readonly file: string;
}

/** What an osu! chart says of its storyboard, which is compiled apart from it. */
export interface StoryboardHeader {
  readonly widescreen: boolean;
  /** Whether the mapper warns of flashing lights. */
  readonly flashing: boolean;
  /** The chart's file, when its own events hold more than the chart plays. Only the host has it. */
  readonly source?: Uint8Array;
}

/** One difficulty, compiled once and only read from then on, whatever format it came from. */
export interface Chart {
  readonly format: ChartFormat;
  /** Romanised where the file has both forms. */
  readonly title: string;
  readonly artist: string;
  /** In the original script. Either form stands in for the other when the file has only one. */
  readonly titleUnicode: string;
  readonly artistUnicode: string;
  readonly creator: string;
  readonly difficulty: string;
  readonly columns: number;
  readonly overallDifficulty: number;
  readonly drainRate: number;
  /** Relative to the song's folder, as written in the file; empty when there is none. */
  readonly audioFile: string;
  readonly backgroundFile: string;
  /** The least time to run before the first note. It shifts nothing. */
  readonly leadInMs: ChartMs;
  /** Negative when the chart names none. */
  readonly previewMs: ChartMs;
  /** When the last note ends. */
  readonly endMs: ChartMs;
  /** The tempo that lasts longest, or 0 without any. */
  readonly bpm: number;
  readonly notes: Notes;
  readonly mines: Mines;
  readonly tempos: Tempos;
  readonly scrollSpeeds: ScrollSpeeds;
  readonly hitSamples: readonly HitSample[];
  /** Sorted by time, like the two lists below. */
  readonly sampleEvents: readonly SampleEvent[];
  readonly breaks: readonly Span[];
  /** The song's highlights. */
  readonly kiai: readonly Span[];
  /** How many malformed lines were left out. */
  readonly skippedLines: number;
  /** What was added to the times of an early .osu file. Those of its .osr replays lack it too. */
  readonly shiftMs?: number;
  /** Absent when the chart says nothing of one. The song may still have a `.osb`. */
  readonly storyboard?: StoryboardHeader;
}
