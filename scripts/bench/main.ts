import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { table } from "../../runtime/host/cli/outcome.ts";
import { launchChromium } from "../drive/chromium.ts";
import { ROOT } from "../drive/prism.ts";
import { benchFrames, benchIdleFrames } from "./frames.ts";
import { benchCommands, benchLaunches } from "./launches.ts";
import { benchLibrary } from "./library.ts";
import { benchReading } from "./reading.ts";
import { benchStoryboardFrames, benchStoryboardReading } from "./storyboard.ts";

type Rows = (string | number)[][];

const corpus = resolve(Deno.env.get("PRISM_CORPUS") || join(ROOT, "../shared/corpus"));
const ms = (value: number): string => `${value.toFixed(value < 1 ? 3 : value < 10 ? 1 : 0)} ms`;
const times = (value: number): string => `${value.toFixed(2)}×`;

async function frames(): Promise<Rows> {
  await using browser = await launchChromium();
  const costs = await benchFrames(browser, corpus);
  const names = {
    floor: "three.js floor",
    default: "Default skin",
    showcase: "Aurora + 2,000 particles",
  };
  const rows = Object.entries(names).map(([name, title]) => ({ title, ...costs[name as keyof typeof names] }));
  return [
    ["Per frame", "Script", "× floor", "Main thread", "× floor", "Allocated", "Draw calls", "Frames/s"],
    ...rows.map(({ title, scriptMs, taskMs, kibibytes, drawCalls, framesPerSecond }) => [
      title,
      ...[ms(scriptMs), times(scriptMs / costs.floor.scriptMs), ms(taskMs), times(taskMs / costs.floor.taskMs)],
      ...[`${kibibytes.toFixed(2)} KiB`, drawCalls.toFixed(1), framesPerSecond.toFixed(0)],
    ]),
    [
      "Ten times the notes, × default",
      "",
      times(costs.tenfold.scriptMs / costs.default.scriptMs),
      "",
      times(costs.tenfold.taskMs / costs.default.taskMs),
      "",
      "",
      "",
    ],
  ];
}

async function idle(): Promise<Rows> {
  await using browser = await launchChromium();
  const { frames, allocatingFrames, bytes } = await benchIdleFrames(browser, corpus);
  return [["Frames of a break", frames], ["Those in which Prism allocates", allocatingFrames], ["Bytes in all", bytes]];
}

async function storyboards(): Promise<Rows> {
  await using browser = await launchChromium();
  const costs = await benchStoryboardFrames(browser, corpus);
  const names = {
    pixi: "PixiJS",
    prism: "Prism",
    tenfold: "Ten times the sprites, as many live",
    fleeting: "A new sprite for each pass, without loops",
    buzzCutz: "BUZZ CUTZ",
  };
  return [
    ["Per frame", "Sprites", "Script", "× PixiJS", "Allocated", "Draw calls"],
    ...Object.entries(costs).map(([name, { sprites, scriptMs, kibibytes, drawCalls }]) => [
      ...[names[name as keyof typeof names], sprites.toFixed(0), ms(scriptMs), times(scriptMs / costs.pixi.scriptMs)],
      ...[`${kibibytes.toFixed(2)} KiB`, drawCalls.toFixed(1)],
    ]),
  ];
}

async function launches(): Promise<Rows> {
  await using browser = await launchChromium();
  const { songListMs, firstFrameMs, setupMs, reloadMs, megabytes } = await benchLaunches(browser, corpus);
  return [
    ["Warm launch to the song list", ms(songListMs)],
    ["Choosing a song to its first frame", ms(firstFrameMs)],
    ["Skin set-up and atlas, of that", ms(setupMs)],
    ["Saving skin.ts to seeing it", ms(reloadMs)],
    ["Host and sandbox at launch 10, 30, 50", megabytes.map((size) => `${size.toFixed(0)} MB`).join(", ")],
  ];
}

function reading(): Rows {
  return [
    ["Reading", "MB", "Prism MB/s", "osu-parsers MB/s", "Ratio"],
    ...[...benchReading(corpus), ...benchStoryboardReading(corpus)].map(({ file, megabytes, prismMBps, peerMBps }) => [
      ...[basename(file), megabytes.toFixed(2), prismMBps.toFixed(0)],
      ...[peerMBps?.toFixed(1) ?? "", peerMBps ? times(prismMBps / peerMBps) : ""],
    ]),
  ];
}

async function library(): Promise<Rows> {
  const result = await benchLibrary();
  return [
    [`First scan of ${result.charts} charts`, ms(result.firstScanMs)],
    ["Rescan", ms(result.rescanMs)],
    ["Reading the rows and preparing the search", ms(result.rowsMs + result.prepareSearchMs)],
    ["Keystroke, median", ms(result.medianKeystrokeMs)],
    ["Keystroke, worst", ms(result.worstKeystrokeMs)],
  ];
}

async function commands(): Promise<Rows> {
  const song = join(corpus, "charts/osu/Brad Breeck - Fury Heart.osz");
  const marathon = join(corpus, "charts/osu/Agony (full album)/mania_4K_50K_notes.osu");
  const replay = (file: string): string => join(corpus, "replays/finixe-holds", file);
  const lines = [
    ["--help"],
    ["chart", "info", song],
    ["chart", "info", marathon],
    ["solve", marathon],
    ["validate", song],
    ["replay", "score", replay("replay.osr"), "--chart", replay("chart.osu")],
    ["storyboard", "info", join(corpus, "storyboards/Electric Sister/esb.osb")],
    ["library", "list"],
    ["skin", "list"],
    ["skin", "resolve", "default"],
    ["skin", "check", "default"],
    ["skin", "convert", join(corpus, "osu-skins/Cuborld")],
  ];
  const medians = await benchCommands(lines);
  return lines.map((words, i) => [words.map((word) => basename(word)).join(" "), ms(medians[i])]);
}

const SECTIONS: Record<string, () => Rows | Promise<Rows>> = {
  frames,
  idle,
  storyboards,
  launches,
  reading,
  library,
  commands,
};

const chosen = Deno.args.length > 0 ? Deno.args : Object.keys(SECTIONS);
if (!chosen.every((name) => name in SECTIONS) || !existsSync(corpus)) {
  console.error(`Usage: PRISM_CORPUS=FOLDER deno task bench [${Object.keys(SECTIONS).join("] [")}]`);
  Deno.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Deno ${Deno.version.deno}`);
for (const name of chosen) console.log(`\n# ${name}\n${table(await SECTIONS[name]())}`);
