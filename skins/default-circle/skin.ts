/** The skin is laid out on a screen 480 units high. */
const UNIT = 1 / 480;

function setupPlayfield({ columns }: PlayContext, width: number): void {
  const square = { width, height: width };
  playfield.set({
    laneWidth: width,
    laneGap: 0,
    laneColor: "#000000c8",
    receptorY: 440 * UNIT,
    judgementLine: true,
    receptor: "blank.png",
    noteSize: square,
    noteOffsetY: 0,
    holdMatchNoteWidth: true,
    holdWidth: width,
    holdBody: "hold_body.png",
    holdEnd: "hold_cap.png",
    holdEndSize: square,
  });
  for (let column = 0; column < columns; column++) {
    const fromEdge = Math.min(column, columns - 1 - column);
    lanes.set({ column, lane: { note: fromEdge % 2 === 0 ? "note_outer.png" : "note_inner.png" } });
  }
}

function setupHud(play: PlayContext, stageWidth: number): void {
  // The progress bar and its times stay clear of the lanes in a narrow window.
  const beside = (play.screenWidth / play.screenHeight - stageWidth) / 2;
  const barWidth = Math.max(0.16, Math.min(0.3, beside - 0.06));
  if (ctx.has("pvng.combo")) {
    ctx.element("pvng.combo/combo").configure({ x: 0.5, y: 130 * UNIT, anchor: "center", size: 0.046 });
  }
  if (ctx.has("pvng.judgement-display")) {
    ctx.element("pvng.judgement-display/judgement").configure({ x: 0.5, y: 150 * UNIT, anchor: "center", size: 0.03 });
  }
  if (ctx.has("pvng.hit-bar")) {
    ctx.element("pvng.hit-bar/bar").configure({ x: 0.5, y: 0.338, anchor: "top" });
  }
  if (ctx.has("pvng.health")) {
    ctx.element("pvng.health/health").configure({ x: 0.5, offsetX: stageWidth / 2 + 0.014, y: 440 * UNIT });
  }
  if (ctx.has("pvng.progress-bar")) ctx.element("pvng.progress-bar/progress").configure({ width: barWidth });
  if (ctx.has("pvng.counters")) {
    ctx.element("pvng.counters/remaining").configure({ y: 0.04, offsetX: 0.04 + barWidth, anchor: "topRight" });
    ctx.element("pvng.counters/hits").configure({ visible: false });
    ctx.element("pvng.counters/misses").configure({ visible: false });
  }
}

export default defineSkin({
  id: "default-circle",
  name: "Default Circle",
  version: "1.0.0",
  apiVersion: 2,
  author: "Prism",
  description: "Large circles on a bare line, with nothing to distract.",
  uses: {
    "pvng.combo": "^1",
    "pvng.counters": "^1",
    "pvng.health": "^1",
    "pvng.hit-bar": "^1",
    "pvng.judgement-display": { version: "^1", feature: "last judgement and counts" },
    "pvng.progress-bar": "^1",
  },
  setup(play: PlayContext) {
    const room = 0.6 * play.screenWidth / play.screenHeight;
    const width = Math.max(0.005, Math.min(72 * UNIT, room / play.columns));
    setupPlayfield(play, width);
    setupHud(play, width * play.columns);
  },
});
