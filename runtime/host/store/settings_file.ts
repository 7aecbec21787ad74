import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { join } from "node:path";
import pLimit from "p-limit";
import * as v from "valibot";
import { isRecord } from "../../core/fields/fault.ts";
import { isNewer } from "../../core/level/version.ts";
import { migrateSettings } from "../../core/migration/settings_steps.ts";
import { InputError, type Problem } from "../../core/problem.ts";
import { isTooDeep, TOO_DEEP } from "../../core/settings/nesting.ts";
import {
  type Preferences,
  PreferencesSchema,
  SETTINGS_VERSION,
  type StoredSettings,
} from "../../core/settings/settings.ts";
import { removeDrafts, withLock, writeAtomically } from "./atomic.ts";
import { rename } from "./rename.ts";

/** The settings as they are on disk now. */
export interface Settings {
  readonly stored: StoredSettings;
  readonly preferences: Preferences;
  /** Why the file could not be used. */
  readonly problem?: Problem;
}

/** `settings.json`, which several processes may read and change at once. */
export class SettingsFile {
  readonly #path: string;
  readonly #placedElements: () => Promise<readonly string[]>;
  /** Keeps this process's readings and changes in the order that they were asked for. */
  readonly #inTurn = pLimit(1);

  /** `placedElements` is for {@link migrateSettings}, and must not read the settings. */
  constructor(dataFolder: string, placedElements = (): Promise<readonly string[]> => Promise.resolve([])) {
    this.#placedElements = placedElements;
    this.#path = join(dataFolder, "settings.json");
  }

  /** Reads the file, in today's format. One that is damaged, or from a newer game, reads as the defaults with a problem. */
  read(): Promise<Settings> {
    return this.#inTurn(() => this.#read());
  }

  /** Changes the file under a lock. A damaged file is first set aside; one from a newer game is never touched. */
  update(change: (stored: StoredSettings) => StoredSettings): Promise<Settings> {
    return this.#inTurn(() =>
      withLock(`${this.#path}.lock`, async () => {
        const { stored, problem } = await this.#read();
        if (problem?.code === "SettingsTooNew") throw new InputError(problem.code, problem.message, problem);
        const changed = { version: SETTINGS_VERSION, ...change(stored) };
        if (isTooDeep(changed)) throw new InputError("TooDeep", `Cannot save the change: ${TOO_DEEP}`);
        if (problem) await rename(this.#path, `${this.#path}.damaged-${Date.now()}`);
        await removeDrafts(this.#path);
        await writeAtomically(this.#path, `${JSON.stringify(changed, null, 2)}\n`);
        return { stored: changed, preferences: v.parse(PreferencesSchema, changed) };
      })
    );
  }

  async #read(): Promise<Settings> {
    const defaults = { stored: {}, preferences: v.parse(PreferencesSchema, {}) };
    const unusable = (code: string, message: string): Settings => ({
      ...defaults,
      problem: { severity: "warning", code, message, file: this.#path },
    });
    try {
      const found: unknown = JSON.parse(legacyHookDecode(await Deno.readFile(this.#path)));
      if (!isRecord(found)) throw new SyntaxError("it is not a JSON object");
      if (isNewer(found.version, SETTINGS_VERSION)) {
        return unusable("SettingsTooNew", "These settings come from a newer Prism: they are neither used nor changed");
      }
      if (found.version instanceof Object) throw new SyntaxError("its version is not a number");
      if (isTooDeep(found)) throw new SyntaxError(TOO_DEEP);
      const stored = await migrateSettings(found, this.#placedElements);
      return { stored, preferences: v.parse(PreferencesSchema, stored) };
    } catch (error) {
      if (error instanceof Deno.errors.NotFound) return defaults;
      if (!(error instanceof SyntaxError)) throw error;
      const outcome = "the defaults are in use, and the file will be set aside when a setting changes";
      return unusable(
        "SettingsDamaged",
        `Cannot read the settings (${error.message.replace(/\s+/g, " ")}): ${outcome}`,
      );
    }
  }
}
