import type { Owner } from "../../runtime/core/fields/layers.ts";
import { HUD_LIMITS, type NodeKind } from "../../runtime/core/hud/catalog.ts";
import { elementLevels, type ElementValues, resolveProps } from "../../runtime/core/hud/elements.ts";
import type { NodeProps } from "../../runtime/core/hud/props.ts";
import type { Look } from "../../runtime/core/protocol/look.ts";
import type { HudOperation } from "../../runtime/core/scripts/output.ts";
import type { Batch } from "../batch.ts";
import { BoxNode } from "./box_node.ts";
import { Drawing } from "./drawing.ts";
import { GroupNode } from "./group_node.ts";
import { ImageNode } from "./image_node.ts";
import type { HudNode, Setting } from "./node.ts";
import { Placement } from "./placement.ts";
import type { Readings } from "./readings.ts";
import { TextNode } from "./text_node.ts";
import type { Widget } from "./widget.ts";

/** What no event announces, such as the time, is looked at this often. */
const POLL_MS = 200;

const NODE_CLASSES = { text: TextNode, box: BoxNode, image: ImageNode, group: GroupNode };

/** A node, and what its script said of it. */
interface Entry {
  readonly node: HudNode;
  readonly kind: NodeKind;
  readonly owner: Owner;
  readonly parent: Entry | undefined;
  readonly depth: number;
  /** The element that it is, or is inside. */
  readonly key: string | undefined;
  readonly isElement: boolean;
  props: NodeProps;
}

