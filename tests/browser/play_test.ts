import assert from "node:assert/strict";
import { join } from "node:path";
import { analyzePlay } from "../../runtime/core/replay/analysis.ts";
import { Scores } from "../../runtime/host/scores/scores.ts";
import { openSong } from "../../runtime/host/songs/song.ts";
import { png, skin } from "../scripts/studio.ts";
import { browserTest, openGame, pixelsOf, storedSettings, until } from "../support/browser.ts";
import { Player } from "../support/cli.ts";
import { CORPUS } from "../support/corpus.ts";
import { countsShown, installOffsetMod, MARK_START, musician, note, wav, writeSong } from "./songs.ts";

const SMALL = { size: [800, 450], init: MARK_START };

async function storedPlay(player, path) {
  const { charts: [chart], hashes: [hash] } = await openSong(path);
  using scores = new Scores(player.dir);
  const listed = scores.list(hash);
  return listed.length > 0 ? analyzePlay(chart, scores.replay(listed[0].id)) : undefined;
}

browserTest("keys are judged by their own timestamps, even through a stall, and the play is stored", async () => {
  using player = new Player();
  installOffsetMod(player);
  const times = [1000, 3000, 3400, 3800, 4200, 4600, 5000];
  const path = writeSong(player, [...times.map((ms, i) => note(i % 4, ms)), note(3, 5400, 5900), note(0, 6600)]);
  await using game = await openGame(player, ["--chart", path], SMALL);
  const { tap, tuneOn, reach } = await musician(game, -1000);
  await game.page.getByText("“audio.ogg” is missing").waitFor();
  await tuneOn(0, 1000);
  for (const [i, errorMs] of [0, 40, -80, 112, -140].entries()) await tap((i + 1) % 4, times[i + 1] + errorMs);
  await tap(3, 5400, 5900);

  await game.page.evaluate(
    "addEventListener('keydown', (event) => globalThis.heldUpMs = performance.now() - event.timeStamp)",
  );
  await reach(6550);
  await Promise.all([
    game.page.evaluate("for (const end = performance.now() + 160; performance.now() < end;);"),
    tap(0, 6600),
  ]);
  assert.ok(await game.page.evaluate("heldUpMs") >= 100);

  const shown = await countsShown(game.page);
  const { counts, hits } = await storedPlay(player, path);
  assert.deepEqual(shown, counts);
  assert.deepEqual(hits.slice(1).map(({ tier }) => tier), [0, 1, 2, 3, 4, 5, 0, 0]);
});

for (const audioOffsetMs of [-250, 250]) {
  browserTest(
    `with an audio offset of ${audioOffsetMs} ms, the music moves and the first and last notes can be hit`,
    async () => {
      using player = new Player();
      player.write("", { "settings.json": JSON.stringify({ version: 1, audioOffsetMs }) });
      const path = writeSong(player, [note(0, 0), note(1, 1000)], {
        files: { "audio.ogg": wav(new Array(44_100).fill(0)) },
      });
      const init = `${MARK_START}
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when, offset = 0) {
        const { currentTime, baseLatency, outputLatency } = this.context;
        globalThis.heardAt = performance.now() + 1000 * (when - offset - currentTime + baseLatency + outputLatency);
        start.call(this, when, offset);
      };`;
      await using game = await openGame(player, ["--chart", path], { ...SMALL, init });
      const { tap } = await musician(game, -2000);
      await tap(0, 0);
      await tap(1, 1000);
      assert.equal((await countsShown(game.page)).at(-1), 0);
      const earlyMs = await game.page.evaluate("startedMs + 2000 - heardAt");
      assert.ok(Math.abs(earlyMs - audioOffsetMs) < 100, `the music starts ${earlyMs} ms before the chart`);
    },
  );
}

