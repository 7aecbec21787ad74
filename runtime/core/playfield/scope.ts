import type { Catalog, FileField, ValuesOf } from "../fields/field.ts";
import { answerOf, fileKey, type Level, resolve, resolveAll } from "../fields/layers.ts";
import { AT_ONCE, type Shown, type Transition, Tweened } from "../fields/tweened.ts";
import type { Palette } from "../theme/palette.ts";
import { imageFields, resolveFrames, type Sprites } from "./images.ts";
import type { Frames } from "./piece.ts";

/** The frames of each image field of a catalog. */
export type FramesOf<C extends Catalog> = { [K in keyof C as C[K] extends FileField ? K : never]: Frames };

/** The playfield as a whole, or one lane, as it is shown now. */
export class Scope<C extends Catalog> {
  readonly values: Tweened<C>;
  readonly shown: Shown<C>;
  readonly frames: FramesOf<C>;
  readonly #catalog: C;
  readonly #sprites: Sprites;
  readonly #files = new Map<string, string | undefined>();
  #levels: readonly Level[];

  constructor(catalog: C, levels: readonly Level[], sprites: Sprites, palette?: Palette) {
    this.#catalog = catalog;
    this.#sprites = sprites;
    this.#levels = levels;
    this.values = new Tweened(catalog, resolveAll(levels, catalog) as ValuesOf<C>, palette);
    this.shown = this.values.shown;
    const frames = imageFields(catalog).map(([name, field]) => [name, resolveFrames(levels, name, field, sprites)]);
    this.frames = { ...Object.fromEntries(frames) };
  }

  /** Whether no layer gives the field. It is asked in each frame of a transition. */
  isDefault(name: keyof C & string): boolean {
    for (let i = 0; i < this.#levels.length; i++) {
      const level = this.#levels[i];
      if (answerOf(level, name, this.#catalog[name]) !== undefined) return level.owner === "engine";
    }
    return true;
  }

  /** The file key of a field's file, if it names one. It is asked at each key press. */
  fileOf(name: keyof C & string): string | undefined {
    if (!this.#files.has(name)) {
      const { owner, value } = resolve(this.#levels, name, this.#catalog[name]);
      this.#files.set(name, typeof value === "string" ? fileKey(owner, value) : undefined);
    }
    return this.#files.get(name);
  }

  /** Resolves these fields again, and heads for the values that differ. */
  refresh(levels: readonly Level[], names: Iterable<string>, transition: Transition, nowMs: number): void {
    this.#levels = levels;
    this.#files.clear();
    for (const name of names) {
      const field = this.#catalog[name];
      if (!field) continue;
      const { owner, value } = resolve(levels, name, field);
      this.values.set(name, value, transition, nowMs);
      // The player's value shows at once, even when a transition is already heading for it.
      if (owner === "player") this.values.pulse(name, value, AT_ONCE, nowMs);
      if (field.type !== "image") continue;
      (this.frames as Record<string, Frames>)[name] = resolveFrames(levels, name, field, this.#sprites);
    }
  }
}
