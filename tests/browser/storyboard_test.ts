import assert from "node:assert/strict";
import sharp from "sharp";
import { browserTest, openGame, pixelsOf, until } from "../support/browser.ts";
import { Player } from "../support/cli.ts";
import { note, wav, writeSong } from "./songs.ts";

const [RED, GREEN, BLUE, WHITE, BLACK] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 255], [0, 0, 0]];
/** One row of opaque pixels. */
const png = (...pixels) =>
  sharp(new Uint8Array(pixels.flat()), { raw: { width: pixels.length, height: 1, channels: 3 } }).png().toBuffer();
const ALWAYS = " F,0,-60000,200000,1";
const block = (
  layer,
  x,
  y,
  color,
  ...more
) => [`Sprite,${layer},Centre,white.png,${x},${y}`, ALWAYS, " S,0,0,,40", ` C,0,0,,${color}`, ...more];

const EVENTS = [
  "Sprite,Background,Centre,bg.png,0,0",
  ...["Sprite,Background,Centre,white.png,320,20", ALWAYS, " V,0,0,,2000,20"],
  ...["Sprite,Background,TopLeft,halves.png,0,50", ALWAYS, " V,0,0,,40,20", " P,0,0,,H"],
  ...["Sprite,Background,CentreLeft,halves.png,600,50", ALWAYS, " V,0,0,,40,20", " R,0,0,,1.5708"],
  ...[...block("Background", 40, 120, RED), ...block("Foreground", 40, 120, BLUE, " P,0,0,,A")],
  ...[...block("Pass", 40, 180, GREEN), ...block("Fail", 40, 180, RED)],
  ...[...block("Foreground", 320, 200, RED), ...block("Overlay", 320, 260, GREEN)],
  ...block("Foreground", 40, 240, BLUE, " T,HitSound", "  C,0,0,,255,255,255"),
];

const SKIN = `export default defineSkin({
  id: "plain", name: "Plain", version: "1.0.0", apiVersion: 2,
  setup() { playfield.set({ backgroundTint: "#ffffff", backgroundColor: "#0000ff" }); },
});`;

browserTest("a storyboard is drawn around the playfield, follows a seek, and makes an intro and an outro", async () => {
  using player = new Player();
  player.write("", { "skins/plain/skin.ts": SKIN, "settings.json": JSON.stringify({ version: 1, storyboardDim: 0 }) });
  const files = { "white.png": await png(WHITE), "halves.png": await png(RED, GREEN), "bg.png": await png(BLUE) };
  const chart = writeSong(player, [note(0, 90_000), note(1, 91_000)], {
    events: ["0,0,bg.png"],
    files: { ...files, "song.osb": ["[Events]", ...EVENTS].join("\n"), "audio.ogg": wav(new Array(4410).fill(0)) },
  });
  await using game = await openGame(player, ["--skin", "plain", "--chart", chart, "--autoplay"], { size: [854, 480] });
  await game.phase("playing");
  const colors = async (...points) => {
    const { at } = await pixelsOf(game.page);
    return points.map(([x, y]) => at(x + 107, y));
  };
  assert.deepEqual(
    await colors([5, 20], [635, 20], [-5, 20], [645, 20]),
    [WHITE, WHITE, BLACK, BLACK],
    "clipped to 4:3",
  );
  assert.deepEqual(
    await colors([10, 60], [70, 60], [600, 60], [600, 120]),
    [GREEN, RED, RED, GREEN],
    "flipped, turned",
  );
  assert.deepEqual(
    await colors([40, 120], [40, 180], [40, 240]),
    [[255, 0, 255], GREEN, BLUE],
    "added, passing, waiting",
  );
  assert.deepEqual(await colors([320, 200], [320, 260]), [BLUE, GREEN], "behind the lanes, and over them");

  const position = game.page.getByLabel("Position");
  const reaches = (fromMs, toMs) =>
    until(
      async () => {
        await game.page.mouse.move(Date.now() % 100, 400);
        const ms = Number(await position.inputValue());
        return ms >= fromMs && ms < toMs;
      },
      `${fromMs} ms`,
    );
  await reaches(-60_000, -1000);
  await game.button(/Skip/).click();
  await reaches(0, 30_000);
  await game.button(/Skip/).click();
  await reaches(87_000, 100_000);
  for (const [ms, color] of [[100_000, WHITE], [10_000, BLUE], [150_000, WHITE]]) {
    await position.fill(String(ms));
    await until(async () => String(await colors([40, 240])) === String(color), `the trigger at ${ms} ms`);
  }
  await game.button(/Skip/).click();
  await game.page.locator(".counts").waitFor();
});

