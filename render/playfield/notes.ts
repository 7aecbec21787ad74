import { NoteKind } from "../../runtime/core/chart/chart.ts";
import { MineState, NoteState } from "../../runtime/core/judge/judge.ts";
import type { Play } from "../../runtime/core/play/play.ts";
import { SNAPS } from "../../runtime/core/playfield/catalog.ts";
import type { Sprite } from "../../runtime/core/playfield/images.ts";
import type { LaneLayout } from "../../runtime/core/playfield/lane_layout.ts";
import type { Layout } from "../../runtime/core/playfield/layout.ts";
import type { Frames, Piece } from "../../runtime/core/playfield/piece.ts";
import { snapsOf } from "../../runtime/core/timeline/snaps.ts";
import { seek } from "../../runtime/core/timeline/track.ts";
import { type Batch, Flag } from "../batch.ts";
import { BodySpan, drawHoldBody } from "./hold_body.ts";
import type { Scroll } from "./scroll.ts";

const SNAP_COLORS = SNAPS.map((snap) => `snapColor${snap === "other" ? "Other" : snap}` as const);

/** In screen heights: about a pixel. */
const MAX_LAP = 0.001;

function frameOf(frames: Frames, tick: number): Sprite | undefined {
  return frames.length > 0 ? frames[tick % frames.length] : undefined;
}

/** Draws the notes, holds and mines that are on screen, lane by lane, earlier ones under later ones. */
export class Notes {
  readonly #play: Play;
  readonly #layout: Layout;
  readonly #batch: Batch;
  readonly #snaps: Uint8Array;
  /** Per hold: the position up to which it was held. */
  readonly #heldTo: Float64Array;
  readonly #span = new BodySpan();
  // The lane under way: its two ends, the last position that it shows, and its animations' frame.
  #top = 0.5;
  #bottom = 0.5;
  #last = 0.5;
  #tick = 0;
  /** How far before the receptors the next piece is. */
  #distance = 0.5;

  constructor(play: Play, layout: Layout, batch: Batch) {
    this.#play = play;
    this.#layout = layout;
    this.#batch = batch;
    this.#snaps = snapsOf(play.chart);
    this.#heldTo = new Float64Array(this.#snaps.length).fill(-Infinity);
  }

  draw(scroll: Scroll): void {
    const { lanes, height, direction, lineY, entryY } = this.#layout;
    for (let column = 0; column < lanes.length; column++) {
      const lane = lanes[column];
      const { margin } = lane;
      const ahead = direction * (lineY - entryY);
      this.#top = lane.scope.shown.offsetY;
      this.#bottom = this.#top + height;
      this.#last = scroll.now + (ahead + margin) / scroll.pace;
      this.#tick = Math.floor(this.#play.clock.realMs * lane.scope.shown.noteFps / 1000) & 0xfffffff;
      scroll.first.ms = scroll.now + (ahead - height - margin) / scroll.pace;
      if (scroll.mines.length > 0) this.#drawMines(lane, column, scroll);
      this.#drawNotes(lane, column, scroll);
    }
  }

  #drawMines(lane: LaneLayout, column: number, scroll: Scroll): void {
    const track = scroll.mineTracks[column];
    const { items, floor } = track;
    for (let at = seek(track, scroll.first); at < items.length && floor[at] <= this.#last; at++) {
      if (this.#play.judge.mineStates[items[at]] === MineState.Hit) continue;
      this.#distance = (scroll.mines[items[at]] - scroll.now) * scroll.pace;
      this.#place(lane.mine, lane.mine.frames[0]).push();
    }
  }

