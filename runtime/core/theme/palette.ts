import { blend, formatColor, parseColor, type Rgba } from "../color.ts";
import { ease, EASINGS, Progress } from "../easing.ts";
import type { ChartMs } from "../units.ts";
import { parseSlotRef, type SlotRef, SLOTS } from "./slot.ts";
import type { ThemeTrack } from "./track.ts";

/** A key, ready to blend. */
interface Stop {
  readonly timeMs: ChartMs;
  readonly colors: readonly Rgba[];
  readonly curve: number;
}

/** A slot at a share of its alpha. */
interface Faded extends SlotRef {
  readonly color: Rgba;
}

const WHITE: readonly Rgba[] = Array.from({ length: SLOTS }, () => parseColor("#ffffff"));

/**
 * The 64 colours of a track at one time. Whatever refers to a slot holds the slot's own object, which is written in
 * place, so a blend costs the same for one object as for thousands.
 */
export class Palette {
  readonly colors: readonly Readonly<Rgba>[] = WHITE.map((white) => ({ ...white }));
  /** Goes up whenever the colours change, for whoever keeps copies of them. */
  revision = 0;
  readonly #faded: Faded[] = [];
  readonly #byText = new Map<string, Readonly<Rgba>>();
  readonly #progress = new Progress();
  /** The clock last sought. */
  #now: { readonly chartMs: ChartMs } = { chartMs: -Infinity };
  #stops: readonly Stop[] = [];
  /** The first stop after the present. */
  #next = 0;
  /** The theme that the colours are, when they are not a blend. */
  #settled: readonly Rgba[] | undefined = WHITE;

  constructor(track?: ThemeTrack) {
    if (track) this.setTrack(track);
  }

  /** Follows another track, from the time on the clock last sought. */
  setTrack({ themes, themeKeys }: ThemeTrack): void {
    const parsed = new Map(themes.map(({ id, colors }) => [id, colors.map(parseColor)]));
    this.#stops = themeKeys.map(({ timeMs, themeId, easing }) => ({
      timeMs,
      colors: parsed.get(themeId) ?? WHITE,
      curve: EASINGS[easing],
    }));
    this.#next = 0;
    this.seek(this.#now);
  }

  /** The live colour of `theme:12` or `theme:12/50%`; nothing for any other text. */
  follow(text: string): Readonly<Rgba> | undefined {
    const known = this.#byText.get(text);
    const reference = known ? undefined : parseSlotRef(text);
    if (!reference) return known;
    let color = this.colors[reference.slot];
    if (reference.opacity < 1) {
      color = { ...color, a: color.a * reference.opacity };
      this.#faded.push({ ...reference, color });
    }
    this.#byText.set(text, color);
    return color;
  }

  /** Any colour that a field accepts, as it is now. */
  resolve(text: string): Readonly<Rgba> {
    return this.follow(text) ?? parseColor(text);
  }

  /** Goes to the time on the clock, forwards or back. Before the first key and after the last, that key's theme holds. */
  seek(clock: { readonly chartMs: ChartMs }): void {
    const stops = this.#stops;
    const now = this.#now = clock;
    let next = this.#next;
    while (next < stops.length && stops[next].timeMs <= now.chartMs) next++;
    while (next > 0 && stops[next - 1].timeMs > now.chartMs) next--;
    this.#next = next;
    if (stops.length === 0) return this.#settle(WHITE);
    const from = stops[Math.max(0, next - 1)];
    const to = stops[Math.min(stops.length - 1, next)];
    if (from.colors === to.colors) return this.#settle(to.colors);
    this.#progress.value = (now.chartMs - from.timeMs) / (to.timeMs - from.timeMs);
    ease(to.curve, this.#progress);
    this.#settled = undefined;
    this.#write(from.colors, to.colors);
  }

  #settle(colors: readonly Rgba[]): void {
    if (colors === this.#settled) return;
    this.#settled = colors;
    this.#progress.value = 0;
    this.#write(colors, colors);
  }

  #write(from: readonly Rgba[], to: readonly Rgba[]): void {
    for (let slot = 0; slot < SLOTS; slot++) blend(this.colors[slot], from[slot], to[slot], this.#progress);
    for (let i = 0; i < this.#faded.length; i++) {
      const faded = this.#faded[i];
      const source = this.colors[faded.slot];
      faded.color.r = source.r;
      faded.color.g = source.g;
      faded.color.b = source.b;
      faded.color.a = source.a * faded.opacity;
    }
    this.revision++;
  }
}

/** The colours of a track at a time, as `#rrggbbaa`. */
export function colorsAt(track: ThemeTrack, timeMs: ChartMs): string[] {
  const palette = new Palette(track);
  palette.seek({ chartMs: timeMs });
  return palette.colors.map(formatColor);
}
