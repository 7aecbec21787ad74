import { ArrowLeft, Eye, RotateCcw, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RULESET_IDS, RULESETS } from "../../runtime/core/judge/rulesets.ts";
import { type Analysis, analyzePlay } from "../../runtime/core/replay/analysis.ts";
import { Button } from "../controls/button.tsx";
import { Select } from "../controls/choices.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { inControl, useKeys, useLoaded } from "../controls/hooks.ts";
import { Loading, Problems } from "../controls/status.tsx";
import { ask } from "../host/client.ts";
import { openChart } from "../host/songs.ts";
import { asksRetry } from "../input/bindings.ts";
import { Grade } from "../songs/badges.tsx";
import { refreshScores } from "../state/library.ts";
import { setupFor } from "../state/modifiers.ts";
import { report } from "../state/notices.ts";
import { goTo, type Review, startPlay, watchReplay } from "../state/screen.ts";
import { accuracyText, dateText, numberText, offsetText } from "../text/format.ts";
import { t } from "../text/translate.ts";
import { playTags } from "./play_tags.ts";
import { ErrorHistogram, ErrorPlot } from "./plots.tsx";
import { ColumnFigures, OffsetAdvice } from "./timing.tsx";

function Summary({ analysis }: { analysis: Analysis }): VNode {
  const { grade, accuracy, score, maxCombo, counts, minesHit, ruleset } = analysis;
  const total = Math.max(1, counts.reduce((sum, count) => sum + count));
  return (
    <section class="summary panel" aria-label={t("Score")}>
      <div class="verdict">
        <Grade grade={grade} />
        <b class="accuracy figure">{accuracyText(accuracy)}</b>
      </div>
      <dl class="totals figure">
        {([["Score", score], ["Best combo", maxCombo], ...minesHit ? [["Mines hit", minesHit]] as const : []] as const)
          .map(([name, value]) => (
            <div key={name}>
              <dt class="eyebrow">{t(name)}</dt>
              <dd>{numberText(value)}</dd>
            </div>
          ))}
      </dl>
      <ul class="counts figure">
        {RULESETS[ruleset].tiers.map(({ id, name, color }, tier) => (
          <li key={id} data-tier={id} style={{ "--color": color, "--share": `${counts[tier] / total * 100}%` }}>
            <span>{name}</span>
            <i />
            <b>{numberText(counts[tier])}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Timing({ analysis, review: { row, setup } }: { analysis: Analysis; review: Review }): VNode {
  const { tiers } = RULESETS[analysis.ruleset];
  const { presses, meanMs, deviationMs, offsetChangeMs } = analysis;
  return (
    <section class="timing panel stack" aria-label={t("Timing")}>
      <div class="row">
        <h2 class="eyebrow">{t("Timing")}</h2>
        <span class="chip figure">{t("Mean")} {presses > 0 ? offsetText(meanMs, 1) : "–"}</span>
        <span class="chip figure">{t("Deviation")} {presses > 0 ? `${numberText(deviationMs, 1)} ms` : "–"}</span>
        <span class="grow" />
        {setup && offsetChangeMs !== undefined && <OffsetAdvice changeMs={offsetChangeMs} hash={row.hash} />}
      </div>
      <ErrorPlot {...{ analysis, tiers }} />
      <div class="spread">
        <ErrorHistogram {...{ analysis, tiers }} />
        <ColumnFigures analysis={analysis} />
      </div>
    </section>
  );
}

/** How a play went, under its own ruleset or any other. */
export function ResultsScreen({ review }: { review: Review }): VNode {
  const { row, replay, setup, scoreId } = review;
  const [ruleset, setRuleset] = useState(replay.ruleset);
  const [deleting, setDeleting] = useState(false);
  const { value: analysis, problems } = useLoaded(
    async () => analyzePlay((await openChart(row)).chart, replay, ruleset),
    [ruleset],
  );
  const retry = (): void => startPlay(setup ?? setupFor(row));
  const remove = (): Promise<void> =>
    ask({ type: "removeScore", id: scoreId! }).then(refreshScores).then(() => goTo("songs"), report);
  useKeys((event) => {
    if (event.code === "Escape" || (event.key === "Enter" && !inControl(event))) goTo("songs");
    else if (asksRetry(event)) retry();
    else return;
    return true;
  });
  const tags = [...setup?.script ? [t("Autoplay")] : [], ...playTags(replay)];
  return (
    <main class="results">
      <header class="row">
        <div class="grow">
          <h1 class="ellipsis">{row.title}</h1>
          <p class="muted ellipsis">
            {[row.artist, row.difficulty, dateText(replay.playedAt)].filter(Boolean).join(" · ")}
          </p>
        </div>
        {tags.map((tag) => <span key={tag} class="chip">{tag}</span>)}
        <Select
          label={t("Ruleset")}
          value={ruleset}
          choices={RULESET_IDS.map((id) => [id, RULESETS[id].name])}
          onChange={setRuleset}
        />
      </header>
      {analysis && <Summary analysis={analysis} />}
      {analysis && <Timing {...{ analysis, review }} />}
      {!analysis && <div class="pending">{problems.length > 0 ? <Problems problems={problems} /> : <Loading />}</div>}
      <footer class="row">
        <Button icon={ArrowLeft} onClick={() => goTo("songs")}>{t("Songs")}</Button>
        {scoreId && (
          <Button
            icon={Trash2}
            tone="quiet"
            label={t("Delete this score")}
            onClick={() => setDeleting(true)}
          />
        )}
        <span class="grow" />
        <Button icon={Eye} onClick={() => watchReplay(review, ruleset)}>{t("Watch replay")}</Button>
        <Button icon={RotateCcw} tone="primary" onClick={retry}>{t(setup ? "Retry" : "Play")}</Button>
      </footer>
      {deleting && (
        <Confirm
          title={t("Delete this score")}
          verb={t("Delete")}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          {t("The score and its replay will be gone for good.")}
        </Confirm>
      )}
    </main>
  );
}
