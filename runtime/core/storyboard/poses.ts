import { integers } from "../cells.ts";
import type { ChartMs } from "../units.ts";
import type { Cues } from "./cues.ts";
import { Firings } from "./firings.ts";
import { LiveSet } from "./live_set.ts";
import { Motions } from "./motions.ts";
import { CHANGE, Channel, CHANNELS, HOLD, Layer, OBJECT, type Storyboard, TRIGGER } from "./storyboard.ts";
import { TrackSearch } from "./track_search.ts";

/** The cells of a pose in {@link Poses.values}: a value per channel, then all else that a frame reads of an object. */
export const POSE = {
  /** Index into the storyboard's `images`. */
  image: CHANNELS,
  originX: CHANNELS + 1,
  originY: CHANNELS + 2,
  width: CHANNELS + 3,
} as const;

/** The value of a channel that has no command. X and Y have the object's own. */
const DEFAULTS = new Float64Array([0, 0, 1, 1, 1, 0, 1, 255, 255, 255, 0, 0, 0]);

/** The opacity, from 0 to 1, of a value of that channel. Storyboards flicker by fading past 1. */
export function opacityOf(value: number): number {
  return value > 1 ? value - Math.floor(value) : value > 0 ? value : 0;
}

/**
 * The state of a storyboard's objects. It depends on the time and the cues alone, so seeking is exact; what is kept
 * between frames only saves searching for the changes that rule each channel. A frame allocates nothing.
 */
export class Poses {
  /** The first `count` are the objects that show, back to front, as slots. */
  readonly shown: number[];
  count = 0;
  /** How many of those are behind the playfield. */
  behind = 0;
  /** A pose by slot, as the commands give it: see {@link opacityOf}. */
  readonly values: number[];
  /** By slot. It is -1 while the object is out of its lifetime, waiting for a trigger. */
  readonly layers: number[];
  cues: Cues;
  readonly #storyboard: Storyboard;
  readonly #time = { ms: 0.5 };
  readonly #live: LiveSet;
  readonly #search: TrackSearch;
  readonly #firings: Firings;
  readonly #motions: Motions;
  /** By slot and channel: until when the same change rules. */
  readonly #untilMs: Float64Array;
  /** The layer that was hidden when `shown` was filled; -1 when it must be filled again. */
  #listedWithout = -1;
  #seenCues: Cues | undefined;
  #seenVersion = 0;

  constructor(storyboard: Storyboard, cues: Cues) {
    const { mostLive } = storyboard;
    this.#storyboard = storyboard;
    this.cues = cues;
    this.#live = new LiveSet(storyboard);
    this.#search = new TrackSearch(storyboard, this.#time);
    this.#firings = new Firings(storyboard, this.#time);
    this.shown = integers(mostLive);
    this.layers = integers(mostLive);
    // Switches never move, and come last among the channels.
    this.#motions = new Motions(mostLive * POSE.width, mostLive * Channel.FlipX, storyboard.changes, this.#time);
    this.values = this.#motions.values;
    this.#untilMs = new Float64Array(mostLive * CHANNELS);
  }

