import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { ROOT, tempFolder } from "../drive/prism.ts";

/** What one frame of a page costs. Times are the main thread's CPU time. */
export interface FrameCost {
  readonly scriptMs: number;
  /** Script, style, layout and paint. */
  readonly taskMs: number;
  readonly kibibytes: number;
  readonly drawCalls: number;
  readonly framesPerSecond: number;
}

/** V8 has optimised three.js by then. */
const WARM_UP_MS = 15_000;
const TIMED_MS = 10_000;
const SAMPLED_MS = 4000;

/** Without a GPU, rasterising would hold the page to a few frames a second. Frames are counted as they are asked for. */
const PREPARATION = `
  globalThis.meter = { frames: 0, draws: 0 };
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
  globalThis.requestAnimationFrame = (callback) => (meter.frames++, request(callback));`;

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

/** Lets a page warm up, then measures its frames through the DevTools protocol. */
export async function meter(page: Page, warmUpMs = WARM_UP_MS): Promise<FrameCost> {
  const devtools = await page.context().newCDPSession(page);
  const frames = (): Promise<number> => page.evaluate("meter.frames");
  async function read(): Promise<Record<string, number>> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return { ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])), frames: await frames() };
  }
  await page.waitForTimeout(warmUpMs);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const before = await read();
  await page.waitForTimeout(TIMED_MS);
  const after = await read();
  const timed = after.frames - before.frames;
  const perFrameMs = (name: string): number => (after[name] - before[name]) * 1000 / timed;

  const { head, frames: sampled } = await sampleHeap(page, 256, SAMPLED_MS);

  await page.evaluate(COUNT_DRAWS);
  await page.waitForTimeout(1000);
  return {
    scriptMs: perFrameMs("ScriptDuration"),
    taskMs: perFrameMs("TaskDuration"),
    kibibytes: bytesOf(head) / 1024 / sampled,
    drawCalls: await page.evaluate("meter.draws / meter.frames"),
    framesPerSecond: timed * 1000 / TIMED_MS,
  };
}
