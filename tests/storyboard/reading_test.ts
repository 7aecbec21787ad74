import assert from "node:assert/strict";
import { join } from "node:path";
import { readOsu } from "../../runtime/core/chart/osu/read_osu.ts";
import { InputError } from "../../runtime/core/problem.ts";
import { readStoryboard } from "../../runtime/core/storyboard/read_storyboard.ts";
import { osuText } from "../chart/osu_text.ts";
import { Player } from "../support/cli.ts";
import { CORPUS } from "../support/corpus.ts";
import { encode, has, osbText, playFiles, SPRITE } from "./osb.ts";

const FULL = "[Variables]\n$c=255,128,0\n" + osbText(
  ...['Sprite,Background,TopLeft,"sb\\空.png",0,0', " F,0,-100,2000,0.5,1", " C,3,0,500,$c,0,0,0", " P,0,0,,A"],
  ...['Animation,Pass,Centre,"f.png",10,20,3,40,LoopOnce', " L,100,20", "  M,25,0,50,0,0,9,9", "  V,0,50,,1,-2"],
  ...[" T,HitSoundSoftClap,0,900,1", "  R,0,0,100,0,1", "// A comment", 'Sample,300,2,"s.wav",70'],
);

Deno.test("a file reads the same however it was saved", () => {
  const forms = {
    crlf: FULL.replaceAll("\n", "\r\n"),
    cr: FULL.replaceAll("\n", "\r"),
    bom: `\uFEFF${FULL}`,
    utf16: new Uint8Array(Uint16Array.from(`\uFEFF${FULL}`, (letter) => letter.charCodeAt(0)).buffer),
    noLastLineEnd: FULL.trimEnd(),
    spaces: FULL.replaceAll(",", " , ").replaceAll("\n", " \n\n"),
    underscores: FULL.replace(/^ +/gm, (spaces) => "_".repeat(spaces.length)),
    lowerCase: FULL.toLowerCase(),
    trailingCommas: FULL.replace(/^ .*/gm, "$&,,"),
    trailingComments: FULL.replace(/^[ AS].*/gm, "$& // why"),
    unquoted: FULL.replaceAll('"', "").replace("\\", "\\\\"),
  };
  const clean = playFiles(FULL);
  assert.deepEqual([clean.counts, clean.all(120).length], [{ sprites: 1, animations: 1, samples: 1 }, 2]);
  for (const [name, form] of Object.entries(forms)) {
    const { storyboard, problems } = playFiles(form);
    assert.deepEqual({ storyboard, problems }, { storyboard: clean.storyboard, problems: [] }, name);
  }
});

Deno.test("a bad line is listed with its place and cause, and takes only what depends on it", () => {
  const bad = {
    " MX,0,soon,100,1": /start or end/,
    " MX,0,00:01:500,,1": /start or end/,
    " M,0,0,100,1": /needs 2 values/,
    " M,0,0,100,1,,2,3": /not a number/,
    " MX,0,0,100,NaN": /not a number/,
    " MX,0,0,100,1,1e999": /too large/,
    " P,0,0,100,Z": /H, V or A/,
    " Q,0,0,100,1": /no known command/,
    "\tMX,0,0,100,1": /space or an underscore/,
    " L,x,2\n  MX,0,0,100,1": /L,start,count/,
    " T,Dancing,0,9\n  MX,0,0,100,1": /not Passing/,
    "Sprite,Middle,Centre,b.png,0,0\n MX,0,0,100,1": /its layer/,
    "Sprite,0,Center,b.png,0,0\n MX,0,0,100,1": /its origin/,
    'Sprite,0,1,"b,c.png",0,0\n MX,0,0,100,1': /x or y/,
    "Sprite,0,1,b.png,131073,0\n MX,0,0,100,1": /x or y/,
    "Animation,0,1,b.png,0,0\n MX,0,0,100,1": /frames/,
    "Spirit,0,1,b.png,0,0\n MX,0,0,100,1": /no known event/,
  };
  for (const [lines, cause] of Object.entries(bad)) {
    const { problems, all } = playFiles(`[Variables]\r\n$a=1\r\n${osbText(SPRITE, " F,0,0,100,$a", lines)}`);
    assert.deepEqual(
      problems.map(({ severity, file, line }) => [severity, file, line]),
      [["warning", "a.osb", 6]],
      lines,
    );
    assert.match(problems[0].message, cause);
    assert.deepEqual(all(50).map(({ x }) => x), [320], lines);
  }
  const { problems } = playFiles(osbText(...Array(250).fill("?")));
  assert.deepEqual([problems.length, problems.at(-1).message], [101, "Lines skipped besides those listed: 150"]);
});

