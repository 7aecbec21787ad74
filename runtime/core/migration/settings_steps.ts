import { isRecord } from "../fields/fault.ts";
import { isFolderId } from "../safe_path.ts";
import { DEFAULT_SKIN, SETTINGS_VERSION, type StoredSettings } from "../settings/settings.ts";
import { migrate, type Move, type Segment, type Step, stepsAfter } from "./runner.ts";

const SKIN: Segment[] = ["skinConfig", { each: "skin" }];
const LAYERS = [SKIN, [...SKIN, "keyCounts", { each: "count" }]];
const SCOPES = LAYERS.flatMap((layer) => [[...layer, "playfield"], [...layer, "playfield", "lanes", { each: "lane" }]]);

function playfieldRenames(names: Readonly<Record<string, string>>): Move[] {
  return SCOPES.flatMap((scope) =>
    Object.entries(names).map(([from, to]) => ({ from: [...scope, from], to: [...scope, to] }))
  );
}

/** How `settings.json` has changed. Format version n is written "n.0.0" here. */
const SETTINGS_STEPS: readonly Step[] = [
  {
    version: "1.0.0",
    moves: [{ from: ["playfieldLayout"], to: ["skinConfig", { each: "selected" }, "playfield"], ifTaken: "drop" }],
  },
  {
    version: "1.0.0",
    moves: playfieldRenames({
      light: "stageLight",
      lightColor: "stageLightColor",
      lightSize: "stageLightSize",
      lightOffsetY: "stageLightOffsetY",
    }),
  },
  {
    version: "1.0.0",
    moves: [{
      from: ["elementOptions", { each: "placed" }, { each: "option" }],
      to: ["skinConfig", { each: "selectedOrCustomised" }, "elements", { each: "placed" }, { each: "option" }],
      ifTaken: "drop",
    }],
  },
];

/**
 * Settings in today's format. `placedElements` gives the keys of the elements that the skin editor can place; it has to
 * read the mods, so it is only asked when it matters.
 */
export async function migrateSettings(
  stored: StoredSettings,
  placedElements: () => Promise<readonly string[]>,
): Promise<StoredSettings> {
  const version = Math.min(SETTINGS_VERSION, Math.floor(Number(stored.version)));
  const steps = stepsAfter(SETTINGS_STEPS, version >= 0 ? `${version}.0.0` : undefined);
  if (steps.length === 0) return stored;
  const keysOf = (value: unknown): string[] => isRecord(value) ? Object.keys(value) : [];
  const selected = [typeof stored.skin === "string" && isFolderId(stored.skin) ? stored.skin : DEFAULT_SKIN];
  const migrated = migrate(stored, steps, {
    selected,
    selectedOrCustomised: [...selected, ...keysOf(stored.skinConfig)],
    placed: keysOf(stored.elementOptions).length > 0 ? await placedElements() : [],
  });
  return { ...migrated, version: SETTINGS_VERSION };
}
