import assert from "node:assert/strict";
import { differenceCiede2000, filterDeficiencyDeuter, filterDeficiencyProt, filterDeficiencyTrit } from "culori";
import { wcagContrast, wcagLuminance } from "culori";
import * as fc from "fast-check";
import { formatColor } from "../../runtime/core/color.ts";
import { defaultsOf } from "../../runtime/core/fields/field.ts";
import { AT_ONCE, Tweened } from "../../runtime/core/fields/tweened.ts";
import { Playfield } from "../../runtime/core/playfield/playfield.ts";
import { resolvePlayfield } from "../../runtime/core/playfield/resolve.ts";
import { STAGE_FIELDS } from "../../runtime/core/stage/catalog.ts";
import { faintNotes } from "../../runtime/core/theme/faint.ts";
import { GAME_THEMES } from "../../runtime/core/theme/game_themes.ts";
import { colorsAt, Palette } from "../../runtime/core/theme/palette.ts";
import { checkTheme } from "../../runtime/core/theme/theme.ts";
import { keysAround, trackOf } from "../../runtime/core/theme/track.ts";
import { SCREEN } from "../playfield/fixture.ts";
import { BLUE, keyOf, LEVEL, RED, themeOf } from "./themes.ts";

const OVER_A_SECOND = { transitionMs: 1000, easing: "linear" };
const rectOf = (values, palette) =>
  new Tweened(STAGE_FIELDS.rect, { ...defaultsOf(STAGE_FIELDS.rect), ...values }, palette);

Deno.test("with no key every slot is white, and the first and last keys hold beyond their times", () => {
  assert.deepEqual(colorsAt({ themes: [RED], themeKeys: [] }, 0), Array(64).fill("#ffffffff"));
  assert.deepEqual(
    [-Infinity, 1000, 2000, 1e9].map((ms) => colorsAt(LEVEL, ms)),
    [RED, RED, BLUE, BLUE].map((t) => t.colors),
  );
});

Deno.test("between two keys colour and alpha blend with the later key's easing", () => {
  const track = (first, second) => ({ ...LEVEL, themeKeys: [keyOf(1000, "red", first), keyOf(2000, "blue", second)] });
  assert.deepEqual(colorsAt(track("easeIn", "linear"), 1250), Array(64).fill("#bf0040bf"));
  assert.equal(colorsAt(track("linear", "easeIn"), 1500)[63], "#df0020df");
  const curves = {
    linear: (t) => t,
    easeIn: (t) => t ** 3,
    easeOut: (t) => 1 - (1 - t) ** 3,
    easeInOut: (t) => t < 0.5 ? 4 * t ** 3 : 1 - 4 * (1 - t) ** 3,
  };
  for (const [name, curve] of Object.entries(curves)) {
    const palette = new Palette(track("linear", name));
    palette.seek({ chartMs: 1250 });
    assert.equal(palette.colors[0].b, curve(0.25), name);
  }
  assert.deepEqual(keysAround(LEVEL, 1000), { before: LEVEL.themeKeys[0], after: LEVEL.themeKeys[1] });
});

Deno.test("two keys at one time make a cut", () => {
  const track = { ...LEVEL, themeKeys: [keyOf(0, "red"), keyOf(500, "red"), keyOf(500, "blue")] };
  assert.deepEqual([499.9, 500].map((ms) => colorsAt(track, ms)[0]), ["#ff0000ff", "#0000ff00"]);
});

Deno.test("the colours depend on the time alone, however it was reached, and stay in the same objects", async () => {
  const time = fc.integer({ min: -100, max: 1100 });
  const keys = fc.array(fc.tuple(time, fc.constantFrom("red", "blue"), fc.constantFrom("linear", "easeOut")));
  await fc.assert(
    fc.property(keys, fc.array(time), (rows, times) => {
      const track = { ...LEVEL, themeKeys: rows.map((row) => keyOf(...row)).sort((a, b) => a.timeMs - b.timeMs) };
      const palette = new Palette(track);
      const objects = [...palette.colors];
      for (const chartMs of times) {
        palette.seek({ chartMs });
        assert.deepEqual(objects.map(formatColor), colorsAt(track, chartMs));
      }
    }),
    { seed: 1 },
  );
});

Deno.test("whatever refers to a slot shares one object, and a palette at rest is not written", () => {
  const palette = new Palette(LEVEL);
  const rects = Array.from({ length: 100 }, () => rectOf({ color: "theme:7", colorTopLeft: "theme:7/50%" }, palette));
  assert.equal(new Set(rects.flatMap(({ shown }) => [shown.color, shown.colorTopLeft])).size, 2);
  const { revision } = palette;
  palette.seek({ chartMs: 900 });
  assert.equal(palette.revision, revision);
  palette.seek({ chartMs: 1500 });
  const { color, colorTopLeft, colorTopRight } = rects[99].shown;
  assert.deepEqual([color, colorTopLeft, colorTopRight].map(formatColor), ["#80008080", "#80008040", "#ffffffff"]);
  assert.equal(formatColor(rectOf({ color: "theme:7" }).shown.color), "#ffffffff");
});

