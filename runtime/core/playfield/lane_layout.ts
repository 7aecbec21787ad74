import type { LANE_FIELDS } from "./catalog.ts";
import type { Layout } from "./layout.ts";
import { Piece } from "./piece.ts";
import type { Scope } from "./scope.ts";

/** The side of the diamond that stands in for a mine's image, in note widths. */
const PLAIN_MINE_SCALE = 0.4;

/** Where each piece of one lane is. Notes and holds are placed as if their time were now. */
export class LaneLayout {
  readonly scope: Scope<typeof LANE_FIELDS>;
  /** The receptor line of this lane. */
  lineY = 0.5;
  /** How far from its place a note or a hold's end can still be seen. */
  margin = 0.5;
  readonly background = new Piece();
  readonly lineLeft = new Piece();
  readonly lineRight = new Piece();
  readonly judgementLine = new Piece();
  readonly receptor = new Piece();
  readonly pressed = new Piece();
  readonly stageLight = new Piece();
  readonly hitLight = new Piece();
  readonly holdLight = new Piece();
  readonly note = new Piece();
  readonly holdHead = new Piece();
  /** Its height is that of one copy of the image. */
  readonly holdBody = new Piece();
  readonly holdEnd = new Piece();
  readonly mine = new Piece();

  constructor(scope: Scope<typeof LANE_FIELDS>) {
    this.scope = scope;
  }

  /** Places the lane with its left edge at `left`, before its own offsets. */
  place(layout: Layout, left: number): void {
    const { shown: lane, frames } = this.scope;
    const x = left + lane.width / 2 + lane.offsetX;
    this.lineY = layout.lineY + lane.offsetY;
    this.background.paint(lane.laneColor, frames.laneImage).at(x, layout.height / 2 + lane.offsetY)
      .sized(lane.width, layout.height);
    this.#placeLines(layout, x);
    this.#placeReceptors(layout, x);
    this.#placeLights(layout, x);
    this.#placeNotes(layout, x);
  }

  #placeLines({ scope: { shown: field }, direction, entryY, pixel }: Layout, x: number): void {
    const lane = this.scope.shown;
    const endY = this.lineY + direction * field.judgementLineOffsetY;
    this.judgementLine.paint(field.judgementLineColor).at(x, endY)
      .sized(lane.width, Math.max(pixel, field.judgementLineThickness));
    const startY = entryY + lane.offsetY;
    for (let side = -1; side <= 1; side += 2) {
      const thickness = side < 0 ? lane.columnLineLeft : lane.columnLineRight;
      const width = thickness && Math.max(pixel, thickness);
      (side < 0 ? this.lineLeft : this.lineRight).paint(lane.columnLineColor)
        .at(x + side * (lane.width - width) / 2, (startY + endY) / 2).sized(width, Math.abs(endY - startY));
    }
  }

  #placeReceptors({ direction }: Layout, x: number): void {
    const { shown: lane, frames } = this.scope;
    // The engine's own key images are tall: its square default size would flatten their arrows.
    const enginesKeys = frames.receptor.length > 0 && this.scope.isDefault("receptor");
    const size = enginesKeys && this.scope.isDefault("receptorSize")
      ? { width: lane.receptorSize.width, height: 0 }
      : lane.receptorSize;
    const y = this.lineY + direction * lane.receptorOffsetY;
    const flipped = direction < 0 && lane.receptorFlipUp;
    this.receptor.paint(lane.receptorColor, frames.receptor).at(x, y).fitted(size, lane.width)
      .turned(lane.receptorRotation, flipped);
    this.pressed.paint(lane.pressedColor, frames.receptorPressed).at(x, y).fitted(size, lane.width, lane.keyLightScale)
      .turned(lane.receptorRotation, flipped).opacity = lane.keyLightOpacity;
  }

  #placeLights({ scope, direction }: Layout, x: number): void {
    const { shown: lane, frames } = this.scope;
    const field = scope.shown;
    const { stageLight, hitLight, holdLight, lineY } = this;
    const up = direction < 0;
    stageLight.paint(lane.stageLightColor, frames.stageLight).turned(0, up)
      .fitted(lane.stageLightSize, lane.width, lane.stageLightScale)
      .at(x, lineY + direction * (lane.stageLightOffsetY - stageLight.height / 2));
    stageLight.opacity = lane.stageLightOpacity;
    stageLight.additive = lane.stageLightBlend === "add";
    hitLight.paint(field.hitLightColor, scope.frames.hitLight).turned(0, up).fitted(field.hitLightSize, 2 * lane.width)
      .at(x, lineY + direction * field.hitLightOffsetY).additive = field.hitLightBlend === "add";
    holdLight.paint(field.holdLightColor, scope.frames.holdLight).turned(0, up)
      .fitted(field.holdLightSize, 2 * lane.width)
      .at(x, lineY + direction * field.holdLightOffsetY).additive = field.holdLightBlend === "add";
  }

  #placeNotes({ direction }: Layout, x: number): void {
    const { shown: lane, frames } = this.scope;
    const up = direction < 0;
    const noteY = this.lineY + direction * lane.noteOffsetY;
    this.note.paint(lane.noteColor, frames.note).at(x, noteY).fitted(lane.noteSize, lane.width)
      .turned(lane.noteRotation, up && lane.noteFlipUp);
    this.holdHead.paint(lane.noteColor, frames.holdHead).at(x, noteY).fitted(lane.noteSize, lane.width)
      .turned(lane.noteRotation, up && lane.holdHeadFlipUp);
    const mineSide = this.note.width * (frames.mine.length > 0 ? 1 : PLAIN_MINE_SCALE);
    this.mine.paint(lane.mineColor, frames.mine).at(x, noteY).sized(mineSide, mineSide * (frames.mine[0]?.aspect ?? 1))
      .turned(frames.mine.length > 0 ? 0 : 45, false);
    const matched = lane.holdMatchNoteWidth;
    const bodyWidth = matched ? this.note.width * lane.holdWidthScale : lane.holdWidth || lane.width;
    this.holdBody.paint(lane.holdBodyColor, frames.holdBody).at(x, this.lineY)
      .fitted({ width: bodyWidth, height: lane.holdBodyLength }, 0).turned(0, up && lane.holdBodyFlipUp);
    const endSize = { width: matched ? bodyWidth : lane.holdEndSize.width, height: lane.holdEndSize.height };
    this.holdEnd.paint(lane.holdEndColor, frames.holdEnd).fitted(endSize, lane.width, lane.holdEndScale)
      .at(x, this.lineY + direction * (lane.holdEndOffset + lane.holdTrim))
      .turned(0, (up && lane.holdEndFlipUp) === lane.holdEndFlip);
    const { note, holdHead, holdEnd, lineY } = this;
    this.margin = Math.max(note.width, note.height, holdHead.height) + Math.abs(note.y - lineY) + holdEnd.height +
      Math.abs(holdEnd.y - lineY);
  }
}