browserTest(
  "an intro is skipped, a pause holds the song and counts down, and retry and quit work by keyboard",
  async () => {
    using player = new Player();
    const path = writeSong(player, [note(0, 90_000), note(1, 200_000)]);
    await using game = await openGame(player, ["--chart", path], SMALL);
    const { page, phase, hud } = game;
    const time = () => hud("pvng.counters/timer").textContent();
    await game.button(/Skip/).waitFor();
    await page.keyboard.press("Space");
    await until(async () => /^1:/.test(await time()));

    await page.keyboard.press("Escape");
    await phase("paused");
    await hud("pvng.pause-status/status").getByText("PAUSED").waitFor();
    const pausedAt = await time();
    await page.waitForTimeout(1200);
    assert.equal(await time(), pausedAt);
    await page.keyboard.press("Enter");
    await page.locator(".countdown").waitFor();
    await phase("playing");
    await until(async () => await time() !== pausedAt);

    await page.evaluate("dispatchEvent(new Event('blur'))");
    await phase("paused");
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await game.button(/Skip/).waitFor();
    assert.match(await time(), /^0:/);
    await page.keyboard.press("F4");
    await until(async () => (await storedSettings(player)).scrollTimeMs === 650);
    await page.keyboard.press("Escape");
    await phase("paused");
    for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
    await page.locator(".songs").waitFor();
    assert.equal(await storedPlay(player, path), undefined);
  },
);

browserTest("a play fails when health runs out, and not with no-fail", async () => {
  using player = new Player();
  const path = writeSong(player, Array.from({ length: 60 }, (_, i) => note(i % 4, 40 * i)), { drain: 10 });
  await using game = await openGame(player, ["--chart", path], SMALL);
  assert.ok((await countsShown(game.page)).at(-1) < 60);
  assert.equal(await game.page.locator(".verdict .grade").textContent(), "F");
  await game.page.keyboard.press("Escape");
  await game.button("No fail").click();
  await game.button("Play").click();
  assert.equal((await countsShown(game.page)).at(-1), 60);
  await game.page.getByText("Mean –").waitFor();
  assert.deepEqual(await game.page.locator(".columns tr:nth-child(2) td").allTextContents(), ["–", "–", "–", "–"]);
});

browserTest("the playfield is where the skin says, after a resize, a new pixel ratio and a lost context", async () => {
  using player = new Player();
  const body =
    `playfield.set({ laneWidth: 0.1, laneGap: 0, laneColor: "#0000ff", receptorY: 0.8, backgroundTint: "#fff",
    note: "red.png", holdBody: "red.png", receptor: null, receptorPressed: null, noteSize: { width: 0.1, height: 0.1 } });`;
  player.write("skins/mine", { "skin.ts": skin(body), "red.png": await png() });
  const parts = { events: ['0,0,"bg.png"'], files: { "bg.png": await png(64, 36, "#00ff00") } };
  const path = writeSong(player, [note(0, 0, 600_000)], parts);
  await using game = await openGame(player, ["--skin", "mine", "--chart", path, "--autoplay"], SMALL);
  const { page } = game;
  const drawn = (what) =>
    until(async () => {
      const { at, width, height } = await pixelsOf(page);
      const colors = [[-0.15, 0.2], [0.15, 0.2], [-0.25, 0.2], [-0.15, 0.9]].map(([x, y]) =>
        at(width / 2 + x * height, y * height)
      );
      return JSON.stringify(colors) === JSON.stringify([[255, 0, 0], [0, 0, 255], [0, 255, 0], [0, 0, 255]]);
    }, what);
  const canvasWidth = () => page.locator(".viewport > canvas").getAttribute("width");
  await drawn("the hold, a lane and the picture");
  await page.setViewportSize({ width: 600, height: 600 });
  await drawn("the same in a square window");
  assert.equal(await canvasWidth(), "600");

  await page.evaluate(
    "globalThis.lose = document.querySelector('.viewport > canvas').getContext('webgl2').getExtension('WEBGL_lose_context'); lose.loseContext()",
  );
  await until(async () =>
    (await pixelsOf(page)).at(210, 120)[1] !== 0 || (await pixelsOf(page)).at(210, 120)[0] !== 255
  );
  await page.evaluate("lose.restoreContext()");
  await drawn("the same after the context is back");
  game.errors.splice(0, Infinity, ...game.errors.filter((error) => !/Context (?:Lost|Restored)/.test(error)));

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 600,
    height: 600,
    deviceScaleFactor: 2,
    mobile: false,
  });
  // An emulated ratio, unlike a real one, does not make Chromium look at its media queries again.
  await page.emulateMedia({ colorScheme: "dark" });
  await until(async () => await canvasWidth() === "1200");
});

