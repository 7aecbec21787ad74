import type { VNode } from "preact";
import { clamp } from "../../runtime/core/clamp.ts";
import { clockText } from "../../runtime/core/clock_text.ts";
import { BAD, MISS, type Tier, tierWithin } from "../../runtime/core/judge/ruleset.ts";
import type { Analysis } from "../../runtime/core/replay/analysis.ts";
import { offsetText } from "../text/format.ts";
import { t } from "../text/translate.ts";

const WIDTH = 1000;

/** The props of both plots. */
export interface PlotProps {
  analysis: Analysis;
  tiers: readonly Tier[];
}

/** Each hit's error over the song, as one path a tier. Hits that would cover each other are drawn once. */
export function ErrorPlot({ analysis: { hits, windowsMs }, tiers }: PlotProps): VNode {
  const reachMs = Math.round(windowsMs[BAD]);
  const [firstMs, lastMs] = [hits[0]?.timeMs ?? 0, hits.at(-1)?.timeMs ?? 0];
  const marks = tiers.map(() => new Set<string>());
  for (const { timeMs, tier, offsetMs, timed } of hits) {
    const x = Math.round((0.01 + 0.98 * (timeMs - firstMs) / Math.max(1, lastMs - firstMs)) * WIDTH);
    if (tier === MISS) marks[tier].add(`M${x} ${-reachMs}V${reachMs}`);
    else if (timed) marks[tier].add(`M${x} ${Math.round(clamp(-offsetMs, -reachMs, reachMs))}h0.01`);
  }
  return (
    <figure class="plot" aria-label={t("Hit errors over time")}>
      <svg viewBox={`0 ${-reachMs} ${WIDTH} ${2 * reachMs}`} preserveAspectRatio="none" aria-hidden>
        {windowsMs.slice(0, BAD).map((ms, tier) => (
          <path key={tier} class="guide" stroke={tiers[tier].color} d={`M0 ${ms}H${WIDTH}M0 ${-ms}H${WIDTH}`} />
        ))}
        <path class="guide zero" stroke="#fff" d={`M0 0H${WIDTH}`} />
        {marks.map((mark, tier) => (
          <path
            key={tier}
            class={tier === MISS ? "misses" : "hits"}
            stroke={tiers[tier].color}
            d={[...mark].join("")}
          />
        )).reverse()}
      </svg>
      <span class="top">{t("Late")} {offsetText(reachMs)}</span>
      <span class="bottom">{t("Early")} {offsetText(-reachMs)}</span>
      <figcaption>
        <span>{clockText(firstMs)}</span>
        <span>{clockText(lastMs)}</span>
      </figcaption>
    </figure>
  );
}

/** How many presses fell at each error. */
export function ErrorHistogram({ analysis: { histogram, windowsMs }, tiers }: PlotProps): VNode {
  const { counts, firstMs, binMs } = histogram;
  const peak = Math.max(1, ...counts);
  return (
    <figure class="plot" aria-label={t("Spread of hit errors")}>
      <svg viewBox={`0 0 ${counts.length} 1`} preserveAspectRatio="none" aria-hidden>
        {counts.map((count, bin) => {
          const height = Math.max(0.01, count / peak * 0.95);
          const { color } = tiers[Math.min(BAD, tierWithin(windowsMs as number[], Math.abs(firstMs + bin * binMs)))];
          return <rect key={bin} x={bin + 0.1} y={1 - height} width={0.8} height={height} fill={color} />;
        })}
      </svg>
      <figcaption>
        <span>{t("Early")}</span>
        <span>0</span>
        <span>{t("Late")}</span>
      </figcaption>
    </figure>
  );
}
