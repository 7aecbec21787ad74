import * as v from "valibot";
import { isRecord, type OnFault } from "../fields/fault.ts";
import type { Catalog } from "../fields/field.ts";
import { type ElementValues, isPlaced } from "../hud/elements.ts";
import { checkSpec, mergeSpec, type PlayfieldSpec, scopesOf } from "../playfield/spec.ts";
import { InputError } from "../problem.ts";
import { formatPath } from "../theme/flaw.ts";
import { checkTheme, type Theme } from "../theme/theme.ts";
import type { VariantChoice } from "../workshop/variants.ts";
import { leftOver, withLeftOver } from "./kept.ts";
import { isTooDeep, TOO_DEEP } from "./nesting.ts";
import { MAX_KEYS, type StoredSettings } from "./settings.ts";

/** How many skins can be customised, and how many images the player can import for each. */
export const CONFIG_LIMITS = { skins: 64, images: 64 } as const;

/** Values that the player gives. */
export interface PlayerLayer {
  playfield: PlayfieldSpec;
  elements: ElementValues;
}

/** What the player says for one key count. */
export interface KeyCountLayer extends PlayerLayer {
  /** The values for all key counts that this one does without: each is `true`, at the place that it has there. */
  fromSkin?: PlayerLayer;
}

/** What the player has changed in one skin: for every key count, and over that, for single ones. */
export interface SkinConfig extends PlayerLayer {
  keyCounts: Record<string, KeyCountLayer | undefined>;
  /** A copy of the theme that the player picked, so that it does not depend on where that came from. */
  theme?: Theme;
  /** The variant that the player chose for each of the skin's groups of images. */
  variants?: VariantChoice;
  /** By owner, the version of the last migration that these values went through. */
  migrated?: Readonly<Record<string, unknown>>;
  /** What is stored and not understood. It travels with the rest, so that saving loses none of it. */
  kept?: Readonly<Record<string, unknown>>;
}

/** How much of a skin is changed. */
export interface Customisation {
  readonly values: number;
  readonly columns: number;
  readonly widgets: number;
  readonly images: number;
}

function recordAt(parent: unknown, key: string): Record<string, unknown> {
  const value = isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
  return isRecord(value) ? value : {};
}

function checkLayer(layer: unknown, onFault: OnFault): PlayerLayer {
  const elements = recordAt(layer, "elements");
  return {
    playfield: checkSpec(recordAt(layer, "playfield"), { onFault, playerImages: true }),
    elements: Object.fromEntries(Object.keys(elements).map((key) => [key, recordAt(elements, key)])) as ElementValues,
  };
}

function marksIn(values: unknown): Record<string, true> {
  return Object.fromEntries(
    Object.entries(isRecord(values) ? values : {}).filter(([, mark]) => mark === true),
  ) as Record<string, true>;
}

function checkKeyCount(given: unknown, onFault: OnFault): KeyCountLayer {
  const layer = checkLayer(given, onFault);
  if (!isRecord(given) || !isRecord(given.fromSkin)) return layer;
  const whole = recordAt(given.fromSkin, "playfield");
  const playfield: PlayfieldSpec = marksIn({ ...whole, lanes: undefined });
  if (Array.isArray(whole.lanes)) playfield.lanes = whole.lanes.map((lane) => lane === null ? null : marksIn(lane));
  const elements = Object.entries(recordAt(given.fromSkin, "elements")).map(([key, marks]) => [key, marksIn(marks)]);
  return { ...layer, fromSkin: { playfield, elements: Object.fromEntries(elements) } };
}

function storedForm({ kept, ...config }: { readonly kept?: unknown }): Record<string, unknown> {
  return withLeftOver(config, kept);
}

function checkConfig(given: unknown, onFault: OnFault): SkinConfig {
  const config = storedForm(isRecord(given) ? given : {});
  const keyCounts = Object.entries(recordAt(config, "keyCounts"))
    .filter(([count]) => /^[1-9]\d?$/.test(count) && Number(count) <= MAX_KEYS)
    .map(([count, layer]) => [count, checkKeyCount(layer, onFault)]);
  const checked: SkinConfig = { ...checkLayer(config, onFault), keyCounts: Object.fromEntries(keyCounts) };
  if (isRecord(config.migrated)) checked.migrated = config.migrated;
  const theme = (config.theme ?? null) !== null && checkTheme(config.theme, ["theme"], (flaw) => {
    if (!flaw.weight) onFault({ code: flaw.code, message: `${formatPath(flaw.path)} ${flaw.message}` });
  });
  if (theme) checked.theme = theme;
  const variants = Object.entries(recordAt(config, "variants")).filter(([, name]) => typeof name === "string");
  if (variants.length > 0) checked.variants = Object.fromEntries(variants) as VariantChoice;
  const kept = leftOver(config, checked);
  return kept ? { ...checked, kept } : checked;
}

