import { clamp } from "../../clamp.ts";
import { Table } from "../../table.ts";
import { MAX_CHART_ITEMS } from "../limits.ts";
import { tooMany } from "../refusal.ts";
import { timeOrder } from "../time_order.ts";
import { packSample } from "./sample_bits.ts";
import type { Scanner } from "./scanner.ts";
import { numberSetting, type Settings } from "./settings.ts";

/** The cells of a timing point's row. */
export const POINT = { time: 0, beatMs: 1, velocity: 2, meter: 3, sample: 4, effects: 5, width: 6 } as const;

/** Bits of a point's effects. */
export const EFFECT = { kiai: 1, omitFirstLine: 8 } as const;

const SET_NAMES = ["none", "normal", "soft", "drum"];
/** osu! skips a point whose time is past a 32-bit integer. */
const MAX_TIME_MS = 2 ** 31;

/** Shared between reads, as making a typed array weighs on a small file. */
const FIRST_CELLS = new Float64Array(256 * POINT.width);

/** An empty table for {@link readTimingPoints}, good until the next is made. */
export function timingPointTable(): Table {
  return new Table(POINT.width, MAX_CHART_ITEMS, () => tooMany("timing points"), FIRST_CELLS);
}

/** The packed sample that holds where no timing point gives one. */
export function defaultSample(settings: Settings): number {
  const set = SET_NAMES.indexOf(settings.get("sampleset")?.toLowerCase() ?? "");
  return packSample(set, 0, 0, numberSetting(settings, "samplevolume", 100));
}

/** Reads [TimingPoints] into `points`. A point that inherits its tempo gets a `beatMs` of 0. */
export function readTimingPoints(scanner: Scanner, points: Table, settings: Settings, shiftMs: number): void {
  const defaults = defaultSample(settings);
  for (; scanner.nextLine(); scanner.endLine()) {
    const timeMs = scanner.number(NaN);
    const beatLength = scanner.number(NaN);
    const meter = scanner.number(0);
    const set = scanner.number(-1);
    const index = scanner.number(0);
    const volume = scanner.number(100);
    const uninherited = scanner.number(1);
    const effects = scanner.number(0);
    const isTempo = uninherited === 1;
    const sum = (isTempo ? beatLength : 0) + meter + set + index + volume + uninherited + effects;
    if (Number.isNaN(sum) || !(Math.abs(timeMs) < MAX_TIME_MS)) {
      scanner.countSkipped();
      continue;
    }
    const row = points.add();
    const { cells } = points;
    cells[row + POINT.time] = timeMs + shiftMs;
    cells[row + POINT.beatMs] = isTempo ? clamp(beatLength, 6, 60_000) : 0;
    cells[row + POINT.velocity] = !isTempo && beatLength < 0 ? clamp(-100 / beatLength, 0.01, 10) : 1;
    cells[row + POINT.meter] = meter >= 1 ? Math.min(meter, 2 ** 31 - 1) : 4;
    cells[row + POINT.sample] = set === -1 ? defaults : packSample(set, 0, index, volume);
    cells[row + POINT.effects] = effects;
  }
}

/** Points at the same time keep their order. */
function sortPoints(points: Table): void {
  const { cells } = points;
  const order = timeOrder(cells, points.count, POINT.width);
  if (!order) return;
  const sorted = points.cells = new Float64Array(points.end);
  for (let row = 0; row < order.length; row++) {
    for (let cell = 0; cell < POINT.width; cell++) {
      sorted[row * POINT.width + cell] = cells[order[row] * POINT.width + cell];
    }
  }
}

/**
 * Sorts the points and leaves one for each time. As in osu!, the first uninherited point at a time gives the tempo,
 * and the last inherited one gives the rest.
 */
export function mergeTimingPoints(points: Table): void {
  sortPoints(points);
  const { cells } = points;
  let kept = -POINT.width;
  for (let row = 0; row < points.end; row += POINT.width) {
    if (kept < 0 || cells[row] !== cells[kept]) {
      kept += POINT.width;
      if (kept < row) { for (let cell = 0; cell < POINT.width; cell++) cells[kept + cell] = cells[row + cell]; }
      continue;
    }
    const inherits = cells[row + POINT.beatMs] === 0;
    if (!inherits && cells[kept + POINT.beatMs] > 0) continue;
    const tempo = inherits ? kept : row;
    const rest = inherits ? row : kept;
    cells[kept + POINT.beatMs] = cells[tempo + POINT.beatMs];
    cells[kept + POINT.meter] = cells[tempo + POINT.meter];
    cells[kept + POINT.velocity] = cells[rest + POINT.velocity];
    cells[kept + POINT.sample] = cells[rest + POINT.sample];
    cells[kept + POINT.effects] = (cells[tempo + POINT.effects] & EFFECT.omitFirstLine) |
      (cells[rest + POINT.effects] & EFFECT.kiai);
  }
  points.end = kept + POINT.width;
}
