import { join } from "node:path";
import { StoryboardDecoder } from "osu-parsers";
import type { Browser, Page } from "playwright-core";
import { readStoryboard } from "../../runtime/core/storyboard/read_storyboard.ts";
import { type FrameCost, meteredPage, runModule } from "./meter.ts";
import { inRounds } from "./rounds.ts";
import { measureReadings, type ReadingResult } from "./throughput.ts";

const BUZZ_CUTZ = "BUZZ CUTZ/TWC Sound Team Strike Back Squad - BUZZ CUTZ (Blocko).osb";
/** With variables and triggers; with animations; with many sprites; with many of everything; with many commands. */
const FILES = [
  "New Beginnings/variable.osb",
  "O.M.E.N/minmin - O.M.E.N. (Mafiamaster).osb",
  "Electric Sister/esb.osb",
  BUZZ_CUTZ,
  "Vandalism/Ashrount - Vandalism -The Outsider- (Geberal).osb",
];
const LIVE = 2000;
/** The busiest half-minute of BUZZ CUTZ starts here. */
const BUZZ_CUTZ_FROM_MS = 348_000;

/** As it comes, the peer starts in [Events], and so passes over that section when its header opens the file. */
class PeerDecoder extends StoryboardDecoder {
  protected override _reset(): void {
    super._reset();
    this._sectionMap.currentSection = null;
  }
}

/** Prism's reader, then the peer's. Each gives how many objects it found. */
const READERS: ((bytes: Uint8Array) => number)[] = [
  (bytes) => Object.values(readStoryboard([{ name: "", bytes }]).counts).reduce((sum, count) => sum + count),
  (bytes) => {
    const { layers } = new PeerDecoder().decodeFromString(new TextDecoder().decode(bytes));
    return [...layers.values()].reduce((sum, { elements }) => sum + elements.length, 0);
  },
];

/** Times bytes to whole storyboards, beside osu-parsers. */
export function benchStoryboardReading(corpus: string): ReadingResult[] {
  return measureReadings(FILES.map((file) => {
    const bytes = Deno.readFileSync(join(corpus, "storyboards", file));
    if (READERS[0](bytes) !== READERS[1](bytes)) throw new Error(`The readers find different objects in ${file}`);
    return { file, bytes, readers: READERS };
  }));
}

/** `tenfold` has ten times the sprites of `prism`, and as many alive. */
export type StoryboardFrameResults = Record<"pixi" | "prism" | "tenfold" | "buzzCutz", FrameCost>;

/** Sprites that move, turn, grow and fade in loops of a second or two, as the peer's do. Only the first are alive. */
function movingSprites(count: number): string {
  const sprites = Array.from({ length: count }, (_, index) => {
    const [x, y, ms] = [index * 37 % 640, index * 53 % 480, 1000 + index % 1000];
    return `Sprite,Foreground,Centre,"dot.png",0,0\n L,${Math.floor(index / LIVE) * 1e6},100\n` +
      `  M,17,0,${ms},${x},${y},${640 - x},${480 - y}\n  R,0,0,${ms},0,3\n  S,0,0,${ms},0.5,1\n  F,0,0,${ms},1,0.2\n`;
  });
  return `[Events]\n${sprites.join("")}`;
}

/** Meters whole frames, the drawing library included, of 2,000 moving sprites in PixiJS and in Prism, and of BUZZ CUTZ. */
export async function benchStoryboardFrames(browser: Browser, corpus: string): Promise<StoryboardFrameResults> {
  const buzzCutz = await Deno.readTextFile(join(corpus, "storyboards", BUZZ_CUTZ));
  return await inRounds(async (stack) => {
    async function open(module: string, input: object): Promise<Page> {
      const page = stack.use(await meteredPage(browser));
      await page.addInitScript(`globalThis.input = ${JSON.stringify(input)}`);
      await runModule(page, `scripts/bench/pages/${module}`);
      return page;
    }
    return {
      pixi: await open("storyboard_peer.js", { count: LIVE }),
      prism: await open("storyboard.ts", { text: movingSprites(LIVE), fromMs: 0 }),
      tenfold: await open("storyboard.ts", { text: movingSprites(10 * LIVE), fromMs: 0 }),
      buzzCutz: await open("storyboard.ts", { text: buzzCutz, fromMs: BUZZ_CUTZ_FROM_MS }),
    };
  });
}
