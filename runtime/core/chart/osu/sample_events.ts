import { clamp } from "../../clamp.ts";
import { Table } from "../../table.ts";
import type { SampleEvent } from "../chart.ts";
import { MAX_CHART_ITEMS, MAX_CHART_MS } from "../limits.ts";
import { tooMany } from "../refusal.ts";
import { sortByTime } from "../time_order.ts";
import { LineEnds } from "./line_ends.ts";
import type { Field, Scanner } from "./scanner.ts";

const STATE_LAYERS = ["1", "2", "fail", "pass"];
/** "Samp" and "ple," as little-endian words. */
const SAMP = 0x706d6153;
const PLE = 0x2c656c70;
/** The cells of an event's row: its time, and the id of its sound. */
const TIME_MS = 0, SOUND = 1, WIDTH = 2;
/** Shared between reads, as a typed array is slow to make. */
const FIRST_CELLS = new Float64Array(8192 * WIDTH);

/** What follows the time of a sample event. The field names its file. */
interface Sound extends Field {
  readonly volume: number;
  /** On the Fail or the Pass layer, and so the storyboard's to play. */
  readonly conditional: boolean;
}

function readSound(scanner: Scanner): Sound {
  const conditional = scanner.choose(STATE_LAYERS) >= 0;
  if (!conditional) scanner.skipField();
  const { start, end } = scanner.field();
  return { start, end, volume: scanner.number(100), conditional };
}

/** From a line's end, moves into the next line if it starts with "Sample," as editors write it. */
function acceptNextSample(scanner: Scanner): boolean {
  const { view, bytes } = scanner;
  if (scanner.at + 9 > bytes.length) return false;
  const at = scanner.afterLineEnd();
  if (view.getInt32(at, true) !== SAMP || view.getInt32(at + 3, true) !== PLE) return false;
  scanner.at = at + 7;
  return true;
}

/** The sample events of a file. Their names are decoded together, at the end. It holds until the next is made. */
export class SampleEvents {
  /** Whether {@link SampleEvents.compile} left any out as the storyboard's. */
  hasConditional = false;
  readonly #sounds: LineEnds<Sound>;
  readonly #rows = new Table(WIDTH, MAX_CHART_ITEMS, () => tooMany("sample events and breaks"), FIRST_CELLS);

  constructor(scanner: Scanner) {
    this.#sounds = new LineEnds(scanner, readSound);
  }

  get count(): number {
    return this.#rows.count;
  }

  /** Reads an event from its time on, and those that follow it: a keysounded chart has thousands in a row. */
  read(): void {
    const sounds = this.#sounds;
    const { scanner } = sounds;
    const rows = this.#rows;
    do {
      const row = rows.add();
      rows.cells[row + TIME_MS] = scanner.number(NaN);
      rows.cells[row + SOUND] = sounds.read();
    } while (acceptNextSample(scanner));
  }

  /** The events in time order. The scanner counts those that are malformed. */
  compile(): SampleEvent[] {
    const { cells, end } = this.#rows;
    const { scanner, values } = this.#sounds;
    const files = scanner.strings(values);
    const events = new Array<SampleEvent>(this.count);
    let count = 0;
    // Far cheaper to see here than among the objects.
    let inOrder = true;
    for (let row = 0; row < end; row += WIDTH) {
      const timeMs = cells[row + TIME_MS];
      const sound = cells[row + SOUND] | 0;
      const file = files[sound];
      const { volume, conditional } = values[sound];
      if (row > 0 && !(timeMs >= cells[row - WIDTH + TIME_MS])) inOrder = false;
      if (file === "" || Number.isNaN(volume) || !(Math.abs(timeMs) <= MAX_CHART_MS)) scanner.countSkipped();
      else if (conditional) this.hasConditional = true;
      else events[count++] = { timeMs, file, volume: clamp(volume, 0, 100) };
    }
    events.length = count;
    return inOrder ? events : sortByTime(events);
  }
}
