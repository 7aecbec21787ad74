import { Check, Timer } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../runtime/core/clamp.ts";
import { MISS } from "../../runtime/core/judge/ruleset.ts";
import type { Analysis } from "../../runtime/core/replay/analysis.ts";
import { RANGES } from "../../runtime/core/settings/settings.ts";
import { Button } from "../controls/button.tsx";
import { chartOffsets, prefer, preferences, setChartOffsets } from "../state/preferences.ts";
import { numberText, offsetText } from "../text/format.ts";
import { t } from "../text/translate.ts";

/** A smaller error is within anyone's unsteadiness. */
const WORTH_FIXING_MS = 3;

/** The mean, the deviation and the misses of each column. */
export function ColumnFigures({ analysis: { columns } }: { analysis: Analysis }): VNode {
  const digits = columns.length > 7 ? 0 : 1;
  const rows = [
    [
      t("Mean"),
      columns.map(({ presses, meanMs }) => presses > 0 ? offsetText(meanMs, digits).replace(" ms", "") : "–"),
    ],
    [t("Deviation"), columns.map(({ presses, deviationMs }) => presses > 0 ? numberText(deviationMs, digits) : "–")],
    [t("Misses"), columns.map(({ counts }) => numberText(counts[MISS]))],
  ] as const;
  return (
    <table class="columns figure small">
      <tbody>
        <tr>
          <th scope="col">{t("Column")}</th>
          {columns.map((_, column) => <th key={column} scope="col">{column + 1}</th>)}
        </tr>
        {rows.map(([name, cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => <td key={column}>{cell}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Offers to move the audio offset by how late the player's presses were. */
export function OffsetAdvice({ changeMs, hash }: { changeMs: number; hash: string }): VNode | null {
  const [applied, setApplied] = useState(false);
  if (Math.abs(changeMs) < WORTH_FIXING_MS) return null;
  const { min, max } = RANGES.offsetMs;
  const moved = (ms: number): { audioOffsetMs: number } => {
    setApplied(true);
    return { audioOffsetMs: clamp(ms + changeMs, min, max) };
  };
  if (applied) {
    return (
      <span class="chip accent">
        <Check aria-hidden /> {t("Offset applied")}
      </span>
    );
  }
  return (
    <span class="advice row">
      <Button icon={Timer} onClick={() => prefer(moved(preferences.peek().audioOffsetMs))}>
        {t("Apply {offset} offset", { offset: offsetText(changeMs) })}
      </Button>
      <Button tone="quiet" onClick={() => setChartOffsets(hash, moved(chartOffsets(hash).audioOffsetMs))}>
        {t("This chart only")}
      </Button>
    </span>
  );
}
