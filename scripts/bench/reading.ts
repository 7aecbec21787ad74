import { extname, join } from "node:path";
import { BeatmapDecoder } from "osu-parsers";
import { readOsu } from "../../runtime/core/chart/osu/read_osu.ts";
import { readQua } from "../../runtime/core/chart/quaver/read_qua.ts";
import { readStepmania } from "../../runtime/core/chart/stepmania/read_stepmania.ts";
import { measureReadings, type ReadingResult } from "./throughput.ts";

/** Each format from small to large. The .osu files are plain, keysounded, dense, full of holds, full of timing points, and a marathon. */
const FILES = [
  "osu/Rainbow after snow/v13.osu",
  "osu/LOVE IS ORANGE/v14.osu",
  "osu/A Fool Moon Night/FoolMoonNight.osu",
  "osu/Regular Dan Phase III/Zenith.osu",
  "osu/Rebirth the end/Rebirth.osu",
  "osu/Caravan/Caravan.osu",
  "osu/Agony (full album)/mania_4K_50K_notes.osu",
  // The hardest for Prism's reader: sliders, many distinct keysounds, sample events, and a small file of few notes.
  "osu/4869637/4869637.osu",
  "osu/Megalovania/megalovania.osu",
  "osu/ZENITHALIZE/ZENITHALIZE_19.osu",
  "osu/Chilli Daddy/aspire18.osu",
  "stepmania/nekonabe/nekonabe.sm",
  "stepmania/Caravan/Caravan.sm",
  "stepmania/Springtime/Springtime.ssc",
  "stepmania/Camellia mix/camellia_mix.ssc",
  "quaver/Princess of Winter/2043.qua",
  "quaver/Carry Me Away/CarryMeAway.qua",
];

/** The peer's storyboard decoding is off, as Prism's chart reader leaves storyboards out too. */
function readWithPeer(bytes: Uint8Array): unknown {
  return new BeatmapDecoder().decodeFromString(new TextDecoder().decode(bytes), { parseStoryboard: false });
}

/** Prism's reader, then any peer's. */
const READERS: Record<string, ((bytes: Uint8Array) => unknown)[]> = {
  ".osu": [readOsu, readWithPeer],
  ".sm": [readStepmania],
  ".ssc": [readStepmania],
  ".qua": [readQua],
};

/** Times bytes to full charts. */
export function benchReading(corpus: string): ReadingResult[] {
  return measureReadings(
    FILES.map((file) => ({
      file,
      bytes: Deno.readFileSync(join(corpus, "charts", file)),
      readers: READERS[extname(file)],
    })),
  );
}
