import { hash } from "node:crypto";
import { basename, join } from "node:path";
import * as v from "valibot";
import { type Manifest, ManifestSchema } from "../../core/scripts/manifest.ts";
import type { Package } from "../packages/package.ts";

const EntrySchema = v.pipe(v.string(), v.parseJson(), v.object({ key: v.string(), manifest: ManifestSchema }));

/**
 * Keeps each package's last manifest on disk, so that listing skins and mods compiles none that has not changed. An
 * entry that cannot be read or written only costs that.
 */
export class ManifestCache {
  readonly #folder: string;
  readonly #bootstrap: Promise<string>;

  /** `bootstrap` is the sandbox's folder, whose name changes with the code that reads manifests. */
  constructor(folder: string, bootstrap: Promise<string>) {
    this.#folder = folder;
    this.#bootstrap = bootstrap;
  }

  /** The manifest of the package, if it was stored for a source with that hash. */
  async get(pack: Package, sourceHash: string): Promise<Manifest | undefined> {
    const entry = v.safeParse(EntrySchema, await Deno.readTextFile(this.#fileOf(pack)).catch(() => undefined));
    return entry.success && entry.output.key === await this.#keyOf(sourceHash) ? entry.output.manifest : undefined;
  }

  async set(pack: Package, sourceHash: string, manifest: Manifest): Promise<void> {
    const text = JSON.stringify({ key: await this.#keyOf(sourceHash), manifest });
    await Deno.mkdir(this.#folder, { recursive: true })
      .then(() => Deno.writeTextFile(this.#fileOf(pack), text)).catch(() => {});
  }

  #fileOf({ kind, id }: Package): string {
    return join(this.#folder, `${kind}-${hash("sha1", id)}.json`);
  }

  async #keyOf(sourceHash: string): Promise<string> {
    return `${basename(await this.#bootstrap)} ${sourceHash}`;
  }
}
