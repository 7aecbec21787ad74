import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { serveGame, tempFolder } from "../drive/prism.ts";
import { type OwnAllocation, ownAllocation } from "./idle_frames.ts";
import { type FrameCost, meteredPage, runModule } from "./meter.ts";
import { inRounds } from "./rounds.ts";

/** 7K, about 33 notes a second. */
const CHART = "charts/osu/Regular Dan Phase III/Zenith.osu";
const START_MS = "10000";
/** What comes 15 s after that start, at 36 notes a second. It is repeated, so that a turn at any time meets as many. */
const STRETCH = { fromMs: 25_000, lengthMs: 10_000, copies: 30 };
/** The chart's time at which {@link withLongBreak} stops its notes, and how long a page takes to be well past that. */
const BREAK = { fromMs: 35_000, reachedMs: 30_000 };

const PARTICLES = `export default defineMod({
  id: "bench.particles", name: "Particles", version: "1.0.0", apiVersion: 2, permissions: ["stage"],
  setup() { stage.emitter({ max: 2000, rate: 1000, lifeMs: 2000, variance: 0, size: 0.01, blend: "add" }); },
});`;

/** The frame costs of one run. */
export type FrameResults = Record<"floor" | "default" | "showcase" | "tenfold", FrameCost>;

/** A chart's text with nothing but so many copies of {@link STRETCH}. */
function repeated(text: string, copies: number): string {
  const { fromMs, lengthMs } = STRETCH;
  const [head, objects] = text.split("[HitObjects]");
  const notes = objects.trim().split(/\r?\n/).map((line) => line.split(","))
    .filter(([, , time]) => Number(time) >= fromMs && Number(time) < fromMs + lengthMs);
  const copy = (shiftMs: number): string[] =>
    notes.map(([x, y, time, type, sound, rest]) => {
      const later = (ms: string): string => String(Number(ms) + shiftMs);
      return [x, y, later(time), type, sound, Number(type) & 128 ? rest.replace(/^\d+/, later) : rest].join();
    });
  const lines = Array.from({ length: copies }, (_, i) => copy(i * lengthMs - fromMs)).flat();
  return `${head}[HitObjects]\n${lines.join("\n")}\n`;
}

/** A chart's text with nothing between its early notes and its last one, and with a minute to the beat. */
function withLongBreak(text: string): string {
  const notes = text.split("[HitObjects]")[1].trim().split(/\r?\n/);
  const kept = [...notes.filter((line) => Number(line.split(",")[2]) < BREAK.fromMs), notes.at(-1)];
  return `${text.split("[TimingPoints]")[0]}[TimingPoints]\n0,60000\n[HitObjects]\n${kept.join("\n")}\n`;
}

/** Opens three.js alone. */
async function openFloor(stack: AsyncDisposableStack, browser: Browser): Promise<Page> {
  const page = stack.use(await meteredPage(browser));
  await runModule(page, "scripts/bench/pages/floor.js");
  return page;
}

/** Starts autoplay of a chart, with its HUD, in the game's own page. `mod` is the script of one more mod. */
async function openPlay(
  stack: AsyncDisposableStack,
  browser: Browser,
  chart: string,
  { skin = "default", mod = "" } = {},
): Promise<Page> {
  const { path } = stack.use(tempFolder());
  if (mod) {
    await Deno.mkdir(join(path, "mods/bench"), { recursive: true });
    await Deno.writeTextFile(join(path, "mods/bench/mod.ts"), mod);
  }
  const game = stack.use(await serveGame(path, ["--skin", skin, "--chart", chart, "--start", START_MS, "--autoplay"]));
  const page = stack.use(await meteredPage(browser));
  await page.goto(game.url);
  await page.locator(".game[data-phase=playing]").waitFor();
  return page;
}

/** Counts what the default skin's frames allocate during a break. */
export async function benchIdleFrames(browser: Browser, corpus: string): Promise<OwnAllocation> {
  using data = tempFolder();
  const chart = join(data.path, "break.osu");
  await Deno.writeTextFile(chart, withLongBreak(await Deno.readTextFile(join(corpus, CHART))));
  await using stack = new AsyncDisposableStack();
  const page = await openPlay(stack, browser, chart);
  await page.waitForTimeout(BREAK.reachedMs);
  return await ownAllocation(page);
}

/** Meters the floor, the default skin, the same with ten times the notes, and the showcase with 2,000 more particles. */
export async function benchFrames(browser: Browser, corpus: string): Promise<FrameResults> {
  using data = tempFolder();
  const text = await Deno.readTextFile(join(corpus, CHART));
  const [chart, long] = ["onefold.osu", "tenfold.osu"].map((name) => join(data.path, name));
  await Deno.writeTextFile(chart, repeated(text, STRETCH.copies));
  await Deno.writeTextFile(long, repeated(text, 10 * STRETCH.copies));
  return await inRounds(async (stack) => ({
    floor: await openFloor(stack, browser),
    showcase: await openPlay(stack, browser, chart, { skin: "aurora", mod: PARTICLES }),
    tenfold: await openPlay(stack, browser, long),
    default: await openPlay(stack, browser, chart),
  }));
}
