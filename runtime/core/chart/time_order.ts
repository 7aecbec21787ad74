/** The indexes of `count` times, `stride` apart, in stable order of time; undefined when they already are in order. */
export function timeOrder(times: Float64Array, count: number, stride: number): number[] | undefined {
  let sorted = 1;
  while (sorted < count && times[(sorted - 1) * stride] <= times[sorted * stride]) sorted++;
  if (sorted >= count) return;
  const order: number[] = [];
  for (let index = 0; index < count; index++) order.push(index);
  return order.sort((a, b) => times[a * stride] < times[b * stride] ? -1 : +(times[a * stride] > times[b * stride]));
}

/** Sorts events in place and stably. Most lists are in order, which a loop finds much sooner than a sort does. */
export function sortByTime<T extends { readonly timeMs: number }>(events: T[]): T[] {
  for (let next = 0, lastMs = -Infinity; next < events.length; next++) {
    const { timeMs } = events[next];
    if (timeMs < lastMs) return events.sort((a, b) => a.timeMs - b.timeMs);
    lastMs = timeMs;
  }
  return events;
}
