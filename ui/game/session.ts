import { signal } from "@preact/signals";
import { clamp } from "../../runtime/core/clamp.ts";
import { applyModifiers, type ModifiedChart } from "../../runtime/core/judge/modifiers.ts";
import { RULESETS } from "../../runtime/core/judge/rulesets.ts";
import { Play } from "../../runtime/core/play/play.ts";
import { type Problem, problemsOf } from "../../runtime/core/problem.ts";
import { recordReplay, type Replay } from "../../runtime/core/replay/replay.ts";
import { keyTime } from "../../runtime/core/replay/replay_bytes.ts";
import { resultOf } from "../../runtime/core/replay/score.ts";
import type { ChartMs, RealMs } from "../../runtime/core/units.ts";
import { HitSounds } from "../audio/hit_sounds.ts";
import { musicOf } from "../audio/music.ts";
import { Transport } from "../audio/transport.ts";
import { loadPicture, type OpenChart } from "../host/songs.ts";
import { watchColumns } from "../input/columns.ts";
import { Show } from "../show/show.ts";
import { audioOffsetFor, preferences, viewOptionsFor } from "../state/preferences.ts";
import { type PlaySetup, screen } from "../state/screen.ts";
import { loadStoryboard } from "../storyboard/load.ts";
import { Course } from "./course.ts";
import { consentToFlashing } from "./flashing.tsx";
import { loadGhost } from "./ghost.ts";
import { keepScore } from "./keep_score.ts";
import { Probe } from "./probe.ts";
import { loadSoundtrack, type Soundtrack } from "./soundtrack.ts";

const COUNTDOWN = { from: 3, stepMs: 500 };

/** Where a play stands. */
export type Phase = "loading" | "playing" | "paused" | "resuming" | "over" | "broken";

/** One play from its loading to its end: the clock, the keys, pausing and seeking. */
export class Session implements Disposable {
  readonly phase = signal<Phase>("loading");
  /** While resuming. */
  readonly countdown = signal(0);
  readonly skippable = signal(false);
  readonly problems = signal<readonly Problem[]>([]);
  readonly show: Show;
  readonly course: Course;
  readonly #setup: PlaySetup;
  readonly #chart: ModifiedChart;
  readonly #transport: Transport;
  readonly #onEnd: (replay: Replay) => void;
  readonly #life = new AbortController();
  readonly #held: readonly boolean[];
  #soundtrack: Soundtrack | undefined;
  /** The player's own play, from when it is handed to the host. */
  #kept: Promise<Replay> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #loads = 0;
  /** What `phase` and `skippable` hold, for the frame: signals are slow to read and write. */
  #playing = false;
  #skippable = false;

