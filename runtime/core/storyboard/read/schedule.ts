import { timeOrder } from "../../chart/time_order.ts";
import { STORYBOARD_LIMITS, tooMany } from "../limits.ts";
import { OBJECT, type Storyboard } from "../storyboard.ts";

function orderBy(objects: Float64Array, cell: number): Int32Array {
  const count = objects.length / OBJECT.width;
  const order = timeOrder(objects.subarray(cell), count, OBJECT.width);
  const indexes = new Int32Array(count);
  for (let place = 0; place < count; place++) indexes[place] = order ? order[place] : place;
  return indexes;
}

/** When objects come and go, so that a frame need not look at those that are not there. */
export function schedule(objects: Float64Array): Pick<Storyboard, "entrances" | "mostLive"> {
  const entrances = orderBy(objects, OBJECT.firstMs);
  const exits = orderBy(objects, OBJECT.lastMs);
  let mostLive = 0;
  for (let entered = 0, left = 0; entered < entrances.length; entered++) {
    const nowMs = objects[entrances[entered] * OBJECT.width + OBJECT.firstMs];
    while (objects[exits[left] * OBJECT.width + OBJECT.lastMs] <= nowMs) left++;
    mostLive = Math.max(mostLive, entered + 1 - left);
  }
  if (mostLive > STORYBOARD_LIMITS.live) throw tooMany(STORYBOARD_LIMITS.live, "objects alive at once");
  return { entrances, mostLive };
}