browserTest(
  "a widescreen storyboard is cut at 16:9; a negative V mirrors in place, and a negative S about the origin",
  async () => {
    using player = new Player();
    player.write("", {
      "skins/plain/skin.ts": SKIN,
      "settings.json": JSON.stringify({ version: 1, storyboardDim: 0 }),
    });
    const events = [
      ...["Sprite,Background,Centre,white.png,320,20", ALWAYS, " V,0,0,,2000,20"],
      ...["Sprite,Background,TopLeft,halves.png,0,50", ALWAYS, " V,0,0,,-40,20"],
      ...["Sprite,Background,TopLeft,halves.png,0,150", ALWAYS, " S,0,0,,-40"],
    ];
    const files = { "white.png": await png(WHITE), "halves.png": await png(RED, GREEN) };
    const chart = writeSong(player, [note(0, 90_000)], {
      general: ["WidescreenStoryboard: 1"],
      files: { ...files, "song.osb": ["[Events]", ...events].join("\n"), "audio.ogg": wav([0, 0]) },
    });
    await using game = await openGame(player, ["--skin", "plain", "--chart", chart], { size: [1120, 480] });
    await game.phase("playing");
    const { at } = await pixelsOf(game.page);
    const colors = (...points) => points.map(([x, y]) => at(x + 240, y));
    assert.deepEqual(colors([-102, 20], [742, 20], [-112, 20], [752, 20]), [WHITE, WHITE, BLACK, BLACK]);
    assert.deepEqual(colors([10, 60], [70, 60], [-10, 60]), [GREEN, RED, BLACK]);
    assert.deepEqual(colors([-10, 130], [-70, 130], [10, 170]), [RED, GREEN, BLACK]);
  },
);

browserTest(
  "a map that warns of flashing asks first, and a storyboard's sound goes on behind the results",
  async () => {
    using player = new Player();
    player.write("skins/plain", { "skin.ts": SKIN });
    const events = [
      ...block("Foreground", 40, 240, WHITE).map((line) => line.replace("-60000", "-2000")),
      'Sample,5000,0,"a.wav"',
    ];
    const files = {
      "white.png": await png(WHITE),
      "a.wav": wav([0, 0]),
      "song.osb": ["[Events]", ...events].join("\n"),
    };
    const chart = writeSong(player, [note(0, 0)], { general: ["EpilepsyWarning: 1"], files });
    const init = `const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) { globalThis.soundedOn = document.querySelector("main").className; start.call(this, when); };`;
    await using game = await openGame(player, ["--skin", "plain", "--chart", chart], { size: [854, 480], init });
    const { page, button } = game;
    const shade = async () => (await pixelsOf(page)).at(147, 240)[0];
    await button("Play without it").click();
    await game.phase("playing");
    assert.equal(await shade(), 0);

    await page.reload();
    await button("Show the storyboard").click();
    await until(async () => Math.abs(await shade() - 128) <= 1, "the storyboard, dimmed by half");
    await button(/Skip/).waitFor();
    await page.keyboard.press("Space");
    assert.equal(await until(() => page.evaluate("globalThis.soundedOn")), "results");
  },
);