Deno.test("a transition follows a slot that moves, at either end, and never writes to the palette", () => {
  const palette = new Palette(LEVEL);
  const rect = rectOf({ color: "#000000" }, palette);
  const at = (playMs, chartMs) => (palette.seek({ chartMs }), rect.advance({ playMs }), formatColor(rect.shown.color));
  rect.set("color", "theme:1", OVER_A_SECOND, 0);
  assert.deepEqual([at(500, 0), at(500, 2000), at(1000, 2000), at(9000, 0)], [
    "#800000ff",
    "#00008080",
    "#0000ff00",
    "#ff0000ff",
  ]);
  rect.set("color", "#00ff00", OVER_A_SECOND, 0);
  assert.deepEqual([at(500, 2000), at(1000, 2000), at(1000, 0)], ["#00808080", "#00ff00ff", "#00ff00ff"]);
  rect.set("color", "theme:1", AT_ONCE, 0);
  rect.pulse("color", "#ffffff", OVER_A_SECOND, 0);
  assert.deepEqual([at(500, 0), at(1000, 0)], ["#ff8080ff", "#ff0000ff"]);
  assert.deepEqual(palette.colors.map(formatColor), RED.colors);
});

Deno.test("the playfield's pieces follow the palette through every layer, and through a change of theme", () => {
  const palette = new Palette(trackOf(themeOf("a", "#111111ff", { 2: "#222222ff", 3: "#333333ff" })));
  const playfield = new Playfield({ skin: { noteColor: "theme:1" }, map: {}, player: {} }, 2, {}, SCREEN, palette);
  const notes = (
    playMs,
  ) => (playfield.advance({ playMs }), playfield.layout.lanes.map(({ note }) => formatColor(note.color)));
  assert.deepEqual(notes(0), ["#111111ff", "#111111ff"]);
  playfield.queue("map", { spec: { noteColor: "theme:3" }, ...OVER_A_SECOND });
  playfield.setPlayerLayer({ lanes: [null, { noteColor: "theme:2" }] });
  assert.deepEqual(notes(0), ["#111111ff", "#222222ff"]);
  assert.deepEqual([notes(500), notes(1000)], [["#222222ff", "#222222ff"], ["#333333ff", "#222222ff"]]);
  palette.setTrack(trackOf(RED));
  assert.deepEqual(notes(1000), ["#ff0000ff", "#ff0000ff"]);
});

Deno.test("the game's themes are valid, and each row of each runs from dark to light", () => {
  for (const theme of GAME_THEMES) {
    assert.deepEqual(checkTheme(theme, [], assert.fail), theme);
    const light = theme.colors.map((color) => wcagLuminance(color));
    light.forEach((level, slot) => assert(slot % 8 === 0 || level > light[slot - 1], `${theme.id} ${slot}`));
    for (let slot = 5; slot < 64; slot += 8) assert(wcagContrast(theme.colors[slot], theme.colors[0]) >= 3);
  }
});

Deno.test("the hues of Clear stay apart under each kind of colour blindness, where those of Balanced do not", () => {
  const nearest = (id, see) => {
    const hues = GAME_THEMES.find((theme) => theme.id === id).colors.filter((_, slot) => slot > 8 && slot % 8 === 5)
      .map(see);
    return Math.min(...hues.flatMap((a, i) => hues.slice(0, i).map((b) => differenceCiede2000()(a, b))));
  };
  for (const see of [filterDeficiencyProt(), filterDeficiencyDeuter(), filterDeficiencyTrit()]) {
    assert(nearest("clear", see) > 10 && nearest("balanced", see) < 10);
  }
});

Deno.test("faint notes are found in a theme, and in a blend of two readable ones", () => {
  const skin = { laneColor: "theme:0", lanes: [{ noteColor: "theme:1" }, { noteColor: "#222", laneColor: "#222" }] };
  const playfield = resolvePlayfield({ skin, map: {}, player: {} }, 2);
  const [night, day] = [
    themeOf("night", "#ffffffff", { 0: "#000000ff" }),
    themeOf("day", "#000000ff", { 0: "#ffffffff" }),
  ];
  const found = (track) =>
    faintNotes(playfield, track).map((
      { key, timeMs, columns, contrast },
    ) => [key.themeId, timeMs, columns, contrast.toFixed(3)]);
  assert.deepEqual([found(trackOf(night)), found(trackOf(day))], [[], []]);
  const dim = themeOf("dim", "#000000ff", { 1: "#ffffff33" });
  assert.deepEqual(found(trackOf(dim)), [["dim", 0, [0], wcagContrast("#333", "#000").toFixed(3)]]);
  const themes = [night, day];
  assert.deepEqual(found({ themes, themeKeys: [keyOf(0, "night"), keyOf(800, "day")] }), [["day", 400, [0], "1.000"]]);
  assert.deepEqual(found({ themes, themeKeys: [keyOf(0, "night"), keyOf(0, "day")] }), []);
});
