import type { Rgba } from "../../runtime/core/color.ts";
import type { Values } from "../../runtime/core/fields/field.ts";
import type { Batch } from "../batch.ts";
import { HudNode } from "./node.ts";
import { KEPT_HITS, type Readings } from "./readings.ts";

/** The way that a fill grows, and the angle that turns a quad's width that way. */
const SIDES = {
  left: { x: 1, y: 0, angle: 0 },
  right: { x: -1, y: 0, angle: Math.PI },
  top: { x: 0, y: 1, angle: Math.PI / 2 },
  bottom: { x: 0, y: -1, angle: -Math.PI / 2 },
} as const;

/** A coloured box: plain, filled to a live fraction, or drawn once for each recent hit. */
export class BoxNode extends HudNode<"box"> {
  #from!: Readonly<Rgba>;
  #to!: Readonly<Rgba>;
  #side: typeof SIDES[keyof typeof SIDES] = SIDES.left;
  #filled = 0.5;
  #hits = 0;

  override dress(given: Values): void {
    super.dress(given);
    const { color, colorTo, fill, fillFrom, markers, visible } = this.values;
    this.#from = this.setting.palette.resolve(color);
    this.#to = "colorTo" in given ? this.setting.palette.resolve(colorTo) : this.#from;
    this.#side = SIDES[fillFrom];
    this.#filled = 1;
    this.live ||= visible && (fill !== "none" || markers > 0);
  }

  protected override read(readings: Readings): boolean {
    const { fill, markers } = this.values;
    const filled = fill === "none" ? 1 : Math.max(0, readings.read(fill, -1).value / 100);
    const changed = filled !== this.#filled || (markers > 0 && readings.hits !== this.#hits);
    this.#filled = filled;
    this.#hits = readings.hits;
    return changed;
  }

  protected measureContent(): void {
    this.placement.width = this.placement.height = 0;
  }

  /** One method for both kinds: V8 optimises it for the markers, and a fill that moves in a break then allocates nothing. */
  protected drawContent(batch: Batch, { hits, hitOffsetsMs, hitTiers, tierColors }: Readings): void {
    const { markers, markerRangeMs, markerReach } = this.values;
    for (let age = Math.min(hits, markers) - 1; age >= 0; age--) {
      const hit = (hits - 1 - age) % KEPT_HITS;
      const color = tierColors[hitTiers[hit]];
      this.wholeBox(batch.color(color).gradientTo(color));
      batch.x += Math.max(-1, Math.min(1, hitOffsetsMs[hit] / markerRangeMs)) * markerReach;
      batch.bottom = batch.a *= 1 - age / markers;
      this.pushBar(batch);
    }
    if (markers > 0) return;
    const { width, height } = this.placement;
    const side = this.#side;
    this.wholeBox(batch.color(this.#from).gradientTo(this.#to));
    batch.x -= side.x * width * (1 - this.#filled) / 2;
    batch.y -= side.y * height * (1 - this.#filled) / 2;
    batch.width = (side.x === 0 ? height : width) * this.#filled;
    batch.height = side.x === 0 ? width : height;
    batch.rotation = side.angle;
    this.pushBar(batch);
  }
}