/** The overlay: every script's nodes, kept in step with the play with no script involved, and drawn over all else. */
export class Hud {
  /** The nodes at the top and those that are an element, with that element's key. */
  parts: readonly { readonly node: HudNode; readonly key?: string }[] = [];
  readonly #look: Look;
  readonly #setting: Setting;
  readonly #scripts = new Map<Owner, Map<number, Entry>>();
  readonly #screen = Object.assign(new Placement(), {
    x: 0,
    y: 0,
    height: 1,
    scale: 1,
    rotation: 0,
    cos: 1,
    sin: 0,
    opacity: 1,
  });
  #player: ElementValues;
  #widgets: Widget[] = [];
  #live: HudNode[] = [];
  #looping: HudNode[] = [];
  /** Each comes before the nodes around it, whose animations move it too. */
  #animated: HudNode[] = [];
  #pollMs = -Infinity;
  /** What the widgets' quads were last made for. */
  readonly #drawnFor = { screen: {}, generation: -1, revision: -1 };

  constructor(look: Look, setting: Omit<Setting, "drawing" | "still">) {
    this.#look = look;
    this.#setting = { ...setting, drawing: new Drawing(), still: false };
    this.#player = look.elementValues.player;
  }

  /** Takes one script's changes. */
  apply(owner: Owner, operations: readonly HudOperation[], reset: boolean): void {
    if (!reset && operations.length === 0) return;
    const entries = (reset ? undefined : this.#scripts.get(owner)) ?? new Map<number, Entry>();
    this.#scripts.set(owner, entries);
    for (const operation of operations) this.#perform(entries, owner, operation);
    this.#sort();
  }

  /** Replaces the player's layer. Only the elements whose values differ are touched. */
  setPlayerLayer(values: ElementValues): void {
    const before = this.#player;
    this.#player = values;
    const changed = Object.keys(this.#look.elements).filter((key) =>
      JSON.stringify(before[key]) !== JSON.stringify(values[key])
    );
    for (const entry of this.#entries()) if (entry.key && changed.includes(entry.key)) this.#dress(entry);
    this.#sort();
  }

  /** Stops animations, and keeps what fades in view; or lets them run again. */
  setStill(still: boolean): void {
    this.#setting.still = still;
  }

  /** Makes the next frame look at everything. */
  invalidate(): void {
    this.#pollMs = -Infinity;
  }

  draw(batch: Batch, readings: Readings): void {
    const { surface: { screen, sheet: { generation } }, palette: { revision }, drawing, still } = this.#setting;
    const drawn = this.#drawnFor;
    if (drawn.screen !== screen || drawn.generation !== generation || drawn.revision !== revision) {
      drawn.screen = screen;
      drawn.generation = generation;
      drawn.revision = revision;
      this.#screen.width = screen.width / screen.height;
      for (let i = 0; i < this.#widgets.length; i++) this.#widgets[i].invalidate();
    }
    const { realMs } = readings.play.clock;
    const due = readings.cues !== 0 || realMs - this.#pollMs >= POLL_MS;
    if (due) this.#pollMs = realMs;
    const nodes = due ? this.#live : this.#looping;
    for (let i = 0; i < nodes.length; i++) nodes[i].update(batch, readings);
    readings.cues = readings.tiers = 0;
    if (drawing.dirty) this.#refresh(batch, readings);

    const start = batch.count;
    batch.append(drawing.quads);
    if (still) return;
    for (let i = 0; i < this.#animated.length; i++) this.#animated[i].animate(batch, start, readings);
  }

  #refresh(batch: Batch, readings: Readings): void {
    this.#setting.drawing.dirty = false;
    for (let i = 0, first = 0; i < this.#widgets.length; i++) {
      const widget = this.#widgets[i];
      widget.first = first;
      widget.refresh(batch, this.#screen, readings);
      first += widget.count;
    }
  }

  /** Each parent comes before what is inside it. */
  #entries(): Entry[] {
    return [...this.#scripts.values()].flatMap((entries) => [...entries.values()]);
  }

  #sort(): void {
    const showable = (node: HudNode | undefined): boolean => !node || (node.common.visible && showable(node.parent));
    const nodes = this.#entries().map(({ node }) => node);
    const widgets = new Set(nodes.map(({ widget }) => widget));
    let first = 0;
    for (const widget of this.#widgets) {
      widget.first = first;
      if (widgets.has(widget)) first += widget.count;
      else this.#setting.drawing.remove(first, widget.count);
    }
    this.#widgets = [...widgets];
    this.#live = nodes.filter((node) => node.live && showable(node));
    this.#looping = this.#live.filter(({ loops }) => loops);
    this.#animated = this.#live.filter(({ common }) => common.animate !== "none").reverse();
    this.parts = this.#entries().filter(({ isElement, parent }) => isElement || !parent);
    this.invalidate();
  }

  /** The caps hold here too, whatever the sandbox let through. */
  #perform(entries: Map<number, Entry>, owner: Owner, operation: HudOperation): void {
    const known = entries.get(operation.id);
    if (known) {
      const isInside = ({ parent }: Entry): boolean => parent !== undefined && (parent === known || isInside(parent));
      const tree = [...entries].filter(([, entry]) => entry === known || isInside(entry));
      if (operation.op !== "remove") {
        known.props = { ...known.props, ...operation.props };
        return tree.forEach(([, entry]) => this.#dress(entry));
      }
      const siblings = (known.node.parent as GroupNode | undefined)?.children;
      siblings?.splice(siblings.indexOf(known.node), 1);
      known.node.widget.invalidate();
      return tree.forEach(([id]) => entries.delete(id));
    }
    if (operation.op !== "add") return;
    const { id, kind, props, element } = operation;
    const parent = operation.parent === undefined ? undefined : entries.get(operation.parent);
    const depth = (parent?.depth ?? 0) + 1;
    if (entries.size >= HUD_LIMITS.nodes || depth > HUD_LIMITS.depth) return;
    if (operation.parent !== undefined && parent?.kind !== "group") return;
    const key = element === undefined ? parent?.key : `${owner.replace(/^mod\./, "")}/${element}`;
    const node = new NODE_CLASSES[kind](kind as never, this.#setting, parent?.node) as HudNode;
    const entry = { node, kind, owner, parent, depth, key, isElement: element !== undefined, props };
    entries.set(id, entry);
    (parent?.node as GroupNode | undefined)?.children.push(node);
    this.#dress(entry);
  }

  #dress({ node, kind, owner, key, isElement, props }: Entry): void {
    const options = key === undefined ? undefined : this.#look.elements[key];
    const layers = { ...this.#look.elementValues, player: this.#player };
    const element = options && { options, levels: elementLevels(key!, options, layers) };
    node.dress(resolveProps(kind, props, owner, element, isElement));
  }
}
