import type { SampleEvent } from "../chart/chart.ts";
import type { ChartMs } from "../units.ts";

/** Back to front. The playfield lies between the last two. */
export const LAYERS = ["Video", "Background", "Fail", "Pass", "Foreground", "Overlay"] as const;

/** Indexes into {@link LAYERS}. */
export const Layer = { Video: 0, Background: 1, Fail: 2, Pass: 3, Foreground: 4, Overlay: 5 } as const;

/** Whether a layer is there only while the play passes, or only while it fails. */
export function isStateLayer(layer: number): boolean {
  return layer === Layer.Pass || layer === Layer.Fail;
}

/** The numbers that commands move, each on a track of its own. The last three are switches: 0 or 1. */
export const Channel = {
  X: 0,
  Y: 1,
  Scale: 2,
  ScaleX: 3,
  ScaleY: 4,
  Rotation: 5,
  Opacity: 6,
  Red: 7,
  Green: 8,
  Blue: 9,
  FlipX: 10,
  FlipY: 11,
  Additive: 12,
} as const;

/** How many there are of {@link Channel}. */
export const CHANNELS = 13;

/** The cells of a row of {@link Storyboard.changes}: one channel going from one value to another. */
export const CHANGE = {
  /** In a loop, those of its first pass; in a trigger, counted from its firing. */
  startMs: 0,
  endMs: 1,
  from: 2,
  to: 3,
  /** The easing, plus {@link LOOP_CODE} times the loop's row. */
  code: 4,
  /** The latest time at which this change, or one before it on its track, starts a pass. */
  reachMs: 5,
  width: 6,
} as const;

/** See {@link CHANGE}. */
export const LOOP_CODE = 64;

/** In place of an easing: the change stays at `from` until its end. */
export const HOLD = LOOP_CODE - 1;

/** The cells of a row of {@link Storyboard.loops}. Row 0 is a single pass, for the changes that are in no loop. */
export const LOOP = { periodMs: 0, passes: 1, width: 2 } as const;

/** The cells of a row of {@link Storyboard.objects}. */
export const OBJECT = {
  /** When it may be shown, its triggers included. */
  firstMs: 0,
  lastMs: 1,
  /** Its lifetime without them. */
  bornMs: 2,
  diesMs: 3,
  layer: 4,
  x: 5,
  y: 6,
  /** The point of the image that lies at x, y: 0, ½ or 1. */
  originX: 7,
  originY: 8,
  /** Where its tracks begin in {@link Storyboard.tracks}. */
  tracks: 9,
  firstTrigger: 10,
  endTrigger: 11,
  /** Where its images begin in {@link Storyboard.frames}. */
  firstFrame: 12,
  frames: 13,
  frameMs: 14,
  firstFrameMs: 15,
  /** 1 when it stays on its last frame. */
  playsOnce: 16,
  width: 17,
} as const;

/** The cells of a row of {@link Storyboard.triggers}. */
export const TRIGGER = {
  /** Index into {@link Storyboard.conditions}. */
  condition: 0,
  /** When it listens, both ends included. */
  fromMs: 1,
  toMs: 2,
  /** The first of the object's triggers in the same group; itself without a group. */
  leader: 3,
  tracks: 4,
  /** When its commands run, counted from a firing. */
  startMs: 5,
  endMs: 6,
  width: 7,
} as const;

/** The hit sounds that fire a trigger. 0 is any; sets and additions are numbered as in a chart's `HitSample`. */
export interface HitCondition {
  readonly set: number;
  readonly additionSet: number;
  readonly addition: number;
  /** -1 is any. */
  readonly index: number;
}

/** What fires a trigger. */
export type Condition = "passing" | "failing" | HitCondition;

/** The conditions that every storyboard starts its list with. */
export const STATE = { passing: 0, failing: 1 } as const;

/** A sound of a storyboard. On the Pass or Fail layer it is heard only in that state. */
export interface Sample extends SampleEvent {
  readonly layer: number;
}

/** A storyboard, compiled once and only read from then on. */
export interface Storyboard {
  /** Back to front, without those that are never shown. */
  readonly objects: Float64Array;
  /** The objects in order of `firstMs`. */
  readonly entrances: Int32Array;
  /** The most objects that may be shown at once. */
  readonly mostLive: number;
  /** The first row of `changes` of each channel of an object or a trigger. A track ends where the next begins. */
  readonly tracks: Int32Array;
  /** Within a track, by start and then by end. */
  readonly changes: Float64Array;
  readonly loops: Float64Array;
  readonly triggers: Float64Array;
  readonly conditions: readonly Condition[];
  /** Indexes into `images`. */
  readonly frames: Int32Array;
  /** Paths in the song's folder, with `/`. */
  readonly images: readonly string[];
  /** By time. */
  readonly samples: readonly Sample[];
  /** The first and the last event; Infinity and -Infinity without any. Of a loop, only the first pass counts. */
  readonly firstMs: ChartMs;
  readonly lastMs: ChartMs;
}

/** Whether anything in a storyboard depends on how the chart is played. */
export function dependsOnPlay({ triggers, objects, samples }: Storyboard): boolean {
  for (let at = OBJECT.layer; at < objects.length; at += OBJECT.width) if (isStateLayer(objects[at])) return true;
  return triggers.length > 0 || samples.some(({ layer }) => isStateLayer(layer));
}
