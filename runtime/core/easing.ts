import { floats, integers } from "./cells.ts";

/**
 * A progress from 0 to 1, eased in place: a fraction passed to a function is boxed, and a frame must allocate nothing.
 * It is a class because a plain `{ value }` shares its shape with objects that hold other things, and is boxed too.
 */
export class Progress {
  value = 0.5;
}

const Shape = { Power: 0, Sine: 1, Expo: 2, Circ: 3, Elastic: 4, Back: 5, Bounce: 6 } as const;
const Side = { In: 0, Out: 1, InOut: 2 } as const;

/** `amount` is a power's exponent, how far Back overshoots, or how often Elastic swings. */
interface Curve {
  readonly shape: number;
  readonly side: number;
  readonly amount: number;
}

const BACK = 1.70158;

function curve(shape: number, side: number, amount = 0.5): Curve {
  return { shape, side, amount };
}

function family(shape: number, amount?: number, inOutAmount = amount): Curve[] {
  return [curve(shape, Side.In, amount), curve(shape, Side.Out, amount), curve(shape, Side.InOut, inOutAmount)];
}

/** The one easing table, in the order in which osu! numbers it. */
const CURVES: readonly Curve[] = [
  curve(Shape.Power, Side.In, 1),
  curve(Shape.Power, Side.Out, 2),
  curve(Shape.Power, Side.In, 2),
  ...[2, 3, 4, 5].flatMap((exponent) => family(Shape.Power, exponent)),
  ...[Shape.Sine, Shape.Expo, Shape.Circ].flatMap((shape) => family(shape)),
  curve(Shape.Elastic, Side.In, 1 / 0.3),
  ...[1, 0.5, 0.25].map((share) => curve(Shape.Elastic, Side.Out, share / 0.3)),
  curve(Shape.Elastic, Side.InOut, 1 / 0.45),
  ...family(Shape.Back, BACK, BACK * 1.525),
  ...family(Shape.Bounce),
];

/** How many curves {@link ease} knows. */
export const CURVE_COUNT = CURVES.length;

/**
 * Eases the first `count` progresses, each along the curve of its number. Every curve goes from 0 to 1; some overshoot
 * on the way. With no call between them, the processor works on several at once.
 */
export function easeAll(numbers: readonly number[], progresses: number[], count: number): void {
  for (let index = 0; index < count; index++) {
    const number = numbers[index];
    // The first curve is a line.
    if (number === 0) continue;
    const { shape, side, amount } = CURVES[number];
    const value = progresses[index];
    // Only the In side of a shape is written out: the others are it mirrored and halved.
    const halved = side === Side.InOut;
    const mirrored = halved ? value >= 0.5 : side === Side.Out;
    const x = (mirrored ? 1 - value : value) * (halved ? 2 : 1);
    let y = x;
    switch (shape) {
      case Shape.Power:
        for (let power = 1; power < amount; power++) y *= x;
        break;
      case Shape.Sine: {
        // The series of 1 - cos, right to twelve places. Math.cos would be most of what a swaying sprite costs.
        const a = x * x * (Math.PI * Math.PI / 4);
        const a2 = a * a;
        const head = 1 / 2 - a * (1 / 24) + a2 * (1 / 720 - a * (1 / 40_320));
        const tail = 1 / 3_628_800 - a * (1 / 479_001_600) + a2 * (1 / 87_178_291_200 - a * (1 / 20_922_789_888_000));
        y = a * (head + a2 * a2 * tail);
        break;
      }
      // The last term of these two takes out what they would still be at 0.
      case Shape.Expo:
        y = Math.exp(10 * Math.LN2 * (x - 1)) - (1 - x) / 1024;
        break;
      case Shape.Elastic:
        y = Math.exp(10 * Math.LN2 * (x - 1)) * Math.cos(2 * Math.PI * amount * (1 - x)) -
          (1 - x) / 1024 * Math.cos(2 * Math.PI * amount);
        break;
      case Shape.Circ:
        y = 1 - Math.sqrt(1 - x * x);
        break;
      case Shape.Back:
        y = x * x * ((amount + 1) * x - amount);
        break;
      case Shape.Bounce: {
        const at = 2.75 * (1 - x);
        const peak = at < 1 ? 0 : at < 2 ? 1.5 : at < 2.5 ? 2.25 : 2.625;
        const height = at < 1 ? 1 : at < 2 ? 1 / 4 : at < 2.5 ? 1 / 16 : 1 / 64;
        y = height - (at - peak) * (at - peak);
      }
    }
    if (halved) y /= 2;
    progresses[index] = mirrored ? 1 - y : y;
  }
}

const ONE = { numbers: integers(1), progresses: floats(1) };

/** Eases one progress: see {@link easeAll}. */
export function ease(number: number, progress: Progress): void {
  ONE.numbers[0] = number;
  ONE.progresses[0] = progress.value;
  easeAll(ONE.numbers, ONE.progresses, 1);
  progress.value = ONE.progresses[0];
}

/** The easings that scripts name, by their number for {@link ease}: a line and the three cubics. */
export const EASINGS = { linear: 0, easeIn: 6, easeOut: 7, easeInOut: 8 } as const;

/** The name of an easing. */
export type Easing = keyof typeof EASINGS;

/** The keys of {@link EASINGS}. */
export const EASING_NAMES = Object.keys(EASINGS) as Easing[];
