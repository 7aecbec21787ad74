import { signal } from "@preact/signals";
import { Readings } from "../../render/hud/readings.ts";
import type { ViewOptions } from "../../render/scene.ts";
import type { StoryboardView } from "../../render/storyboard/storyboard_view.ts";
import { EventFeed, playContext } from "../../runtime/core/play/event_feed.ts";
import type { Play } from "../../runtime/core/play/play.ts";
import type { Screen } from "../../runtime/core/playfield/layout.ts";
import { distinct, type Problem, problemsOf } from "../../runtime/core/problem.ts";
import type { LookSource } from "../../runtime/core/protocol/messages.ts";
import type { EventName } from "../../runtime/core/scripts/events.ts";
import type { ChartMs } from "../../runtime/core/units.ts";
import { ask, onNotice } from "../host/client.ts";
import { address, fetchFile } from "../host/files.ts";
import { language } from "../text/translate.ts";
import { Costume } from "./costume.ts";
import { sharedSurface, watchSize } from "./screen.ts";

const FPS_WINDOW_MS = 500;

/** How a show is set up. */
export interface ShowOptions {
  readonly source: LookSource;
  readonly view: ViewOptions;
  /** The size that scripts are told, when it is not the container's. */
  readonly screen?: Screen;
  readonly picture?: Promise<ImageBitmap | undefined>;
  /** Sets the play's clock for `clock.realMs` and advances it. It is called before each frame is drawn. */
  onFrame(): void;
  /** Called after each frame is drawn. */
  onDrawn?(): void;
}

/** A play on screen, in a look: the frame loop, and the exchange with the scripts, which no frame ever waits for. */
export class Show implements Disposable {
  readonly surface = sharedSurface();
  /** The look in use. It changes when the skin is reloaded. */
  readonly costume = signal<Costume | undefined>(undefined);
  /** What is wrong with the scripts. */
  readonly problems = signal<readonly Problem[]>([]);
  /** Settles when the first look is on. */
  readonly ready: Promise<void>;
  play!: Play;
  readings!: Readings;
  feed!: EventFeed;
  readonly #container: HTMLElement;
  readonly #options: ShowOptions;
  readonly #life = new AbortController();
  #source: LookSource;
  #view: ViewOptions;
  #costume: Costume | undefined;
  #storyboard: StoryboardView | undefined;
  #listens: readonly EventName[] = [];
  #stepping = false;
  #loads = 0;
  #frame = 0;
  #frames = 0;
  #countedMs = 0.5;

