import { type Command, InvalidArgumentError } from "commander";
import { hasExtension } from "../songs/song_names.ts";
import { command, keysOption } from "./command.ts";
import { conclude } from "./outcome.ts";

function pngPath(path: string): string {
  if (hasExtension(path, [".png"])) return path;
  throw new InvalidArgumentError("Use a name that ends in .png.");
}

/** Adds `skin …`. Each command loads its code only when it runs, which keeps the others quick. */
export function addSkinCommands(program: Command): void {
  const skin = program.command("skin").description("make, check and manage skins")
    .addHelpText("after", "\n<skin> is a skin's id or a folder.\n\nExample:\n  prism skin check default");
  command(skin, "list", "list the game's skins and yours", "skin list --json")
    .action((options) => conclude(options, async () => (await import("./skin_scripts.ts")).skinList()));
  command(skin, "new <id>", "create a commented skin to start from", "skin new neon")
    .action((id, options) => conclude(options, async () => (await import("./skin_folders.ts")).skinNew(id)));
  command(skin, "clone <skin> <id>", "copy a skin under another id, to change it", "skin clone default rose")
    .action((name, id, options) =>
      conclude(options, async () => (await import("./skin_scripts.ts")).skinClone(name, id))
    );
  command(skin, "import <zip>", "install a skin zip, never over another skin", "skin import neon.zip")
    .action((zip, options) => conclude(options, async () => (await import("./skin_folders.ts")).skinImport(zip)));
  command(skin, "export <skin>", "write a skin as <id>.zip, never over another file", "skin export neon --out .")
    .option("--out <dir>", "the folder to write in", ".")
    .action((name, options) =>
      conclude(options, async () => (await import("./skin_folders.ts")).skinExport(name, options))
    );
  command(skin, "convert <source>", "make a skin from an osu!mania skin's folder or .osk", 'skin convert "My Skin.osk"')
    .action((source, options) =>
      conclude(options, async () => (await import("./skin_convert.ts")).skinConvert(source))
    );
  command(skin, "uninstall <id>", "move a skin to the trash", "skin uninstall neon")
    .action((id, options) => conclude(options, async () => (await import("./skin_folders.ts")).skinUninstall(id)));
  command(skin, "restore <id>", "bring an uninstalled skin back", "skin restore neon")
    .action((id, options) => conclude(options, async () => (await import("./skin_folders.ts")).skinRestore(id)));
  command(skin, "check <skin>", "run a skin from 4K to 7K and report every problem", "skin check neon")
    .action((name, options) => conclude(options, async () => (await import("./skin_run.ts")).skinCheck(name)));
  command(skin, "resolve <skin>", "print every value, through all layers", "skin resolve default --keys 7 --json")
    .addOption(keysOption())
    .action((name, options) =>
      conclude(options, async () => (await import("./skin_run.ts")).skinResolve(name, options))
    );
  command(skin, "preview <skin>", "draw a still of a skin", "skin preview default --keys 4 --out preview.png")
    .addOption(keysOption()).requiredOption("--out <png>", "the file to write", pngPath)
    .action((name, options) =>
      conclude(options, async () => (await import("./skin_preview.ts")).skinPreview(name, options))
    );
}