  /** Goes to the clock's time, forward or back. */
  seek(clock: { readonly chartMs: ChartMs }): void {
    const { cues } = this;
    const live = this.#live;
    if (clock.chartMs < this.#time.ms) this.#motions.stopAll();
    const ms = this.#time.ms = clock.chartMs;
    if (live.seek(this.#time)) this.#listedWithout = -1;
    if (cues !== this.#seenCues || cues.version !== this.#seenVersion) this.#takeCues();
    const { slots, untilMs, count } = live;
    for (let index = 0; index < count; index++) if (ms >= untilMs[slots[index]]) this.#renew(slots[index]);
    const hiddenLayer = cues.passingAt(this.#time) ? Layer.Fail : Layer.Pass;
    if (this.#listedWithout !== hiddenLayer) this.#list(hiddenLayer);
    this.#motions.advance();
  }

  #list(hiddenLayer: number): void {
    const { layers, shown } = this;
    const { slots, count: live } = this.#live;
    let count = 0;
    let behind = 0;
    for (let index = 0; index < live; index++) {
      const slot = slots[index];
      const layer = layers[slot];
      if (layer < 0 || layer === hiddenLayer) continue;
      shown[count++] = slot;
      if (layer !== Layer.Overlay) behind = count;
    }
    this.count = count;
    this.behind = behind;
    this.#listedWithout = hiddenLayer;
  }

  /** What was found for the objects with triggers no longer holds. */
  #takeCues(): void {
    const { slots, objects, untilMs, count } = this.#live;
    this.#seenCues = this.cues;
    this.#seenVersion = this.cues.version;
    for (let index = 0; index < count; index++) {
      if (this.#hasTriggers(objects[slots[index]])) untilMs[slots[index]] = -Infinity;
    }
  }

  #hasTriggers(object: number): boolean {
    const { objects } = this.#storyboard;
    return objects[object + OBJECT.firstTrigger] < objects[object + OBJECT.endTrigger];
  }

  /** Finds the changes that rule the object now, and until when they do. */
  #renew(slot: number): void {
    const object = this.#live.objects[slot];
    const { objects, frames } = this.#storyboard;
    const { values } = this;
    const firings = this.#firings;
    const { ms } = this.#time;
    const pose = slot * POSE.width;
    const triggered = this.#hasTriggers(object);
    const whole = triggered || this.#live.untilMs[slot] === -Infinity;
    let untilMs = Infinity;
    let firstFrameMs = objects[object + OBJECT.firstFrameMs];
    this.layers[slot] = objects[object + OBJECT.layer];
    values[pose + POSE.originX] = objects[object + OBJECT.originX];
    values[pose + POSE.originY] = objects[object + OBJECT.originY];
    if (triggered) {
      this.#listedWithout = -1;
      firings.find(object, this.cues);
      const bornMs = objects[object + OBJECT.bornMs];
      const diesMs = objects[object + OBJECT.diesMs];
      untilMs = Math.min(firings.nextMs, ms < bornMs ? bornMs : ms < diesMs ? diesMs : Infinity);
      if (ms < bornMs || ms >= diesMs) {
        firstFrameMs = firings.runningMs;
        if (firstFrameMs === Infinity) this.layers[slot] = -1;
      }
    }
    let frame = 0;
    const frameMs = objects[object + OBJECT.frameMs];
    if (frameMs > 0) {
      const length = objects[object + OBJECT.frames];
      const passed = Math.max(0, Math.floor((ms - firstFrameMs) / frameMs));
      frame = (objects[object + OBJECT.playsOnce] === 1 ? Math.min(passed, length - 1) : passed % length) | 0;
      untilMs = Math.min(untilMs, firstFrameMs + (passed + 1) * frameMs);
    }
    values[pose + POSE.image] = frames[(objects[object + OBJECT.firstFrame] | 0) + frame];
    for (let channel = 0; channel < CHANNELS; channel++) {
      if (whole || ms >= this.#untilMs[slot * CHANNELS + channel]) this.#renewChannel(object, slot, channel);
      untilMs = Math.min(untilMs, this.#untilMs[slot * CHANNELS + channel]);
    }
    this.#live.untilMs[slot] = untilMs;
  }

  #renewChannel(object: number, slot: number, channel: number): void {
    const { objects, tracks, changes, triggers } = this.#storyboard;
    const search = this.#search;
    const own = (objects[object + OBJECT.tracks] | 0) + channel;
    // The change whose `from` holds until any has started.
    let opening = tracks[own] < tracks[own + 1] ? tracks[own] * CHANGE.width : -1;
    search.reset();
    if (opening >= 0) search.add(own);
    for (
      let trigger = objects[object + OBJECT.firstTrigger] | 0;
      trigger < objects[object + OBJECT.endTrigger];
      trigger++
    ) {
      const track = (triggers[trigger * TRIGGER.width + TRIGGER.tracks] | 0) + channel;
      if (opening < 0 && channel < Channel.FlipX && tracks[track] < tracks[track + 1]) {
        opening = tracks[track] * CHANGE.width;
      }
      search.originMs = this.#firings.firedMs[trigger];
      if (search.originMs > -Infinity) search.add(track);
    }
    const { change, startMs } = search;
    let untilMs = search.nextMs;
    let value = channel <= Channel.Y ? objects[object + OBJECT.x + channel] : DEFAULTS[channel];
    let moves = false;
    if (change >= 0) {
      const endMs = startMs + (changes[change + CHANGE.endMs] - changes[change + CHANGE.startMs]);
      const running = this.#time.ms < endMs;
      value = changes[change + (running ? CHANGE.from : CHANGE.to)];
      if (running) untilMs = Math.min(untilMs, endMs);
      moves = running && value !== changes[change + CHANGE.to] && (changes[change + CHANGE.code] & HOLD) !== HOLD;
    } else if (opening >= 0) {
      // A switch is off before its first command, unless that one is for good.
      value = changes[opening + (channel < Channel.FlipX ? CHANGE.from : CHANGE.to)];
    }
    const cell = slot * POSE.width + channel;
    if (moves) this.#motions.start(cell, search);
    else this.#motions.stop(cell);
    this.values[cell] = value;
    this.#untilMs[slot * CHANNELS + channel] = untilMs;
  }
}
