import assert from "node:assert/strict";
import { assertProblems, lines, mod, press, sharedStudio, skin } from "../scripts/studio.ts";
import { ends, NO_PROC, sandboxesOf } from "./processes.ts";

const studio = sharedStudio();
const UNSTOPPABLE = "Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);";
const HOARD = "const all = []; for (;;) all.push(new Array(4e6).fill(0.5));";
const onPress = (body) => `ctx.on("game.press", () => { ${body} });`;
const GOOD_SKIN = skin(onPress("playfield.update({ patch: { zoom: 2 } });"));
const zooms = ({ changes }) => changes.flatMap(({ patches }) => patches.map(({ spec }) => spec.zoom));

const LOOPS = {
  "an endless loop": "for (;;);",
  "a loop that catches everything": "for (;;) try { for (;;) game.playfield(); } catch {} finally { continue; }",
  "a backtracking pattern": `/(a+)+$/.test("a".repeat(64) + "b");`,
  "endless promises": "(function again() { Promise.resolve().then(again); })();",
  "a thrown value whose getter loops": "throw Object.defineProperty(new Error(), 'message', { get() { for (;;); } });",
  "a rejection whose getter loops": "Promise.reject({ get a() { for (;;); } });",
};
for (const [name, body] of Object.entries(LOOPS)) {
  Deno.test(`${name} in setup is stopped, and the first skin plays`, async () => {
    await using play = await studio().play(skin(body));
    assertProblems(
      play,
      /^skin\.ts:3:1 Timeout: setup ran for more than 500 ms/,
      /"mine" cannot run: "default" is played/,
    );
    assert.equal(play.look.skinId, "default");
  });
}

Deno.test("a loop at the top level is stopped", async () => {
  await using play = await studio().play(`for (;;);\n${skin()}`);
  assertProblems(play, /^skin\.ts:1:1 Timeout: the top level ran/, /^Fallback/);
});

Deno.test("a handler that loops is named and left out, and the other scripts go on", async () => {
  await using play = await studio().play(GOOD_SKIN, { mods: { bad: mod("bad", onPress("for (;;);")) } });
  assertProblems(
    await play.step([press()]),
    /^bad\/mod\.ts:4:1 Timeout: the "game.press" handler ran for more than 250/,
  );
  const next = await play.step([press()]);
  assertProblems(next);
  assert.deepEqual(zooms(next), [2]);
});

