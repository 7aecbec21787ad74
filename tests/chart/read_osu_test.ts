import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Chart } from "../../runtime/core/chart/chart.ts";
import { MAX_CHART_BYTES, MAX_CHART_ITEMS } from "../../runtime/core/chart/limits.ts";
import { readOsu } from "../../runtime/core/chart/osu/read_osu.ts";
import { summarize } from "../../runtime/core/chart/summary.ts";
import { osuText } from "./osu_text.ts";

const encode = (text: string) => new TextEncoder().encode(text);
const read = (text: string) => readOsu(encode(text));
const chartOf = (parts: Parameters<typeof osuText>[0]) => read(osuText(parts));
const notesOf = ({ notes }: Chart) => [...notes.column].map((lane, at) => [lane, notes.startMs[at], notes.endMs[at]]);
const samplesOf = ({ notes, hitSamples }: Chart) => [...notes.sample].map((index) => hitSamples[index]);
const speedsOf = ({ scrollSpeeds: { startMs, speed } }: Chart) => [...startMs].map((ms, at) => [ms, speed[at]]);

const TAPS = Array.from({ length: 12 }, (_, at) => `${at % 4 * 128 + 64},192,${1000 + at * 100},1,0,0:0:0:0:`);
const FULL = osuText({
  general: ["PreviewTime: 400", "AudioLeadIn: 1500"],
  events: ['0,0,"bg, wide.jpg",0,0', "2,100,900", 'Sample,50,0,"intro.wav",70'],
  points: ["0,333.333333333333,4,2,1,60,1,0", "1200,-50,4,2,1,60,0,1"],
  notes: [...TAPS, "64,192,2500,1,2,1:2:3:40:kick.wav", "448,192,3000,128,0,3500:0:0:0:0:"],
});

Deno.test("settings and events are read", () => {
  const { notes: _notes, tempos: _tempos, scrollSpeeds: _speeds, hitSamples: _samples, bpm, ...rest } = read(FULL);
  assert.equal(bpm.toFixed(6), "180.000000");
  assert.deepEqual(rest, {
    format: "osu",
    mines: { timeMs: new Float64Array(0), column: new Uint8Array(0) },
    title: "Yoru // Night",
    titleUnicode: "夜",
    artist: "Prism",
    artistUnicode: "Prism",
    creator: "Prism",
    difficulty: "Easy",
    columns: 4,
    overallDifficulty: 7.5,
    drainRate: 5,
    audioFile: "audio.ogg",
    backgroundFile: "bg, wide.jpg",
    leadInMs: 1500,
    previewMs: 400,
    endMs: 3500,
    sampleEvents: [{ timeMs: 50, file: "intro.wav", volume: 70 }],
    breaks: [{ startMs: 100, endMs: 900 }],
    kiai: [{ startMs: 1200, endMs: 3500 }],
    skippedLines: 0,
  });
});

Deno.test("x gives the column, and an end at or before the start gives a tap", () => {
  const notes = ["-9,0,-20.5,1,0", "192,192,1000,5,0", "512,192,1500,128,0,2250:0:0:0:0:", "127.9,0,3e3,128,0,10:0:0"];
  assert.deepEqual(notesOf(chartOf({ notes })), [[0, -20.5, -20.5], [1, 1000, 1000], [3, 1500, 2250], [0, 3000, 3000]]);
});

Deno.test("before version 5, times move by 24 ms", () => {
  const chart = read(FULL.replace("v14", "v4"));
  assert.deepEqual([notesOf(chart)[1], notesOf(chart).at(-1)], [[1, 1124, 1124], [3, 3024, 3524]]);
  assert.deepEqual([chart.tempos.startMs[0], chart.previewMs, chart.breaks], [24, 424, [{ startMs: 124, endMs: 924 }]]);
  assert.equal(chartOf({ version: 4 }).previewMs, -1);
});

