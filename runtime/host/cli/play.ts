import { join } from "node:path";
import { quote } from "../../core/fields/fault.ts";
import { InputError, type Problem, problemsOf } from "../../core/problem.ts";
import type { Opening } from "../../core/protocol/messages.ts";
import { buildPage } from "../build/bundles.ts";
import { locateFolders } from "../folders.ts";
import { Host } from "../host.ts";
import { imageLibrary } from "../images/decoder.ts";
import { findSkins, skinByName } from "../packages/discovery.ts";
import { loadMods } from "../scripts/mods.ts";
import { Game } from "../server/game.ts";
import { type Server, startServer } from "../server/server.ts";
import { looseId } from "../server/shelf.ts";
import { openSong, type Song } from "../songs/song.ts";
import { hasDisplay, openWindow, type Viewer, webviewAdvice } from "../window/native_window.ts";
import { type CommonOptions, type Outcome, printProblem } from "./outcome.ts";
import { probeOutcome } from "./probe.ts";

/** The options of `play`. */
export interface PlayOptions extends CommonOptions {
  readonly skin?: string;
  readonly chart?: string;
  readonly difficulty?: string;
  readonly rate: number;
  readonly start?: number;
  readonly autoplay?: boolean;
  readonly edit?: boolean;
  readonly browser?: boolean;
  readonly window: boolean;
  readonly port: number;
  readonly smokeTest?: boolean;
  readonly benchGameplay?: number;
}

/** A smoke test ends this long after the process started, whatever happens. */
const SMOKE_DEADLINE_MS = 18_000;
const SMOKE_PLAY_SECONDS = 10;
const BENCH_GRACE_MS = 30_000;

function difficultyIndex({ charts }: Song, wanted: string | undefined): number {
  if (wanted === undefined) return 0;
  const named = charts.findIndex(({ difficulty }) => difficulty.toLowerCase() === wanted.trim().toLowerCase());
  const index = /^\d+$/.test(wanted) && Number(wanted) < charts.length ? Number(wanted) : named;
  if (index >= 0) return index;
  const choices = charts.map(({ difficulty }, i) => `${i} (${difficulty})`).join(", ");
  throw new InputError("NoSuchDifficulty", `There is no difficulty ${quote(wanted)}: choose ${choices}`);
}

function openingFor(options: PlayOptions, song: Song): Opening {
  const seconds = options.benchGameplay ?? (options.smokeTest ? SMOKE_PLAY_SECONDS : undefined);
  const probe = seconds === undefined ? undefined : { seconds, untilProven: options.benchGameplay === undefined };
  const autoplay = !!options.autoplay || !!probe;
  const difficulty = difficultyIndex(song, options.difficulty);
  const play = autoplay || options.chart !== undefined || options.start !== undefined;
  const { startMs } = song.charts[difficulty].notes;
  if (play && !(startMs[startMs.length - 1] >= (options.start ?? -Infinity))) {
    const cause = startMs.length === 0 ? "it has no notes" : `its last note is at ${startMs.at(-1)} ms, before --start`;
    throw new InputError("NothingToPlay", `Cannot play ${quote(song.charts[difficulty].difficulty)}: ${cause}`, {
      file: song.path,
    });
  }
  const chosen = play || options.difficulty !== undefined;
  // A probe does not sit through an intro.
  return {
    ...{
      play,
      autoplay,
      probe,
      rate: options.rate,
      edit: options.edit,
      startMs: options.start ?? (probe && startMs[0]),
    },
    ...{ chart: { songId: looseId(0), index: difficulty, hash: song.hashes[difficulty] }, chosen },
  };
}

/** Shows the page the best way there is, and settles when the player has left. */
async function show(options: PlayOptions, server: Server, window: Viewer | undefined): Promise<void> {
  const announce = (): void => console.log(options.json ? JSON.stringify({ url: server.url }) : server.url);
  const end = await window?.ended;
  if (end === "closed") return;
  if (end === "crashed") {
    throw new InputError(
      "WindowCrashed",
      "The window closed unexpectedly: try --browser, or set PRISM_DEBUG=1 to see why",
    );
  }
  const unseen = !options.window || !hasDisplay() || end === "noDisplay";
  if (unseen && options.window && (options.smokeTest || options.benchGameplay)) {
    throw new InputError("NoDisplay", "Cannot open a window to play in: there is no display");
  }
  if (end === "noLibrary") console.error(`Opening your browser. For a window of its own, ${webviewAdvice()}.`);
  else if (unseen && options.window) console.error("There is no display: open this address in a browser.");
  if (!options.json || !(options.smokeTest || options.benchGameplay)) announce();
  if (unseen) return await new Promise(() => {});
  await (await import("open")).default(server.url).catch(() =>
    console.error("Cannot open a browser: open the address.")
  );
  await server.abandoned;
}

function interrupted(): Promise<void> {
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT", "SIGBREAK"] : ["SIGINT", "SIGTERM", "SIGHUP"];
  return new Promise((resolve) => signals.forEach((signal) => Deno.addSignalListener(signal, resolve)));
}

/** `play`. */
export async function play(options: PlayOptions): Promise<Outcome> {
  const folders = locateFolders();
  const paths = [options.chart, join(folders.game, "runtime/demo/first-light")].filter((path) => path !== undefined);
  const songs = await Promise.all(paths.map(openSong));
  const opening = openingFor(options, songs[0]);
  const notices: Problem[] = [];
  const { packages: skins } = await findSkins(folders);
  const skin = options.skin === undefined
    ? undefined
    : await skinByName(skins, options.skin).catch((error: unknown) => {
      // A measurement of another skin than the one asked for would mislead; a player just wants to play.
      if (opening.probe) throw error;
      notices.push(...problemsOf(error).map((problem): Problem => ({ ...problem, severity: "warning" })));
      return skins[0];
    });
  notices.forEach(printProblem);

  await using host = new Host(folders, ["skin", "mod"]);
  await using game = new Game(host, { songs, opening, skin, notices });
  const page = buildPage(folders);
  await using server = startServer(game, page, options.port);
  const native = options.window && !options.browser && hasDisplay();
  await using window = native ? openWindow(folders, server.url) : undefined;
  await page;
  // Both are needed at the first launch; loading them while the page starts hides their cost.
  void imageLibrary();
  void loadMods(folders, host.scripts, []);

  const ends: Promise<unknown>[] = [show(options, server, window), interrupted()];
  if (!opening.probe) return await Promise.race(ends).then(() => ({}));
  const deadlineMs = opening.probe.untilProven
    ? SMOKE_DEADLINE_MS - performance.now()
    : opening.probe.seconds * 1000 + BENCH_GRACE_MS;
  const late = new Promise((resolve) => setTimeout(resolve, deadlineMs));
  const report = await Promise.race([game.report.promise, Promise.race([...ends, late]).then(() => undefined)]);
  if (report?.type === "reportProbe") return probeOutcome(report.report);
  throw new InputError("ProbeFailed", "The game did not report any play before it was closed or ran out of time");
}
