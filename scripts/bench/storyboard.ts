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

/** `tenfold` has ten times the sprites of `prism`, and as many alive. `fleeting` has a new sprite for each pass. */
export type StoryboardFrameResults = Record<"pixi" | "prism" | "tenfold" | "fleeting" | "buzzCutz", FrameCost>;

const SPRITE = 'Sprite,Foreground,Centre,"dot.png",0,0';
/** Longer than a page draws for while it is metered. */
const FLEETING_MS = 45_000;

function passMs(index: number): number {
  return 1000 + index % 1000;
}

/** The commands by which a sprite moves, turns, grows and fades for a second or two, as the peer's does. */
function pass(index: number, number: number, indent: string): string[] {
  const [x, y] = [index * 37 % 640, index * 53 % 480];
  const span = `${number * passMs(index)},${(number + 1) * passMs(index)}`;
  return [`M,17,${span},${x},${y},${640 - x},${480 - y}`, `R,0,${span},0,3`, `S,0,${span},0.5,1`, `F,0,${span},1,0.2`]
    .map((command) => indent + command);
}

function eventsOf(count: number, linesOf: (index: number) => string[]): string {
  return ["[Events]", ...Array.from({ length: count }, (_, index) => linesOf(index)).flat()].join("\n");
}

/** Only the first are alive. */
function loopingSprites(count: number): string {
  return eventsOf(count, (index) => [SPRITE, ` L,${Math.floor(index / LIVE) * 1e6},100`, ...pass(index, 0, "  ")]);
}

function fleetingSprites(): string {
  return eventsOf(LIVE, (index) => {
    const length = Math.ceil(FLEETING_MS / passMs(index));
    return Array.from({ length }, (_, number) => [SPRITE, ...pass(index, number, " ")]).flat();
  });
}

/** Meters whole frames, the drawing library included: 2,000 moving sprites in PixiJS and in Prism, and BUZZ CUTZ. */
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
      prism: await open("storyboard.ts", { text: loopingSprites(LIVE), fromMs: 0 }),
      tenfold: await open("storyboard.ts", { text: loopingSprites(10 * LIVE), fromMs: 0 }),
      fleeting: await open("storyboard.ts", { text: fleetingSprites(), fromMs: 0 }),
      buzzCutz: await open("storyboard.ts", { text: buzzCutz, fromMs: BUZZ_CUTZ_FROM_MS }),
    };
  });
}
