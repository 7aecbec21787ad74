import type { Page } from "playwright-core";
import { type FrameCost, meter } from "./meter.ts";

/** Two launches of one page can differ by a tenth, so each round starts them all afresh. */
const ROUNDS = 5;

/** Meters some pages round after round, and gives each page's means. `open` puts what must be closed on the stack. */
export async function inRounds<Name extends string>(
  open: (stack: AsyncDisposableStack) => Promise<Record<Name, Page>>,
): Promise<Record<Name, FrameCost>> {
  const means: Record<string, Record<string, number>> = {};
  for (let round = 0; round < ROUNDS; round++) {
    await using stack = new AsyncDisposableStack();
    const pages = await open(stack);
    const costs = await meter(Object.values(pages));
    Object.keys(pages).forEach((name, index) => {
      const mean = means[name] ??= {};
      for (const [figure, value] of Object.entries(costs[index])) mean[figure] = (mean[figure] ?? 0) + value / ROUNDS;
    });
  }
  return means as Record<Name, FrameCost>;
}
