import type { Box } from "../../runtime/core/playfield/layout.ts";
import type { Batch } from "../batch.ts";

/** Where a node's box is on the screen. Lengths are in screen heights. */
export class Placement {
  /** The top left corner. */
  x = 0.5;
  y = 0.5;
  /** The same in its parent's box, when it is in a row or a column. */
  left = 0.5;
  top = 0.5;
  /** Before it is scaled. */
  width = 0.5;
  height = 0.5;
  scale = 0.5;
  rotation = 0.5;
  /** They include the scale. */
  cos = 0.5;
  sin = 0.5;
  opacity = 0.5;

  /** Takes a quad that is described within the box to the screen. */
  carry(batch: Batch): Batch {
    const { x, y } = batch;
    batch.x = this.x + this.cos * x - this.sin * y;
    batch.y = this.y + this.sin * x + this.cos * y;
    batch.width *= this.scale;
    batch.height *= this.scale;
    batch.rotation += this.rotation;
    batch.a *= this.opacity;
    return batch;
  }

  /** The box, by its centre. */
  get box(): Box {
    const { x, y, width, height, scale, rotation, cos, sin } = this;
    const centre = { x: x + (cos * width - sin * height) / 2, y: y + (sin * width + cos * height) / 2 };
    return { ...centre, width: width * scale, height: height * scale, rotation };
  }
}