browserTest("a score outlives a socket that drops in mid-song", async () => {
  using player = new Player();
  const path = writeSong(player, [note(0, 0), note(1, 300)]);
  const init = `${MARK_START} const Socket = WebSocket;
    globalThis.WebSocket = class extends Socket { constructor(url) { super(globalThis.cut ? url + "x" : url); globalThis.socket = this; } };`;
  await using game = await openGame(player, ["--chart", path], { ...SMALL, init });
  await game.phase("playing");
  await game.page.evaluate("cut = true, socket.close()");
  await countsShown(game.page);
  assert.equal(await storedPlay(player, path), undefined);
  await game.page.evaluate("cut = false");
  await until(() => storedPlay(player, path));
});

browserTest(
  "keysounds, sample events and the skin's hit sound are played, and a long sample outlives a pause",
  async () => {
    using player = new Player();
    const sound = (samples) => wav(new Array(samples).fill(0), 48_000);
    player.write("skins/mine", { "skin.ts": skin('playfield.set({ hitSound: "hit.wav" });'), "hit.wav": sound(480) });
    const path = writeSong(player, ["64,192,0,1,0,0:0:0:100:Piano.ogg", note(1, 300), note(2, 5000)], {
      events: ['Sample,1500,0,"drums\\fill.wav",80', 'Sample,0,0,"band.wav",80'],
      files: { "piano.wav": sound(960), "Drums/fill.wav": sound(1440), "band.wav": sound(480_000) },
    });
    const init = `globalThis.played = []; const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when, from) {
      played.push([Math.round(this.buffer.duration * 1000), from > 0 ? "joined" : when > 0 ? "scheduled" : "now"].join(" "));
      start.call(this, when, from);
    };`;
    await using game = await openGame(player, ["--skin", "mine", "--chart", path, "--autoplay"], { ...SMALL, init });
    await until(() => game.page.evaluate("played.includes('30 scheduled')"));
    for (const phase of ["paused", "playing"]) {
      await game.page.keyboard.press("Space");
      await game.phase(phase);
    }
    await countsShown(game.page);
    const played = new Set(await game.page.evaluate("played"));
    assert.deepEqual(["10 now", "20 now", "10000 joined"].filter((sound) => !played.has(sound)), []);
  },
);

browserTest("the corpus songs with audio play from song select, at another rate with the pitch kept", async () => {
  using player = new Player();
  const init = `globalThis.sounded = 0; const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message[1] === "schedule" && message[2].active) sounded++;
      send.call(this, message, ...rest);
    };`;
  for (
    const path of [
      "osu/Brad Breeck - Fury Heart.osz",
      "quaver/zetoban - Csikos Post.qp",
      "stepmania/MechaTribe Assault",
    ]
  ) {
    assert.equal((await player.run(["library", "add", join(CORPUS, "charts", path)])).code, 0);
  }
  await using game = await openGame(player, [], { ...SMALL, init });
  await game.button("Faster").click();
  for (const title of ["fury heart", "csikos", "mecha"]) {
    await game.page.getByRole("combobox", { name: "Search" }).fill(title);
    await game.page.getByRole("heading", { level: 1, name: new RegExp(title, "i") }).waitFor();
    await game.page.evaluate("sounded = 0");
    await game.page.keyboard.press("Control+Enter");
    await game.phase("playing");
    await until(() => game.page.evaluate("sounded"));
    const notices = await game.page.locator(".banner").allTextContents();
    assert.match(notices.join(), title === "fury heart" ? /^[^:]*:44 VideoNotShown: [^:]*$/ : /^$/);
    await game.page.keyboard.press("Escape");
  }
}, { ignore: !CORPUS });
