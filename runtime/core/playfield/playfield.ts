import type { Catalog } from "../fields/field.ts";
import { AT_ONCE, type Transition } from "../fields/tweened.ts";
import type { Palette } from "../theme/palette.ts";
import { FIELDS, LANE_FIELDS, PLAYFIELD_FIELDS } from "./catalog.ts";
import type { Sprites } from "./images.ts";
import { Layout, type Screen } from "./layout.ts";
import { enqueuePatch, type Patch, PATCHES_PER_FRAME } from "./patches.ts";
import { laneLevels, type Layers, playfieldLevels } from "./resolve.ts";
import { Scope } from "./scope.ts";
import { mergeSpec, type PlayfieldSpec, scopesOf } from "./spec.ts";

/** The fields whose resolved value can change with this one, itself included. */
function affectedBy(name: string): string[] {
  const followers = Object.entries(FIELDS as Catalog).filter(([, field]) =>
    field.orElse === name || (field.type === "image" && field.frames === name)
  );
  return [name, ...followers.flatMap(([follower]) => affectedBy(follower))];
}

const AFFECTED = new Map(Object.keys(FIELDS).map((name) => [name, affectedBy(name)]));

/** The playfield of one play: its layers, their changes on the song clock, and the layout that results. */
export class Playfield {
  readonly layout: Layout;
  readonly #layers: Layers<PlayfieldSpec>;
  readonly #scopes: readonly Scope<Catalog>[];
  readonly #queues = { skin: [] as Patch[], map: [] as Patch[] };
  #screen: Screen;
  #stale = false;
  /** A change is queued, or a transition may be under way. */
  #busy = false;

  /** Colours that refer to the theme follow `palette`, and are white without one. */
  constructor(layers: Layers<PlayfieldSpec>, columns: number, sprites: Sprites, screen: Screen, palette?: Palette) {
    this.#layers = structuredClone(layers);
    this.#screen = screen;
    const whole = new Scope(PLAYFIELD_FIELDS, playfieldLevels(this.#layers), sprites, palette);
    const lanes = Array.from(
      { length: columns },
      (_, i) => new Scope(LANE_FIELDS, laneLevels(this.#layers, i), sprites, palette),
    );
    this.#scopes = [whole, ...lanes] as unknown as Scope<Catalog>[];
    this.layout = new Layout(whole, lanes);
    this.layout.place(screen);
  }

  /** Lays the playfield out for another screen. */
  resize(screen: Screen): void {
    this.#screen = screen;
    this.layout.place(screen);
  }

  /** Keeps a script's change for the next frame. */
  queue(layer: "skin" | "map", patch: Patch): void {
    enqueuePatch(this.#queues[layer], patch, PATCHES_PER_FRAME);
    this.#busy = true;
  }

  /** Replaces the player's layer at once, over any transition. */
  setPlayerLayer(spec: PlayfieldSpec): void {
    this.#layers.player = structuredClone(spec);
    this.#refresh(Object.keys(FIELDS), AT_ONCE, 0);
  }

  /** Starts the queued changes and moves every transition. With neither, it does nothing. */
  advance(clock: { readonly playMs: number }): void {
    if (!this.#busy) return;
    const scopes = this.#scopes;
    this.#busy = false;
    for (let i = 0; i < scopes.length; i++) {
      if (scopes[i].values.advance(clock)) this.#stale = true;
      this.#busy ||= scopes[i].values.moving;
    }
    if (this.#queues.skin.length > 0) this.#drain("skin", clock.playMs);
    if (this.#queues.map.length > 0) this.#drain("map", clock.playMs);
    if (this.#stale) this.layout.place(this.#screen);
    this.#stale = false;
  }

  #drain(layer: "skin" | "map", nowMs: number): void {
    for (const patch of this.#queues[layer].splice(0)) {
      mergeSpec(this.#layers[layer], patch.spec);
      const named = scopesOf(patch.spec).flatMap(Object.keys);
      this.#refresh([...new Set(named.flatMap((name) => AFFECTED.get(name) ?? []))], patch, nowMs);
    }
  }

  #refresh(names: readonly string[], transition: Transition, nowMs: number): void {
    this.#scopes.forEach((scope, i) => {
      const levels = i === 0 ? playfieldLevels(this.#layers) : laneLevels(this.#layers, i - 1);
      scope.refresh(levels, names, transition, nowMs);
    });
    this.#stale = this.#busy = true;
  }
}
