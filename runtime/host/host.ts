import { join } from "node:path";
import { Sandbox } from "../../sandbox/mod.ts";
import type { Problem } from "../core/problem.ts";
import { buildSandbox } from "./build/bundles.ts";
import { type Folders, locateFolders } from "./folders.ts";
import { AtlasBuilder } from "./images/atlas.ts";
import { placedElements } from "./scripts/customisation.ts";
import { ScriptLog } from "./scripts/log.ts";
import { ManifestCache } from "./scripts/manifest_cache.ts";
import { ScriptLoader, workerNameOf } from "./scripts/script.ts";
import { SettingsFile } from "./store/settings_file.ts";

/** What every command that runs skins shares, for as long as it runs. */
export class Host implements AsyncDisposable {
  readonly folders: Folders;
  readonly settings: SettingsFile;
  readonly sandbox: Sandbox;
  readonly scripts: ScriptLoader;
  readonly atlases = new AtlasBuilder();
  readonly log = new ScriptLog();
  /** The problems of each skin's last launch, by folder. */
  readonly lastProblems = new Map<string, readonly Problem[]>();

  /** `runs` holds the kinds of script that the command is sure to run. Their Workers start at once. */
  constructor(folders: Folders = locateFolders(), runs: readonly ("skin" | "mod")[] = []) {
    this.folders = folders;
    this.settings = new SettingsFile(folders.data, () => placedElements(this));
    const bootstrap = buildSandbox(folders);
    this.sandbox = new Sandbox(bootstrap);
    this.scripts = new ScriptLoader(this.sandbox, new ManifestCache(join(folders.cache, "manifests"), bootstrap), runs);
    const workers = runs.map((kind) => workerNameOf({ kind, builtIn: true, id: "" }));
    // A failure here comes up again, with a script to report it on, at the first use.
    this.sandbox.warm(workers.map((name) => ({ name, permissions: [] }))).catch(() => {});
  }

  /** Ends the sandbox. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.sandbox[Symbol.asyncDispose]();
  }
}