  /** `onEnd` is called when the results may show. The player's own play is stored by then. */
  constructor(container: HTMLElement, open: OpenChart, setup: PlaySetup, onEnd: (replay: Replay) => void) {
    const { row: { hash, songId }, modifiers, script } = this.#setup = setup;
    const chart = this.#chart = applyModifiers(open.chart, modifiers);
    const view = viewOptionsFor(hash);
    this.#onEnd = onEnd;
    this.course = new Course(chart, setup, view.scrollTimeMs, audioOffsetFor(hash));
    this.#transport = new Transport(modifiers.rate, audioOffsetFor(hash));
    this.#transport.seek(this.course.startMs);

    const probe = setup.probe && new Probe(this, setup.probe);
    this.show = new Show(container, this.#newPlay(), {
      source: { songId, watch: script !== undefined },
      view,
      picture: loadPicture(open),
      onFrame: probe ? () => (probe.beforeFrame(), this.#frame()) : () => this.#frame(),
      onDrawn: probe && (() => probe.afterFrame()),
    });
    const { signal } = this.#life;
    this.#held = script ? [] : watchColumns(chart.columns, signal, {
      playing: () => ["playing", "resuming"].includes(this.phase.peek()),
      column: (column, down, at) => this.#key(column, down, at),
      start: () => this.togglePause(),
    });
    if (!script) addEventListener("blur", () => this.pause(), { signal });
    if (!script) {
      document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.pause(), { signal });
    }
    if (!probe) document.addEventListener("visibilitychange", () => document.hidden && this.pause(), { signal });
    loadGhost(open, setup).then((scores) => this.show.readings.ghostScores = scores, () => {});
    this.#start(open).catch((error: unknown) => {
      this.problems.value = problemsOf(error);
      this.#enter("broken");
      probe?.report();
    });
  }

  /** The time of the chart. */
  get nowMs(): ChartMs {
    return this.#transport.chartMsAt(performance.now());
  }

  /** Jumps over an intro. Past the notes, it ends the play, and leaves the sound to go on. */
  skip(): void {
    const { course, nowMs } = this;
    if (!this.#skippable || !this.#playing) return;
    if (nowMs >= course.doneMs) course.endMs = nowMs;
    else this.#transport.seek(course.afterIntro(nowMs));
  }

  pause(): void {
    const phase = this.phase.peek();
    if (phase === "over" || phase === "broken") return;
    clearTimeout(this.#timer);
    this.#transport.pause();
    if (phase === "playing") this.show.feed.announce("game.pause");
    this.#enter("paused");
  }

  /** Goes on: after a countdown, when the player is the one playing. */
  resume(count = this.#setup.script ? 0 : COUNTDOWN.from): void {
    if (!this.#soundtrack) return this.#enter("loading");
    this.countdown.value = count;
    if (count > 0) {
      this.#enter("resuming");
      this.#timer = setTimeout(() => this.resume(count - 1), COUNTDOWN.stepMs);
      return;
    }
    this.show.feed.announce("game.resume");
    this.#run();
  }

  togglePause(): void {
    if (this.phase.peek() === "paused") this.resume();
    else this.pause();
  }

  /** Goes to any time. What a replay or autoplay did before it is counted; the player starts afresh. */
  seek(chartMs: ChartMs): void {
    const atMs = clamp(chartMs, this.course.startMs, this.course.endMs);
    this.#transport.seek(atMs);
    this.show.follow(this.#newPlay(), atMs);
    this.#soundKeys();
  }

  /** Plays faster or slower than the play's own rate. */
  async setSpeed(speed: number): Promise<void> {
    const load = ++this.#loads;
    const rate = this.#setup.modifiers.rate * speed;
    const { music, sounds } = this.#soundtrack ?? {};
    const { keepPitch } = preferences.peek();
    const prepared = music && await musicOf(music, rate, keepPitch);
    if (load === this.#loads) this.#transport.load(prepared, sounds?.timed, rate, keepPitch);
  }

  [Symbol.dispose](): void {
    // Leaving between the last note and the results does not cost the play.
    if (this.show.play.judge.finished && this.phase.peek() !== "loading") this.#keep();
    clearTimeout(this.#timer);
    this.#life.abort();
    this.show[Symbol.dispose]();
    const transport = this.#transport;
    if (screen.peek().name !== "results") return transport[Symbol.dispose]();
    const stop = screen.subscribe(({ name }) => name === "results" || (transport[Symbol.dispose](), stop()));
  }

  #newPlay(): Play {
    const { ruleset, fromMs, script } = this.#setup;
    return new Play(this.#chart, RULESETS[ruleset], {
      fromMs,
      script: typeof script === "object" ? script.events : script,
    });
  }

  #soundKeys(): void {
    const { show } = this;
    if (!this.#soundtrack) return;
    show.play.observers.push(
      new HitSounds(show.play, this.#soundtrack.sounds, (name) => show.costume.peek()?.sound(name), this.#transport),
    );
  }

  /** The playfield is drawn as soon as the skin is ready; the clock also waits for the sound and the storyboard. */
  async #start(open: OpenChart): Promise<void> {
    const { signal } = this.#life;
    const { fromMs, probe } = this.#setup;
    const [soundtrack, storyboard] = await Promise.all([
      loadSoundtrack(open),
      loadStoryboard(open, signal, { fromMs, images: preferences.peek().storyboards }),
      this.show.ready,
    ]);
    if (storyboard) {
      const shown = !storyboard.flashing || probe !== undefined || await consentToFlashing(open.row.hash, signal);
      if (shown) this.show.setStoryboard(storyboard.view);
      if (shown && preferences.peek().storyboards) this.course.include(storyboard);
      this.#transport.seek(this.course.startMs);
    }
    const timed = [...soundtrack.sounds.timed, ...storyboard?.sounds ?? []].sort((a, b) => a.timeMs - b.timeMs);
    this.#soundtrack = { ...soundtrack, sounds: { ...soundtrack.sounds, timed } };
    this.problems.value = [...soundtrack.problems, ...storyboard?.problems ?? []];
    await this.setSpeed(1);
    if (signal.aborted) return;
    this.#soundKeys();
    this.show.feed.announce("game.start");
    if (this.phase.peek() === "loading") this.#run();
  }

  #run(): void {
    this.#transport.play();
    this.#enter("playing");
    this.#held.forEach((down, column) => this.#key(column, down, performance.now()));
  }

  #enter(phase: Phase): void {
    this.#playing = phase === "playing";
    this.phase.value = phase;
    this.show.readings.paused = phase === "paused" || phase === "resuming";
    this.show.costume.peek()?.scene.hud.invalidate();
  }

  #key(column: number, down: boolean, at: RealMs): void {
    if (this.#playing) this.show.play.key(column, down, keyTime(this.#transport.chartMsAt(at)));
  }

  #record(): Replay {
    const { row, ruleset, modifiers, fromMs } = this.#setup;
    return recordReplay(this.show.play.judge, { chartHash: row.hash, ruleset, modifiers, fromMs });
  }

  /** Stores the play, once, if it is the player's own and not a loop. */
  #keep(): void {
    if (this.#kept || this.#setup.script || this.#setup.toMs !== undefined) return;
    const replay = this.#record();
    this.#kept = keepScore(replay, resultOf(replay, this.show.play.judge.tally)).then(() => replay);
  }

  #frame(): void {
    const { course, show: { play, feed } } = this;
    const { clock, judge } = play;
    this.#transport.read(clock);
    play.advance();
    if (!this.#playing) return;
    feed.tick();
    if (course.skippable(clock) !== this.#skippable) this.skippable.value = this.#skippable = !this.#skippable;
    const failed = judge.tally.failed && !play.scripted && !this.#setup.modifiers.noFail;
    if (clock.chartMs < course.doneMs && !failed) return;
    if (this.#setup.toMs !== undefined) return this.seek(course.startMs);
    if (!failed && !course.cutShort && !judge.finished) judge.advance(Infinity);
    this.#keep();
    if (clock.chartMs >= course.endMs || failed) this.#end(failed);
  }

  #end(failed: boolean): void {
    this.show.feed.announce("game.end");
    if (failed || this.course.cutShort) this.#transport.pause();
    this.#enter("over");
    void Promise.resolve(this.#kept ?? this.#record()).then((replay) =>
      this.#life.signal.aborted || this.#onEnd(replay)
    );
  }
}
