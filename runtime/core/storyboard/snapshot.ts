import { clamp } from "../clamp.ts";
import { opacityOf, POSE, type Poses } from "./poses.ts";
import { Channel, LAYERS, type Storyboard } from "./storyboard.ts";

/** An object at one time, in the file's own units. */
export interface ObjectState {
  /** Of an animation, that of its frame. */
  readonly file: string;
  readonly layer: typeof LAYERS[number];
  readonly x: number;
  readonly y: number;
  /** `S` times `V`. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** Radians, clockwise. */
  readonly rotation: number;
  readonly opacity: number;
  /** Red, green and blue, from 0 to 255. */
  readonly color: readonly number[];
  readonly additive: boolean;
  readonly flipH: boolean;
  readonly flipV: boolean;
}

/** The objects that are alive at the time that `poses` has been brought to, back to front. */
export function snapshot({ images }: Storyboard, poses: Poses): ObjectState[] {
  return Array.from({ length: poses.count }, (_, index) => {
    const value = (cell: number): number => poses.values[poses.shown[index] * POSE.width + cell];
    return {
      file: images[value(POSE.image)],
      layer: LAYERS[poses.layers[poses.shown[index]]],
      x: value(Channel.X),
      y: value(Channel.Y),
      scaleX: value(Channel.Scale) * value(Channel.ScaleX),
      scaleY: value(Channel.Scale) * value(Channel.ScaleY),
      rotation: value(Channel.Rotation),
      opacity: opacityOf(value(Channel.Opacity)),
      color: [Channel.Red, Channel.Green, Channel.Blue].map((channel) => clamp(value(channel), 0, 255)),
      additive: value(Channel.Additive) === 1,
      flipH: value(Channel.FlipX) === 1,
      flipV: value(Channel.FlipY) === 1,
    };
  });
}
