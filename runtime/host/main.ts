import { Command, type CommanderError } from "commander";
import { command, numberIn } from "./cli/command.ts";
import { addLibraryCommands } from "./cli/library_commands.ts";
import { conclude } from "./cli/outcome.ts";
import { addReplayCommands } from "./cli/replay_commands.ts";
import { addSkinCommands } from "./cli/skin_commands.ts";
import { addThemeCommands } from "./cli/theme_commands.ts";
import { addValidateCommands } from "./cli/validate_commands.ts";
import { addWorkshopCommands } from "./cli/workshop_commands.ts";
import { addStoryboardCommands } from "./cli/storyboard_commands.ts";

const USAGE_EXIT = 2;
const GAME = new URL("../..", import.meta.url);

function exitOnUsage({ exitCode, message }: CommanderError): never {
  if (exitCode !== 0 && Deno.args.includes("--json")) {
    const problem = { severity: "error", code: "Usage", message: message.replace(/^error: /, "") };
    console.log(JSON.stringify({ ok: false, problems: [problem] }, null, 2));
  }
  Deno.exit(exitCode === 0 ? 0 : USAGE_EXIT);
}

// `deno task` runs in the game's folder; the player's paths are relative to where they typed the command.
if (Deno.env.get("INIT_CWD") && Deno.cwd() === Deno.realPathSync(GAME)) {
  Deno.chdir(Deno.env.get("INIT_CWD")!);
}

// It is meant for this process, whose allocator has read it, and not for a window or a browser.
Deno.env.delete("MALLOC_MMAP_THRESHOLD_");

const { version }: { version: string } = JSON.parse(Deno.readTextFileSync(new URL("package.json", GAME)));

const program = new Command("prism").description("A rhythm game with sandboxed, scripted skins.")
  .version(version).exitOverride(exitOnUsage).addHelpText("after", "\nExample:\n  prism play --skin default");

command(program, "play", "open the game", 'play --skin default --chart "My Song.osz"')
  .option("--skin <skin>", "a skin's id or folder, for this launch")
  .option("--chart <path>", "play a chart file, a song folder, a .osz or a .qp at once")
  .option("--difficulty <n>", "which of its charts: an index from 0, in the order of `chart info`, or a name")
  .option("--rate <r>", "the playback speed", numberIn(0.5, 2), 1)
  .option("--start <ms>", "leave out the notes before this time", numberIn(0, 86_400_000))
  .option("--autoplay", "let the game play")
  .option("--edit", "open the skin editor")
  .option("--browser", "open the default browser in place of a window")
  .option("--no-window", "only print the address")
  .option("--port <n>", "the port to listen on; any free one by default", numberIn(0, 65_535, { whole: true }), 0)
  .option("--smoke-test", "autoplay for a moment, and exit with 0 if notes were drawn and judged")
  .option("--bench-gameplay <seconds>", "autoplay, print frame times and exit", numberIn(1, 3600))
  .action((options) => conclude(options, async () => (await import("./cli/play.ts")).play(options)));

const chart = program.command("chart").description("look into charts")
  .addHelpText("after", "\nExample:\n  prism chart info song.osz");
command(
  chart,
  "info <file>",
  "list the difficulties of a chart file, a song folder or an archive",
  "chart info song.osz --json",
)
  .action((path, options) => conclude(options, async () => (await import("./cli/chart.ts")).chartInfo(path)));

addLibraryCommands(program);
addReplayCommands(program);
addSkinCommands(program);
addThemeCommands(program);
addValidateCommands(program);
addWorkshopCommands(program);
addStoryboardCommands(program);
await program.parseAsync(Deno.args, { from: "user" });
