import type { Batch } from "../batch.ts";
import { HudNode } from "./node.ts";
import type { Readings } from "./readings.ts";

/** How far along the room across a row or a column its children sit. A baseline is about there in a line of text. */
const ALIGNMENTS = { start: 0, center: 0.5, end: 1, baseline: 0.87 };

/** Nodes that sit at their own places in its box, or follow each other. */
export class GroupNode extends HudNode<"group"> {
  readonly children: HudNode[] = [];

  override get text(): string {
    return this.children.filter(({ shown }) => shown).map(({ text }) => text).filter(Boolean).join(" ");
  }

  protected measureContent(): void {
    const { children, placement, values: { direction, gap } } = this;
    let along = -gap;
    let across = 0;
    for (let i = 0; i < children.length; i++) {
      if (!children[i].shown) continue;
      children[i].measure();
      const { width, height } = children[i].placement;
      along += gap + (direction === "row" ? width : height);
      across = Math.max(across, direction === "row" ? height : width);
    }
    placement.width = direction === "free" ? 0 : Math.max(0, direction === "row" ? along : across);
    placement.height = direction === "free" ? 0 : Math.max(0, direction === "row" ? across : along);
  }

  protected drawContent(batch: Batch, readings: Readings): void {
    const { children, placement, values: { direction, gap, align, padding } } = this;
    const row = direction === "row";
    const share = align === "baseline" && !row ? 0 : ALIGNMENTS[align];
    let along = padding;
    for (let i = 0; i < children.length; i++) {
      const child = children[i];
      if (!child.shown) continue;
      const { width, height } = child.placement;
      const across = padding + share * ((row ? placement.height - height : placement.width - width) - 2 * padding);
      child.placement.left = row ? along : across;
      child.placement.top = row ? across : along;
      along += gap + (row ? width : height);
      child.draw(batch, placement, direction !== "free", readings);
    }
  }
}
