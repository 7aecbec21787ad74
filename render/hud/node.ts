import { ANCHORS } from "../../runtime/core/anchor.ts";
import type { Rgba } from "../../runtime/core/color.ts";
import { type Catalog, defaultsOf, type Values, type ValuesOf } from "../../runtime/core/fields/field.ts";
import { HUD_FIELDS, NODE_FIELDS, type NodeKind } from "../../runtime/core/hud/catalog.ts";
import { TIER_IDS } from "../../runtime/core/judge/ruleset.ts";
import type { Palette } from "../../runtime/core/theme/palette.ts";
import { type Batch, Flag } from "../batch.ts";
import type { ScriptFiles } from "../script_files.ts";
import type { Surface } from "../surface.ts";
import type { Drawing } from "./drawing.ts";
import { Motion } from "./motion.ts";
import { Placement } from "./placement.ts";
import { CUE_BITS, type Readings } from "./readings.ts";
import { Widget } from "./widget.ts";

/** A tier id that no ruleset has matches no judgement. */
const NO_TIER = TIER_IDS.length;
const { size, color, font, weight, spacing, shadow } = HUD_FIELDS.text;
const TYPE_FIELDS = { size, color, font, weight, spacing, shadow };

/** Every value of a kind of node. */
export type NodeValues<K extends NodeKind = NodeKind> = ValuesOf<typeof HUD_FIELDS[K]>;

function givenOf(fields: Catalog, given: Values): Values {
  return Object.fromEntries(Object.entries(given).filter(([name, value]) => name in fields && value !== null));
}

/** What every node draws with. */
export interface Setting {
  readonly surface: Surface;
  readonly palette: Palette;
  readonly files: ScriptFiles;
  readonly drawing: Drawing;
  /** Animations stand still, and what fades stays in view. */
  still: boolean;
}

/**
 * One node of the HUD. When the layout of its widget may have changed, the widget is measured, then drawn. The
 * fractions that all kinds read in a frame are in objects of one shape: read from several shapes, they would be boxed.
 */
export abstract class HudNode<K extends NodeKind = NodeKind> {
  readonly parent: HudNode | undefined;
  readonly widget: Widget;
  readonly placement = new Placement();
  values!: NodeValues<K>;
  /** The same, as far as every kind has them. */
  common!: ValuesOf<typeof NODE_FIELDS>;
  /** The letters that it and the nodes inside it have, its own or inherited. */
  type!: ValuesOf<typeof TYPE_FIELDS>;
  /** Its scale with those of the nodes around it, for which its letters and images are painted. */
  zoom = 0.5;
  /** Whether it follows the play in any way. */
  live = false;
  /** Whether its content changes between events too. */
  loops = false;
  shown = true;
  /** The revision of its widget in which it was last drawn, and its quads among the widget's. */
  revision = -1;
  first = 0;
  count = 0;
  /** The index of its tier; -1 for any. */
  protected tier = -1;
  protected readonly motion = new Motion();
  protected readonly setting: Setting;
  readonly #kind: K;
  #background!: Readonly<Rgba>;
  #anchor: { readonly x: number; readonly y: number } = ANCHORS.center;
  /** The bit of its cue. */
  #cue = 0;

  constructor(kind: K, setting: Setting, parent: HudNode | undefined) {
    this.#kind = kind;
    this.setting = setting;
    this.parent = parent;
    this.widget = parent?.widget ?? new Widget(this as HudNode, setting.drawing);
  }

  /** What it says, for those who cannot see it. */
  get text(): string {
    return "";
  }

