import { clamp } from "../clamp.ts";
import type { Bytes4, Report, Section } from "./ini.ts";
import { POINT, UNIT } from "./units.ts";

/** Which of osu!'s three sets of default images a column has. */
export type ColumnKind = "1" | "2" | "S";

/** How a hold's body fills its length. */
export type BodyStyle = "stretch" | "tileFromEnd" | "tileFromHead";

/** An image as skin.ini names it, if it does, and the name that osu! looks for otherwise. */
export interface ImageName {
  readonly given: string | undefined;
  readonly standard: string;
}

/** The images of a column. */
export type ColumnPart = "note" | "head" | "body" | "tail" | "key" | "pressed";

/** The images of a stage. */
export type StagePart = "left" | "right" | "bottom" | "hint" | "light" | "hitLight" | "holdLight";

/** One column of a {@link Stage}. */
export interface Column {
  readonly kind: ColumnKind;
  readonly width: number;
  readonly gapAfter: number;
  readonly lineLeft: number;
  readonly lineRight: number;
  readonly color: Bytes4;
  readonly lightColor: Bytes4;
  /** What multiplies the native size of each light. */
  readonly lightScales: Readonly<Record<"hitLight" | "holdLight", number>>;
  readonly bodyStyle: BodyStyle;
  /** skin.ini states the style, rather than leaving it to its version. */
  readonly bodyStyleStated: boolean;
  readonly images: Readonly<Record<ColumnPart, ImageName>>;
  readonly flipsUp: Readonly<Record<Exclude<ColumnPart, "pressed">, boolean>>;
  /** The tail is mirrored when notes scroll down. */
  readonly mirrorsTail: boolean;
}

/** A `[Mania]` section with osu!'s defaults filled in. Lengths are in screen heights, from the top in downscroll. */
export interface Stage {
  readonly columns: readonly Column[];
  /** Where a note's bottom edge is at its time. */
  readonly hitY: number;
  readonly lightY: number;
  readonly judgementY: number;
  readonly comboY: number;
  /** A note is as high as it would be in a column this wide. */
  readonly noteScale: number;
  readonly upsideDown: boolean;
  readonly keysUnderNotes: boolean;
  readonly judgementLine: boolean;
  readonly judgementLineColor: Bytes4;
  readonly columnLineColor: Bytes4;
  readonly barlineHeight: number;
  readonly barlineColor: Bytes4;
  readonly images: Readonly<Record<StagePart, ImageName>>;
  /** Best first. */
  readonly judgements: readonly ImageName[];
}

const WHITE: Bytes4 = [255, 255, 255, 255];
const BLACK: Bytes4 = [0, 0, 0, 255];
const DEFAULT_WIDTH = 30;
const LINE_POINTS = 0.74;
const JUDGEMENTS = ["300g", "300", "200", "100", "50", "0"];
const BODY_STYLES = new Map<string, BodyStyle>([
  ...["0", "Stretch"].map((word) => [word, "stretch"] as const),
  ...["1", "3", "4", "RepeatBottom", "RepeatTopAndBottom"].map((word) => [word, "tileFromEnd"] as const),
  ...["2", "RepeatTop"].map((word) => [word, "tileFromHead"] as const),
]);

/** Where the special column is on the first stage, and on the second. */
const SPECIAL_SIDES = new Map<string, readonly ["first" | "last", "first" | "last"]>([
  ...["1", "Left"].map((word) => [word, ["first", "last"]] as const),
  ...["2", "Right"].map((word) => [word, ["last", "first"]] as const),
]);

function readWidths(section: Section, keys: number, report: Report): number[] {
  return section.list("ColumnWidth", keys, DEFAULT_WIDTH).map((given) => {
    // A column wider than a lane may be is no design: it gets a wide but playable width.
    const width = given > 240 ? 100 : Math.max(5, given);
    if (width !== given) report(`${keys}K: a ColumnWidth of ${given} cannot be played, and becomes ${width}`);
    return width;
  });
}

function kindsOf(count: number, special: "first" | "last" | undefined): ColumnKind[] {
  if (special && count > 4 && count % 2 === 0) {
    const rest = kindsOf(count - 1, undefined).map((kind, i) => kind === "S" ? (i % 2 ? "2" : "1") : kind);
    return special === "first" ? ["S", ...rest] : [...rest, "S"];
  }
  return Array.from(
    { length: count },
    (_, i) => i * 2 + 1 === count ? "S" : Math.min(i, count - 1 - i) % 2 ? "2" : "1",
  );
}

