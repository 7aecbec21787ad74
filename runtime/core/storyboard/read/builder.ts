import { sortByTime } from "../../chart/time_order.ts";
import { conditionOf } from "../conditions.ts";
import { STORYBOARD_LIMITS, tooMany } from "../limits.ts";
import { type Condition, LAYERS, OBJECT, type Sample, STATE, type Storyboard, TRIGGER } from "../storyboard.ts";
import { Draft, Tracks } from "./draft.ts";
import { Images } from "./images.ts";
import { schedule } from "./schedule.ts";
import { keep, Tables } from "./tables.ts";

/** What the line of a sprite or an animation says. */
export interface Declaration {
  readonly layer: number;
  readonly origin: readonly [x: number, y: number];
  readonly file: string;
  readonly x: number;
  readonly y: number;
  readonly animation: { readonly frames: number; readonly frameMs: number; readonly playsOnce: boolean } | undefined;
}

/** The open `L` or `T`. The members of one that is `broken` are dropped with it. */
export type Group =
  | { readonly kind: "loop"; readonly startMs: number; readonly passes: number }
  | { readonly kind: "trigger"; condition: number; fromMs: number; toMs: number; group: number }
  | { readonly kind: "broken" };

/** Gathers objects and their commands, line by line, into a {@link Storyboard}. */
export class Builder {
  /** How many were declared, whether or not they are ever shown. */
  readonly counts = { sprites: 0, animations: 0, samples: 0 };
  /** The files that objects name, as written and with repeats. */
  readonly named: string[] = [];
  readonly #tables = new Tables();
  readonly #tracks = new Tracks(this.#tables);
  readonly #timed = new Draft(this.#tracks, this.#tables);
  readonly #triggered = new Draft(this.#tracks, this.#tables);
  readonly #layers = LAYERS.map(() => this.#tables.make("objects", OBJECT.width, 256));
  readonly #triggers = this.#tables.make("triggers", TRIGGER.width, 256);
  readonly #conditions: Condition[] = ["passing", "failing"];
  readonly #conditionIndexes = new Map<string, number>(Object.entries(STATE));
  readonly #images = new Images();
  readonly #samples: Sample[] = [];
  /** The open object's triggers: the first, and the first of each group. */
  #firstTrigger = 0;
  readonly #leaders = new Map<number, number>();
  #object: Declaration | undefined;
  #group: Group | undefined;
  #firstMs = Infinity;
  #lastMs = -Infinity;

  /** Starts an object, which takes the commands that follow. */
  openObject(object: Declaration): void {
    this.closeObject();
    const { counts } = this;
    counts[object.animation ? "animations" : "sprites"]++;
    if (counts.sprites + counts.animations > STORYBOARD_LIMITS.objects) {
      throw tooMany(STORYBOARD_LIMITS.objects, "objects");
    }
    this.named.push(object.file);
    this.#object = object;
    this.#firstTrigger = this.#triggers.count;
  }

  /** Counts a sample among the events, and keeps it unless something else plays it. */
  addSample(sample: Sample, kept: boolean): void {
    this.counts.samples++;
    this.#firstMs = Math.min(this.#firstMs, sample.timeMs);
    this.#lastMs = Math.max(this.#lastMs, sample.timeMs);
    if (kept && this.#samples.push(sample) > STORYBOARD_LIMITS.samples) {
      throw tooMany(STORYBOARD_LIMITS.samples, "samples");
    }
  }

  /** The index of the condition of that name; undefined when there is none such. */
  conditionIndex(written: string): number | undefined {
    const name = written.toLowerCase();
    const condition = this.#conditionIndexes.has(name) ? undefined : conditionOf(name);
    if (condition && this.#conditions.length < STORYBOARD_LIMITS.triggers) {
      this.#conditionIndexes.set(name, this.#conditions.push(condition) - 1);
    }
    return this.#conditionIndexes.get(name);
  }

  /** Starts a group of the open object. */
  openGroup(group: Group): void {
    this.#closeGroup();
    this.#group = group;
    if (group.kind === "loop") this.#timed.openLoop();
  }

