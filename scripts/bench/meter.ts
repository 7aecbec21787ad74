import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "playwright-core";
import { ROOT, tempFolder } from "../drive/prism.ts";

/** What one frame of a page costs. Times are the main thread's CPU time. */
export type FrameCost = {
  readonly scriptMs: number;
  /** Script, style, layout and paint. */
  readonly taskMs: number;
  readonly kibibytes: number;
  readonly drawCalls: number;
  readonly framesPerSecond: number;
  /** As the page itself counts them, if it does. */
  readonly sprites: number;
};

/** V8 has optimised three.js by then. */
const WARM_UP_MS = 15_000;
/** A shared machine's speed can halve within seconds, so the pages take short turns. Each first catches up, untimed. */
const TURNS = { count: 10, catchUpMs: 100, timedMs: 1000 };
const SAMPLED_MS = 4000;

/**
 * Without a GPU, rasterising would hold the page to a few frames a second. Frames are counted as they are asked for, and
 * held back while it is not the page's turn.
 */
const PREPARATION = `
  globalThis.meter = { frames: 0, draws: 0, sprites: 0 };
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
    const context = getContext.call(this, type, ...rest);
    if (context && type === "webgl2") {
      context.enable(context.RASTERIZER_DISCARD);
      this.style.visibility = "hidden";
    }
    return context;
  };
  const request = requestAnimationFrame;
  let held;
  globalThis.requestAnimationFrame = (callback) => held ? held.push(callback) : (meter.frames++, request(callback));
  meter.hold = () => void (held = []);
  meter.release = () => {
    const callbacks = held;
    held = undefined;
    callbacks.forEach(requestAnimationFrame);
  };`;

const COUNT_DRAWS = `
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) { meter.draws++; draw.apply(this, args); };
  }
  meter.frames = meter.draws = 0;`;

/** A function in a tree of calls, and what it allocated. */
export interface HeapNode {
  readonly id: number;
  readonly callFrame: { readonly functionName: string };
  readonly selfSize: number;
  readonly children: readonly HeapNode[];
}

/** The allocations of so many frames. */
export interface HeapProfile {
  readonly head: HeapNode;
  readonly samples: readonly { readonly nodeId: number; readonly size: number; readonly ordinal: number }[];
  readonly frames: number;
}

/** Samples a metered page's allocations, the collected ones too, about once in `samplingInterval` bytes. */
export async function sampleHeap(page: Page, samplingInterval: number, durationMs: number): Promise<HeapProfile> {
  const devtools = await page.context().newCDPSession(page);
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await devtools.send("HeapProfiler.startSampling", { samplingInterval, ...collected });
  const first = await page.evaluate<number>("meter.frames");
  await page.waitForTimeout(durationMs);
  const frames = await page.evaluate<number>("meter.frames") - first;
  const { profile } = await devtools.send("HeapProfiler.stopSampling");
  return { ...profile, frames };
}

function bytesOf({ selfSize, children }: HeapNode): number {
  return children.reduce((sum, child) => sum + bytesOf(child), selfSize);
}

/** A 1280×720 page that is ready to be metered once it has been sent somewhere. */
export async function meteredPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(PREPARATION);
  return page;
}

/** Runs a module of the checkout, bundled, as the whole of a page. */
export async function runModule(page: Page, entry: string): Promise<void> {
  using folder = tempFolder();
  const path = join(folder.path, "module.js");
  const args = ["bundle", "--quiet", "--platform", "browser", "--minify", "--output", path, entry];
  if (!(await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).spawn().status).success) {
    throw new Error(`Cannot bundle ${entry}`);
  }
  await page.goto("data:text/html,<body>");
  await page.addScriptTag({ path, type: "module" });
}

/** The totals of a page's turns. Times are in seconds. */
type Totals = Record<"frames" | "sprites" | "ScriptDuration" | "TaskDuration", number>;

async function takeTurn(page: Page, devtools: CDPSession, totals: Totals): Promise<void> {
  async function addTimes(sign: number): Promise<void> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    for (const { name, value } of metrics) if (name in totals) totals[name as keyof Totals] += sign * value;
  }
  await page.evaluate("meter.release()");
  await delay(TURNS.catchUpMs);
  await page.evaluate("meter.frames = meter.sprites = 0");
  await addTimes(-1);
  await delay(TURNS.timedMs);
  await addTimes(1);
  const [frames, sprites] = await page.evaluate<number[]>("meter.hold(), [meter.frames, meter.sprites]");
  totals.frames += frames;
  totals.sprites += sprites;
}

async function costOf(page: Page, { frames, sprites, ScriptDuration, TaskDuration }: Totals): Promise<FrameCost> {
  await page.evaluate("meter.release()");
  await delay(TURNS.catchUpMs);
  const { head, frames: sampled } = await sampleHeap(page, 256, SAMPLED_MS);
  await page.evaluate(COUNT_DRAWS);
  await delay(1000);
  return {
    scriptMs: ScriptDuration * 1000 / frames,
    taskMs: TaskDuration * 1000 / frames,
    kibibytes: bytesOf(head) / 1024 / sampled,
    drawCalls: await page.evaluate("meter.draws / meter.frames"),
    framesPerSecond: frames * 1000 / (TURNS.count * TURNS.timedMs),
    sprites: sprites / frames,
  };
}

/** Lets pages warm up, then measures their frames through the DevTools protocol. One draws at a time while timed. */
export async function meter(pages: readonly Page[]): Promise<FrameCost[]> {
  await delay(WARM_UP_MS);
  const players = await Promise.all(pages.map(async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.evaluate("meter.hold()");
    return { page, devtools, totals: { frames: 0, sprites: 0, ScriptDuration: 0, TaskDuration: 0 } };
  }));
  for (let turn = 0; turn < TURNS.count; turn++) {
    for (const { page, devtools, totals } of players) await takeTurn(page, devtools, totals);
  }
  return await Promise.all(players.map(({ page, totals }) => costOf(page, totals)));
}