  /** Takes the values that its script and the layers give. Its parent has taken its own. */
  dress(given: Values): void {
    this.values = { ...defaultsOf(HUD_FIELDS[this.#kind]), ...given };
    const common = this.common = { ...defaultsOf(NODE_FIELDS), ...givenOf(NODE_FIELDS, given) };
    const index = (TIER_IDS as readonly string[]).indexOf(common.tier);
    this.tier = common.tier && index < 0 ? NO_TIER : index;
    this.type = { ...this.parent?.type ?? defaultsOf(TYPE_FIELDS), ...givenOf(TYPE_FIELDS, given) };
    this.zoom = (this.parent?.zoom ?? 1) * common.scale;
    this.#background = this.setting.palette.resolve(common.background);
    this.#anchor = ANCHORS[common.anchor];
    this.#cue = CUE_BITS[common.animateOn];
    this.motion.animation = common.animate;
    this.motion.durationMs = common.animateMs;
    this.shown = common.visible;
    this.live = common.visible && (common.showWhen !== "always" || common.animate !== "none");
    this.widget.invalidate();
  }

  /** Catches up with the play. */
  update(batch: Batch, readings: Readings): void {
    const shown = readings.holds(this.common.showWhen, this.tier);
    if (shown !== this.shown) this.widget.invalidate();
    this.shown = shown;
    if (!shown) return;
    const ofTier = this.#cue !== CUE_BITS.judgement || this.tier < 0 || readings.tiers & 1 << this.tier;
    if (readings.cues & this.#cue && ofTier) this.motion.cueMs = readings.play.clock.realMs;
    if (this.read(readings)) this.widget.repaint(this as HudNode, batch, readings);
  }

  /** Plays its animation on the drawing, which the batch has from `start` on. */
  animate(batch: Batch, start: number, readings: Readings): void {
    if (this.revision !== this.widget.revision) return;
    this.motion.apply(batch, start + this.widget.first + this.first, this.count, readings.play.clock);
  }

  /** Works out its size. */
  measure(): void {
    const { placement, common: { width, height, padding } } = this;
    this.measureContent();
    placement.width = width || placement.width + 2 * padding;
    placement.height = height || placement.height + 2 * padding;
  }

  /** Draws it at rest within a parent's box, which places it if it `flows`. */
  draw(batch: Batch, within: Placement, flows: boolean, readings: Readings): void {
    const { placement, common, motion, widget } = this;
    const anchor = flows ? ANCHORS.center : this.#anchor;
    const anchorX = anchor.x * placement.width;
    const anchorY = anchor.y * placement.height;
    const x = common.offsetX + (flows ? placement.left + anchorX : common.x * within.width);
    const y = common.offsetY + (flows ? placement.top + anchorY : common.y * within.height);
    placement.scale = within.scale * common.scale;
    placement.rotation = within.rotation + common.rotation * Math.PI / 180;
    placement.cos = placement.rotation === 0 ? placement.scale : Math.cos(placement.rotation) * placement.scale;
    placement.sin = placement.rotation === 0 ? 0 : Math.sin(placement.rotation) * placement.scale;
    motion.x = within.x + within.cos * x - within.sin * y;
    motion.y = within.y + within.sin * x + within.cos * y;
    motion.sideX = within.cos * this.type.size;
    motion.sideY = within.sin * this.type.size;
    placement.x = motion.x - placement.cos * anchorX + placement.sin * anchorY;
    placement.y = motion.y - placement.sin * anchorX - placement.cos * anchorY;
    placement.opacity = within.opacity * common.opacity;
    if (placement.opacity <= 0) return;
    this.revision = widget.revision;
    this.first = batch.count - widget.origin;
    this.fillBox(batch, readings);
    this.count = batch.count - widget.origin - this.first;
  }

  /** Draws its background and content where it was last placed. */
  fillBox(batch: Batch, readings: Readings): void {
    if (this.#background.a > 0) this.pushBar(this.wholeBox(batch.color(this.#background).gradientTo(this.#background)));
    this.drawContent(batch, readings);
  }

  /** Describes a quad as large as its box. */
  protected wholeBox(batch: Batch): Batch {
    batch.x = (batch.width = this.placement.width) / 2;
    batch.y = (batch.height = this.placement.height) / 2;
    batch.rotation = 0;
    return batch;
  }

  /** Pushes a quad of its box, with its rounded corners. One that is thinner than a pixel is widened to it. */
  protected pushBar(batch: Batch): void {
    const { placement, setting: { surface: { screen } } } = this;
    if (batch.width <= 0 || batch.height <= 0) return;
    placement.carry(batch).bottom *= placement.opacity;
    batch.width = Math.max(batch.width, 1 / screen.height);
    batch.height = Math.max(batch.height, 1 / screen.height);
    batch.flags = Flag.Bar;
    batch.from = this.common.radius * placement.scale;
    batch.to = screen.height;
    batch.push();
  }

  /** Brings its content up to date, and tells whether that changed it. */
  protected read(_readings: Readings): boolean {
    return false;
  }

  /** Leaves the size of its content in its placement. */
  protected abstract measureContent(): void;

  protected abstract drawContent(batch: Batch, readings: Readings): void;
}
