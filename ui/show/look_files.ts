import type { ScriptFiles } from "../../render/script_files.ts";
import { splitFileKey } from "../../runtime/core/fields/layers.ts";
import { InputErrors, type Problem, problemsOf } from "../../runtime/core/problem.ts";
import { isSilence } from "../../runtime/core/sound_format.ts";
import { decodeAudio } from "../audio/decode.ts";
import { address, fetchFile, fetchImage } from "../host/files.ts";

const GAME_FONT = "Outfit, system-ui, sans-serif";

let fontCount = 0;

/** The images, fonts and sounds of one look's scripts, each fetched once. */
export class LookFiles implements ScriptFiles, Disposable {
  readonly #fonts: FontFace[] = [];
  readonly #lookId: string;
  readonly #onFont: () => void;
  readonly #onProblems: (problems: readonly Problem[]) => void;
  readonly #images = new Map<string, Promise<ImageBitmap | undefined>>();
  readonly #sounds = new Map<string, AudioBuffer | undefined>();
  readonly #families = new Map<string, string>();
  readonly #loads: Promise<unknown>[] = [];
  #disposed = false;

  constructor(lookId: string, onFont: () => void, onProblems: (problems: readonly Problem[]) => void) {
    this.#lookId = lookId;
    this.#onFont = onFont;
    this.#onProblems = onProblems;
  }

  /** Settles when everything that was asked for so far has come. */
  async loaded(): Promise<void> {
    await Promise.all([...this.#loads, ...this.#images.values()]);
  }

  /** The image of a file key. */
  image(key: string): Promise<ImageBitmap | undefined> {
    if (!this.#images.has(key)) {
      this.#images.set(
        key,
        fetchImage(this.#address(key)).catch((error: unknown) => this.#report(key, "BadImage", error)),
      );
    }
    return this.#images.get(key)!;
  }

  /** The sound of a file key, once it has loaded. One that is missing or damaged is silence, and the latter a problem. */
  sound(key: string): AudioBuffer | undefined {
    if (this.#sounds.has(key)) return this.#sounds.get(key);
    this.#sounds.set(key, undefined);
    this.#loadSound(key).catch((error: unknown) => this.#report(key, "BadSound", error));
  }

  /** The CSS family of a font's file key. The game's own stands in until it has loaded, or if it never does. */
  fontFamily(key?: string): string {
    if (key === undefined) return GAME_FONT;
    if (!this.#families.has(key)) {
      this.#families.set(key, `script-font-${++fontCount}`);
      this.#loads.push(this.#loadFont(key).catch((error: unknown) => this.#report(key, "BadFont", error)));
    }
    return `${this.#families.get(key)}, ${GAME_FONT}`;
  }

  [Symbol.dispose](): void {
    this.#disposed = true;
    for (const face of this.#fonts) document.fonts.delete(face);
    for (const image of this.#images.values()) void image.then((bitmap) => bitmap?.close());
  }

  #address(key: string): string {
    return address("look", this.#lookId, "file", key);
  }

  /** The host says why it refuses a file; the engine only that it cannot decode one. */
  #report(key: string, code: string, error: unknown): undefined {
    const [, file] = splitFileKey(key);
    const damage: Problem = {
      severity: "error",
      code,
      file,
      message: `Cannot load ${JSON.stringify(file)}: it is damaged`,
    };
    if (!this.#disposed) this.#onProblems(error instanceof InputErrors ? problemsOf(error) : [damage]);
  }

  async #loadSound(key: string): Promise<void> {
    const bytes = await (await fetchFile(this.#address(key)))?.arrayBuffer();
    if (bytes && !isSilence(new Uint8Array(bytes))) this.#sounds.set(key, await decodeAudio(bytes));
  }

  async #loadFont(key: string): Promise<void> {
    const file = await fetchFile(this.#address(key));
    if (!file) return;
    const face = await new FontFace(this.#families.get(key)!, await file.arrayBuffer(), { weight: "100 900" }).load();
    if (this.#disposed) return;
    document.fonts.add(face);
    this.#fonts.push(face);
    this.#onFont();
  }
}