Deno.test("any notes come back in stable order with their own samples, at 1K to 18K", async () => {
  const note = fc.record({
    x: fc.integer({ min: 0, max: 511 }),
    start: fc.oneof(fc.nat(5), fc.integer({ min: -999, max: 9_999_999 }), fc.nat(99_999).map((time) => time / 8)),
    length: fc.oneof(fc.constant(0), fc.nat(5000)),
    file: fc.constantFrom("", "a", "b.wav", "c.wav", "drums\\スネア 1.ogg"),
  });
  const property = fc.property(fc.integer({ min: 1, max: 18 }), fc.array(note, { size: "medium" }), (keys, written) => {
    const notes = written.map(({ x, start, length, file }) =>
      `${x},192,${start},${length ? `128,0,${start + length}:` : "1,0,"}0:0:0:0:${file}`
    );
    const chart = chartOf({ keys, notes });
    const sorted = written.toSorted((a, b) => a.start - b.start);
    assert.deepEqual(notesOf(chart), sorted.map((n) => [Math.floor(n.x * keys / 512), n.start, n.start + n.length]));
    assert.deepEqual(samplesOf(chart).map(({ file }) => file), sorted.map(({ file }) => file));
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("a slider is a hold as long as its slides take", () => {
  const points = ["0,500", "2000,-50,4,1,0,100,0,0"];
  const notes = ["64,0,1000,2,0,L|64:100,1,100", "448,0,3000,6,0,B|1:2|3:4,3,200,0|0,0:0|0:0,2:0:0:0:"];
  const chart = chartOf({ points, notes });
  assert.deepEqual(notesOf(chart), [[0, 1000, 1500], [3, 3000, 4500]]);
  assert.equal(samplesOf(chart)[1].normalSet, 2);
});

Deno.test("a spinner is a hold in a column that is free meanwhile", () => {
  const notes = ["448,0,500,128,0,1200:0:0", "256,192,1000,12,0,2000,0:0:0:0:", "320,0,1500,1,0"];
  assert.deepEqual(notesOf(chartOf({ notes }))[1], [0, 1000, 2000]);
});

Deno.test("scroll speed is velocity times tempo over the longest tempo, and a tempo resets the velocity", () => {
  const chart = chartOf({ points: ["0,500", "4000,-50,4,0,0,100,0,0", "8000,250"], notes: ["0,0,10000,1,0"] });
  assert.equal(chart.bpm, 120);
  assert.deepEqual(speedsOf(chart), [[0, 1], [4000, 2]]);
});

Deno.test("an inherited point wins over a tempo at the same time, in either order", () => {
  const points = ["0,-25,4,3,0,30,0,0", "0,500,3,1,0,100,1,8"];
  for (const chart of [chartOf({ points }), chartOf({ points: points.toReversed() })]) {
    assert.deepEqual(speedsOf(chart), [[0, 4]]);
    assert.deepEqual(Object.values(chart.tempos).map((values) => [...values]), [[0], [500], [3], [1]]);
    assert.equal(samplesOf(chart)[0].volume, 30);
  }
});

Deno.test("extreme timing points are clamped, and a velocity of NaN is 1", () => {
  const points = ["0,600", "10,-1e-50,4,1,0,9,0,0", "20,NaN,4,1,0,9,0,0", "30,-1E9,4,1,0,9,0,0", "990,1E-61,0"];
  assert.deepEqual(speedsOf(chartOf({ points })), [[0, 1], [10, 10], [20, 1], [30, 0.01], [990, 100]]);
});

Deno.test("a sample inherits its zeros from the timing point up to 5 ms ahead", () => {
  const points = ["0,500,4,2,0,60,1,0", "1005,-100,4,3,2,40,0,0"];
  const notes = ["0,0,999,1,0,0:0:0:0:", "0,0,1000,1,10,0:1", "0,0,1100,1,0,1:0:7:85:kick.wav", "0,0,1200,1,10,0:1:0"];
  const chart = chartOf({ points, notes });
  assert.deepEqual(chart.hitSamples, [
    { sounds: 1, normalSet: 2, additionSet: 2, index: 0, volume: 60, file: "" },
    { sounds: 10, normalSet: 3, additionSet: 1, index: 2, volume: 40, file: "" },
    { sounds: 1, normalSet: 1, additionSet: 1, index: 7, volume: 85, file: "kick.wav" },
  ]);
  assert.deepEqual([...chart.notes.sample], [0, 1, 2, 1]);
});

Deno.test("malformed lines are skipped and counted", () => {
  const notes = [TAPS[0], "360,192,NaN,128,0,NaN:0:0:0:0:", "64,192", "words", "64,192,5,0,0", "0,0,1x,1,0", TAPS[1]];
  const general = ["no colon", "PreviewTime: soon"];
  const chart = chartOf({ notes, points: ["0,500", "5,NaN", "soon,400"], events: ["2,a,b"], general });
  assert.deepEqual([notesOf(chart).length, chart.skippedLines, chart.tempos.startMs.length], [2, 10, 1]);
});

Deno.test("a chart without notes or timing points loads", () => {
  const chart = chartOf({ notes: [], points: [] });
  assert.deepEqual([chart.endMs, chart.bpm, speedsOf(chart)], [0, 0, []]);
  assert.deepEqual(Object.values(summarize(chart)), ["Easy", 4, 0, 0, 0, 0, 0, 0]);
});

Deno.test("a file reads alike however it was saved", () => {
  const utf16 = (text: string, littleEndian: boolean) => {
    const view = new DataView(new ArrayBuffer(text.length * 2));
    for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
    return new Uint8Array(view.buffer);
  };
  const [head, notes] = FULL.split(/(?=\[HitObjects)/);
  const forms = {
    bom: encode(`\uFEFF${FULL}`),
    crlf: encode(FULL.replaceAll("\n", "\r\n")),
    cr: encode(FULL.replaceAll("\n", "\r")),
    blankLines: encode(`\n${FULL.replaceAll("\n", "\n\n")}`),
    noFinalLineEnd: encode(FULL.trimEnd()),
    utf16le: utf16(`\uFEFF${FULL}`, true),
    utf16be: utf16(`\uFEFF${FULL}`, false),
    spaces: encode(FULL.replace(/,(?! )|:/g, " $& ").replaceAll("\n", " \t\n  ")),
    spacedSections: encode(
      FULL.replace("[HitObjects]", "[ Hit\u00a0Objects\u3000]").replace("[Events]", "[\tEvents ]"),
    ),
    otherSection: encode(`${FULL}[HitObjects（旧）]\n${TAPS[0]}\n`),
    upperCase: encode(FULL.replace(/^(\[\w+\]|\w+:|Sample|osu.*)/gm, (word) => word.toUpperCase())),
    comments: encode(FULL.replace(/^(\d|Mode|\[).*/gm, "$& // note\n// line")),
    notesFirst: encode(head.replace("[General]", `${notes}[General]`)),
  };
  for (const [form, bytes] of Object.entries(forms)) assert.deepEqual(readOsu(bytes), read(FULL), form);
});

Deno.test("a file that is no osu!mania chart is refused with its cause", () => {
  const cases: [string, string, RegExp][] = [
    ["", "NotAChart", /empty/],
    ["\uFEFF \r\n", "NotAChart", /empty/],
    ["PK\x03\x04\0\0", "NotAChart", /binary/],
    ["<html></html>", "NotAChart", /osu file format/],
    [osuText({ mode: 1 }), "OtherGameMode", /osu!taiko \(Mode: 1\)/],
    [FULL.replace("Mode: 3\n", ""), "OtherGameMode", /osu!standard.*no Mode/],
    [FULL.replace("CircleSize:4", "CircleSize:four"), "ChartInvalid", /CircleSize is "four"/],
    [osuText({ notes: ["64;192;1000;1;0"] }), "ChartInvalid", /x,y,time/],
  ];
  for (const [text, name, message] of cases) assert.throws(() => read(text), { name, message });
});

Deno.test("a file cut before its notes, or inside the last, is refused as truncated", () => {
  const refused = (text: string) => assert.throws(() => read(text), { name: "ChartTruncated" }, text.slice(-30));
  for (let cut = FULL.indexOf("\n"); cut < FULL.indexOf("[HitObjects]") + 12; cut++) refused(FULL.slice(0, cut));
  for (let cut = FULL.lastIndexOf("448,") + 1; cut < FULL.length - 1; cut++) refused(FULL.slice(0, cut));
  refused(FULL + "\0".repeat(100));
});

Deno.test("a short last line without a line end is a note when others are as short", () => {
  assert.equal(notesOf(read(osuText({ notes: [...TAPS, "0,0,5000,1,0", "0,0,6000,1,0"] }).trimEnd())).length, 14);
});

Deno.test("a chart past a limit is refused", () => {
  const name = "ChartTooLarge";
  assert.throws(() => readOsu(new Uint8Array(MAX_CHART_BYTES + 1)), { name, message: /64 MiB/ });
  const most = osuText({ notes: [] }) + "0,0,1,1,0,\n".repeat(MAX_CHART_ITEMS);
  assert.equal(read(most).notes.column.length, MAX_CHART_ITEMS);
  assert.throws(() => read(`${most}0,0,1,1,0,\n`), { name, message: /1,000,000 notes/ });
  for (const note of ["0,0,86400001,1,0,", "0,0,-1e12,1,0,", "0,0,5,128,0,4294967301:", "0,0,5,2,0,L|1:1,9000,1e5"]) {
    assert.throws(() => chartOf({ notes: [TAPS[0], note] }), { name, message: /24 hours/ });
  }
});

Deno.test("a chart without a Version line is called Normal", () => {
  assert.equal(read(FULL.replace("Version:Easy\n", "")).difficulty, "Normal");
});

Deno.test("more keysounds than the reader's table has slots each stay with their notes and events", () => {
  const files = Array.from({ length: 12_000 }, (_, at) => `音${at * 7 % 6000}.wav`);
  const notes = files.map((file, at) => `64,192,${at},1,0,0:0:0:0:${file}`);
  const events = files.map((file, at) => `Sample,${at},0,"${file}",70`);
  for (const lineEnd of ["\n", "\r\n"]) {
    const chart = read(osuText({ notes, events }).replaceAll("\n", lineEnd));
    assert.deepEqual(samplesOf(chart).map(({ file }) => file), files);
    assert.deepEqual(chart.sampleEvents, files.map((file, timeMs) => ({ timeMs, file, volume: 70 })));
  }
});

Deno.test("sample events come in time order, and keep their sounds when they alternate with notes", () => {
  const files = Array.from({ length: 40 }, (_, at) => `${at % 9}.wav`);
  const sections = files.map((file, at) =>
    `[Events]\nSample,${100 - at},0,"e${file}",150\nSample,5,0,"",70\n[HitObjects]\n64,192,${at},1,0,0:0:0:0:${file}\n`
  );
  const chart = read(osuText({ notes: [] }) + sections.join(""));
  const events = files.map((file, at) => ({ timeMs: 100 - at, file: `e${file}`, volume: 100 })).reverse();
  assert.deepEqual([samplesOf(chart).map(({ file }) => file), chart.sampleEvents], [files, events]);
  assert.equal(chart.skippedLines, files.length);
});

Deno.test("a chart is not changed by reading another", () => {
  const first = read(osuText({ notes: TAPS, points: ["0,500,4,1,0,100,1,0", "1200,-50,4,2,0,40,0,1"] }).trim());
  const copy = structuredClone(first);
  read(osuText({ keys: 7, notes: TAPS.toReversed(), points: ["7,300,3,3,1,20,1,0", "9,-25,4,1,0,10,0,0"] }).trim());
  assert.deepEqual(first, copy);
});
