import { ANCHORS } from "../anchor.ts";
import type { LANE_FIELDS, PLAYFIELD_FIELDS } from "./catalog.ts";
import { LaneLayout } from "./lane_layout.ts";
import { Piece } from "./piece.ts";
import type { Scope } from "./scope.ts";

/** How far a note travels in the player's scroll time, in screen heights. */
export const SCROLL_DISTANCE = 0.8;

/** The number of bands in which the lane cover fades out. */
export const COVER_BANDS = 24;

/** A drawing surface, in device pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
}

/** A turned rectangle on the screen by its centre, in screen heights from the top left corner; radians. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: number;
}

/** The one layout: where every piece of the playfield is. Drawing and hit boxes both read it. */
export class Layout {
  readonly scope: Scope<typeof PLAYFIELD_FIELDS>;
  readonly lanes: readonly LaneLayout[];
  /** The lanes' box, before zoom and rotation. */
  width = 0.5;
  height = 0.5;
  /** 1 when notes travel down, -1 when up. */
  direction = 1;
  /** The end of the box where notes appear, and the receptor line. */
  entryY = 0.5;
  lineY = 0.5;
  /** The size of a device pixel inside the box. */
  pixel = 0.5;
  /** Takes the box to the screen: x' = x + cos·x − sin·y, y' = y + sin·x + cos·y. `cos` and `sin` include the zoom. */
  readonly transform = { x: 0.5, y: 0.5, cos: 0.5, sin: 0.5 };
  readonly background = new Piece();
  readonly backgroundImage = new Piece();
  readonly borderLeft = new Piece();
  readonly borderRight = new Piece();
  readonly sideLeft = new Piece();
  readonly sideRight = new Piece();
  readonly hint = new Piece();
  readonly foreground = new Piece();
  readonly measureLine = new Piece();
  readonly beatLine = new Piece();
  /** The solid part of the lane cover, and the first of its bands. */
  readonly cover = new Piece();
  readonly coverBand = new Piece();
  /** What stands still under the notes and has something to show, back to front. */
  readonly frame: Piece[] = [];
  #listed = 0;

  constructor(scope: Scope<typeof PLAYFIELD_FIELDS>, lanes: readonly Scope<typeof LANE_FIELDS>[]) {
    this.scope = scope;
    this.lanes = lanes.map((lane) => new LaneLayout(lane));
  }

  /** Places everything for the values now shown. */
  place(screen: Screen): void {
    const field = this.scope.shown;
    this.height = field.laneHeight;
    this.direction = field.scroll === "down" ? 1 : -1;
    this.entryY = this.direction > 0 ? 0 : this.height;
    this.lineY = this.entryY + this.direction * field.receptorY * this.height;
    this.pixel = 1 / (screen.height * field.zoom);
    let left = 0;
    for (const lane of this.lanes) {
      lane.place(this, left);
      this.width = left + lane.scope.shown.width;
      left = this.width + lane.scope.shown.gapAfter;
    }
    this.#placeOnScreen(screen);
    this.#placeFrame();
    this.#listFrame();
    this.#placeCover();
    const middle = this.width / 2;
    this.measureLine.paint(field.measureLinesColor).at(middle, this.lineY)
      .sized(this.width, Math.max(this.pixel, field.measureLinesThickness));
    this.beatLine.paint(field.beatLinesColor).at(middle, this.lineY)
      .sized(this.width, Math.max(this.pixel, field.beatLinesThickness));
  }

  /** Where a piece is on the screen, `distance` before the receptors. */
  boxOf(piece: Piece, distance = 0): Box {
    const { x, y, cos, sin } = this.transform;
    const { zoom, rotation } = this.scope.shown;
    const pieceY = piece.y - this.direction * distance;
    return {
      x: x + cos * piece.x - sin * pieceY,
      y: y + sin * piece.x + cos * pieceY,
      width: piece.width * zoom,
      height: piece.height * zoom,
      rotation: piece.rotation + rotation * Math.PI / 180,
    };
  }

