/** The skin is laid out on a screen 480 units high. */
const UNIT = 1 / 480;
const HIT_POSITION = 430 * UNIT;
const LANE_WIDTHS: Record<number, number> = { 1: 62, 2: 62, 3: 62, 4: 62, 5: 58, 6: 54 };
const ARROWS: Record<number, string[]> = {
  1: ["center"],
  2: ["left", "right"],
  3: ["left", "center", "right"],
  4: ["left", "down", "up", "right"],
  5: ["left", "down", "center", "up", "right"],
  6: ["left", "upleft", "down", "up", "upright", "right"],
  7: ["left", "upleft", "down", "center", "up", "upright", "right"],
};

/** Past 7K, each hand gets a layout of its own. */
function arrowsFor(columns: number): string[] {
  if (columns in ARROWS) return ARROWS[columns];
  const hand = arrowsFor(Math.floor(columns / 2));
  return [...hand, ...columns % 2 ? ["center"] : [], ...hand];
}

function setupPlayfield(play: PlayContext, width: number): void {
  playfield.set({
    laneWidth: width,
    laneGap: 0,
    laneColor: "#07090f96",
    borderWidth: 1 / play.screenHeight,
    borderColor: "#dfe8ff80",
    // A note's bottom edge is on the hit position.
    receptorY: HIT_POSITION - width / 2,
    noteSize: { width, height: width },
    noteColor: "#ffffff",
    receptorSize: { width, height: width * 2.86 },
    holdMatchNoteWidth: true,
    holdBody: "notes/body.png",
    holdEnd: "notes/tail-cap.png",
    mine: "notes/mine.png",
    mineColor: "#ffffff",
    stageLight: "fx/stage-light.png",
    stageLightColor: "#aae4ff",
    stageLightOffsetY: width / 2,
    hitLight: "fx/explosion-{n}.png",
    hitLightFrames: 8,
    hitLightFps: 60,
    hitLightOffsetY: width / 2,
    holdLight: "fx/holdlight-{n}.png",
    holdLightFrames: 6,
    holdLightFps: 60,
    holdLightOffsetY: width / 2,
  });
  arrowsFor(play.columns).forEach((arrow, column) => {
    const lane = { note: `notes/${arrow}.png`, receptor: `keys/${arrow}.png`, receptorPressed: `keys/${arrow}-d.png` };
    lanes.set({ column, lane });
  });
}

/** The HUD is made of mods: a skin only places and dresses their elements. */
function setupHud(play: PlayContext, stageWidth: number): void {
  // The progress bar and its times stay clear of the lanes in a narrow window.
  const beside = (play.screenWidth / play.screenHeight - stageWidth) / 2;
  const barWidth = Math.max(0.16, Math.min(0.3, beside - 0.06));
  if (ctx.has("pvng.combo")) {
    ctx.element("pvng.combo/combo").configure({ x: 0.5, y: 240 * UNIT, anchor: "center" });
  }
  if (ctx.has("pvng.judgement-display")) {
    ctx.element("pvng.judgement-display/judgement").configure({ x: 0.5, y: 188 * UNIT, anchor: "center" });
  }
  if (ctx.has("pvng.hit-bar")) {
    ctx.element("pvng.hit-bar/bar").configure({ x: 0.5, y: 0.43, anchor: "top" });
  }
  if (ctx.has("pvng.health")) {
    ctx.element("pvng.health/health").configure({ x: 0.5, offsetX: stageWidth / 2 + 0.014, y: HIT_POSITION });
  }
  if (ctx.has("pvng.accuracy")) {
    ctx.element("pvng.accuracy/accuracy").configure({ x: 1, y: 0.095, anchor: "topRight" });
  }
  if (ctx.has("pvng.progress-bar")) {
    ctx.element("pvng.progress-bar/progress").configure({ x: 0, y: 0.04, width: barWidth });
  }
  if (ctx.has("pvng.counters")) {
    ctx.element("pvng.counters/timer").configure({ y: 0.058 });
    ctx.element("pvng.counters/remaining").configure({ y: 0.058, offsetX: 0.04 + barWidth, anchor: "topRight" });
    ctx.element("pvng.counters/hits").configure({ visible: false });
    ctx.element("pvng.counters/misses").configure({ visible: false });
  }
}

export default defineSkin({
  id: "default",
  name: "Prism Default",
  version: "1.0.0",
  apiVersion: 2,
  author: "Prism",
  description: "Arrows that read at any speed.",
  uses: {
    "pvng.accuracy": "^1",
    "pvng.combo": "^1",
    "pvng.counters": "^1",
    "pvng.health": "^1",
    "pvng.hit-bar": "^1",
    "pvng.judgement-display": { version: "^1", feature: "last judgement and counts" },
    "pvng.progress-bar": "^1",
  },
  setup(play: PlayContext) {
    const room = 0.72 * play.screenWidth / play.screenHeight;
    const width = Math.max(0.005, Math.min((LANE_WIDTHS[play.columns] ?? 50) * UNIT, room / play.columns));
    setupPlayfield(play, width);
    setupHud(play, width * play.columns);
  },
});
