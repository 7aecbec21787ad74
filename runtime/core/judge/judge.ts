import type { ChartMs, RealMs } from "../units.ts";
import type { Judgement } from "./judgement.ts";
import { inTimeOrder, type KeyEvent } from "./key_event.ts";
import type { ModifiedChart } from "./modifiers.ts";
import { PlayState } from "./play_state.ts";
import type { Observer } from "./referee.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Tally } from "./tally.ts";

export { MineState, NoteState } from "./judgement.ts";
export type { Judgement, KeyEvent, Tally };

/** Told what happens in a play, each time after the tally is updated. It must not call back into the judge. */
export interface JudgeListener {
  /** The object is reused: copy what must be kept. */
  judgement(judgement: Judgement): void;
  /** Etterna's mines and lost holds, which cost points and health but count in no tier. The object is reused. */
  penalty?(penalty: Judgement): void;
  /** A hold starts being held, or is grabbed again. The offset is that of the first press on it. */
  holdStart?(column: number, offsetMs: RealMs): void;
  /** A combo of at least one has ended. */
  comboBreak?(): void;
}

/** How a play is set up. */
export interface JudgeOptions {
  /** Playback speed; by default that of the chart's modifiers, or 1. */
  rate?: number;
  /** Notes and mines that come earlier are left out: they are `Hit` or `Avoided`, and count for nothing. */
  fromMs?: ChartMs;
  listener?: JudgeListener;
}

/**
 * Judges one play. The outcome depends on the chart, the ruleset, the rate and the timed key events alone: not on when
 * {@link Judge.advance} is called, nor on how late an event is delivered.
 */
export class Judge {
  /** A `NoteState` per note of the chart. */
  readonly noteStates: Uint8Array;
  /** A `MineState` per mine of the chart. */
  readonly mineStates: Uint8Array;
  /** Per column: the index of the hold or roll being held, or -1. */
  readonly holding: Int32Array;
  /** Updated in place. */
  readonly tally: Tally;

  readonly #state: PlayState;
  readonly #events: KeyEvent[] = [];
  #advancedMs: ChartMs = -Infinity;

  constructor(chart: ModifiedChart, ruleset: Ruleset, options: JudgeOptions = {}) {
    const { rate = chart.modifiers?.rate ?? 1, fromMs = -Infinity, listener } = options;
    this.#state = new PlayState(chart, ruleset, rate, fromMs, (kind, about) => {
      if (kind === "judgement") listener?.judgement(about);
      else if (kind === "penalty") listener?.penalty?.(about);
      else if (kind === "holdStart") listener?.holdStart?.(about.column, about.offsetMs);
      else listener?.comboBreak?.();
    });
    const { referee } = this.#state;
    this.noteStates = referee.noteStates;
    this.mineStates = referee.mineStates;
    this.holding = referee.holding;
    this.tally = referee.scoreboard.tally;
  }

  /** Every key event so far, in time order. */
  get events(): readonly KeyEvent[] {
    return this.#events;
  }

  /** The latest time that it has been given, by a key or by {@link Judge.advance}. */
  get reachedMs(): ChartMs {
    return Math.max(this.#advancedMs, this.#events.at(-1)?.timeMs ?? -Infinity);
  }

  /** Whether every note and mine is settled. A late key event can still undo that. */
  get finished(): boolean {
    return this.#state.finished;
  }

  /** Takes a key event at its own timestamp. One with no such column or no finite time is ignored. */
  key(column: number, down: boolean, timeMs: ChartMs): void {
    if (this.holding[column] === undefined || !Number.isFinite(timeMs)) return;
    const event = { column, down, timeMs };
    if (timeMs < this.#state.referee.nowMs) {
      this.#rebuildWith(event);
    } else {
      this.#events.push(event);
      this.#state.apply(event);
      // A key from behind the clock can begin a hold that is already over.
      this.#state.runTo(this.#advancedMs);
    }
  }

  /** Settles the notes that are out of time at `timeMs`. Going back in time has no effect. */
  advance(timeMs: ChartMs): void {
    if (timeMs > this.#advancedMs) this.#advancedMs = timeMs;
    this.#state.runTo(timeMs);
  }

  /**
   * Plays the log twice: as it was, to learn what the listener has been told since the late event's time, then with that
   * event, telling it only what is new. Ordinary play thus keeps no record for this rare case.
   */
  #rebuildWith(late: KeyEvent): void {
    const tell = this.#state.referee.observer;
    const told = new Set<string>();
    this.#replay((kind, about) => {
      if (about.timeMs >= late.timeMs) told.add(identify(kind, about));
    });
    this.#events.splice(this.#events.findLastIndex(({ timeMs }) => timeMs <= late.timeMs) + 1, 0, late);
    this.#replay((kind, about) => {
      if (about.timeMs >= late.timeMs && !told.has(identify(kind, about))) tell(kind, about);
    });
    this.#state.referee.observer = tell;
  }

  #replay(observer: Observer): void {
    this.#state.referee.observer = observer;
    this.#state.restart();
    for (const event of this.#events) this.#state.apply(event);
    this.#state.runTo(this.#advancedMs);
  }
}

/** A verdict that only moves in time is the same verdict; a hold can be grabbed, or break the combo, more than once. */
function identify(...[kind, { column, note, part, tier, offsetMs, timeMs }]: Parameters<Observer>): string {
  const once = (kind === "judgement" || kind === "penalty") && part !== "mine";
  return `${kind} ${column} ${note} ${once ? `${part} ${tier} ${offsetMs}` : timeMs}`;
}

/** The final tally of a whole play. The events may be in any order. */
export function scorePlay(
  chart: ModifiedChart,
  ruleset: Ruleset,
  events: readonly KeyEvent[],
  options?: JudgeOptions,
): Tally {
  const judge = new Judge(chart, ruleset, options);
  for (const { column, down, timeMs } of inTimeOrder(events)) judge.key(column, down, timeMs);
  judge.advance(Infinity);
  return judge.tally;
}
