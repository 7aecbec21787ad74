import { problemsOf } from "../../runtime/core/problem.ts";
import type { Replay } from "../../runtime/core/replay/replay.ts";
import type { PlayResult } from "../../runtime/core/replay/score.ts";
import { ask } from "../host/client.ts";
import { refreshScores } from "../state/library.ts";
import { notify } from "../state/notices.ts";
import { causeOf } from "../text/refusals.ts";
import { t } from "../text/translate.ts";

/** The results wait this long for the host, which is otherwise told as soon as it is back. */
const PATIENCE_MS = 3000;

async function save(replay: Replay, result: PlayResult): Promise<void> {
  for (;;) {
    const failure = await ask({ type: "saveScore", replay, result }).then(() => undefined, problemsOf);
    if (!failure) return void refreshScores().catch(() => {});
    if (failure[0].code === "Disconnected") continue;
    const text = t("The score is not saved: {cause}", { cause: causeOf(failure[0]) });
    return notify({ tone: "error", text, action: { label: t("Try again"), run: () => save(replay, result) } });
  }
}

/** Stores a play, and settles when it is on disk or cannot be yet. */
export function keepScore(replay: Replay, result: PlayResult): Promise<unknown> {
  return Promise.race([save(replay, result), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
