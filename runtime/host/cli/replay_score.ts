import { type RulesetId, RULESETS } from "../../core/judge/rulesets.ts";
import { InputError } from "../../core/problem.ts";
import { analyzePlay } from "../../core/replay/analysis.ts";
import { MAX_OSR_BYTES, readOsr } from "../../core/replay/osr.ts";
import { importOsr } from "../../core/replay/osr_import.ts";
import type { Replay } from "../../core/replay/replay.ts";
import { decodeReplay } from "../../core/replay/replay_bytes.ts";
import { readDiskFile } from "../files/disk_file.ts";
import { openSong, type Song } from "../songs/song.ts";
import { hasExtension } from "../songs/song_names.ts";
import { type Outcome, table } from "./outcome.ts";

function ownReplay(replay: Replay, { hashes }: Song): ReturnType<typeof importOsr> {
  const index = hashes.indexOf(replay.chartHash);
  if (index >= 0) return { index, replay, problems: [] };
  throw new InputError("WrongChart", "Cannot score the replay: it was played on another chart");
}

async function scoreFile(file: string, chartPath: string, rulesetId?: RulesetId): Promise<Outcome> {
  const bytes = await readDiskFile(file, MAX_OSR_BYTES);
  const read = hasExtension(file, [".replay"]) ? decodeReplay(bytes) : readOsr(bytes);
  const song = await openSong(chartPath);
  const { index, replay, problems: ownProblems } = "chartHash" in read ? ownReplay(read, song) : importOsr(read, song);
  const problems = [...song.problems, ...ownProblems];
  const { artist, title, difficulty } = song.charts[index];
  const analysis = analyzePlay(song.charts[index], replay, rulesetId);
  const { ruleset, counts, accuracy, grade, score, maxCombo, presses, meanMs, deviationMs } = analysis;
  const { player, modifiers } = replay;
  const { name, tiers } = RULESETS[ruleset];
  const figures = { ruleset, counts, accuracy, grade, score, maxCombo, presses, meanMs, deviationMs };
  return {
    json: { ...figures, difficulty, player, modifiers, problems },
    text: [
      `${artist} - ${title} [${difficulty}]${player ? `, played by ${player}` : ""}`,
      `${name}: ${grade}, ${(100 * accuracy).toFixed(2)}%, score ${score}, best combo ${maxCombo}`,
      table([tiers.map((tier) => tier.name), counts]),
      presses > 0 ? `Mean error ${meanMs.toFixed(1)} ms, deviation ${deviationMs.toFixed(1)} ms` : "No note was hit",
    ].join("\n"),
    problems,
  };
}

/** `replay score`. */
export function replayScore(file: string, options: { chart: string; ruleset?: RulesetId }): Promise<Outcome> {
  return scoreFile(file, options.chart, options.ruleset).catch((error: unknown) => {
    if (error instanceof InputError) error.problem.file ??= file;
    throw error;
  });
}
