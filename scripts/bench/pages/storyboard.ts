// The page of the storyboard benchmark. It plays `input.text` with one small image for all.
import { Pages } from "../../../render/storyboard/pages.ts";
import { StoryboardView } from "../../../render/storyboard/storyboard_view.ts";
import { Surface } from "../../../render/surface.ts";
import { Playfield } from "../../../runtime/core/playfield/playfield.ts";
import { readStoryboard } from "../../../runtime/core/storyboard/read_storyboard.ts";

declare const input: { readonly text: string; readonly fromMs: number };
declare const meter: { sprites: number };

/** The clock goes by frames, so that it waits with the page for its turn. */
const FRAME_MS = 1000 / 60;

const { storyboard } = readStoryboard([{ name: "", bytes: new TextEncoder().encode(input.text) }]);
const size = { width: 16, height: 16 };
const dot = new OffscreenCanvas(size.width, size.height);
dot.getContext("2d")!.fillRect(0, 0, size.width, size.height);
const image = { ...size, bytes: await (await dot.convertToBlob()).bytes(), spot: { ...size, page: 0, x: 0, y: 0 } };
const album = { ...size, id: "", pages: 1, images: storyboard.images.map(() => image) };

const surface = new Surface();
document.body.append(surface.canvas);
const { batch, screen } = surface;
const { layout } = new Playfield({ skin: {}, map: {}, player: {} }, 4, {}, screen);
const pages = new Pages(surface, album);
const view = new StoryboardView({ storyboard, album, widescreen: true, replacesBackground: true, problems: [] }, pages);
const clock = { chartMs: input.fromMs + 0.5 };
const shade = { r: 0.5, g: 0.5, b: 0.5, a: 1 };
await pages.filled;

requestAnimationFrame(function frame(): void {
  requestAnimationFrame(frame);
  clock.chartMs += FRAME_MS;
  batch.count = 0;
  view.advance(clock);
  view.draw(batch, screen, shade, false);
  view.draw(batch, screen, shade, true);
  surface.draw(layout, pages.texture);
  meter.sprites += batch.count;
});
