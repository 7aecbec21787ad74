import type { Progress } from "./easing.ts";

/** A colour with straight alpha, each channel from 0 to 1. */
export interface Rgba {
  r: number;
  g: number;
  b: number;
  a: number;
}

/** Whether the text is `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`. */
export function isColor(text: string): boolean {
  return /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text);
}

/** The fix for a text that {@link isColor} refuses. */
export const COLOR_FIX = 'write a colour as "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa"';

/** The channels of a colour that {@link isColor} accepts. */
export function parseColor(text: string): Rgba {
  const digits = text.length <= 5 ? text.slice(1).replace(/./g, "$&$&") : text.slice(1);
  const bits = parseInt(digits.padEnd(8, "f"), 16);
  return { r: (bits >>> 24) / 255, g: (bits >>> 16 & 255) / 255, b: (bits >>> 8 & 255) / 255, a: (bits & 255) / 255 };
}

/** A colour as `#rrggbbaa`. */
export function formatColor({ r, g, b, a }: Readonly<Rgba>): string {
  return `#${[r, g, b, a].map((channel) => Math.round(channel * 255).toString(16).padStart(2, "0")).join("")}`;
}

/** Writes into `out` the colour that is `progress` of the way between two others, within what can be shown. */
export function blend(out: Rgba, from: Readonly<Rgba>, to: Readonly<Rgba>, progress: Progress): void {
  const eased = progress.value;
  out.r = Math.max(0, Math.min(1, from.r * (1 - eased) + to.r * eased));
  out.g = Math.max(0, Math.min(1, from.g * (1 - eased) + to.g * eased));
  out.b = Math.max(0, Math.min(1, from.b * (1 - eased) + to.b * eased));
  out.a = Math.max(0, Math.min(1, from.a * (1 - eased) + to.a * eased));
}