  #drawNotes(lane: LaneLayout, column: number, scroll: Scroll): void {
    const track = scroll.noteTracks[column];
    const { items, floor } = track;
    const { noteStates } = this.#play.judge;
    const { startMs, endMs, kind } = this.#play.chart.notes;
    for (let at = seek(track, scroll.first); at < items.length && floor[at] <= this.#last; at++) {
      const note = items[at];
      if (noteStates[note] === NoteState.Hit) continue;
      if (endMs[note] > startMs[note]) {
        this.#drawHold(lane, note, scroll);
        continue;
      }
      this.#distance = (scroll.starts[note] - scroll.now) * scroll.pace;
      const batch = this.#placeHead(lane, lane.note, note);
      if (kind[note] === NoteKind.Lift) batch.a *= lane.scope.shown.liftOpacity;
      batch.push();
    }
  }

  #drawHold(lane: LaneLayout, note: number, scroll: Scroll): void {
    const { shown, frames } = lane.scope;
    const { direction } = this.#layout;
    const state = this.#play.judge.noteStates[note];
    const held = state === NoteState.Holding;
    const missed = state === NoteState.Missed || state === NoteState.Dropped;
    if (missed && shown.holdMissedStyle === "hide") return;
    if (held) this.#heldTo[note] = scroll.now;
    const roll = this.#play.chart.notes.kind[note] === NoteKind.Roll;
    const head = (Math.max(scroll.starts[note], this.#heldTo[note]) - scroll.now) * scroll.pace;
    const end = (scroll.ends[note] - scroll.now) * scroll.pace;

    const span = this.#span;
    span.direction = direction;
    span.endY = lane.lineY - direction * (end - shown.holdTrim);
    span.length = (scroll.ends[note] - scroll.starts[note]) * scroll.pace - shown.holdTrim;
    // An end that is drawn on half of its image fades over its middle row, so the body runs on under that row.
    const endSprite = frameOf(frames.holdEnd, this.#tick);
    const lap = endSprite ? lane.holdEnd.height / endSprite.height / 2 : 0;
    span.near = Math.max(-Math.min(lap, MAX_LAP), direction > 0 ? this.#top - span.endY : span.endY - this.#bottom);
    span.far = Math.min(end - shown.holdTrim - head, direction > 0 ? this.#bottom - span.endY : span.endY - this.#top);
    const bodyTick = held ? Math.floor(this.#play.clock.realMs * shown.holdBodyFps / 1000) & 0xfffffff : 0;
    const batch = this.#batch.piece(lane.holdBody, frameOf(roll ? frames.rollBody : frames.holdBody, bodyTick));
    this.#dress(lane, missed, roll);
    drawHoldBody(batch, lane, span);

    this.#distance = end;
    this.#place(lane.holdEnd, endSprite);
    // The end goes in behind a head that has stopped on the line, or was let go.
    const headY = lane.lineY - direction * head;
    if (this.#heldTo[note] > scroll.starts[note]) {
      if (direction > 0) batch.to = Math.min(batch.to, headY);
      else batch.from = Math.max(batch.from, headY);
    }
    this.#dress(lane, missed, roll);
    batch.push();

    this.#distance = head;
    this.#placeHead(lane, lane.holdHead, note);
    this.#dress(lane, missed, false);
    batch.push();
  }

  #place(piece: Piece, sprite: Sprite | undefined): Batch {
    const batch = this.#batch.piece(piece, sprite);
    batch.y -= this.#layout.direction * this.#distance;
    batch.flags |= Flag.Clip;
    batch.from = this.#top;
    batch.to = this.#bottom;
    if (Math.abs(batch.y - (batch.from + batch.to) / 2) > (batch.to - batch.from + piece.width + piece.height) / 2) {
      batch.a = 0;
    }
    return batch;
  }

  #placeHead({ scope: { shown, frames } }: LaneLayout, piece: Piece, note: number): Batch {
    const snap = this.#snaps[note];
    const bySnap = snap < frames.snapNote.length ? frames.snapNote[snap] : undefined;
    const batch = this.#place(piece, bySnap ?? frameOf(piece.frames, this.#tick));
    return shown.snapColors ? batch.tint(this.#layout.scope.shown[SNAP_COLORS[snap]]) : batch;
  }

  #dress({ scope: { shown } }: LaneLayout, missed: boolean, roll: boolean): void {
    const batch = this.#batch;
    if (roll) batch.tint(shown.rollColor);
    if (!missed || shown.holdMissedStyle === "none") return;
    if (shown.holdMissedStyle === "tint") batch.tint(shown.holdMissedColor);
    batch.a *= shown.holdMissedOpacity;
  }
}
