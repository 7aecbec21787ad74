import { Buffer } from "node:buffer";
import { dirname, resolve } from "node:path";
import { hasError, InputError, InputErrors, type Problem } from "../../core/problem.ts";
import { buildPage } from "../build/bundles.ts";
import { Game } from "../server/game.ts";
import { startServer } from "../server/server.ts";
import { writeAtomically } from "../store/atomic.ts";
import { unwritable } from "../store/unwritable.ts";
import { findChromium, openHeadless } from "../window/chromium.ts";
import { hasDisplay, openWindow } from "../window/native_window.ts";
import type { Outcome } from "./outcome.ts";
import { withSkin } from "./skin_run.ts";

const STILL_DEADLINE_MS = 60_000;

/** `skin preview`: the game's own page draws the still, in a headless Chromium or else in the native window. */
export function skinPreview(name: string, { keys, out }: { keys: number; out: string }): Promise<Outcome> {
  return withSkin(name, async (host, skin) => {
    const page = buildPage(host.folders);
    const chromium = findChromium();
    if (!chromium && !hasDisplay()) {
      throw new InputError(
        "NoRenderer",
        "Cannot draw the preview: install Chromium, or run this where there is a display",
      );
    }
    const still = { columns: keys, width: 1280, height: 720 };
    await using game = new Game(host, { skin, opening: { play: false, autoplay: true, rate: 1, still } });
    await using server = startServer(game, page);
    await using viewer = chromium ? await openHeadless(chromium, server.url) : openWindow(host.folders, server.url);
    const late = new Promise((resolve) => setTimeout(resolve, STILL_DEADLINE_MS));
    const report = await Promise.race([game.report.promise, Promise.race([viewer.ended, late]).then(() => undefined)]);
    if (report?.type !== "reportStill") {
      throw new InputError("NoRenderer", "Cannot draw the preview: the browser did not answer");
    }
    const problems: readonly Problem[] = report.problems;
    if (!report.png) throw new InputErrors(problems);
    const path = resolve(out);
    const png = Buffer.from(report.png, "base64");
    await Deno.mkdir(dirname(path), { recursive: true }).then(() => writeAtomically(path, png))
      .catch((error: unknown) => Promise.reject(unwritable(path, error)));
    return { json: { ok: !hasError(problems), path, problems }, text: path, problems };
  });
}
