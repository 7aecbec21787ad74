import { parseColor, type Rgba } from "../../runtime/core/color.ts";
import { type Condition, type Cue, CUES, type TextBinding } from "../../runtime/core/hud/bindings.ts";
import type { Judgement } from "../../runtime/core/judge/judge.ts";
import type { Play, PlayObserver } from "../../runtime/core/play/play.ts";

const LOW_HEALTH = 0.25;

/** How many recent hits are kept for markers. */
export const KEPT_HITS = 128;

/** The bit of each cue in {@link Readings.cues}. */
export const CUE_BITS = Object.fromEntries(CUES.map((cue, i) => [cue, 1 << i])) as Record<Cue, number>;

const add = (sum: number, count: number): number => sum + count;

/** What the HUD can show of a play. */
export class Readings implements PlayObserver {
  readonly play: Play;
  readonly tierColors: readonly Rgba[];
  paused = false;
  fps = 0;
  /** The score of the play to beat after so many judgements. */
  ghostScores: ArrayLike<number> | undefined;
  lastTier = -1;
  /** The timed hits so far; the latest are kept, hit n at n modulo {@link KEPT_HITS}. */
  hits = 0;
  readonly hitOffsetsMs = new Float32Array(KEPT_HITS);
  readonly hitTiers = new Uint8Array(KEPT_HITS);
  /** What has happened since the HUD last looked: a bit per cue, and a bit per tier that was given. */
  cues = 0;
  tiers = 0;
  /** What was last read. A fraction that was returned would be boxed, and a frame must allocate nothing. */
  value = 0.5;

  constructor(play: Play) {
    this.play = play;
    this.tierColors = play.ruleset.tiers.map(({ color }) => parseColor(color));
  }

  judgement({ tier, offsetMs, timed }: Judgement): void {
    const miss = tier === this.play.missTier;
    this.lastTier = tier;
    this.cues |= CUE_BITS.judgement | (miss ? CUE_BITS.miss : CUE_BITS.hit);
    this.tiers |= 1 << tier;
    if (miss || !timed) return;
    this.hitOffsetsMs[this.hits % KEPT_HITS] = offsetMs;
    this.hitTiers[this.hits++ % KEPT_HITS] = tier;
  }

  comboBreak(): void {
    this.cues |= CUE_BITS.comboBreak;
  }

  beat(index: number): void {
    this.cues |= CUE_BITS.beat | (this.play.beats.inMeasure[index] === 0 ? CUE_BITS.measure : 0);
  }

  /** Sets `value` to a binding's: percent for fractions, whole seconds for times, and the tier for `judgement`. */
  read(binding: TextBinding, tier: number): this {
    const { play, ghostScores } = this;
    const { tally } = play.judge;
    const durationS = play.chart.endMs / play.rate / 1000;
    const elapsedS = Math.floor(play.progress * durationS);
    if (binding === "combo") this.value = tally.combo;
    else if (binding === "maxCombo") this.value = tally.maxCombo;
    else if (binding === "score") this.value = tally.score;
    else if (binding === "accuracy") this.value = tally.accuracy * 100;
    else if (binding === "health") this.value = tally.health * 100;
    else if (binding === "progress") this.value = play.progress * 100;
    else if (binding === "elapsed") this.value = elapsedS;
    else if (binding === "remaining") this.value = Math.floor(durationS) - elapsedS;
    else if (binding === "duration") this.value = Math.floor(durationS);
    else if (binding === "judgement") this.value = this.lastTier;
    else if (binding === "offset") this.value = this.hits > 0 ? this.hitOffsetsMs[(this.hits - 1) % KEPT_HITS] : 0;
    else if (binding === "count") this.value = tally.counts[tier] ?? 0;
    else if (binding === "hits") this.value = tally.counts.reduce(add) - tally.counts[play.missTier];
    else if (binding === "misses") this.value = tally.counts[play.missTier];
    else if (binding === "notesLeft") this.value = tally.total - tally.judged;
    else if (binding === "fps") this.value = this.fps;
    else {
      binding satisfies "ghost";
      this.value = ghostScores ? tally.score - ghostScores[Math.min(tally.judged, ghostScores.length - 1)] : 0;
    }
    return this;
  }

  /** Whether a condition holds. `tier` is -1 for any. */
  holds(condition: Condition, tier: number): boolean {
    const { tally } = this.play.judge;
    switch (condition) {
      case "always":
        return true;
      case "playing":
      case "paused":
        return this.paused === (condition === "paused");
      case "autoplay":
        return this.play.autoplay;
      case "combo":
        return tally.combo > 0;
      case "judgement":
        return tier < 0 ? this.lastTier >= 0 : this.lastTier === tier;
      case "lowHealth":
        return tally.health < LOW_HEALTH;
      case "ahead":
      case "behind":
        return this.ghostScores !== undefined && (this.read("ghost", tier).value >= 0) === (condition === "ahead");
    }
  }
}
