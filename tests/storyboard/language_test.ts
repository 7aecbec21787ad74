import assert from "node:assert/strict";
import * as fc from "fast-check";
import { has, osbText, play, playFiles, SPRITE, sprite } from "./osb.ts";

Deno.test("an object lives from its first command until its last ends", () => {
  const { at } = sprite("_F,0,1000,2000,0,1");
  has(at(1250), { file: "a.png", layer: "Foreground", x: 320, y: 240, scaleX: 1, rotation: 0, opacity: 0.25 });
  assert.deepEqual([at(999), at(2000)], [undefined, undefined]);
  assert.equal(sprite().at(0), undefined);
});

Deno.test("a value is its first command's start before it, and its last command's end after it", () => {
  const { at } = sprite("_F,0,0,4000,1", "_MX,0,1000,2000,100,200");
  has(at(500), { x: 100, y: 240 });
  has(at(3000), { x: 200, y: 240 });
});

Deno.test("easings go by their number, and an unknown one is linear", () => {
  for (const [easing, y] of [[1, 75], [2, 25], [33, 76.5625], [35, 50], [63, 50], [-1, 50]]) {
    has(sprite(`_MY,${easing},0,1000,0,100`).at(500), { y });
  }
});

Deno.test("further values chain changes of the same length", () => {
  const { at } = sprite("_S,0,1000,2000,1,3,2");
  has(at(1500), { scaleX: 2 });
  has(at(2500), { scaleX: 2.5 });
  has(sprite("_M,0,0,100,0,0,10,20,30,60,0,0").at(150), { x: 20, y: 40 });
});

Deno.test("the latest command to start takes over for good, in whatever order they are written", () => {
  const commands = ["_MX,0,0,4000,0,400", "_MX,0,1000,2000,50,60"];
  for (const { at } of [sprite(...commands), sprite(...commands.toReversed())]) {
    assert.deepEqual([500, 1500, 3000].map((ms) => at(ms).x), [50, 55, 60]);
  }
});

Deno.test("a loop's period is the span of its members, and only its first pass is an event", () => {
  const { at, storyboard } = sprite("_L,1000,3", "__MX,0,200,600,0,100");
  has(at(1700), { x: 25 });
  assert.deepEqual([1199, 1200, 2399, 2400].map((ms) => Boolean(at(ms))), [false, true, true, false]);
  assert.equal(storyboard.lastMs, 1600);
});

Deno.test("P is on for its length, or for the whole lifetime when it has none", () => {
  const { at } = sprite("_F,0,0,3000,1", "_P,0,1000,2000,H", "_P,0,2500,,A");
  has(at(500), { additive: true, flipH: false });
  has(at(1500), { additive: true, flipH: true, flipV: false });
  has(at(2200), { additive: true, flipH: false });
});

Deno.test("S multiplies V, and opacity wraps past 1", () => {
  has(sprite("_S,0,0,1000,2", "_V,0,0,,3,0.5", "_F,0,0,,1.25").at(500), { scaleX: 6, scaleY: 1, opacity: 0.25 });
});

Deno.test("variables are plain text, replaced in the order of their definition", () => {
  const at = (variables, command) => playFiles(`[Variables]\n${variables}\n${osbText(SPRITE, command)}`).at(500);
  has(at("$p=10,20", "_M,0,0,1000,$p,30,40"), { x: 20, y: 30 });
  has(at("$a=1\n$a2=7", "_MX,0,0,1000,$a2"), { x: 12 });
  has(at("$a2=7\n$a=1", "_M,0,0,1000,$a2,$a"), { x: 7, y: 1 });
  has(at("$a=1 \t\n$in= ", "$inMX,0,0,1000,$a2"), { x: 12 });
  has(at("$move= MX,0,0,1000,$far\n$far=9", "$move"), { x: 9 });
});

Deno.test("an animation counts frames from its first command, and wraps or stays on its last", () => {
  const fileAt = (loop) => play(`6,3,1,"f.png",0,0,4,100${loop}`, "_F,0,1000,2000,1").at(1550).file;
  assert.deepEqual(["", ",LoopOnce", ",1", ",16"].map(fileAt), ["f1.png", "f3.png", "f3.png", "f1.png"]);
  const old = playFiles(`osu file format v5\n${osbText('6,3,1,"sb.x\\f",0,0,9,100', "_F,0,0,2000,1")}`);
  has(old.at(100), { file: "sb.x/f2" });
});

Deno.test("an object that starts clear is born with its first visible fade", () => {
  const { at, storyboard } = sprite("_MX,0,-5000,3000,0", "_F,0,1000,2000,0,1");
  assert.deepEqual([999, 1000, 2999, 3000].map((ms) => Boolean(at(ms))), [false, true, true, false]);
  assert.equal(storyboard.firstMs, 1000);
});

