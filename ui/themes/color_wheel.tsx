// @ts-types="@types/culori/fn"
import { convertHsvToRgb, convertRgbToHsv } from "culori/fn";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../runtime/core/clamp.ts";
import { formatColor, parseColor } from "../../runtime/core/color.ts";
import { Range } from "../controls/number.tsx";
import { t } from "../text/translate.ts";

const PERCENT = { min: 0, max: 100, step: 1 };
const MOVES: Readonly<Record<string, readonly [hue: number, saturation: number]>> = {
  ...{ ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, 5], ArrowDown: [0, -5] },
};

/** The hue in degrees, and the others in percent. */
type Hsva = Record<"h" | "s" | "v" | "a", number>;

function hexOf({ h, s, v, a }: Hsva): string {
  return formatColor({ ...convertHsvToRgb({ h, s: s / 100, v: v / 100 }), a: a / 100 });
}

function hsvaOf(hex: string): Hsva {
  const color = parseColor(hex);
  const { h = 0, s, v } = convertRgbToHsv(color);
  return { h, s: s * 100, v: v * 100, a: color.a * 100 };
}

/** Hue around a disc and saturation across it, with brightness and opacity under it. */
export function ColorWheel({ value, onChange }: { value: string; onChange(color: string): void }): VNode {
  // A grey or a black has no hue of its own, so the last one chosen is kept.
  const last = useRef(hsvaOf(value));
  if (hexOf(last.current) !== value) last.current = hsvaOf(value);
  const { h, s, v, a } = last.current;
  const change = (part: Partial<Hsva>): void => onChange(hexOf(last.current = { ...last.current, ...part }));

  function onPointer(event: PointerEvent): void {
    const disc = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") disc.setPointerCapture(event.pointerId);
    if (!disc.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = disc.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((pixels) => 2 * pixels / width - 1);
    change({ h: (Math.atan2(x, -y) * 180 / Math.PI + 360) % 360, s: Math.min(100, Math.hypot(x, y) * 100) });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.key in MOVES)) return;
    const [hue, saturation] = MOVES[event.key];
    event.preventDefault();
    change({ h: (h + hue + 360) % 360, s: clamp(s + saturation, 0, 100) });
  }

  return (
    <div class="row wheel">
      <div
        class="disc"
        role="slider"
        tabIndex={0}
        aria-label={t("Colour wheel")}
        aria-valuemin={0}
        aria-valuemax={360}
        aria-valuenow={Math.round(h)}
        aria-valuetext={value}
        {...{ onPointerDown: onPointer, onPointerMove: onPointer, onKeyDown }}
      >
        <i style={{ rotate: `${h}deg`, "--reach": s / 100, "--color": value.slice(0, 7) }} />
      </div>
      <div class="stack grow small muted">
        {t("Brightness")}
        <Range label={t("Brightness")} value={v} range={PERCENT} onChange={(v) => change({ v })} />
        {t("Opacity")}
        <Range
          label={t("Opacity")}
          value={a}
          range={PERCENT}
          onChange={(a) => change({ a })}
        />
      </div>
    </div>
  );
}