function readColumns(section: Section, keys: number, version: number, firstStage: number, report: Report): Column[] {
  const style = section.text("SpecialStyle");
  const [outer, inner] = SPECIAL_SIDES.get(style ?? "") ?? [];
  const kinds = [...kindsOf(firstStage, outer), ...kindsOf(keys - firstStage, inner)];
  const widths = readWidths(section, keys, report);
  const gaps = [...section.list("ColumnSpacing", keys - 1, 0).map((gap, i) => Math.max(gap, -widths[i])), 0];
  if (firstStage < keys) gaps[firstStage - 1] = section.number("StageSeparation") ?? 40;
  const lines = section.list("ColumnLineWidth", keys + 1, 2).map((width) => Math.max(0, width) * LINE_POINTS * POINT);
  const [hitWidths, holdWidths] = ["LightingNWidth", "LightingLWidth"].map((key) => section.list(key, keys, 0));
  return kinds.map((kind, i): Column => {
    const image = (family: "Note" | "Key", part = ""): ImageName => ({
      given: section.text(`${family}Image${i}${part}`),
      standard: `mania-${family.toLowerCase()}${kind}${part}`,
    });
    const flag = (family: "Note" | "Key", suffix: string): boolean | undefined =>
      version < 2.5 ? undefined : section.flag(`${family}FlipWhenUpsideDown${suffix}`);
    const flips = (family: "Note" | "Key", part = ""): boolean =>
      flag(family, i + part) ?? flag(family, part) ?? flag(family, "") ?? true;
    const lightScale = (width: number): number => version < 2.5 ? 1 : (width > 0 ? width : widths[i]) / DEFAULT_WIDTH;
    const bodyStyle = BODY_STYLES.get(section.text(`NoteBodyStyle${i}`) ?? section.text("NoteBodyStyle") ?? "");
    const mirrorsTail = version >= 2.5 && (flag("Note", `${i}T`) ?? flag("Note", "T") ?? true);
    return {
      kind,
      width: widths[i] * UNIT,
      gapAfter: gaps[i] * UNIT,
      lineLeft: lines[i],
      lineRight: version >= 2.4 || i === keys - 1 || i === firstStage - 1 ? lines[i + 1] : 0,
      color: section.color(`Colour${i + 1}`) ?? BLACK,
      lightColor: section.color(`ColourLight${i + 1}`) ?? WHITE,
      lightScales: { hitLight: lightScale(hitWidths[i]), holdLight: lightScale(holdWidths[i]) },
      bodyStyle: bodyStyle ?? (version < 2.5 ? "stretch" : "tileFromEnd"),
      bodyStyleStated: bodyStyle !== undefined,
      images: {
        ...{ note: image("Note"), head: image("Note", "H"), body: image("Note", "L"), tail: image("Note", "T") },
        ...{ key: image("Key"), pressed: image("Key", "D") },
      },
      flipsUp: {
        ...{ note: flips("Note"), head: flips("Note", "H"), body: flips("Note", "L"), key: flips("Key") },
        // From 2.5 a tail is upright in upscroll whatever the flags say: either they turn it back or it never turned.
        tail: version < 2.5 || mirrorsTail,
      },
      mirrorsTail,
    };
  });
}

/** From the left edge of the first column to the right edge of the last. */
function widthOf(columns: readonly Column[]): number {
  return columns.reduce((sum, { width, gapAfter }) => sum + width + gapAfter, 0);
}

function reportLosses(section: Section, columns: readonly Column[], split: boolean, report: Report): void {
  const start = section.number("ColumnStart");
  if (start !== undefined && Math.abs(start * UNIT + widthOf(columns) / 2 - 8 / 9) > 0.05) {
    report("ColumnStart: the stage is centred, whatever the window's shape");
  }
  if (split) report("Split stages share one pair of side images, one hint and one judgement");
  if (section.text("ColourHold") || section.text("ColourBreak")) {
    report("ColourHold and ColourBreak: the combo keeps its colour during a hold, and vanishes on a break");
  }
}

/** Reads the section of a key count. */
export function readStage(section: Section, keys: number, version: number, report: Report): Stage {
  const split = keys > 1 && (section.flag("SplitStages") ?? keys > 10);
  const columns = readColumns(section, keys, version, split ? Math.ceil(keys / 2) : keys, report);
  reportLosses(section, columns, split, report);
  const length = (key: string, fallback: number): number => (section.number(key) ?? fallback) * UNIT;
  const image = (key: string, standard: string): ImageName => ({ given: section.text(key), standard });
  const noteScale = length("WidthForNoteHeightScale", 0);
  return {
    columns,
    hitY: clamp(length("HitPosition", 402), 0.5, 1),
    lightY: length("LightPosition", 413),
    judgementY: length("ScorePosition", 300),
    comboY: length("ComboPosition", 111),
    noteScale: noteScale > 0 ? noteScale : Math.min(...columns.map(({ width }) => width)),
    upsideDown: section.flag("UpsideDown") ?? false,
    keysUnderNotes: section.flag("KeysUnderNotes") ?? false,
    judgementLine: section.flag("JudgementLine") ?? true,
    judgementLineColor: section.color("ColourJudgementLine") ?? WHITE,
    columnLineColor: section.color("ColourColumnLine") ?? WHITE,
    barlineHeight: (section.number("BarlineHeight") ?? 1.2) * POINT,
    barlineColor: section.color("ColourBarline") ?? WHITE,
    images: {
      left: image("StageLeft", "mania-stage-left"),
      right: image("StageRight", "mania-stage-right"),
      bottom: image("StageBottom", "mania-stage-bottom"),
      hint: image("StageHint", "mania-stage-hint"),
      light: image("StageLight", "mania-stage-light"),
      hitLight: image("LightingN", "lightingN"),
      holdLight: image("LightingL", "lightingL"),
    },
    judgements: JUDGEMENTS.map((score) => image(`Hit${score}`, `mania-hit${score}`)),
  };
}