Deno.test("a trigger's commands are timed from its firing", () => {
  const { at, hit } = sprite("_F,0,0,,1", "_T,HitSoundClap,0,5000", "__F,0,0,200,1,0", "_S,0,0,6000,1");
  has(at(3050), { opacity: 1 });
  hit(3000, 5000, 5500);
  const opacities = [2999, 3050, 4000, 5100, 5550].map((ms) => at(ms).opacity);
  assert.deepEqual(opacities, [1, 0.75, 0, 0.5, 0]);
});

Deno.test("a hit that comes once an object is posed fires its trigger", () => {
  const { at, hit } = sprite(" F,0,0,6000,1", " T,HitSoundClap,0,5000", "  F,0,0,200,1,0");
  has(at(2000), { opacity: 1 });
  hit(3000);
  has(at(3050), { opacity: 0.75 });
});

Deno.test("an object with only triggers shows while one runs, and delays nothing", () => {
  const { at, hit, storyboard } = sprite("_T,HitSound", "__MX,0,100,300,0,100");
  hit(1000, 1250);
  const places = [500, 1050, 1200, 1300, 1450, 1550].map((ms) => at(ms)?.x);
  assert.deepEqual(places, [undefined, undefined, 50, undefined, 50, undefined]);
  assert.equal(storyboard.lastMs, -Infinity);
});

Deno.test("a firing stops the other triggers of its group", () => {
  const xWith = (group) => {
    const { at, poses } = sprite(
      ...[
        "_MX,0,0,9000,1",
        `_T,Failing,0,9000,${group}`,
        "__MX,0,500,600,7",
        `_T,Passing,0,9000,${group}`,
        "__R,0,0,,1",
      ],
    );
    poses.cues.add(1, 1000);
    poses.cues.add(0, 1200);
    return at(2000).x;
  };
  assert.deepEqual([0, 1].map(xWith), [7, 1]);
});

Deno.test("a loop count of 0 plays once, and a sprite lives until its last loop ends", () => {
  const { at } = sprite("_F,0,0,100,1", "_L,1000,0", "__MX,0,0,1000,0,10");
  has(at(1900), { x: 9 });
  assert.equal(at(2000), undefined);
  has(sprite("_F,0,0,100,1", "_L,1000,5", "__MX,0,0,1000,0,10").at(5900), { x: 9 });
});

Deno.test("a loop that runs long past the song is not unrolled, and does not delay the results", () => {
  const { at, storyboard } = sprite("_L,0,2000000000", "__R,0,0,10,0,1", "_L,0,2000000000", "__F,0,5,5,1");
  has(at(86_400_005), { rotation: 0.5 });
  assert.equal(storyboard.lastMs, 10);
  assert.ok(storyboard.changes.length < 20);
});

Deno.test("commands that are indented deeper than needed still apply", () => {
  has(sprite("   F,0,0,1000,0,1", "_ _MX,0,0,1000,0,10").at(500), { opacity: 0.5, x: 5 });
  has(sprite(" L,1000,2", "     MX,0,0,100,0,10").at(1150), { x: 5 });
});

Deno.test("layers are drawn in order, and within one a later file is in front", () => {
  const file = (...names) =>
    osbText(...names.flatMap((name) => [`4,${name.slice(0, -1)},1,${name},0,0`, " F,0,0,9,1"]));
  const { all, poses } = playFiles(file("Overlay1", "Pass1", "31", "01"), file("Background2", "Fail2", "52"));
  const files = () => all(5).map(({ file }) => file).join(" ");
  assert.equal(files(), "52 01 Background2 Pass1 31 Overlay1");
  poses.cues.add(1, 5);
  assert.equal(files(), "52 01 Background2 Fail2 31 Overlay1");
});

Deno.test("the first and last events count samples and both states, but no video", () => {
  const lines = [
    "Video,-9000,v.mp4",
    " F,0,-9000,99999,1",
    'Sample,-700,0,"s.wav"',
    "4,Fail,1,a,0,0",
    " F,0,0,25000,1",
  ];
  const { storyboard: { firstMs, lastMs, samples }, problems } = playFiles(osbText(...lines));
  assert.deepEqual([firstMs, lastMs, samples.map(({ file, volume }) => [file, volume])], [-700, 25000, [[
    "s.wav",
    100,
  ]]]);
  assert.deepEqual(problems.map(({ code, line }) => [code, line]), [["VideoNotShown", 2]]);
});

const time = (max) => fc.integer({ min: 0, max }).map((tens) => tens * 10);
const command = fc.record({
  name: fc.constantFrom("MX", "R", "S"),
  easing: fc.nat(34),
  start: time(30),
  length: time(20).map((ms) => ms + 10),
  values: fc.array(fc.nat(9), { minLength: 1, maxLength: 2 }),
});
const line = ({ name, easing, start, length, values }, shift = 0) =>
  ` ${name},${easing},${start + shift},${start + length + shift},${values}`;
