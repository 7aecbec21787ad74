import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { clamp } from "../../runtime/core/clamp.ts";
import { clockText } from "../../runtime/core/clock_text.ts";
import type { Chart } from "../../runtime/core/chart/chart.ts";
import { Button } from "../controls/button.tsx";
import type { OpenChart } from "../host/songs.ts";
import { t } from "../text/translate.ts";
import { section } from "./play_chart.ts";

const MOST_SLICES = 96;
const SHORTEST_LOOP_MS = 1000;

/** Notes a second, over equal slices of a second or more. */
function densityOf({ notes, endMs }: Chart): number[] {
  const slices = clamp(Math.floor(endMs / 1000), 1, MOST_SLICES);
  const sliceMs = Math.max(1, endMs) / slices;
  const density = new Array<number>(slices).fill(0);
  for (const ms of notes.startMs) {
    density[clamp(Math.floor(ms / sliceMs), 0, slices - 1)] += 1000 / sliceMs;
  }
  return density;
}

/** How dense a chart is over time. A click sets where practice starts, and a drag the stretch that it loops. */
export function DensityGraph({ open }: { open: OpenChart | undefined }): VNode {
  const density = useMemo(() => open ? densityOf(open.chart) : [], [open]);
  const peak = Math.max(1, ...density);
  const endMs = Math.max(1, open?.chart.endMs ?? 1);
  const marked = section.value?.hash === open?.row.hash ? section.value : undefined;

  function mark(aMs: number, bMs: number): void {
    const lastMs = open?.chart.notes.startMs.at(-1);
    if (lastMs === undefined) return;
    const fromMs = Math.max(0, Math.min(aMs, bMs, lastMs));
    const toMs = Math.min(endMs, Math.max(aMs, bMs));
    section.value = { hash: open!.row.hash, fromMs, toMs: toMs - fromMs >= SHORTEST_LOOP_MS ? toMs : undefined };
  }
  function onPointerDown(event: PointerEvent): void {
    const graph = event.currentTarget as HTMLElement;
    const { left, width } = graph.getBoundingClientRect();
    const timeOf = ({ clientX }: PointerEvent): number => Math.round((clientX - left) / width * endMs);
    graph.setPointerCapture(event.pointerId);
    graph.onpointermove = (move) => Math.abs(move.clientX - event.clientX) > 4 && mark(timeOf(event), timeOf(move));
    graph.onlostpointercapture = () => graph.onpointermove = null;
    mark(timeOf(event), timeOf(event));
  }
  function onKeyDown(event: KeyboardEvent): void {
    const stepMs = Math.max(SHORTEST_LOOP_MS, endMs / MOST_SLICES);
    const byMs = event.key === "ArrowRight" ? stepMs : event.key === "ArrowLeft" ? -stepMs : 0;
    const { fromMs = 0, toMs = fromMs } = marked ?? {};
    if (event.key === "Delete") section.value = undefined;
    else if (byMs) event.shiftKey ? mark(fromMs, Math.max(fromMs, toMs + byMs)) : mark(fromMs + byMs, toMs + byMs);
  }

  const range = marked && { from: clockText(marked.fromMs), to: clockText(marked.toMs ?? endMs) };
  const status = range &&
    t(marked.toMs === undefined ? "Practice from {from}" : "Practice: loop {from} to {to}", range);
  return (
    <div class="density panel">
      <div class="row small">
        <h2 class="eyebrow">{t("Density")}</h2>
        <span class="muted grow">{open && t("up to {count} notes a second", { count: Math.round(peak) })}</span>
        <span class={status ? "marked" : "muted"}>{status ?? t("Click or drag to practise")}</span>
        {status && <Button icon={X} tone="quiet" label={t("Play it all")} onClick={() => section.value = undefined} />}
      </div>
      <div
        class="bars"
        role="slider"
        tabIndex={0}
        aria-label={t("Practice: the arrows move the start, and with Shift the end")}
        aria-valuemin={0}
        aria-valuemax={Math.round(endMs)}
        aria-valuenow={Math.round(marked?.fromMs ?? 0)}
        aria-valuetext={status}
        {...{ onPointerDown, onKeyDown }}
      >
        {density.map((value, i) => {
          const ms = (i + 1) * endMs / density.length;
          const out = marked && (ms <= marked.fromMs || ms - endMs / density.length >= (marked.toMs ?? Infinity));
          const background = `color-mix(in srgb, var(--violet) ${value / peak * 100}%, var(--cyan))`;
          return (
            <i
              key={i}
              style={{ height: `${Math.max(3, value / peak * 100)}%`, opacity: out ? 0.2 : 0.9, background }}
            />
          );
        })}
      </div>
    </div>
  );
}