  /** Where a command of the open object goes; nowhere when its group is broken. One that is no member ends the group. */
  draftFor(member: boolean): Draft | undefined {
    if (!member) this.#closeGroup();
    if (this.#group === undefined || this.#group.kind === "loop") return this.#timed;
    return this.#group.kind === "trigger" ? this.#triggered : undefined;
  }

  /** Ends the open object, if there is one. */
  closeObject(): void {
    const object = this.#object;
    if (!object) return;
    this.#closeGroup();
    this.#object = undefined;
    if (this.#leaders.size > 0) this.#leaders.clear();
    const tracks = this.#timed.flush();
    const { startMs, shownMs, endMs, firstPassEndMs } = this.#timed;
    this.#firstMs = Math.min(this.#firstMs, shownMs);
    this.#lastMs = Math.max(this.#lastMs, firstPassEndMs);
    let firstMs = shownMs;
    let lastMs = endMs;
    const { cells: triggers, end } = this.#triggers;
    for (let at = this.#firstTrigger * TRIGGER.width; at < end; at += TRIGGER.width) {
      firstMs = Math.min(firstMs, triggers[at + TRIGGER.fromMs] + triggers[at + TRIGGER.startMs]);
      lastMs = Math.max(lastMs, triggers[at + TRIGGER.toMs] + triggers[at + TRIGGER.endMs]);
    }
    if (!(firstMs < lastMs)) return;
    const { layer, x, y, origin, file, animation } = object;
    const at = this.#layers[layer].add();
    const { cells } = this.#layers[layer];
    cells[at + OBJECT.firstMs] = firstMs;
    cells[at + OBJECT.lastMs] = lastMs;
    cells[at + OBJECT.bornMs] = shownMs;
    cells[at + OBJECT.diesMs] = endMs;
    cells[at + OBJECT.layer] = layer;
    cells[at + OBJECT.x] = x;
    cells[at + OBJECT.y] = y;
    cells[at + OBJECT.originX] = origin[0];
    cells[at + OBJECT.originY] = origin[1];
    cells[at + OBJECT.tracks] = tracks;
    cells[at + OBJECT.firstTrigger] = this.#firstTrigger;
    cells[at + OBJECT.endTrigger] = this.#triggers.count;
    cells[at + OBJECT.firstFrame] = this.#images.runOf(file, animation?.frames);
    cells[at + OBJECT.frames] = animation?.frames ?? 1;
    cells[at + OBJECT.frameMs] = animation?.frameMs ?? 0;
    cells[at + OBJECT.firstFrameMs] = startMs;
    cells[at + OBJECT.playsOnce] = animation?.playsOnce ? 1 : 0;
  }

  /** The storyboard, once every line has been read. */
  finish(): Storyboard {
    this.closeObject();
    const { starts, changes, loops } = this.#tracks;
    const objects = new Float64Array(this.#layers.reduce((cells, { end }) => cells + end, 0));
    this.#layers.reduce((at, layer) => (objects.set(layer.cells.subarray(0, layer.end), at), at + layer.end), 0);
    starts.push(changes.count);
    return {
      objects,
      ...schedule(objects),
      tracks: new Int32Array(starts),
      changes: keep(changes),
      loops: keep(loops),
      triggers: keep(this.#triggers),
      conditions: this.#conditions,
      frames: new Int32Array(this.#images.frames),
      images: this.#images.files,
      samples: sortByTime(this.#samples),
      firstMs: this.#firstMs,
      lastMs: this.#lastMs,
    };
  }

  #closeGroup(): void {
    const group = this.#group;
    if (group === undefined) return;
    this.#group = undefined;
    if (group.kind === "loop") this.#timed.closeLoop(group.startMs, group.passes);
    if (group.kind !== "trigger" || this.#triggered.channels.every(({ end }) => end === 0)) return;
    const row = this.#triggers.count;
    if (group.group !== 0 && !this.#leaders.has(group.group)) this.#leaders.set(group.group, row);
    const at = this.#triggers.add();
    const { cells } = this.#triggers;
    cells[at + TRIGGER.condition] = group.condition;
    cells[at + TRIGGER.fromMs] = group.fromMs;
    cells[at + TRIGGER.toMs] = group.toMs;
    cells[at + TRIGGER.leader] = this.#leaders.get(group.group) ?? row;
    cells[at + TRIGGER.tracks] = this.#triggered.flush();
    cells[at + TRIGGER.startMs] = this.#triggered.startMs;
    cells[at + TRIGGER.endMs] = this.#triggered.endMs;
  }
}
