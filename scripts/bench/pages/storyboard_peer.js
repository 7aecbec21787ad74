// The peer of the storyboard benchmark: PixiJS moves, turns, grows and fades `input.count` sprites of one texture.
import { autoDetectRenderer, Container, Sprite, Texture, Ticker } from "pixi.js";

async function main() {
  const renderer = await autoDetectRenderer({ preference: "webgl", width: 1280, height: 720 });
  // Its housekeeping would ask for frames of its own, which the meter would count.
  Ticker.system.stop();
  document.body.append(renderer.canvas);
  const stage = new Container();
  const sprites = Array.from(
    { length: globalThis.input.count },
    () => new Sprite({ texture: Texture.WHITE, anchor: 0.5 }),
  );
  stage.addChild(...sprites);

  requestAnimationFrame(function frame(ms) {
    requestAnimationFrame(frame);
    for (let index = 0; index < sprites.length; index++) {
      const sprite = sprites[index];
      const passes = ms / (1000 + index % 1000);
      const progress = passes - Math.floor(passes);
      const eased = (1 - Math.cos(progress * Math.PI)) / 2;
      const x = index * 37 % 640;
      const y = index * 53 % 480;
      sprite.position.set(x + (640 - 2 * x) * eased, y + (480 - 2 * y) * eased);
      sprite.rotation = 3 * progress;
      sprite.scale.set(0.5 + 0.5 * progress);
      sprite.alpha = 1 - 0.8 * progress;
    }
    renderer.render(stage);
    globalThis.meter.sprites += sprites.length;
  });
}

// PixiJS loads its renderer by dynamic import, which a top-level await would keep waiting in a bundle.
main();
