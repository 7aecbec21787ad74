import { median } from "./median.ts";

/** The pages take turns, so that a slow minute of the machine falls on them all. */
const ROUNDS = 5;

/** Meters some pages round after round, and gives the median of each figure of each page. */
export async function inRounds<T extends Record<string, object>>(round: () => Promise<T>): Promise<T> {
  const rounds: Record<string, object>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  const mediansOf = (page: string): object => {
    const costs = rounds.map((costs) => costs[page] as Record<string, number>);
    return Object.fromEntries(Object.keys(costs[0]).map((name) => [name, median(costs.map((cost) => cost[name]))]));
  };
  return Object.fromEntries(Object.keys(rounds[0]).map((page) => [page, mediansOf(page)])) as T;
}
