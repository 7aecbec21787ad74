// Arrays for the loops that a frame runs thousands of times. They are plain ones, which V8 indexes in half the
// instructions that it takes for typed ones. Their first contents only tell it how to store them.

/** Room for so many numbers. */
export function floats(count: number): number[] {
  return new Array<number>(count).fill(0.5);
}

/** Room for so many whole numbers, below 2³⁰. */
export function integers(count: number): number[] {
  return new Array<number>(count).fill(0);
}
