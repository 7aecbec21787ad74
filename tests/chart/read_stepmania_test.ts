import assert from "node:assert/strict";
import * as fc from "fast-check";
import { NoteKind } from "../../runtime/core/chart/chart.ts";
import { scrollMapOf } from "../../runtime/core/chart/scroll_map.ts";
import { readStepmania } from "../../runtime/core/chart/stepmania/read_stepmania.ts";
import { InputError } from "../../runtime/core/problem.ts";
import { scheduleBeats } from "../../runtime/core/timeline/beats.ts";
import { smText, sscChart, sscText } from "./other_texts.ts";

const readAll = (text: string) => readStepmania(new TextEncoder().encode(text));
const read = (text: string) => readAll(text)[0];
const rounded = (values) => [...values].map((ms) => Math.round(ms * 100) / 100);
const times = (text: string) => rounded(read(text).notes.startMs);
const positions = (text: string) => {
  const chart = read(text);
  const all = scrollMapOf(chart).positionsOf(chart.notes.startMs);
  return rounded(all.map((position) => position - all[0]));
};
const notesOf = ({ notes }) => [...notes.column].map((c, n) => [c, notes.startMs[n], notes.endMs[n], notes.kind[n]]);

/** A tap on each of the beats 0 to 7. */
const BEATS = "1000 0100 0010 0001 , 1000 0100 0010 0001";

Deno.test("offset, tempo changes and measures of any length time the rows", () => {
  assert.deepEqual(times(smText("#OFFSET:-0.1;#BPMS:0=120,4=240;", "1000 1000 0000 0000 , 1000 1000")), [
    100,
    600,
    2100,
    2600,
  ]);
  assert.deepEqual(times(smText("", "0000 , 1000 1000 1000")), [2000, 2666.67, 3333.33]);
  assert.deepEqual(times(smText("", "1000 , ,,1000")), [0, 4000]);
  assert.deepEqual(times(smText("", "0000 1000 0000 0000 0000")), [395.83]);
  assert.deepEqual(times(smText("#BPMS:;", "0000 1000")), [2000]);
  assert.deepEqual(times(smText("#BPMS:2=0,-1=240,-2=60;#STOPS:-1=0.5;", "1000 , 1000")), [500, 1500]);
});

Deno.test("a stop pauses after its beat's notes, and a delay before them", () => {
  for (const text of [smText, sscText]) {
    assert.deepEqual(times(text("#STOPS:2=0.3;")), [0, 500, 1000, 1800]);
    assert.deepEqual(times(text("#DELAYS:2=0.3;")), [0, 500, 1300, 1800]);
  }
  assert.deepEqual(times(smText("#FREEZES:2=0.3;")), [0, 500, 1000, 1800]);
});

Deno.test("warps, negative or huge tempos and negative stops skip their notes", () => {
  const texts = [
    ...["#WARPS:2=2;", "#WARPS:2=1.5,2.5=0.5,3=1;", "#VERSION:0.6;#WARPS:2=4;"].map((tags) => sscText(tags, BEATS)),
    ...["#BPMS:0=120,2=-120,3=120;", "#STOPS:2=-1;", "#BPMS:0=120,2=1e8,4=120;"].map((tags) => smText(tags, BEATS)),
  ];
  for (const text of texts) {
    assert.deepEqual([times(text), [...read(text).notes.column]], [[0, 500, 1000, 1500, 2000, 2500], [
      0,
      1,
      0,
      1,
      2,
      3,
    ]]);
  }
  assert.deepEqual(times(smText("#BPMS:0=120,2=-120;", BEATS)), [0, 500]);
  assert.deepEqual(times(smText("#BPMS:0=120,1=-120,2=120;#STOPS:2=0.7;")), [0, 500, 1200]);
  assert.deepEqual(times(sscText("#BPMS:0=120,2=-120;#STOPS:1=-1;")), [0, 500, 1000, 1500]);
});

Deno.test("a pause makes a warped row playable, and a hold counts by its head", () => {
  assert.deepEqual(times(sscText("#WARPS:1=2;#STOPS:2=0.1;")), [0, 500, 600]);
  assert.deepEqual(notesOf(read(sscText("#WARPS:1=2;", "2000 32M0 0000 0300"))), [[0, 0, 500, NoteKind.Plain]]);
});

Deno.test("fakes are left out and take their time", () => {
  const chart = read(sscText("#FAKES:1=2;", "1F00 1M00 1000 1000"));
  assert.deepEqual([rounded(chart.notes.startMs), chart.mines.timeMs.length], [[0, 1500], 0]);
});