const loop = fc.record({
  start: time(50),
  count: fc.nat(4),
  members: fc.array(command, { minLength: 1, maxLength: 3 }),
});
const object = fc.record({ commands: fc.array(command, { maxLength: 4 }), loops: fc.array(loop, { maxLength: 2 }) });

Deno.test("in any order of seeking, loops give what they would written out and read afresh", async () => {
  const times = fc.array(fc.integer({ min: -10, max: 500 }).map((fives) => fives * 5), {
    minLength: 10,
    maxLength: 20,
  });
  const property = fc.property(fc.array(object, { maxLength: 4 }), times, (objects, times) => {
    const text = (writeLoop) =>
      objects.flatMap((
        { commands, loops },
      ) => [SPRITE, ...commands.map((each) => line(each)), ...loops.flatMap(writeLoop)]);
    const looped = play(
      ...text(({ start, count, members }) => [` L,${start},${count}`, ...members.map((each) => ` ${line(each)}`)]),
    );
    const unrolled = text(({ start, count, members }) => {
      const period = Math.max(...members.map((m) => m.start + m.length)) - Math.min(...members.map((m) => m.start));
      return Array.from({ length: count || 1 }, (_, pass) => members.map((m) => line(m, start + pass * period))).flat();
    });
    for (const ms of [...times, ...times.toSorted((a, b) => a - b)]) {
      assert.deepEqual(looped.all(ms), play(...unrolled).all(ms));
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

Deno.test("as many objects come and go, those that are alive keep their order and their own values", async () => {
  const layers = ["Background", "Foreground", "Overlay"];
  const life = fc.record({ layer: fc.nat(2), start: time(40), length: time(15).map((ms) => ms + 10) });
  const steps = fc.array(fc.integer({ min: -2, max: 12 }).map((fives) => fives * 5), { minLength: 30, maxLength: 30 });
  const property = fc.property(fc.array(life, { maxLength: 150, size: "max" }), steps, (lives, steps) => {
    const { all, poses } = play(...lives.flatMap(({ layer, start, length }, index) => [
      `Sprite,${layers[layer]},Centre,a.png,${index},0`,
      ` MY,0,${start},${start + length},${index},${index + length}`,
    ]));
    let ms = -10;
    for (const step of steps) {
      ms += step;
      const alive = lives.map((life, index) => ({ ...life, index }))
        .filter(({ start, length }) => ms >= start && ms < start + length).sort((a, b) => a.layer - b.layer);
      assert.deepEqual(
        all(ms).map(({ x, y }) => [x, Math.round(y)]),
        alive.map(({ index, start }) => [index, index + ms - start]),
      );
      assert.equal(poses.behind, alive.filter(({ layer }) => layer < 2).length);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 50 });
});

Deno.test("channels that start together move together, and each is taken over on its own", async () => {
  const CHANNELS = { M: [0, 1], MY: [1], R: [2], V: [3, 4], C: [5, 6, 7] };
  const command = fc.record({
    name: fc.constantFrom(...Object.keys(CHANNELS)),
    easing: fc.constantFrom(0, 2),
    start: fc.constantFrom(0, 64, 128),
    length: fc.constantFrom(128, 256),
    values: fc.array(fc.nat(9), { minLength: 6, maxLength: 6 }),
  });
  const width = ({ name }) => CHANNELS[name].length;
  function expected(commands, ms, channel) {
    const ruling = commands.filter(({ name, start }) => CHANNELS[name].includes(channel) && start <= ms)
      .sort((a, b) => a.start - b.start || a.length - b.length).at(-1);
    if (!ruling) return undefined;
    const at = CHANNELS[ruling.name].indexOf(channel);
    const [from, to] = [ruling.values[at], ruling.values[at + width(ruling)]];
    return from + (to - from) * Math.min(1, (ms - ruling.start) / ruling.length) ** (ruling.easing ? 2 : 1);
  }
  const objects = fc.array(fc.array(command, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 5 });
  const property = fc.property(objects, (objects) => {
    const written = (each) => line({ ...each, values: each.values.slice(0, 2 * width(each)) });
    const played = play(...objects.flatMap((commands) => [SPRITE, " F,0,0,500,1", ...commands.map(written)]));
    for (let ms = 0; ms < 500; ms += 32) {
      played.all(ms).forEach(({ x, y, rotation, scaleX, scaleY, color }, index) => {
        const values = [x, y, rotation, scaleX, scaleY, ...color];
        assert.deepEqual(values, values.map((value, channel) => expected(objects[index], ms, channel) ?? value));
      });
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});
