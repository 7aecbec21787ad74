import { fileKey } from "../../core/fields/layers.ts";
import { DIGIT_PARTS } from "../../core/hud/catalog.ts";
import type { Hud, NumberOptions } from "../../core/osu_skin/hud.ts";
import type { KeyLayout } from "../../core/osu_skin/script.ts";
import type { Sprite } from "../../core/playfield/images.ts";
import type { LaneLayout } from "../../core/playfield/lane_layout.ts";
import type { Layout } from "../../core/playfield/layout.ts";
import type { Piece } from "../../core/playfield/piece.ts";
import { Playfield } from "../../core/playfield/playfield.ts";
import type { SkinFiles } from "../../core/skin_zip/rules.ts";
import { drawQuads, type Quad } from "./canvas.ts";
import type { Plan } from "./plan.ts";

const SCREEN = { width: 960, height: 540 };
const SCREEN_WIDTH = SCREEN.width / SCREEN.height;

/** What each lane shows, in turn: distances before the receptors, in screen heights. A hold at 0 is being held. */
const PATTERN: readonly { notes: number[]; hold?: [head: number, end: number]; hit?: boolean }[] = [
  { notes: [0.72], hold: [0, 0.42] },
  { notes: [0.18, 0.54] },
  { notes: [0.36], hit: true },
  { notes: [], hold: [0.18, 0.68] },
];

/** A sprite that knows its file, there being no atlas. */
interface FileSprite extends Sprite {
  readonly path: string;
}

function quadOf(layout: Layout, piece: Piece, distance = 0, frame = 0): Quad {
  const { color, flipped, additive, frames } = piece;
  return { ...layout.boxOf(piece, distance), color, flipped, additive, image: (frames[frame] as FileSprite)?.path };
}

function bodyOf(layout: Layout, { holdBody, scope: { shown } }: LaneLayout, [head, end]: [number, number]): Quad {
  const height = end - shown.holdTrim - head;
  const style = shown.holdBodyStyle;
  const length = style === "stretch" ? height : holdBody.height;
  const cap = style === "cap" ? shown.holdBodyCap * length : 0;
  const origin = style === "tileFromHead" ? height % length - length : cap;
  const along = (distance: number): number =>
    (distance < cap ? distance : cap + (distance - origin) % (length - cap)) / length;
  const flipped = holdBody.flipped || (style === "cap" && layout.direction < 0);
  return { ...quadOf(layout, holdBody, head + height / 2), height, flipped, repeat: { length, along } };
}

/** The playfield, back to front as the renderer draws it. */
function playfieldQuads(layout: Layout): Quad[] {
  const quad = (piece: Piece, distance?: number): Quad => quadOf(layout, piece, distance);
  const image = (piece: Piece): Quad[] =>
    piece.frames.length > 0 ? [quadOf(layout, piece, 0, Math.floor(piece.frames.length / 4))] : [];
  const lanes = layout.lanes.map((lane, i) => {
    const { notes, hold, hit = false } = PATTERN[i % PATTERN.length];
    return { lane, notes, hold, hit, held: hold?.[0] === 0 };
  });
  const receptors = (above: boolean): Quad[] =>
    lanes.filter(({ lane }) => lane.scope.shown.receptorsAboveNotes === above)
      .map(({ lane, hit, held }) => quad(hit || held ? lane.pressed : lane.receptor));
  return [
    ...layout.frame.map((piece) => quad(piece)),
    ...receptors(false),
    ...lanes.flatMap(({ lane, hit, held }) => hit || held ? image(lane.stageLight) : []),
    ...lanes.flatMap(({ lane, notes, hold }) => [
      ...hold ? [bodyOf(layout, lane, hold), quad(lane.holdEnd, hold[1]), quad(lane.holdHead, hold[0])] : [],
      ...notes.map((distance) => quad(lane.note, distance)),
    ]),
    ...receptors(true),
    ...image(layout.foreground),
    ...lanes.flatMap(({ lane, hit, held }) => held ? image(lane.holdLight) : hit ? image(lane.hitLight) : []),
  ];
}

function hudQuads(hud: Hud, cuts: Plan["cuts"]): Quad[] {
  const sized = (image: string, height: number): Omit<Quad, "x" | "y"> => {
    const cut = cuts.get(image)!;
    return { image, height, width: height * cut.width / cut.height };
  };
  const number = (text: string, options: NumberOptions, anchor: "center" | "topRight"): Quad[] => {
    const { digits, size = 0, spacing = 0, y = 0, offsetX = 0 } = options;
    const glyphs = digits ? [...text].map((glyph) => sized(digits.replace("{n}", DIGIT_PARTS[glyph]), size)) : [];
    const length = glyphs.reduce((sum, { width }) => sum + width + spacing * size, -spacing * size);
    let left = anchor === "center" ? (SCREEN_WIDTH - length) / 2 : SCREEN_WIDTH + offsetX - length;
    return glyphs.map((glyph) => {
      const x = left + glyph.width / 2;
      left += glyph.width + spacing * size;
      return { ...glyph, x, y: anchor === "center" ? y : y + size / 2 };
    });
  };
  const { images = {}, imageHeights = {}, frames = {}, y } = hud["pvng.judgement-display/judgement"];
  const path = (tier: string): string => images[tier].replace("{n}", String((frames[tier] ?? 1) >> 1));
  // Many skins hide the best judgement.
  const tier = Object.keys(images).find((tier) => cuts.get(path(tier))!.picture.visible);
  return [
    ...tier ? [{ ...sized(path(tier), imageHeights[tier]), x: SCREEN_WIDTH / 2, y }] : [],
    ...number("327", hud["pvng.combo/combo"], "center"),
    ...number("00846152", hud["pvng.score/score"], "topRight"),
    ...number("98.64%", hud["pvng.accuracy/accuracy"], "topRight"),
  ];
}

/** A still of one key count in play, as a PNG file. It is placed by the layout that the renderer draws from. */
export function drawPreview({ playfield, hud }: KeyLayout, cuts: Plan["cuts"], files: SkinFiles): Promise<Uint8Array> {
  const sprites = Object.fromEntries(
    [...cuts].map(([path, { width, height }]): [string, FileSprite] => [
      fileKey("skin", path),
      { path, x: 0, y: 0, width, height, aspect: height / width },
    ]),
  );
  const { layout } = new Playfield({ skin: playfield, map: {}, player: {} }, playfield.lanes!.length, sprites, SCREEN);
  return drawQuads([...playfieldQuads(layout), ...hudQuads(hud, cuts)], files, SCREEN);
}
