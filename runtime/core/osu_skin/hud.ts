import { clamp } from "../clamp.ts";
import { TIER_IDS } from "../judge/ruleset.ts";
import type { Cuts } from "./cuts.ts";
import { aroundCentre, type Glyphs, type Picture, pixelOf, type Rect, type StageArt, withHeight } from "./picture.ts";
import { rounded } from "./playfield.ts";
import type { Stage } from "./stage.ts";
import { POINT } from "./units.ts";

/** How long osu! shows a judgement, and at what rate it plays its frames. */
export const JUDGEMENT = { durationMs: 220, fps: 60 } as const;

/** A hit's image bounces to its native size, then rests at this much of it. A miss's rests at its native size. */
const HIT_SCALE = 0.7;
const SCORE_SCALE = 0.96;
const ACCURACY_SCALE = 0.576;
const HUD_IMAGE = { maxWidth: 2048, maxHeight: 768 };

/** Image digits, with the overlap of neighbours in screen heights. */
export interface Font {
  readonly glyphs: Glyphs;
  readonly overlap: number;
}

/** A skin's two fonts; the game's typeface stands in for one that is absent. */
export interface Fonts {
  readonly combo: Font | undefined;
  readonly score: Font | undefined;
}

/** The options of an element that shows a number. */
export interface NumberOptions {
  readonly x?: number;
  readonly y?: number;
  readonly offsetX?: number;
  readonly digits?: string;
  readonly size?: number;
  readonly spacing?: number;
  readonly minDigits?: number;
  readonly color?: string;
  readonly visible?: boolean;
}

/** The options of the last judgement. */
export interface JudgementOptions {
  readonly y: number;
  readonly images?: Record<string, string>;
  readonly imageHeights?: Record<string, number>;
  readonly frames?: Record<string, number>;
  readonly fps?: number;
  readonly durationMs?: number;
}

/** Options of the game's HUD mods, by element key. */
export interface Hud {
  readonly "pvng.judgement-display/judgement": JudgementOptions;
  readonly "pvng.combo/combo": NumberOptions;
  readonly "pvng.score/score": NumberOptions;
  readonly "pvng.accuracy/accuracy": NumberOptions;
  readonly "pvng.hit-bar/bar": { readonly y: number; readonly anchor: string };
}

/** osu! hangs glyphs of any height and density from one top edge: here they are padded and scaled to one height. */
function digitsOf(name: string, font: Font | undefined, scale: number, cuts: Cuts): NumberOptions {
  if (!font) return {};
  const zero = font.glyphs.get("0")!;
  if ([..."0123456789"].every((digit) => !font.glyphs.get(digit)!.visible)) return { visible: false };
  const depthOf = (glyph: Picture): number => glyph.visible ? glyph.visible.top + glyph.visible.height : 0;
  const depths = [...font.glyphs.values()].map((glyph) => depthOf(glyph) * pixelOf(glyph));
  const height = Math.max(zero.height * pixelOf(zero), ...depths);
  const window = (glyph: Picture): Rect => withHeight(glyph, height / pixelOf(glyph), "top");
  // An overlap that would hide half of each digit was meant for another font, which the skin no longer names.
  const legible = zero.width - font.overlap / pixelOf(zero) > (zero.visible?.width ?? 0) / 2;
  return {
    digits: cuts.addParts(name, font.glyphs, { folder: "digits", ...HUD_IMAGE, window }),
    size: clamp(height * scale, 0.01, 0.3),
    spacing: legible ? clamp(-font.overlap / height, -1, 2) : 0,
    color: "#ffffff",
  };
}

function judgementsOf({ judgements }: StageArt, cuts: Cuts): Omit<JudgementOptions, "y"> {
  const options = { images: {}, imageHeights: {}, frames: {} } as Required<Omit<JudgementOptions, "y">>;
  judgements.forEach((art, index) => {
    if (!art) return;
    const tier = TIER_IDS[index];
    const scale = tier === "miss" ? 1 : HIT_SCALE;
    const largest = (side: "width" | "height"): number =>
      Math.max(...art.frames.map((frame) => frame[side] * pixelOf(frame)));
    const [width, height] = [largest("width"), Math.min(1 / scale, largest("height"))];
    const window = (frame: Picture): Rect => aroundCentre(frame, width / pixelOf(frame), height / pixelOf(frame));
    const { path, frames } = cuts.add(art, { folder: "judgements", ...HUD_IMAGE, window });
    options.images[tier] = path;
    options.imageHeights[tier] = height * scale;
    if (frames > 1) options.frames[tier] = frames;
  });
  const given = Object.entries(options).filter(([, tiers]) => Object.keys(tiers).length > 0);
  return given.length > 0 ? { ...Object.fromEntries(given), ...JUDGEMENT } : {};
}

/** Where osu! puts a stage's HUD, and the images that it draws it with. */
export function hudOf(stage: Stage, art: StageArt, fonts: Fonts, cuts: Cuts): Hud {
  const mirrored = (y: number): number => clamp(stage.upsideDown ? 1 - y : y, -1, 2);
  const score = digitsOf("score", fonts.score, SCORE_SCALE, cuts);
  const accuracy = digitsOf("score", fonts.score, ACCURACY_SCALE, cuts);
  return rounded({
    "pvng.judgement-display/judgement": { y: mirrored(stage.judgementY), ...judgementsOf(art, cuts) },
    "pvng.combo/combo": { y: mirrored(stage.comboY), ...digitsOf("combo", fonts.combo, 1, cuts) },
    "pvng.score/score": { ...score, ...score.size && { y: 0, offsetX: -10 * POINT, minDigits: 8 } },
    "pvng.accuracy/accuracy": { ...accuracy, ...score.size && { y: score.size + 9 * POINT, offsetX: -17 * POINT } },
    "pvng.hit-bar/bar": { y: 0.995, anchor: "bottom" },
  });
}
