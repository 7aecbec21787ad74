import { clockText } from "../../runtime/core/clock_text.ts";
import { expandPattern, type Values } from "../../runtime/core/fields/field.ts";
import { DIGIT_PARTS } from "../../runtime/core/hud/catalog.ts";
import type { Run } from "../typeface.ts";
import { LineNode } from "./line_node.ts";
import type { Readings } from "./readings.ts";

const DIGIT_CHARACTERS = Object.keys(DIGIT_PARTS);

/** Text, fixed or bound to a live value, in letters or in a skin's own digit images. */
export class TextNode extends LineNode<"text"> {
  /** Its text before and after the value. */
  #around: readonly string[] = [];
  #written = "";
  /** The value that is written, in steps of its last decimal, and how many of those make 1. */
  #steps = NaN;
  #perUnit = 1;
  /** The runs of the text around the value, and how to find that of a character. */
  #before: readonly Run[] = [];
  #after: readonly Run[] = [];
  #runOf: ((character: string) => Run | undefined) | undefined;

  override get text(): string {
    return this.#around.join(this.#written);
  }

  override dress(given: Values): void {
    super.dress(given);
    const { bind, text, visible, decimals } = this.values;
    const template = bind === "none" || text ? text : "{}";
    const at = bind === "none" ? -1 : template.indexOf("{}");
    this.#around = at < 0 ? [template] : [template.slice(0, at), template.slice(at + 2)];
    this.live ||= visible && at >= 0;
    this.#written = "";
    this.#steps = NaN;
    this.#perUnit = 10 ** decimals;
  }

  protected override read(readings: Readings): boolean {
    const { bind, decimals, minDigits } = this.values;
    if (bind === "none" || this.#around.length < 2) return false;
    const { value } = readings.read(bind, this.tier);
    // Accuracy is rounded down, so that 100% is never shown for less.
    const steps = bind === "accuracy" ? Math.floor(value * this.#perUnit + 1e-7) : Math.round(value * this.#perUnit);
    if (steps === this.#steps) return false;
    this.#steps = steps;
    if (bind === "judgement") this.#written = readings.play.ruleset.tiers[value]?.name ?? "";
    else if (bind === "elapsed" || bind === "remaining" || bind === "duration") this.#written = clockText(value * 1000);
    else {
      const sign = steps < 0 ? "−" : bind === "ghost" || bind === "offset" ? "+" : "";
      const digits = decimals === 0 ? String(Math.abs(steps)) : (Math.abs(steps) / this.#perUnit).toFixed(decimals);
      this.#written = sign + digits.padStart(minDigits + (decimals && decimals + 1), "0");
    }
    this.#fill();
    return true;
  }

  protected imageKeys(): string[] {
    return this.values.digits ? expandPattern(this.values.digits, Object.values(DIGIT_PARTS)) : [];
  }

  protected paint(): void {
    const { images, line, type: { size, spacing } } = this;
    let spell: (text: string) => Run[];
    if (images.length > 0) {
      // The zero is `size` high, and the other images keep their scale beside it.
      const unit = size / images[0]!.height;
      const runs = this.paintImages(unit, unit);
      const typeface = line.standIn();
      const runOf = (character: string): Run => runs[DIGIT_CHARACTERS.indexOf(character)] ?? typeface.run(character);
      this.#runOf = runOf;
      spell = (text) => [...text].map(runOf);
      line.height = size;
    } else {
      const typeface = line.useLetters();
      this.#runOf = (character) => this.waiting ? undefined : typeface.run(character);
      spell = (text) => this.waiting ? [] : spacing === 0 ? typeface.whole(text) : typeface.letters(text);
      // Painted now, so that no frame of the play has to.
      if (this.#around.length > 1) typeface.letters("0123456789");
    }
    [this.#before, this.#after = []] = this.#around.map(spell);
    this.#fill();
  }

  #fill(): void {
    const { runs } = this.line;
    let count = 0;
    for (let i = 0; i < this.#before.length; i++) runs[count++] = this.#before[i];
    for (let i = 0; i < this.#written.length; i++) {
      const run = this.#runOf?.(this.#written[i]);
      if (run) runs[count++] = run;
    }
    for (let i = 0; i < this.#after.length; i++) runs[count++] = this.#after[i];
    if (runs.length > count) runs.length = count;
  }
}
