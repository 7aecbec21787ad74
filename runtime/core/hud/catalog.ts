import { ANCHOR_NAMES } from "../anchor.ts";
import { choice, color, flag, font, fraction, image, integer, number, text } from "../fields/field.ts";
import { ANIMATIONS, CONDITIONS, CUES, FILL_BINDINGS, TEXT_BINDINGS } from "./bindings.ts";

/** Limits on one script's HUD. */
export const HUD_LIMITS = { nodes: 512, depth: 8 } as const;

/** What `{n}` stands for in a path of digit images, by character. */
export const DIGIT_PARTS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([..."0123456789"].map((digit) => [digit, digit])),
  ".": "dot",
  ",": "comma",
  "%": "percent",
  "x": "x",
};

const length = (description: string) => number(0, 0, 4, 0.001, description);

/** The options that every placed element has. The node that is the element follows them. */
export const PLACE_FIELDS = {
  x: number(0, -1, 2, 0.001, "Where the anchor is, as a fraction of the parent's width (the screen's at the top)."),
  y: number(0, -1, 2, 0.001, "The same, of its height."),
  offsetX: number(0, -4, 4, 0.001, "Added to `x`, in screen heights, so that it holds at any window shape."),
  offsetY: number(0, -4, 4, 0.001, "Added to `y`, in screen heights."),
  anchor: choice("topLeft", ANCHOR_NAMES, "The point of the node that sits at `x`, `y`."),
  scale: number(1, 0.1, 8, 0.01, "Multiplies its size, around the anchor."),
  rotation: number(0, -360, 360, 1, "Turns it around the anchor, in degrees, clockwise."),
  opacity: fraction(1, "Its opacity."),
  visible: flag(true, "Whether it shows at all."),
};

/** The fields that every kind of node has. */
export const NODE_FIELDS = {
  ...PLACE_FIELDS,
  width: length("In screen heights; 0 fits the content."),
  height: length("In screen heights; 0 fits the content."),
  background: color("#00000000", "Fills the node's box."),
  radius: length("Rounds the corners of its background, and of a box."),
  padding: length("Space between its edges and its text, its image, or its row or column."),
  showWhen: choice("always", CONDITIONS, "Shows it only while this holds."),
  tier: text(32, "A tier id: narrows `count`, and `judgement` as a condition or a cue, to that tier."),
  animate: choice("none", ANIMATIONS, "Plays at each cue. `fade` and `popFade` leave it hidden between cues."),
  animateOn: choice("judgement", CUES, "The cue."),
  animateMs: number(200, 1, 10_000, 10, "How long the animation lasts."),
};

const TYPE_FIELDS = {
  size: number(0.03, 0.002, 1, 0.001, "The height of the letters; inherited from the parent when absent."),
  color: color("#ffffff", "The colour of the letters; inherited when absent."),
  font: font("A font of the package; inherited when absent, and the game's at the top."),
  weight: integer(600, 100, 900, "The font weight; inherited when absent."),
};

const LETTER_FIELDS = {
  spacing: number(0, -1, 2, 0.01, "Extra space between letters, as a fraction of `size`."),
  shadow: color("#00000000", "A shadow under the letters."),
};

/** The fields of each kind of HUD node. */
export const HUD_FIELDS = {
  text: {
    ...NODE_FIELDS,
    ...TYPE_FIELDS,
    ...LETTER_FIELDS,
    text: text(256, "What it says. With `bind`, `{}` stands for the value."),
    bind: choice("none", ["none", ...TEXT_BINDINGS], "A live value to show."),
    decimals: integer(0, 0, 4, "Digits after the point."),
    minDigits: integer(1, 1, 12, "Pads the value with zeros to this many digits."),
    digits: {
      ...image("Draws each character that has an image with it, `size` high."),
      parts: Object.values(DIGIT_PARTS),
    },
  },
  box: {
    ...NODE_FIELDS,
    color: color("#ffffff", "Its colour, over `background`."),
    colorTo: color("#ffffff", "Makes a gradient from `color`, along `fillFrom`."),
    fill: choice("none", ["none", ...FILL_BINDINGS], "A live fraction: only that much of the box is coloured."),
    fillFrom: choice("left", ["left", "right", "top", "bottom"], "The side that it fills from."),
    markers: integer(0, 0, 128, "Draws it for each of so many latest hits, in that hit's colour, fading with age."),
    markerReach: number(0.15, 0, 4, 0.001, "How far a marker may move, in screen heights: left when early."),
    markerRangeMs: number(150, 1, 1000, 1, "The offset that moves a marker that far."),
  },
  image: {
    ...NODE_FIELDS,
    ...TYPE_FIELDS,
    ...LETTER_FIELDS,
    image: image("A PNG of the package. A side left at 0 follows the other; with both, it is `size` high.", "frames"),
    text: text(256, "Shown in its place when there is no image."),
    frames: integer(1, 1, 64, "How many frames it has; above 1 its path needs `{n}`. They restart at each cue."),
    fps: number(60, 1, 240, 1, "Their rate."),
  },
  group: {
    ...NODE_FIELDS,
    ...TYPE_FIELDS,
    direction: choice(
      "free",
      ["free", "row", "column"],
      "Children follow each other, or sit at their own `x`, `y` in the size that it is given.",
    ),
    gap: length("Space between the children of a row or column."),
    align: choice("center", ["start", "center", "end", "baseline"], "How they line up across it."),
  },
};

/** A kind of HUD node. */
export type NodeKind = keyof typeof HUD_FIELDS;

/** The keys of {@link HUD_FIELDS}. */
export const NODE_KINDS = Object.keys(HUD_FIELDS) as NodeKind[];
