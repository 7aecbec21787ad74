import { foldName } from "../../archive/entry_name.ts";
import { STORYBOARD_LIMITS, tooMany } from "../limits.ts";

/** A path as a storyboard writes it, with `/` between its folders. */
function tidyPath(written: string): string {
  const path = written.replaceAll("\\", "/");
  return path.includes("//") ? path.replace(/\/+/g, "/") : path;
}

/** Names an image whatever its letter case and slashes. */
export function imageKey(written: string): string {
  return foldName(tidyPath(written));
}

/** The images that objects show, each listed once. */
export class Images {
  readonly files: string[] = [];
  /** Runs of indexes into `files`: one image for a sprite, several for an animation. */
  readonly frames: number[] = [];
  readonly #indexes = new Map<string, number>();
  readonly #runs = new Map<string, number>();

  /** Where the images of a sprite begin in `frames`; or, with a number of frames, those of an animation. */
  runOf(written: string, frames?: number): number {
    const key = frames === undefined ? written : `${written},${frames}`;
    let first = this.#runs.get(key);
    if (first !== undefined) return first;
    this.#runs.set(key, first = this.frames.length);
    if (first + (frames ?? 1) > STORYBOARD_LIMITS.frames) throw tooMany(STORYBOARD_LIMITS.frames, "animation frames");
    const path = tidyPath(written);
    if (frames === undefined) this.#add(path, foldName(path));
    else {
      const dot = path.lastIndexOf(".") > path.lastIndexOf("/") ? path.lastIndexOf(".") : path.length;
      const [stem, extension] = [path.slice(0, dot), path.slice(dot)];
      const [stemKey, extensionKey] = [foldName(stem), foldName(extension)];
      for (let frame = 0; frame < frames; frame++) this.#add(stem + frame + extension, stemKey + frame + extensionKey);
    }
    return first;
  }

  #add(path: string, key: string): void {
    let index = this.#indexes.get(key);
    if (index === undefined) this.#indexes.set(key, index = this.files.push(path) - 1);
    if (this.files.length > STORYBOARD_LIMITS.images) throw tooMany(STORYBOARD_LIMITS.images, "images");
    this.frames.push(index);
  }
}
