import type { VNode } from "preact";
import type { Layout } from "../../runtime/core/playfield/layout.ts";
import type { Problem } from "../../runtime/core/problem.ts";
import { Problems } from "../controls/status.tsx";
import type { Show } from "../show/show.ts";

/** How much wider the right side must be to take the banner, which there may cover the score. */
const RIGHT_BIAS = 1.25;

/** A width that holds at any size of the screen: so much of its width, plus so much of its height. */
interface Room {
  readonly widths: number;
  readonly heights: number;
}

/** The side of the lanes that has room, and how much. */
function roomBeside(layout: Layout, aspect: number): Room & { readonly side: "left" | "right" } {
  const { x, width, height, rotation } = layout.boxOf(layout.background);
  const half = (width * Math.abs(Math.cos(rotation)) + height * Math.abs(Math.sin(rotation))) / 2;
  const share = layout.scope.shown.x;
  const shift = x - share * aspect;
  return aspect - x - half > (x - half) * RIGHT_BIAS
    ? { side: "right", widths: 1 - share, heights: -shift - half }
    : { side: "left", widths: share, heights: shift - half };
}

/** A play's problems, beside the lanes so that they hide no note. */
export function Banner({ show, problems }: { show: Show; problems: readonly Problem[] }): VNode {
  const { width, height } = show.surface.screen;
  const layout = show.costume.value?.scene.playfield.layout;
  const { side = "left", widths = 1, heights = 0 } = layout ? roomBeside(layout, width / height) : {};
  const room = `calc(${widths} * 100vw + ${heights} * 100vh)`;
  return (
    <div class="banner panel" role="alert" data-side={side} style={{ "--room": room }}>
      <Problems problems={problems} most={4} />
    </div>
  );
}