Deno.test("a skin that no timeout stops costs its process, and the engine's defaults play", async () => {
  await using _warm = await studio().play(skin());
  const before = NO_PROC ? [] : sandboxesOf(Deno.pid);
  await using play = await studio().play(skin(UNSTOPPABLE));
  assertProblems(play, /^skin\.ts NoAnswer: the skin "mine" did not answer in 1 s/, /the engine's defaults are used/);
  assert.equal(play.look.skinId, undefined);
  assert.deepEqual(play.look.playfield.skin, {});
  for (const pid of before) assert(await ends(pid));
});

for (const [code, body] of [["NoAnswer", UNSTOPPABLE], ["OutOfMemory", HOARD]]) {
  Deno.test(`after a mod takes the process down (${code}), it is named and the skin starts again`, async () => {
    await using play = await studio().play(GOOD_SKIN, { mods: { bad: mod("bad", onPress(body)) } });
    // On a busy machine the clock stops the hoarder before the heap does.
    assertProblems(
      await play.step([press()]),
      new RegExp(`^bad/mod\\.ts(?: ${code}: the mod "bad" .* is left out|:4:1 Timeout)`),
    );
    const next = await play.step([press()]);
    assertProblems(next);
    assert.deepEqual(zooms(next), [2]);
  });
}

Deno.test("a sandbox that is ended from outside is not said to have crashed", { ignore: NO_PROC }, async () => {
  await using play = await studio().play(skin(onPress("for (;;);")));
  const stepping = play.step([press()]);
  for (const pid of sandboxesOf(Deno.pid)) Deno.kill(Number(pid), "SIGKILL");
  assertProblems(await stepping, /Crashed: the skin "mine" was interrupted from outside Prism/);
});

Deno.test("memory that a script gathers slowly is capped too", async () => {
  await using play = await studio().play(skin(`const all = []; ${onPress("all.push(new Array(1e6).fill(0.5));")}`));
  for (let i = 0; i < 100 && play.problems.length === 0; i++) await play.step([press(0, i * 10_000)]);
  assertProblems(play, /^skin\.ts OutOfMemory: the skin "mine" used more than 256 MB of memory and is left out/);
});

Deno.test("deep nesting is refused, in the source and in arguments", async () => {
  const nested = `const a = ${"[".repeat(200_000)}${"]".repeat(200_000)};\n${skin()}`;
  await using parsed = await studio().play(nested);
  assertProblems(parsed, /^skin\.ts\S* (?:TooDeep|Crashed): .*nest/, /"default" is played/);
  await using passed = await studio().play(
    skin("let a = {}; for (let i = 0; i < 1e5; i++) a = { a }; playfield.set(a);"),
  );
  assertProblems(passed, /^skin\.ts:4:\d+ (?:RangeError|LimitExceeded)/, /"default" is played/);
});

Deno.test("a script may be 1 MiB, and no more", async () => {
  const padded = (bytes) =>
    `const keys = [${`{ ms: 1000, zoom: 1.5, color: "#ff0" },\n`.repeat(26_000)}];${skin()}`.padEnd(bytes);
  await using largest = await studio().play(padded(2 ** 20));
  assertProblems(largest);
  await using larger = await studio().play(padded(2 ** 20 + 1));
  assertProblems(larger, /^skin\.ts FileTooLarge: .* over 1 MiB/, /^Fallback/);
});

Deno.test("floods of lines and patches are cut down, and a flood of nodes leaves the script out", async () => {
  const patch = "playfield.update({ patch: { zoom: 1 + i / 1000 }, transitionMs: i });";
  await using noisy = await studio().play(skin(onPress(`for (let i = 1; i <= 200; i++) { console.log(i); ${patch} }`)));
  const step = await noisy.step([press()]);
  assert.equal(zooms(step).length, 8);
  assert.equal(zooms(step).at(-1), 1.2);
  assert.deepEqual(studio().host.log.lines.slice(-2).map(({ text }) => text), ["32", "(more lines were left out)"]);

  await using flood = await studio().play(
    skin(`const a = hud.box(); ${onPress("for (let i = 0; i < 500; i++) a.set({ x: 1 });")}`),
  );
  for (let i = 0; i < 20; i++) await flood.step([press()]);
  assert.match(lines(flood)[0], /^skin\.ts:4:\d+ LimitExceeded: .*more than 4000 changes a second/);
  assert.deepEqual(await flood.step([press()]), { changes: [], listens: [], problems: [] });

  await using huge = await studio().play(skin(`hud.text({ text: "a".repeat(1e6) });`));
  assertProblems(huge, /LimitExceeded: hud.text: the arguments are over 256 KiB/, /^Fallback/);
});

Deno.test("a skin that throws on every event is reported once at its position, then left out; its look stays", async () => {
  await using play = await studio().play(skin(`playfield.set({ zoom: 2 });\n${onPress(`throw new Error("boom");`)}`));
  assertProblems(await play.step([press(), press()]), /^skin\.ts:5:36 Error: boom$/);
  const last = await play.step(new Array(100).fill(press()));
  assertProblems(last, /^skin\.ts:5:36 Stopped: skin.ts threw 50 times/);
  assert.deepEqual([last.listens, last.changes, play.look.playfield.skin], [[], [], { zoom: 2 }]);
});

Deno.test("handlers that keep the processor busy within each budget are left out", async () => {
  await using play = await studio().play(skin(onPress("for (const end = Date.now() + 50; Date.now() < end;);")));
  for (let i = 0; i < 400 && play.problems.length === 0; i++) await play.step([press()]);
  assertProblems(play, /^skin\.ts:4:1 Timeout: the "game.press" handler keeps the processor busy/);
});
