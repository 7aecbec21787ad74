import { blend, parseColor, type Rgba } from "../color.ts";
import { ease, type Easing, EASING_NAMES, EASINGS, Progress } from "../easing.ts";
import { Palette } from "../theme/palette.ts";
import { type Catalog, choice, type ColorField, number } from "./field.ts";
import type { SpriteSize, Value, ValuesOf } from "./field.ts";

/** How a change is spread over time. */
export const TRANSITION_FIELDS = {
  transitionMs: number(0, 0, 10_000, 10, "How long numbers and colours take to get there, on the song clock."),
  easing: choice<Easing>("linear", EASING_NAMES, "The curve of the transition."),
};

/** See {@link TRANSITION_FIELDS}. */
export type Transition = ValuesOf<typeof TRANSITION_FIELDS>;

/** A change that shows at once. */
export const AT_ONCE: Transition = { transitionMs: 0, easing: "linear" };

/** A catalog's values as they are drawn: colours are channels, in an object that a change may replace. */
export type Shown<C extends Catalog> = { -readonly [K in keyof C]: C[K] extends ColorField ? Rgba : C[K]["default"] };

type Channels = Record<string, number>;

/** A number or a size on its way: the object written on each frame, and its keys. */
interface NumberPath {
  readonly holder: Channels;
  readonly keys: readonly string[];
  readonly from: readonly number[];
  readonly to: readonly number[];
}

/** A colour on its way. Either end may be a slot of the palette, and move too. */
interface ColorPath {
  readonly from: Readonly<Rgba>;
  readonly to: Readonly<Rgba>;
  /** What is shown once it is there. */
  readonly rest: Readonly<Rgba>;
}

interface Tween {
  readonly name: string;
  readonly numbers: NumberPath | undefined;
  readonly color: ColorPath | undefined;
  readonly startMs: number;
  readonly durationMs: number;
  readonly curve: number;
}

const SIDES = ["width", "height"] as const;

/** For values that follow no theme. Nothing ever gives it a track. */
const ALL_WHITE = new Palette();

function same(a: Value, b: Value): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return a.width === b.width && a.height === b.height;
}

/** A catalog's values, each with its own transition from what is shown to what was last asked for. */
export class Tweened<C extends Catalog> {
  /** Written in place by {@link advance}. */
  readonly shown: Shown<C>;
  readonly #catalog: C;
  readonly #targets: Record<string, Value>;
  readonly #tweens: Tween[] = [];
  readonly #palette: Palette;
  /** What each colour shows unless it rests on a slot: it then shows the palette's own object, which is never written. */
  readonly #ownColors: Record<string, Rgba> = {};
  readonly #progress = new Progress();

  constructor(catalog: C, values: ValuesOf<C>, palette = ALL_WHITE) {
    this.#catalog = catalog;
    this.#palette = palette;
    this.#targets = { ...values };
    const entries = Object.entries(catalog).map(([name, { type }]) => {
      const value: Value = values[name];
      if (type !== "color") return [name, type === "size" ? { ...value as SpriteSize } : value];
      const slot = palette.follow(value as string);
      this.#ownColors[name] = slot ? { ...slot } : parseColor(value as string);
      return [name, slot ?? this.#ownColors[name]];
    });
    // The spread gives the object a fixed shape, which drawing reads faster than a dictionary.
    this.shown = { ...Object.fromEntries(entries) };
  }

  /** Whether any transition is under way. */
  get moving(): boolean {
    return this.#tweens.length > 0;
  }

  /** Heads for a new value. Asking for the current target leaves its transition alone. */
  set(name: string, value: Value, transition: Transition, nowMs: number): void {
    if (same(this.#targets[name], value)) return;
    this.#targets[name] = value;
    this.#start(name, value, transition, nowMs);
  }

  /** Shows `value` now, then returns to the target. */
  pulse(name: string, value: Value, transition: Transition, nowMs: number): void {
    this.#start(name, value, AT_ONCE, nowMs);
    this.#start(name, this.#targets[name], transition, nowMs);
  }

  /** Brings every transition to the time on the clock. False if that at most changed colours within their objects. */
  advance(clock: { readonly playMs: number }): boolean {
    const tweens = this.#tweens;
    let changed = false;
    for (let i = tweens.length - 1; i >= 0; i--) {
      const { name, numbers, color, startMs, durationMs, curve } = tweens[i];
      const progress = Math.max(0, (clock.playMs - startMs) / durationMs);
      this.#progress.value = Math.min(1, progress);
      ease(curve, this.#progress);
      const eased = this.#progress.value;
      if (numbers) {
        const { holder, keys, from, to } = numbers;
        for (let k = 0; k < keys.length; k++) holder[keys[k]] = from[k] * (1 - eased) + to[k] * eased;
      } else if (color) {
        blend(this.#ownColors[name], color.from, color.to, this.#progress);
        if (progress >= 1) (this.shown as Record<string, unknown>)[name] = color.rest;
      }
      if (progress >= 1) this.#drop(i);
      changed ||= numbers !== undefined || progress >= 1;
    }
    return changed;
  }

  #drop(index: number): void {
    const last = this.#tweens.pop()!;
    if (index < this.#tweens.length) this.#tweens[index] = last;
  }

  #start(name: string, value: Value, { transitionMs, easing }: Transition, startMs: number): void {
    for (let i = this.#tweens.length - 1; i >= 0; i--) if (this.#tweens[i].name === name) this.#drop(i);
    const atOnce = transitionMs === 0;
    const isColor = this.#catalog[name].type === "color";
    const color = isColor ? this.#aimColor(name, value as string, atOnce) : undefined;
    const numbers = isColor ? undefined : this.#aimOther(name, value, atOnce);
    if (!color && !numbers) return;
    this.#tweens.push({ name, numbers, color, startMs, durationMs: transitionMs, curve: EASINGS[easing] });
  }

  #aimColor(name: string, value: string, atOnce: boolean): ColorPath | undefined {
    const shown = this.shown as Record<string, unknown>;
    const [now, own, slot] = [shown[name] as Rgba, this.#ownColors[name], this.#palette.follow(value)];
    const to = slot ?? parseColor(value);
    Object.assign(own, atOnce ? to : now);
    shown[name] = atOnce && slot ? slot : own;
    return atOnce ? undefined : { from: now === own ? { ...own } : now, to, rest: slot ?? own };
  }

  #aimOther(name: string, value: Value, atOnce: boolean): NumberPath | undefined {
    const field = this.#catalog[name];
    const shown = this.shown as Record<string, unknown>;
    if (field.type === "number" && !field.integer && !atOnce) {
      return { holder: shown as Channels, keys: [name], from: [shown[name] as number], to: [value as number] };
    }
    if (field.type !== "size") return void (shown[name] = value);
    const holder = shown[name] as Channels;
    if (atOnce) return void Object.assign(holder, value);
    const to = SIDES.map((side) => (value as SpriteSize)[side]);
    // A size of 0 means "worked out", so there is nothing between it and a number.
    const from = SIDES.map((side, k) => holder[side] * to[k] === 0 ? to[k] : holder[side]);
    return { holder, keys: SIDES, from, to };
  }
}
