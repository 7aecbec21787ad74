import type { Chart } from "../../core/chart/chart.ts";
import { autoplayEvents } from "../../core/judge/autoplay.ts";
import { inTimeOrder, type KeyEvent } from "../../core/judge/key_event.ts";
import { osuStable } from "../../core/judge/osu_stable.ts";
import { EventFeed, playContext } from "../../core/play/event_feed.ts";
import { Play } from "../../core/play/play.ts";
import { sampleChart } from "../../core/play/sample_chart.ts";
import { distinct, type Problem, problemsOf } from "../../core/problem.ts";
import type { Look } from "../../core/protocol/look.ts";
import type { PlayContext } from "../../core/scripts/events.ts";
import type { Host } from "../host.ts";
import type { FolderPackage, Package } from "../packages/package.ts";
import { launch, type LaunchRequest } from "./launch.ts";
import { loadMods, missingFor } from "./mods.ts";
import { checkPageFiles } from "./page_files.ts";
import { inScript } from "./script.ts";

const SCREEN = { width: 1920, height: 1080 };
const FRAME_MS = 50;
const STEP_MS = 2000;
/** How long the end of the sample is played in each tier. */
const TIER_MS = 1000;

/** The key counts that skins and mods are checked at. */
export const CHECKED_KEY_COUNTS = [4, 5, 6, 7];

/** Who takes part in a rehearsal. */
type Rehearsed = Pick<LaunchRequest, "skin" | "guest">;

/** Finds further problems in how a play starts. */
type Inspection = (look: Look, columns: number) => Problem[];

/** What scripts are told when a skin is run without a page. */
export function sampleContext(columns: number): PlayContext {
  return playContext(new Play(sampleChart(columns), osuStable), SCREEN, "en");
}

/** A perfect play that ends earlier and earlier, then not at all, so that handlers see long combos and every tier. */
function falteringPlay(chart: Chart, tiers: PlayContext["judgements"]): KeyEvent[] {
  const missTier = tiers.length - 1;
  const events = autoplayEvents(chart).flatMap((event) => {
    const tier = missTier - Math.floor((chart.endMs - event.timeMs) / TIER_MS);
    if (tier >= missTier) return [];
    return [tier > 0 ? { ...event, timeMs: event.timeMs - Math.floor(tiers[tier].windowMs) + 1 } : event];
  });
  return inTimeOrder(events);
}

async function rehearse(host: Host, chart: Chart, cast: Rehearsed, inspect?: Inspection): Promise<readonly Problem[]> {
  const context = playContext(new Play(chart, osuStable), SCREEN, "en");
  const play = new Play(chart, osuStable, { script: falteringPlay(chart, context.judgements) });
  await using production = await launch(host, { ...cast, play: context, strict: true, skinOnly: true });
  production.problems.push(...inspect?.(production.look, chart.columns) ?? [], ...await checkPageFiles(production));
  if (production.look.listens.length === 0) return production.problems;
  const feed = new EventFeed(play);
  feed.listen(production.look.listens);
  play.clock.playMs = 0;
  feed.announce("game.start");
  for (let timeMs = 0; !play.judge.finished; timeMs += FRAME_MS) {
    play.clock.chartMs = timeMs;
    play.advance();
    feed.tick();
    if (timeMs % STEP_MS === 0 && feed.pending) await production.step(feed.take());
  }
  for (const name of ["game.pause", "game.resume", "game.end"] as const) feed.announce(name);
  await production.step(feed.take());
  return production.problems;
}

/** Sets a script up for each chart, plays it the chart's events, and returns every problem met. */
export async function checkScript(
  host: Host,
  pack: Package,
  charts: readonly Chart[],
  cast: Rehearsed,
  inspect?: Inspection,
): Promise<Problem[]> {
  const { script, problems: unreadable } = await host.scripts.load(pack);
  if (!script) return [...unreadable];
  const problems: Problem[] = [];
  for (const chart of charts) {
    problems.push(...await rehearse(host, chart, cast, inspect).catch(problemsOf));
    // Each of these costs a wait, and says the same thing again.
    if (problems.some(({ code }) => ["Timeout", "NoAnswer", "OutOfMemory"].includes(code))) break;
  }
  const mods = await loadMods(host.folders, host.scripts, (await host.settings.read()).preferences.disabledMods);
  for (const { id, range, feature, cause } of missingFor(script.manifest, mods)) {
    const version = `is installed in version ${mods.entries.find((entry) => entry.id === id)?.version}`;
    const state = { absent: "is not installed", disabled: "is switched off", version }[cause];
    const message = `the mod "${id}" ${range} ${state}${feature && `: there will be no ${feature}`}`;
    problems.push(inScript(pack, { severity: "warning", code: "MissingMod", message }));
  }
  // What a script was stopped for is listed already.
  return distinct(problems).filter(({ code }) => code !== "Stopped");
}

/** Checks a skin from 4K to 7K, on a sample chart. */
export function checkSkin(host: Host, skin: FolderPackage): Promise<Problem[]> {
  return checkScript(host, skin, CHECKED_KEY_COUNTS.map(sampleChart), { skin });
}
