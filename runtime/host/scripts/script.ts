import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import {
  type Description,
  type Sandbox,
  SandboxFailure,
  type ScriptSource,
  type WorkerName,
} from "../../../sandbox/mod.ts";
import { type Problem, problemsOf } from "../../core/problem.ts";
import { type Manifest, SCRIPT_KINDS, type ScriptKind } from "../../core/scripts/manifest.ts";
import { type Package, readScript } from "../packages/package.ts";
import type { ManifestCache } from "./manifest_cache.ts";

/** A script whose manifest has been read. */
export interface Script<P extends Package = Package> extends ScriptSource {
  readonly pack: P;
  readonly manifest: Manifest;
  readonly worker: WorkerName;
}

/** A script, or why it cannot run. */
export interface Loading<P extends Package = Package> {
  readonly script?: Script<P>;
  readonly problems: readonly Problem[];
}

/** Each stranger's script has a Worker, and so a heap, to itself. The game's own mods share one. */
export function workerNameOf({ kind, builtIn, id }: Pick<Package, "kind" | "builtIn" | "id">): string {
  return kind !== "mod" ? kind : builtIn ? "mods" : `mod.${id}`;
}

/** Names a package's problem after the script that it is in, whatever the sandbox says. */
export function inScript({ kind, id }: Package, problem: Problem): Problem {
  const { file } = SCRIPT_KINDS[kind];
  return { ...problem, file: kind === "mod" ? `${id}/${file}` : file };
}

/** The problems behind an error met while running a package's script. */
export function failureOf(pack: Package, error: unknown): Problem[] {
  if (!(error instanceof SandboxFailure)) return problemsOf(error).map((problem) => inScript(pack, problem));
  const culprit = pack.kind === "map" ? "map script" : `${pack.kind} "${pack.id}"`;
  const message = `the ${culprit} ${error.message} and is left out`;
  return [inScript(pack, { severity: "error", code: error.code, message })];
}

/** What the sandbox made of one source, and how many times it has been asked. */
interface Reading {
  readonly description: Promise<Description>;
  readonly attempts: number;
}

/** A busy machine can make a good script miss a deadline once. */
const MAX_ATTEMPTS = 2;

/** Reads scripts from disk, and their manifests in the sandbox. The outcome is kept while the source is unchanged. */
export class ScriptLoader {
  readonly #sandbox: Sandbox;
  readonly #cache: ManifestCache;
  readonly #runs: readonly ScriptKind[];
  readonly #readings = new LRUCache<string, Reading>({ max: 512 });

  /** The game's own scripts of the kinds in `runs` are always read in the sandbox, which compiles them for their run. */
  constructor(sandbox: Sandbox, cache: ManifestCache, runs: readonly ScriptKind[]) {
    this.#sandbox = sandbox;
    this.#cache = cache;
    this.#runs = runs;
  }

  /** Never throws: whatever goes wrong is a problem. */
  async load<P extends Package>(pack: P): Promise<Loading<P>> {
    try {
      const text = { kind: pack.kind, source: await readScript(pack) };
      const { manifest, problems } = await this.#describe(pack, text);
      if (!manifest) return { problems: problems.map((problem) => inScript(pack, problem)) };
      const worker = { name: workerNameOf(pack), permissions: manifest.permissions };
      return { script: { ...text, pack, manifest, worker }, problems: [] };
    } catch (error) {
      return { problems: failureOf(pack, error) };
    }
  }

  async #describe(pack: Package, text: ScriptSource): Promise<Description> {
    const hash = createHash("sha256").update(text.kind).update(text.source).digest("hex");
    const known = this.#readings.get(hash);
    const settled = known &&
      (known.attempts >= MAX_ATTEMPTS || (await known.description.catch(() => undefined))?.manifest);
    if (settled) return await known.description;
    const description = this.#read(pack, text, hash);
    this.#readings.set(hash, { description, attempts: (known?.attempts ?? 0) + 1 });
    return await description;
  }

  async #read(pack: Package, text: ScriptSource, hash: string): Promise<Description> {
    const isPrepared = pack.builtIn && this.#runs.includes(pack.kind);
    const manifest = isPrepared ? undefined : await this.#cache.get(pack, hash);
    if (manifest) return { manifest, problems: [] };
    // Nothing outlives a description, so a mod that is switched off never costs a Worker of its own.
    const description = await this.#sandbox.describe(workerNameOf({ kind: text.kind, builtIn: true, id: "" }), text);
    if (description.manifest && !isPrepared) await this.#cache.set(pack, hash, description.manifest);
    return description;
  }
}
