/** Laid out like the game's themes, so that any of them recolours the skin: grey, then seven hues, dark to light. */
const COLORS = `
  #040615 #141a2b #2e3548 #535a6f #81899f #aeb7cf #d9deea #ffffff
  #2e040c #5d081d #93002e #c90042 #ef2457 #ff5f77 #ffaab0 #ffddde
  #251000 #502900 #854800 #bf6a00 #ea871d #ffab63 #ffcda5 #ffe9d9
  #1a1600 #403800 #726400 #aa9600 #d5be1d #f3e06e #f6eaa6 #faf5d7
  #001b15 #004235 #00745e #00ac8d #31d7b3 #7cf5d5 #b0f8e3 #dcfbf1
  #0b1629 #1e3257 #315494 #4a7acf #689af1 #8fb8ff #bbd4ff #e2edff
  #1c0c2e #3c1d5d #64289b #8a3cd4 #a45af2 #ba80ff #d4b6ff #ede1ff
  #220e1c #4d2641 #874272 #c166a5 #e989ca #ffb1e5 #ffcfed #ffe9f7
`.trim().split(/\s+/);

/** The lanes' colours, from the edges inwards. An odd middle lane has its own. */
const LANE_COLORS = ["theme:37", "theme:45"];
const MIDDLE_COLOR = "theme:61";
/** The sky takes the next of these at each milestone of the combo. */
const SKIES = ["theme:36", "theme:44", "theme:53", "theme:60"];
const MILESTONE = 50;

function colorOf(column: number, columns: number): string {
  if (columns % 2 === 1 && column === (columns - 1) / 2) return MIDDLE_COLOR;
  return LANE_COLORS[Math.min(column, columns - 1 - column) % LANE_COLORS.length];
}

function setupPlayfield({ columns }: PlayContext, width: number): void {
  const bar = { width, height: 0 };
  playfield.set({
    laneWidth: width,
    laneGap: 0,
    laneImage: "lane.png",
    backgroundColor: "theme:0/88%",
    backgroundTint: "theme:2",
    borderWidth: 0.002,
    borderColor: `${SKIES[0]}/56%`,
    receptorY: 0.88,
    note: "note.png",
    noteSize: bar,
    receptor: "receptor.png",
    receptorPressed: "receptor-pressed.png",
    receptorSize: bar,
    keyLightFadeMs: 90,
    holdMatchNoteWidth: true,
    holdBody: "body.png",
    holdEnd: "cap.png",
    stageLight: "beam.png",
    stageLightBlend: "add",
    stageLightOpacity: 0.6,
    stageLightFadeMs: 180,
    holdLight: "glow.png",
    holdLightBlend: "add",
    holdLightColor: "theme:46/50%",
    measureLines: true,
    measureLinesColor: "#ffffff26",
  });
  for (let column = 0; column < columns; column++) {
    const color = colorOf(column, columns);
    const lane = { noteColor: color, holdBodyColor: color, holdEndColor: color, pressedColor: color };
    lanes.set({ column, lane: { ...lane, stageLightColor: color, laneColor: `${color}/11%` } });
  }
}

/** Triggers run in the renderer, in the frame of the hit. */
function setupHits({ columns }: PlayContext, width: number): void {
  for (let column = 0; column < columns; column++) {
    const light = { column, color: colorOf(column, columns), blend: "add" } as const;
    const ring = stage.sprite({ ...light, image: "ring.png", width, scale: 1.5, opacity: 0 });
    stage.trigger({ target: ring, on: "hit", column, from: { scale: 0.6, opacity: 0.9 }, durationMs: 320 });
    const sparks = stage.emitter({
      ...light,
      image: "spark.png",
      max: 96,
      width: width * 0.7,
      size: 0.03,
      endScale: 0.3,
      speed: 0.55,
      spread: 130,
      gravity: 1.5,
      lifeMs: 480,
      spin: 240,
    });
    stage.trigger({ target: sparks, on: "hit", column, burst: 12 });
    const shards = stage.emitter({
      column,
      image: "shard.png",
      color: "theme:13",
      max: 24,
      direction: 180,
      spread: 160,
    });
    stage.trigger({ target: shards, on: "miss", column, burst: 6 });
  }
}

