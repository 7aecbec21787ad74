import type { Table } from "../../table.ts";
import type { Chart, ScrollSpeeds, Span, Tempos } from "../chart.ts";
import { commonBeatMs } from "../common_beat.ts";
import { EFFECT, POINT } from "./timing_points.ts";

/** The tempo changes among merged timing points. Their buffer starts with room for {@link compileTiming}. */
export function compileTempos({ cells, end, count: points }: Table): Tempos {
  const rows: number[] = [];
  for (let row = 0; row < end; row += POINT.width) if (cells[row + POINT.beatMs] > 0) rows.push(row);
  const count = rows.length;
  // Making a buffer costs as much as reading twenty notes, so the arrays share one.
  const first = points * 16;
  const buffer = new ArrayBuffer(first + count * 21);
  const tempos = {
    startMs: new Float64Array(buffer, first, count),
    beatMs: new Float64Array(buffer, first + count * 8, count),
    meter: new Int32Array(buffer, first + count * 16, count),
    omitsFirstLine: new Uint8Array(buffer, first + count * 20, count),
  };
  rows.forEach((row, tempo) => {
    tempos.startMs[tempo] = cells[row + POINT.time];
    tempos.beatMs[tempo] = cells[row + POINT.beatMs];
    tempos.meter[tempo] = cells[row + POINT.meter];
    tempos.omitsFirstLine[tempo] = cells[row + POINT.effects] & EFFECT.omitFirstLine ? 1 : 0;
  });
  return tempos;
}

function compileScrollSpeeds({ cells, end, count }: Table, tempos: Tempos, commonMs: number): ScrollSpeeds {
  const startMs = new Float64Array(tempos.startMs.buffer, 0, count * 2);
  const speeds = startMs.subarray(count);
  let changes = 0;
  let beatMs = tempos.beatMs.at(0) ?? commonMs;
  for (let row = 0; row < end; row += POINT.width) {
    beatMs = cells[row + POINT.beatMs] || beatMs;
    const speed = cells[row + POINT.velocity] * (commonMs / beatMs);
    if (changes > 0 && speed === speeds[changes - 1]) continue;
    startMs[changes] = cells[row + POINT.time];
    speeds[changes++] = speed;
  }
  return { startMs: startMs.subarray(0, changes), speed: speeds.subarray(0, changes) };
}

function compileKiai({ cells, end }: Table, endMs: number): Span[] {
  const spans: Span[] = [];
  let startMs: number | undefined;
  for (let row = 0; row < end; row += POINT.width) {
    if (cells[row + POINT.effects] & EFFECT.kiai) startMs ??= cells[row + POINT.time];
    else if (startMs !== undefined) {
      spans.push({ startMs, endMs: cells[row + POINT.time] });
      startMs = undefined;
    }
  }
  if (startMs !== undefined && startMs < endMs) spans.push({ startMs, endMs });
  return spans;
}

/** What merged timing points mean for a chart whose last note ends at `endMs`. */
export function compileTiming(
  points: Table,
  tempos: Tempos,
  endMs: number,
): Pick<Chart, "bpm" | "scrollSpeeds" | "kiai"> {
  const commonMs = commonBeatMs(tempos, endMs);
  return {
    bpm: tempos.beatMs.length > 0 ? 60_000 / commonMs : 0,
    scrollSpeeds: compileScrollSpeeds(points, tempos, commonMs),
    kiai: compileKiai(points, endMs),
  };
}
