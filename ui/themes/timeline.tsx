import { Pause, Play, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../runtime/core/clamp.ts";
import { clockText } from "../../runtime/core/clock_text.ts";
import { newId, withKey, withKeyOfImported } from "../../runtime/core/level/edits.ts";
import type { Level } from "../../runtime/core/level/level.ts";
import { GAME_THEMES } from "../../runtime/core/theme/game_themes.ts";
import { keysAround, type ThemeKey } from "../../runtime/core/theme/track.ts";
import { Button } from "../controls/button.tsx";
import { useEscape } from "../controls/hooks.ts";
import { Range } from "../controls/number.tsx";
import type { Demo } from "../show/demo.ts";
import type { History } from "../state/history.ts";
import { themeName } from "../text/labels.ts";
import { t } from "../text/translate.ts";
import { keynotesOf } from "./swatches.tsx";

/** Keys closer than this share of the width are one mark. */
const MARKS = 400;
const REFRESH_MS = 100;

/** The props of {@link Timeline}. */
export interface TimelineProps {
  history: History<Level>;
  demo: Demo;
  selectedId: string | undefined;
  onSelect(id: string): void;
}

/** The theme keys over the playing chart. They snap to beats, unless Shift is down. */
export function Timeline({ history, demo, selectedId, onSelect }: TimelineProps): VNode {
  const level = history.current.value;
  const { chart: { endMs }, beats } = demo.show.play;
  const lane = useRef<HTMLDivElement>(null);
  const [, refresh] = useState({});
  useEffect(() => {
    const timer = setInterval(() => refresh({}), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  useEscape(() => {
    const track = lane.current!;
    if (!track.onpointermove) return;
    track.onpointermove = track.onlostpointercapture = null;
    history.cancel();
    return true;
  });
  const percent = (timeMs: number): string => `${clamp(timeMs / endMs * 100, 0, 100)}%`;
  const onBeat = (timeMs: number): number =>
    beats.timeMs.reduce(
      (best, ms) => Math.abs(ms - timeMs) < Math.abs(best - timeMs) ? ms : best,
      beats.timeMs[0] ?? timeMs,
    );
  const within = (timeMs: number): number => Math.round(clamp(timeMs, 0, endMs));
  const moved = (key: ThemeKey, timeMs: number): Level => withKey(history.finished, { ...key, timeMs: within(timeMs) });

  function add(): void {
    const timeMs = within(onBeat(demo.nowMs));
    const latest = level.themes.findIndex(({ id }) => id === keysAround(level, timeMs).before?.themeId);
    const key = { id: newId(), timeMs, easing: "linear" } as const;
    const next = level.themes.at(latest + 1) ?? level.themes.at(0);
    history.finish(next ? withKey(level, { ...key, themeId: next.id }) : withKeyOfImported(level, key, GAME_THEMES[0]));
    onSelect(key.id);
  }
  function drag(down: PointerEvent, key: ThemeKey): void {
    const track = lane.current!;
    const { left, width } = track.getBoundingClientRect();
    onSelect(key.id);
    track.setPointerCapture(down.pointerId);
    track.onpointermove = ({ clientX, shiftKey }) => {
      const timeMs = (clientX - left) / width * endMs;
      if (Math.abs(clientX - down.clientX) > 2) history.current.value = moved(key, shiftKey ? timeMs : onBeat(timeMs));
    };
    track.onlostpointercapture = () => {
      track.onpointermove = null;
      history.finish();
      demo.seek(history.finished.themeKeys.find(({ id }) => id === key.id)!.timeMs);
    };
  }
  function nudge(event: KeyboardEvent, key: ThemeKey): void {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    const later = event.key === "ArrowRight";
    const beatMs = later
      ? beats.timeMs.find((ms) => ms > key.timeMs + 1)
      : beats.timeMs.findLast((ms) => ms < key.timeMs - 1);
    history.finish(moved(key, beatMs ?? key.timeMs + (later ? 1000 : -1000)));
  }

  const themes = new Map(level.themes.map((theme) => [theme.id, theme]));
  const shown = [
    ...new Map(
      level.themeKeys.map((key) => [key.id === selectedId ? key.id : Math.round(key.timeMs / endMs * MARKS), key]),
    ).values(),
  ];
  const band = (row: number): string => {
    const stops = shown.map(({ themeId, timeMs }) =>
      `${keynotesOf(themes.get(themeId)!.colors)[row]} ${percent(timeMs)}`
    );
    return stops.length > 0 ? `linear-gradient(to right, ${stops[0]}, ${stops.join()})` : "var(--raised)";
  };
  return (
    <div class="timeline">
      <div class="row">
        <Button
          icon={demo.running ? Pause : Play}
          label={t(demo.running ? "Pause" : "Play")}
          onClick={() => demo.toggle()}
        />
        <span class="figure grow">
          {clockText(demo.nowMs)} <span class="muted">/ {clockText(endMs)}</span>
        </span>
        <Button icon={Plus} onClick={add}>{t("Add a key here")}</Button>
      </div>
      <Range
        label={t("Position")}
        value={Math.round(demo.nowMs)}
        range={{ min: 0, max: Math.floor(endMs), step: 1 }}
        onChange={(ms) => (demo.seek(ms), refresh({}))}
      />
      <div ref={lane} class="keys" role="group" aria-label={t("Theme keys")}>
        {[1, 2, 3, 4, 5, 6, 7].map((row) => <i key={row} style={{ background: band(row) }} />)}
        {shown.map((key) => (
          <button
            key={key.id}
            type="button"
            style={{ left: percent(key.timeMs) }}
            aria-label={`${themeName(themes.get(key.themeId)!)}, ${clockText(key.timeMs)}`}
            aria-pressed={key.id === selectedId}
            onFocus={() => onSelect(key.id)}
            onPointerDown={(event) => drag(event, key)}
            onKeyDown={(event) => nudge(event, key)}
          />
        ))}
      </div>
    </div>
  );
}
