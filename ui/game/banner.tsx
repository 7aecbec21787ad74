import type { VNode } from "preact";
import type { Problem } from "../../runtime/core/problem.ts";
import { Problems } from "../controls/status.tsx";
import type { Show } from "../show/show.ts";

/** How much wider the right side must be to take the banner, which there may cover the score. */
const RIGHT_BIAS = 1.25;

/** The room left and right of the lanes, as fractions of the screen's width. */
function roomBeside({ costume, surface: { screen } }: Show): { left: number; right: number } {
  const layout = costume.value?.scene.playfield.layout;
  if (!layout) return { left: 1, right: 1 };
  const { x, width, height, rotation } = layout.boxOf(layout.background);
  const half = (width * Math.abs(Math.cos(rotation)) + height * Math.abs(Math.sin(rotation))) / 2;
  const aspect = screen.width / screen.height;
  return { left: (x - half) / aspect, right: 1 - (x + half) / aspect };
}

/** A play's problems, beside the lanes so that they hide no note. */
export function Banner({ show, problems }: { show: Show; problems: readonly Problem[] }): VNode {
  const room = roomBeside(show);
  const side = room.right > room.left * RIGHT_BIAS ? "right" : "left";
  return (
    <div class="banner panel" role="alert" data-side={side} style={{ "--room": `${room[side] * 100}%` }}>
      <Problems problems={problems} most={4} />
    </div>
  );
}