Deno.test("holds, rolls, lifts and mines are told apart; a head without its tail is dropped and counted", () => {
  const chart = read(smText("", "24LM 30 0x32111 03"));
  assert.deepEqual(notesOf(chart).sort(), [[0, 0, 500, NoteKind.Plain], [1, 0, 1500, NoteKind.Roll], [
    2,
    0,
    0,
    NoteKind.Lift,
  ]]);
  assert.deepEqual([[...chart.mines.column], chart.endMs, chart.skippedLines], [[3], 1500, 1]);
  assert.deepEqual(times(smText("", "2000 1000 3000 0000")), [500]);
});

Deno.test("keysounds, attacks and StepF2 notes take no extra column", () => {
  const chart = read(
    sscText("#KEYSOUNDS:a.ogg, b.ogg;", "K[0]1[1]1[7]0 {M|n|1|0}{2|h|0|0}1{drunk}0 0{3|h|0|0}00 0000"),
  );
  assert.deepEqual(chart.sampleEvents, [{ timeMs: 0, file: "a.ogg", volume: 100 }]);
  assert.deepEqual([...chart.notes.sample].map((sample) => chart.hitSamples[sample].file), ["b.ogg", "", "", ""]);
  assert.deepEqual([notesOf(chart).slice(2).sort(), chart.mines.timeMs.length], [
    [[1, 500, 1000, 0], [2, 500, 500, 0]],
    0,
  ]);
});

Deno.test("a chart's own timing replaces all of the song's but its offset", () => {
  const charts = ["#BPMS:0=240;#MUSIC:b.ogg;", "", "#OFFSET:-2;"].map((tags) => sscChart(tags, "0000 1000")).join("");
  const song = "#MUSIC:a.ogg;#OFFSET:-1;#BPMS:0=120;#STOPS:1=0.25;";
  const firsts = (version) => readAll(`#VERSION:${version};${song}${charts}`).map(({ notes }) => notes.startMs[0]);
  assert.deepEqual([firsts(0.83), firsts(0.59)], [[1500, 2250, 4000], [2250, 2250, 2250]]);
  assert.deepEqual(readAll(song + charts).map(({ audioFile }) => audioFile), ["b.ogg", "a.ogg", "a.ogg"]);
});

Deno.test("every one-player steps type plays, under its slot's present name", () => {
  const types = [["pump-single", "MANIAC"], ["dance-couple"], ["lights-cabinet"], ["kb6-single", "edit"], [
    "dance-double",
  ]];
  const charts = readAll(types.map(([type, slot]) => smText("", "100000", { type, slot })).join(""));
  assert.deepEqual(charts.map(({ columns, difficulty }) => [columns, difficulty]), [[5, "Hard"], [6, "Edit"], [
    8,
    "Hard",
  ]]);
});

Deno.test("comments, escapes, letter case and a missing semicolon are read as StepMania does", () => {
  const tags =
    "stray\n#title:Re:Start \\; #1 // note;\n  #SubTitle:(mix);// #ARTIST:no;\n#ARTIST:夜;#ARTISTTRANSLIT:Yoru;";
  const chart = read(smText(`${tags}#SAMPLESTART:1.5;#BPMS:0=120,\n,oops;`, "1000 //x,y 0100").replace(/;\n$/, ""));
  assert.deepEqual(
    [chart.title, chart.artist, chart.artistUnicode, chart.creator, chart.previewMs, chart.skippedLines],
    ["Re:Start ; #1 (mix)", "Yoru", "夜", "Prism", 1500, 1],
  );
  assert.deepEqual(rounded(chart.notes.startMs), [0, 1000]);
});

Deno.test("line ends, byte-order marks and old encodings make no difference", () => {
  const text = smText("#ARTIST:é夜;");
  const utf16 = new Uint8Array(Uint16Array.from(`\uFEFF${text}`, (unit) => unit.charCodeAt(0)).buffer);
  for (const bytes of [utf16, utf16.map((_, at) => utf16[at ^ 1])]) {
    assert.deepEqual(readStepmania(bytes), readAll(text));
  }
  for (const end of ["\r\n", "\r", " \t\n"]) {
    assert.deepEqual(readAll(`\uFEFF${text.replaceAll("\n", end)}`), readAll(text));
  }
  // The second byte of ソ is a backslash.
  const titles = {
    "夜のソラ": "96e982cc835c8389",
    "벚꽃 엔딩": "baa2b2c920bfa3b5f9",
    "Café d’été": "436166e9206492e974e9",
  };
  for (const [title, hex] of Object.entries(titles)) {
    const [before, after] = smText("#TITLE:@;").split("@").map((part) => new TextEncoder().encode(part));
    assert.equal(readStepmania(new Uint8Array([...before, ...Uint8Array.fromHex(hex), ...after]))[0].title, title);
  }
});

