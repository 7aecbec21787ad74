/// <reference path="../prism.d.ts" />
// The line above gives your editor completion, and a description of each field under the mouse.
// `prism play --skin ID --autoplay` shows this skin, and reloads it each time you save.
// `prism skin check ID` lists its problems.

// A colour may end with its opacity: "#rrggbbaa".
const OUTER = { noteColor: "#8fd8ff", holdBodyColor: "#8fd8ff90", holdEndColor: "#8fd8ff" };
const INNER = { noteColor: "#ff8fc7", holdBodyColor: "#ff8fc790", holdEndColor: "#ff8fc7" };
const RESTING = "#ffffff30";

export default defineSkin({
  id: "starter",
  name: "starter",
  version: "1.0.0",
  apiVersion: 2,
  author: "",
  // The mods whose HUD elements this skin places. It still runs without them.
  uses: { "pvng.combo": "^1", "pvng.judgement-display": "^1" },
  // List here the PNG files that handlers switch to, or that stage.* draws.
  images: [],
  // Add "stage" to draw sprites, text and particles with stage.*.
  permissions: [],

  // Runs afresh before each play.
  setup(play: PlayContext) {
    // Sizes are fractions of the screen's height, so they hold at any resolution.
    const width = Math.min(0.12, 0.9 / play.columns);
    playfield.set({
      laneWidth: width,
      laneGap: 0.002,
      laneColor: "#0b0e18d0",
      receptorY: 0.86,
      // null draws a plain rectangle. For an image, put a PNG in this folder and name it: "notes/a.png".
      note: null,
      receptor: null,
      holdBody: null,
      holdEnd: null,
      // A width of 0 is the lane's.
      noteSize: { width: 0, height: 0.04 },
      receptorSize: { width: 0, height: 0.04 },
      holdEndSize: { width: 0, height: 0.01 },
      holdMatchNoteWidth: true,
      holdWidthScale: 0.8,
      receptorColor: RESTING,
      keyLightFadeMs: 80,
      measureLines: true,
    });

    // What a lane is given wins over what the playfield is given. Columns count from 0.
    for (let column = 0; column < play.columns; column++) {
      const lane = Math.min(column, play.columns - 1 - column) % 2 === 0 ? OUTER : INNER;
      lanes.set({ column, lane });
    }

    // The HUD is made of mods: a skin places and dresses their elements.
    if (ctx.has("pvng.combo")) {
      ctx.element("pvng.combo/combo").configure({ x: 0.5, y: 0.5, anchor: "center" });
    }
    if (ctx.has("pvng.judgement-display")) {
      ctx.element("pvng.judgement-display/judgement").configure({ x: 0.5, y: 0.39, anchor: "center" });
    }

    // Handlers change the playfield during play. This one flashes a receptor red on a miss.
    ctx.on("game.judgement", ({ column, tier, miss }) => {
      if (!miss) return;
      lanes.set({ column, lane: { receptorColor: tier.color } });
      lanes.set({ column, lane: { receptorColor: RESTING }, transitionMs: 300, easing: "easeOut" });
    });
  },
});