/** A configuration as the page sends it. What is invalid is set apart. */
export const SkinConfigSchema = v.pipe(
  v.unknown(),
  v.check((config) => !isTooDeep(config), TOO_DEEP),
  v.transform((config) => checkConfig(config, () => {})),
);

/** The stored configuration of a skin: numbers are brought within bounds, and what is invalid is passed over. */
export function skinConfigOf(settings: StoredSettings, skinId: string, onFault: OnFault = () => {}): SkinConfig {
  return checkConfig(recordAt(settings.skinConfig, skinId), onFault);
}

/** The settings with a skin's configuration. An empty one leaves no trace. Throws an `InputError` past the limit. */
export function withSkinConfig(settings: StoredSettings, skinId: string, config: SkinConfig): StoredSettings {
  const { [skinId]: _, ...others } = recordAt(settings, "skinConfig");
  if (!customisationOf(config)) return { ...settings, skinConfig: others };
  if (Object.keys(others).length < CONFIG_LIMITS.skins) {
    return { ...settings, skinConfig: { ...others, [skinId]: storedForm(config) } };
  }
  throw new InputError("LimitExceeded", `Cannot save: ${CONFIG_LIMITS.skins} skins are customised already; reset one`);
}

function omit(values: object | null | undefined, named: object | null | undefined): void {
  for (const name in named) if (values && name !== "lanes") Reflect.deleteProperty(values, name);
}

/** The player's layer at a key count. */
export function layerAt(config: SkinConfig, columns: number): PlayerLayer {
  const { playfield, elements } = structuredClone(config);
  const own = config.keyCounts[columns];
  if (!own) return { playfield, elements };
  omit(playfield, own.fromSkin?.playfield);
  own.fromSkin?.playfield.lanes?.forEach((marks, column) => omit(playfield.lanes?.[column], marks));
  for (const [key, values] of Object.entries(elements)) omit(values, own.fromSkin?.elements[key]);
  // A value of the key count's whole playfield also beats a lane's value for all key counts.
  for (const lane of playfield.lanes ?? []) omit(lane, own.playfield);
  mergeSpec(playfield, own.playfield);
  for (const [key, values] of Object.entries(own.elements)) elements[key] = { ...elements[key], ...values };
  return { playfield, elements };
}

/** The player's layer at a key count, over the options for every skin of the elements that the editor cannot place. */
export function playerLayer(
  settings: StoredSettings,
  config: SkinConfig,
  columns: number,
  declared: Readonly<Record<string, Catalog>>,
): PlayerLayer {
  const layer = layerAt(config, columns);
  for (const key of Object.keys(recordAt(settings, "elementOptions"))) {
    if (Object.hasOwn(declared, key) && isPlaced(declared[key])) continue;
    layer.elements[key] = {
      ...recordAt(settings.elementOptions, key) as ElementValues[string],
      ...layer.elements[key],
    };
  }
  return layer;
}

/** Every layer of a configuration. */
function layersOf(config: SkinConfig): PlayerLayer[] {
  return [config, ...Object.values(config.keyCounts).filter((layer) => layer !== undefined)];
}

/** The imported images that a configuration names, as `player:<file>`. */
export function importedImagesOf(config: SkinConfig): string[] {
  const named = new Set<string>();
  JSON.stringify(
    config,
    (_, value) => (typeof value === "string" && /^player:/.test(value) && named.add(value), value),
  );
  return [...named];
}

/** The counts of a configuration; nothing when it is empty. */
export function customisationOf(config: SkinConfig): Customisation | undefined {
  const layers = layersOf(config);
  const filled = ([, values]: [unknown, object | null | undefined]): boolean => Object.keys(values ?? {}).length > 0;
  const named = (entries: [unknown, object | null | undefined][]): number =>
    new Set(entries.filter(filled).map(([name]) => name)).size;
  const values = layers.flatMap(({ playfield, elements }) => [...scopesOf(playfield), ...Object.values(elements)])
    .flatMap((values) => Object.keys(values ?? {})).filter((name) => name !== "lanes").length +
    Number(config.theme !== undefined) + Object.values(config.variants ?? {}).filter(Boolean).length +
    Object.keys(config.kept ?? {}).length;
  return values === 0 ? undefined : {
    values,
    columns: named(layers.flatMap(({ playfield }) => [...playfield.lanes?.entries() ?? []])),
    widgets: named(layers.flatMap(({ elements }) => Object.entries(elements))),
    images: importedImagesOf(config).length,
  };
}