Deno.test("what is no storyboard, or is past a limit, is refused with the cause", () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `$v${n}_=$v${n + 1}_$v${n + 1}_`).join("\n");
  const refused = [
    [new Uint8Array([137, 80, 78, 71, 0, 0]), /binary/],
    [`${SPRITE}\n F,0,0,1,1`, /no \[Events\] line/],
    [new Uint8Array(64 * 2 ** 20 + 1), /over 64 MiB/],
    [`[Variables]\n${doubling}\n${osbText("$v0_")}`, /variables written out/],
    [osbText("6,0,1,f.png,0,0,2000000000,1", " F,0,0,1,1"), /animation frames/],
    [osbText("6,0,1,f.png,0,0,20001,1", " F,0,0,1,1"), /20,000 images/],
    [osbText("4,0,1,a,0,0\n F,0,0,1,1\n".repeat(100_001)), /100,000 objects alive at once/],
  ];
  for (const [file, cause] of refused) {
    assert.throws(() => playFiles(file), (error) => error instanceof InputError && cause.test(error.message));
  }
  assert.deepEqual(playFiles("").all(0), []);
});

Deno.test("a chart tells of its storyboard, and leaves it the sounds that depend on the state", () => {
  const chartOf = (parts) => readOsu(encode(osuText(parts)));
  assert.deepEqual(chartOf({ events: ["5,1,0,a.wav"] }).storyboard, undefined);
  const general = ["WidescreenStoryboard: 1", "EpilepsyWarning: 1"];
  const { storyboard, sampleEvents, backgroundFile } = chartOf({
    general,
    events: [SPRITE, "5,1,0,a.wav", "5,2,Fail,b.wav"],
  });
  has(storyboard, { widescreen: true, flashing: true });
  const { samples } = readStoryboard([{ name: "", bytes: storyboard.source, inChart: true }]).storyboard;
  assert.deepEqual([sampleEvents, samples].map((list) => list.map(({ file }) => file)), [["a.wav"], ["b.wav"]]);
  assert.equal(backgroundFile, "a.png");
  assert.equal(chartOf({ events: ['Video,0,"still.JPG"', SPRITE] }).backgroundFile, "still.JPG");
});

Deno.test("storyboard info and storyboard at answer in JSON, and name a file that they cannot read", async () => {
  using player = new Player();
  player.write("", { "a.osb": `${FULL}oops`, "b.osb": "hello" });
  const [info, at, text, refused, usage] = await Promise.all([
    player.run(["storyboard", "info", "a.osb", "--json"]),
    player.run(["storyboard", "at", "a.osb", "--time", "-100", "--json"]),
    player.run(["storyboard", "at", "a.osb", "--time", "150", "--failing"]),
    player.run(["storyboard", "info", "b.osb", "--json"]),
    player.run(["storyboard", "at", "a.osb"]),
  ]);
  assert.deepEqual([info, at, text, refused, usage].map(({ code }) => code), [0, 0, 0, 1, 2]);
  has(info.json, { sprites: 1, animations: 1, samples: 1, firstMs: -100, lastMs: 2000 });
  has(info.json.problems[0], { code: "BadLine", file: "a.osb", line: 16 });
  has(at.json[0], { file: "sb/空.png", layer: "Background", opacity: 0.5, additive: true, color: [255, 128, 0] });
  assert.match(text.stdout, /^Layer.*\nBackground +sb\/空.png.*additive\n$/);
  has(refused.json.problems[0], { code: "NotAStoryboard", file: "b.osb" });
});

Deno.test({ name: "real storyboards have the objects that other readers find", ignore: !CORPUS }, () => {
  const { storyboards } = JSON.parse(Deno.readTextFileSync(join(CORPUS, "expected.json")));
  for (const [name, { oracle: _, ...expected }] of Object.entries(storyboards)) {
    const { counts, problems } = playFiles(Deno.readFileSync(join(CORPUS, name)));
    assert.deepEqual(counts, expected, name);
    if (name.startsWith("storyboards/")) assert.deepEqual(problems.filter(({ code }) => code === "BadLine"), [], name);
  }
});

Deno.test("a storyboard is not changed by reading another", () => {
  const read = (text) => readStoryboard([{ name: "a.osb", bytes: encode(text) }]).storyboard;
  const first = read(FULL);
  const copy = structuredClone(first);
  read(FULL.replaceAll("0,", "3,"));
  assert.deepEqual(first, copy);
});