  constructor(container: HTMLElement, play: Play, options: ShowOptions) {
    const { surface } = this;
    const { signal } = this.#life;
    [this.#container, this.#options, this.#source, this.#view] = [container, options, options.source, options.view];
    this.follow(play);
    watchSize(container, signal, (width, height) => {
      if (width === surface.screen.width && height === surface.screen.height) return;
      surface.resize({ width, height });
      this.#costume?.scene.playfield.resize(surface.screen);
      // Resizing clears the canvas.
      if (this.#frames > 0) this.#costume?.scene.draw();
    });
    surface.setPicture(undefined);
    void options.picture?.then((picture) => signal.aborted || surface.setPicture(picture));
    const stopListening = onNotice((notice) => {
      if (notice.type === "skinChanged" && notice.lookId === this.#costume?.look.id) void this.reload();
    });
    signal.addEventListener("abort", stopListening);
    this.ready = this.#load(false);
  }

  /** Goes on with a new play of as many columns. What it does before `atMs` is counted, but sets nothing off. */
  follow(play: Play, atMs?: ChartMs): void {
    const { ghostScores, fps = 0, paused = false }: Partial<Readings> = this.readings ?? {};
    play.clock.realMs = this.play?.clock.realMs ?? 0;
    this.play = play;
    this.readings = Object.assign(new Readings(play), { ghostScores, fps, paused });
    play.observers.push(this.readings);
    if (atMs !== undefined) play.skipTo(atMs);
    this.readings.cues = 0;
    this.feed = new EventFeed(play);
    this.feed.listen(this.#listens);
    this.#attach();
  }

  /** Takes the player's new choices. */
  configure(view: ViewOptions): void {
    this.#view = view;
    this.#costume?.scene.configure(view);
  }

  /** Shows a storyboard from now on, in whichever look is on. */
  setStoryboard(storyboard: StoryboardView | undefined): void {
    this.#storyboard = storyboard;
    this.#costume?.scene.setStoryboard(storyboard);
  }

  /** Runs the scripts afresh. A skin that fails leaves the last good look on, with its errors. */
  async reload(source = this.#source): Promise<void> {
    const sameSkin = source.skinId === this.#source.skinId;
    this.#source = source;
    await this.#load(sameSkin).catch((error: unknown) => this.problems.value = problemsOf(error));
  }

  [Symbol.dispose](): void {
    this.#life.abort();
    cancelAnimationFrame(this.#frame);
    this.#costume?.[Symbol.dispose]();
    if (this.surface.canvas.parentNode === this.#container) this.surface.canvas.remove();
  }

  async #load(strict: boolean): Promise<void> {
    const { surface } = this;
    const load = ++this.#loads;
    const play = playContext(this.play, this.#options.screen ?? surface.screen, language.peek());
    const look = await ask({ type: "prepare", play, strict, ...this.#source });
    const atlas = look.atlas.id === surface.atlasId ? undefined : await fetchFile(address("look", look.id, "atlas"));
    const pixels = await atlas?.arrayBuffer();
    if (load !== this.#loads || this.#life.signal.aborted) return void await ask({ type: "release", lookId: look.id });
    if (pixels) surface.setAtlas(look.atlas, new Uint8Array(pixels));
    const before = this.#costume;
    this.play.observers = this.play.observers.filter((observer) => observer !== before?.scene);
    before?.[Symbol.dispose]();
    const costume = this.#costume = new Costume(surface, look, this.play.chart.columns, this.#note);
    this.#attach();
    this.feed.listen(this.#listens = look.listens);
    this.#container.append(...before ? [] : [surface.canvas], costume.captions.element);
    this.problems.value = look.problems;
    this.costume.value = costume;
    if (!before) this.#draw(performance.now());
  }

  #attach(): void {
    if (!this.#costume) return;
    const { scene } = this.#costume;
    scene.follow(this.readings, this.#view);
    scene.setStoryboard(this.#storyboard);
    this.play.observers.push(scene);
  }

  readonly #draw = (realMs: number): void => {
    this.#frame = requestAnimationFrame(this.#draw);
    const { clock } = this.play;
    if (realMs > clock.realMs) clock.realMs = realMs;
    this.#frames++;
    if (realMs - this.#countedMs >= FPS_WINDOW_MS) {
      if (realMs - this.#countedMs < 4 * FPS_WINDOW_MS) {
        this.readings.fps = (this.#frames - 1) * 1000 / (realMs - this.#countedMs);
      }
      this.#countedMs = realMs;
      this.#frames = 1;
    }
    this.#options.onFrame();
    if (this.#life.signal.aborted) return;
    this.#costume!.scene.draw();
    if (this.feed.pending && !this.#stepping) void this.#step();
    this.#options.onDrawn?.();
  };

  /** One batch of events is in flight at a time; the next gathers meanwhile. */
  async #step(): Promise<void> {
    const costume = this.#costume!;
    this.#stepping = true;
    const step = await ask({ type: "step", lookId: costume.look.id, events: this.feed.take() }).catch(() => undefined);
    this.#stepping = false;
    if (!step || costume !== this.#costume) return;
    costume.apply(step.changes);
    this.feed.listen(this.#listens = step.listens);
    this.#note(step.problems);
  }

  readonly #note = (problems: readonly Problem[]): void => {
    if (problems.length > 0) this.problems.value = distinct([...this.problems.peek(), ...problems]);
  };
}
