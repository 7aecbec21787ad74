import { clamp } from "../../runtime/core/clamp.ts";
import type { NumberField } from "../../runtime/core/fields/field.ts";
import type { Box } from "../../runtime/core/playfield/layout.ts";
import type { Edit } from "./edits.ts";
import { minus, type Point, pointOf, turned } from "./geometry.ts";
import { catalogAt, type Place, placesOf, readerAt, type Selection } from "./subject.ts";
import type { Workspace } from "./workspace.ts";

const DEGREES = 180 / Math.PI;
const TURN_STEP = 15;
const TURN_REACH = 4;

/** Turns the movements of one gesture into edits, from the values that the selection had when it began. */
export class Gesture {
  readonly #selection: Selection;
  readonly #workspace: Workspace;
  readonly #read: (place: Place, name: string) => number;
  readonly #aspect = innerWidth / innerHeight;
  readonly #down: number;

  constructor(workspace: Workspace) {
    const [look, layer] = [workspace.look.peek()!, workspace.draft.layer.peek()];
    this.#workspace = workspace;
    this.#selection = workspace.selection.peek();
    this.#read = (place, name) => readerAt(look, layer, place)(name).value as number;
    this.#down = readerAt(look, layer, null)("scroll").value === "down" ? 1 : -1;
  }

  /** Moves the selection. A hold's end stays in its lane. */
  move(by: Point): Edit[] {
    const inBox = this.#inBox(by);
    return placesOf(this.#selection).flatMap((place) => {
      if (this.#selection.kind === "holdEnds") return this.#shift(place, "holdEndOffset", this.#down * inBox.y);
      if (typeof place === "number") {
        return [...this.#shift(place, "offsetX", inBox.x), ...this.#shift(place, "offsetY", inBox.y)];
      }
      return [...this.#shift(place, "x", by.x / this.#aspect), ...this.#shift(place, "y", by.y)];
    });
  }

  /** Drags the handle at `side` of a box. What is opposite stays where it is, except for lanes and hold ends. */
  resize(box: Box, side: Point, by: Point): Edit[] {
    const places = placesOf(this.#selection);
    if (this.#selection.kind === "lanes") {
      return places.flatMap((lane) => this.#shift(lane, "width", 2 * side.x * this.#inBox(by).x));
    }
    const pivot = this.#selection.kind === "holdEnds" ? box : pointOf(box, { x: -side.x, y: -side.y });
    const arm = minus(pointOf(box, side), pivot);
    const ratio = 1 + (by.x * arm.x + by.y * arm.y) / (arm.x ** 2 + arm.y ** 2);
    const name = { holdEnds: "holdEndScale", playfield: "zoom", widget: "scale" }[this.#selection.kind];
    const edits = places.map((place) => this.#edit(place, name, this.#read(place, name) * ratio));
    if (this.#selection.kind === "holdEnds") return edits;
    return [...edits, ...this.#carry(pivot, 0, edits[0][2] as number / this.#read(places[0], name))];
  }

  /** Turns a box around its centre, from its top towards a point. */
  rotate(box: Box, towards: Point, snapping: boolean): Edit[] {
    const [place] = placesOf(this.#selection);
    const arm = minus(towards, box);
    const free = Math.atan2(arm.x, -arm.y) * DEGREES;
    const step = Math.round(free / TURN_STEP) * TURN_STEP;
    const degrees = snapping && Math.abs(step - free) < TURN_REACH ? step : Math.round(free);
    return [this.#edit(place, "rotation", degrees), ...this.#carry(box, degrees / DEGREES - box.rotation, 1)];
  }

  /** Scaling and turning happen around the anchor, which must move for them to seem to happen around `pivot`. */
  #carry(pivot: Point, radians: number, scale: number): Edit[] {
    const [place] = placesOf(this.#selection);
    const offset = (name: string): number => place === null ? 0 : this.#read(place, name);
    const anchor = {
      x: this.#read(place, "x") * this.#aspect + offset("offsetX"),
      y: this.#read(place, "y") + offset("offsetY"),
    };
    const arm = minus(anchor, pivot);
    return this.move(minus(turned(arm, radians, scale), arm));
  }

  #inBox(by: Point): Point {
    return turned(by, -this.#read(null, "rotation") / DEGREES, 1 / this.#read(null, "zoom"));
  }

  #shift(place: Place, name: string, by: number): Edit[] {
    return Math.abs(by) < 1e-5 ? [] : [this.#edit(place, name, this.#read(place, name) + by)];
  }

  #edit(place: Place, name: string, value: number): Edit {
    const { min, max } = catalogAt(this.#workspace.look.peek()!, place)[name] as NumberField;
    return [place, name, Number(clamp(value, min, max).toFixed(5))];
  }
}
