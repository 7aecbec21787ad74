import type { Batch } from "../batch.ts";
import type { Drawing } from "./drawing.ts";
import type { HudNode } from "./node.ts";
import type { Placement } from "./placement.ts";
import type { Readings } from "./readings.ts";

function isInView({ shown, parent }: HudNode): boolean {
  return shown && (!parent || isInView(parent));
}

/** A node with all that is inside it, and their stretch of the drawing. They draw on the batch's free end. */
export class Widget {
  /** Its quads in the drawing. */
  first = 0;
  count = 0;
  /** Goes up each time that it is laid out. A node that has another is not in the drawing. */
  revision = 0;
  /** While it is laid out: where its quads start in the batch. */
  origin = 0;
  readonly #root: HudNode;
  readonly #drawing: Drawing;
  #dirty = true;

  constructor(root: HudNode, drawing: Drawing) {
    this.#root = root;
    this.#drawing = drawing;
  }

  /** Has it laid out anew for the next frame. */
  invalidate(): void {
    this.#dirty = this.#drawing.dirty = true;
  }

  /** Lays it out and draws it, if that is due. */
  refresh(batch: Batch, screen: Placement, readings: Readings): void {
    if (!this.#dirty) return;
    this.#dirty = false;
    this.revision++;
    this.origin = batch.count;
    if (this.#root.shown) {
      this.#root.measure();
      this.#root.draw(batch, screen, false, readings);
    }
    const count = batch.count - this.origin;
    this.#drawing.splice(this.first, this.count, batch, this.origin);
    this.count = count;
  }

  /** Follows a change of one node's content. If the node keeps its size and its number of quads, no other is touched. */
  repaint(node: HudNode, batch: Batch, readings: Readings): void {
    // Measuring paints, and what is hidden must take no room on the sheet.
    if (this.#dirty || !isInView(node)) return;
    const { width, height } = node.placement;
    node.measure();
    if (width !== node.placement.width || height !== node.placement.height) return this.invalidate();
    if (node.revision !== this.revision) return;
    const from = batch.count;
    node.fillBox(batch, readings);
    if (batch.count - from === node.count) {
      return this.#drawing.splice(this.first + node.first, node.count, batch, from);
    }
    batch.count = from;
    this.invalidate();
  }
}