  #placeOnScreen(screen: Screen): void {
    const field = this.scope.shown;
    const { transform } = this;
    const radians = field.rotation * Math.PI / 180;
    const anchorX = ANCHORS[field.anchor].x * this.width;
    const anchorY = ANCHORS[field.anchor].y * this.height;
    transform.cos = Math.cos(radians) * field.zoom;
    transform.sin = Math.sin(radians) * field.zoom;
    transform.x = field.x * screen.width / screen.height - transform.cos * anchorX + transform.sin * anchorY;
    transform.y = field.y - transform.sin * anchorX - transform.cos * anchorY;
  }

  #placeFrame(): void {
    const { shown: field, frames } = this.scope;
    const { width, height, direction, sideLeft, sideRight, foreground } = this;
    const up = direction < 0;
    this.background.paint(field.backgroundColor).at(width / 2, height / 2).sized(width, height);
    this.backgroundImage.paint(undefined, frames.backgroundImage).at(width / 2, height / 2).sized(width, height);
    const border = field.borderWidth && Math.max(this.pixel, field.borderWidth);
    this.borderLeft.paint(field.borderColor).at(-border / 2, height / 2).sized(border, height);
    this.borderRight.paint(field.borderColor).at(width + border / 2, height / 2).sized(border, height);
    sideLeft.paint(undefined, frames.sideLeft).turned(0, up)
      .sized(field.sideLeftWidth || height / (frames.sideLeft[0]?.aspect ?? 1), height)
      .at(-border - sideLeft.width / 2, height / 2);
    sideRight.paint(undefined, frames.sideRight).turned(0, up)
      .sized(field.sideRightWidth || height / (frames.sideRight[0]?.aspect ?? 1), height)
      .at(width + border + sideRight.width / 2, height / 2);
    this.hint.paint(undefined, frames.hint).turned(0, up).fitted(field.hintSize, width)
      .at(width / 2, this.lineY + direction * field.hintOffsetY);
    foreground.paint(undefined, frames.foreground).turned(0, up).fitted(field.foregroundSize, width)
      .at(width / 2, this.entryY + direction * (height - foreground.height / 2));
  }

  /** The list is written in place, because a transition places everything in each frame. */
  #listFrame(): void {
    const { lanes } = this;
    this.#listed = 0;
    this.#listImage(this.sideLeft);
    this.#listImage(this.sideRight);
    this.#list(this.background);
    this.#listImage(this.backgroundImage);
    for (const { background } of lanes) this.#list(background);
    this.#list(this.borderLeft);
    this.#list(this.borderRight);
    for (const { lineLeft, lineRight } of lanes) {
      this.#list(lineLeft);
      this.#list(lineRight);
    }
    this.#listImage(this.hint);
    if (this.scope.shown.judgementLine) { for (const { judgementLine } of lanes) this.#list(judgementLine); }
    this.frame.length = this.#listed;
  }

  #listImage(piece: Piece): void {
    if (piece.frames.length > 0) this.#list(piece);
  }

  #list(piece: Piece): void {
    if (piece.width !== 0) this.frame[this.#listed++] = piece;
  }

  #placeCover(): void {
    const field = this.scope.shown;
    const { width, direction, entryY } = this;
    let length = field.laneCoverSize * this.height;
    for (const { receptor } of this.lanes) {
      length = Math.max(0, Math.min(length, direction * (receptor.y - entryY) - receptor.height / 2));
    }
    const feather = Math.min(length, field.laneCoverFeather);
    const solid = length - feather;
    const band = feather / COVER_BANDS;
    this.cover.paint(field.laneCoverColor).at(width / 2, entryY + direction * solid / 2).sized(width, solid);
    this.coverBand.paint(field.laneCoverColor).at(width / 2, entryY + direction * (solid + band / 2))
      .sized(width, band);
  }
}