Deno.test("the field scrolls by beats: through tempo changes, pauses, warps, #SCROLLS and #SPEEDS", () => {
  assert.deepEqual([...read(smText("#OFFSET:0.123;#BPMS:0=173;")).scrollSpeeds.speed], [1]);
  assert.deepEqual(positions(sscText("#BPMS:0=120,2=240;#STOPS:0=0.2,1=0.3;#DELAYS:2=0.1;")), [0, 500, 1000, 1500]);
  assert.deepEqual(positions(sscText("#STOPS:0=0.5,1=0.5,2=0.5;#WARPS:0=1,1=1,2=1;")), [0, 500, 1000, 1500]);
  assert.deepEqual(positions(smText("#STOPS:1=-1;")), [0, 1500]);
  assert.deepEqual(positions(sscText("#SCROLLS:1=2,2=0,2.5=-2;")), [0, 500, 1500, 1000]);
  assert.deepEqual(positions(sscText("#SPEEDS:0=1=0=0,1=3=1=0,2=1=0.5=1;")), [0, 500, 1500, 2500]);
});

Deno.test("measure lines stay on the measures, whatever happens inside them", () => {
  const tags = "#BPMS:0=120,1.5=240,9=100;#STOPS:2.25=0.3,4=0.9;#DELAYS:8=0.2;#WARPS:13=1.5;";
  const chart = read(sscText(tags, Array(6).fill("1000").join(" , ")));
  const beats = scheduleBeats(chart);
  const lines = beats.timeMs.filter((_, at) => beats.inMeasure[at] === 0 && !beats.lineless[at]);
  assert.deepEqual([rounded(lines), chart.bpm], [rounded(chart.notes.startMs), 100]);
});

Deno.test("a file that cannot be played is refused with its cause", () => {
  const cases = [
    ["", "NotAChart", /empty/],
    ["<html>", "NotAChart", /no tag/],
    ["#TITLE:x;", "NotAChart", /#NOTES/],
    ["#NOTES:dance-single:me:", "ChartTruncated", /no note data/],
    [smText("", "1000", { type: "dance-routine" }), "OtherGameMode", /one player/],
    [smText("#OFFSET:soon;"), "ChartInvalid", /#OFFSET is "soon"/],
    [smText("#BPMS:120;"), "ChartInvalid", /#BPMS/],
    [smText("#BPMS:0=0.0001;"), "ChartTooLarge", /24 hours/],
    [smText("", "1 ".repeat(1_000_001)), "ChartTooLarge", /rows in a measure/],
    [smText().repeat(1001), "ChartTooLarge", /1000 charts/],
    [smText("", `${"1111 ".repeat(192)},`.repeat(1303)), "ChartTooLarge", /1,000,000 notes/],
  ];
  for (const [text, name, message] of cases) assert.throws(() => read(text), { name, message });
});

Deno.test("any timing gives sorted, finite times, or a clear refusal", async () => {
  const number = fc.oneof(
    fc.integer({ min: -8, max: 32 }).map((n) => n / 4),
    fc.constantFrom(120, -90, 1e8, 1e-300, 1e308),
  );
  const list = fc.array(fc.tuple(number, number, number, fc.nat(1)), { maxLength: 4 });
  const names = ["BPMS", "STOPS", "DELAYS", "WARPS", "FAKES", "SCROLLS", "SPEEDS"];
  const isSorted = (all) => all.every((ms, at) => Number.isFinite(ms) && (at === 0 || ms >= all[at - 1]));
  const property = fc.property(fc.tuple(...names.map(() => list)), fc.constantFrom(smText, sscText), (lists, text) => {
    const tags = lists.map((entries, at) => `#${names[at]}:${entries.map((entry) => entry.join("=")).join()};`);
    try {
      const chart = read(text(tags.join(""), `2000 0M00 3010 0001 , ${BEATS}`));
      for (const part of ["notes", "tempos", "scrollSpeeds"]) assert.ok(isSorted(chart[part].startMs), part);
      assert.ok(scrollMapOf(chart).positionsOf(chart.notes.endMs).every(Number.isFinite) && Number.isFinite(chart.bpm));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 2000 });
});