/** Handlers run in the sandbox, and start transitions that the renderer carries on with. */
function setupSky(): void {
  const far = { layer: "below", blend: "add", color: SKIES[0] } as const;
  const curtains = [0.14, 0.86].map((x) =>
    stage.sprite({ ...far, image: "curtain.png", x, y: 0.36, width: 0.85, height: 0.75, opacity: 0.5 })
  );
  for (const target of curtains) stage.trigger({ target, on: "beat", from: { opacity: 0.72 }, durationMs: 450 });
  const drift = { image: "glow.png", width: 2.4, height: 1, speed: 0.03, spread: 60, fadeIn: 0.3 };
  stage.emitter({ ...far, ...drift, color: "theme:47", max: 240, rate: 40, size: 0.014, lifeMs: 5000 });
  const banner = stage.text({ text: "", y: 0.22, size: 0.05, opacity: 0 });

  function paintSky(color: string): void {
    const slowly = { transitionMs: 1200, easing: "easeInOut" } as const;
    for (const curtain of curtains) curtain.set({ color }, slowly);
    playfield.update({ patch: { borderColor: `${color}/56%` }, ...slowly });
  }
  ctx.on("game.comboBreak", () => paintSky(SKIES[0]));
  ctx.on("game.judgement", ({ combo }) => {
    if (combo === 0 || combo % MILESTONE !== 0) return;
    const color = SKIES[combo / MILESTONE % SKIES.length];
    paintSky(color);
    banner.set({ text: `${combo}×`, color, opacity: 1, scale: 1 });
    banner.set({ opacity: 0, scale: 1.6 }, { transitionMs: 1100, easing: "easeIn" });
  });
}

function setupHud(play: PlayContext, stageWidth: number): void {
  // The progress bar and its times stay clear of the lanes in a narrow window.
  const beside = (play.screenWidth / play.screenHeight - stageWidth) / 2;
  const barWidth = Math.max(0.16, Math.min(0.3, beside - 0.06));
  if (ctx.has("pvng.combo")) ctx.element("pvng.combo/combo").configure({ y: 0.33, color: "theme:39" });
  if (ctx.has("pvng.judgement-display")) {
    ctx.element("pvng.judgement-display/judgement").configure({ y: 0.405, size: 0.032 });
  }
  if (ctx.has("pvng.hit-bar")) ctx.element("pvng.hit-bar/bar").configure({ y: 0.955 });
  if (ctx.has("pvng.health")) {
    ctx.element("pvng.health/health").configure({ x: 0.5, offsetX: stageWidth / 2 + 0.016, y: 0.9, color: "theme:37" });
  }
  if (ctx.has("pvng.progress-bar")) ctx.element("pvng.progress-bar/progress").configure({ width: barWidth });
  if (ctx.has("pvng.counters")) {
    ctx.element("pvng.counters/timer").configure({ y: 0.04 });
    ctx.element("pvng.counters/remaining").configure({ y: 0.04, offsetX: 0.04 + barWidth, anchor: "topRight" });
    ctx.element("pvng.counters/hits").configure({ visible: false });
    ctx.element("pvng.counters/misses").configure({ visible: false });
  }
}

export default defineSkin({
  id: "aurora",
  name: "Aurora",
  version: "1.0.0",
  apiVersion: 2,
  author: "Prism",
  description: "Bars of light under a sky that answers your combo.",
  theme: { id: "aurora", name: "Aurora", colors: COLORS },
  permissions: ["stage"],
  images: ["curtain.png", "glow.png", "ring.png", "shard.png", "spark.png"],
  uses: {
    "pvng.combo": "^1",
    "pvng.counters": "^1",
    "pvng.health": "^1",
    "pvng.hit-bar": "^1",
    "pvng.judgement-display": { version: "^1", feature: "last judgement and counts" },
    "pvng.progress-bar": "^1",
  },
  setup(play: PlayContext) {
    const room = 0.5 * play.screenWidth / play.screenHeight;
    const width = Math.max(0.005, Math.min(0.12, room / play.columns));
    setupPlayfield(play, width);
    setupSky();
    setupHits(play, width);
    setupHud(play, width * play.columns);
  },
});
