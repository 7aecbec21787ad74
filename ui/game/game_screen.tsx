import { ChevronsRight } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clamp } from "../../runtime/core/clamp.ts";
import { hasError } from "../../runtime/core/problem.ts";
import type { Replay } from "../../runtime/core/replay/replay.ts";
import { RANGES } from "../../runtime/core/settings/settings.ts";
import { Button } from "../controls/button.tsx";
import { inControl, useKeys, useLoaded, useMounted } from "../controls/hooks.ts";
import { Loading, Problems } from "../controls/status.tsx";
import { openChart } from "../host/songs.ts";
import { asksRetry, keyLabel, keysFor } from "../input/bindings.ts";
import { notify } from "../state/notices.ts";
import { prefer, preferences, viewOptionsFor } from "../state/preferences.ts";
import { goTo, type PlaySetup, screen, startPlay } from "../state/screen.ts";
import { t } from "../text/translate.ts";
import { Banner } from "./banner.tsx";
import { FlashingNotice } from "./flashing.tsx";
import { PauseMenu } from "./pause_menu.tsx";
import { ReplayBar } from "./replay_bar.tsx";
import { Session } from "./session.ts";

const BANNER_MS = 8000;
const HINT_MS = 3500;
const SCROLL_STEP_MS = 50;

/** Whether something should still show, `ms` after `inputs` last changed. */
function useBrief(ms: number, inputs: readonly unknown[]): boolean {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    setShown(true);
    const timer = setTimeout(() => setShown(false), ms);
    return () => clearTimeout(timer);
  }, inputs);
  return shown;
}

function finish(setup: PlaySetup, played: Replay): void {
  const { row, probe, review } = setup;
  if (!probe) screen.value = { name: "results", review: review ?? { row, replay: played, setup } };
}

function changeScrollTime(session: Session, setup: PlaySetup, byMs: number): void {
  const { min, max } = RANGES.scrollTimeMs;
  const scrollTimeMs = clamp(preferences.peek().scrollTimeMs + byMs, min, max);
  void prefer({ scrollTimeMs });
  session.show.configure(viewOptionsFor(setup.row.hash));
  notify({ tone: "info", topic: "scroll", text: t("Scroll time: {ms} ms", { ms: scrollTimeMs }) });
}

function Overlay({ session, setup }: { session: Session; setup: PlaySetup }): VNode {
  const phase = session.phase.value;
  const problems = [...session.problems.value, ...session.show.problems.value];
  const fresh = useBrief(BANNER_MS, [session, problems.length]);
  const hinting = useBrief(HINT_MS, [session, phase === "loading"]) && !setup.script;
  // A skinner who watches a skin play needs its errors until they are fixed.
  const banner = fresh || phase === "paused" || (setup.script !== undefined && hasError(problems));

  useKeys((event) => {
    const { code, repeat } = event;
    if (repeat) return;
    if (code === "Escape") setup.script ? goTo("songs") : session.togglePause();
    else if (asksRetry(event)) startPlay(setup);
    else if (code === "F3" || code === "F4") {
      changeScrollTime(session, setup, (code === "F3" ? 1 : -1) * SCROLL_STEP_MS);
    } else return;
    return true;
  });
  // Space skips even where it is a column's key, which has no note to hit yet.
  useEffect(() => {
    const skip = (event: KeyboardEvent): void => {
      if (["Space", "Enter"].includes(event.code) && !inControl(event)) session.skip();
    };
    addEventListener("keydown", skip);
    return () => removeEventListener("keydown", skip);
  }, [session]);

  return (
    <>
      {phase === "loading" && <Loading />}
      <FlashingNotice />
      {banner && problems.length > 0 && <Banner show={session.show} problems={problems} />}
      {hinting && phase === "playing" && (
        <div class="key-hint">{keysFor(setup.row.columns).map((code) => <kbd key={code}>{keyLabel(code)}</kbd>)}</div>
      )}
      {session.skippable.value && phase === "playing" && (
        <div class="skip">
          <Button icon={ChevronsRight} onClick={() => session.skip()}>
            {t("Skip")} <kbd>{t("Space")}</kbd>
          </Button>
        </div>
      )}
      {phase === "resuming" && <div key={session.countdown.value} class="countdown">{session.countdown.value}</div>}
      {setup.script && !setup.probe && <ReplayBar {...{ session, setup }} />}
      {phase === "paused" && !setup.script && <PauseMenu {...{ session, setup }} />}
    </>
  );
}

/** A play, and what lies over it. */
export function GameScreen({ setup }: { setup: PlaySetup }): VNode {
  const loaded = useLoaded(() => openChart(setup.row), [setup.row]);
  const open = loaded.value?.row === setup.row ? loaded.value : undefined;
  const { ref, value: session, problems } = useMounted(
    (container) => open && new Session(container, open, setup, (replay) => finish(setup, replay)),
    [open, setup],
  );
  const phase = session?.phase.value;
  const faults = [...loaded.problems, ...problems, ...phase === "broken" ? session!.problems.value : []];
  useKeys(({ code }) => void (code === "Escape" && (!session || faults.length > 0) && goTo("songs")));
  return (
    <main class="game" data-phase={phase ?? "loading"} data-watching={setup.script !== undefined}>
      <h1 class="unseen">{setup.row.title}</h1>
      <div ref={ref} class="viewport" />
      {faults.length > 0
        ? (
          <div class="game-fault panel stack" role="alert">
            <h2>{t("Cannot start the play")}</h2>
            <Problems problems={faults} />
            <Button onClick={() => goTo("songs")}>{t("Back")}</Button>
          </div>
        )
        : session && <Overlay {...{ session, setup }} />}
    </main>
  );
}
