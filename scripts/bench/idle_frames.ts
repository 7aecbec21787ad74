import type { Page } from "playwright-core";
import { type HeapNode, sampleHeap } from "./meter.ts";

const WATCHED_MS = 10_000;

/** What Prism's own code allocates in a page's frames. */
export interface OwnAllocation {
  readonly frames: number;
  readonly allocatingFrames: number;
  readonly bytes: number;
}

function isThree({ callFrame }: HeapNode): boolean {
  return callFrame.functionName.split(".").at(-1) === "render";
}

function reachesThree(node: HeapNode): boolean {
  return isThree(node) || node.children.some(reachesThree);
}

/** The ids of a node and of those under it, each with whether it is outside three.js. */
function ownership(node: HeapNode, underThree = false): [id: number, isOwn: boolean][] {
  const inThree = underThree || isThree(node);
  return [[node.id, !inThree], ...node.children.flatMap((child) => ownership(child, inThree))];
}

/** Records every allocation of a metered page, and counts those made in its frame callback but outside three.js. */
export async function ownAllocation(page: Page): Promise<OwnAllocation> {
  // No object is smaller than several such intervals, so none goes unsampled.
  const { head, samples, frames } = await sampleHeap(page, 1, WATCHED_MS);
  const own = new Map(head.children.filter(reachesThree).flatMap((node) => ownership(node)));
  if (own.size === 0) throw new Error("The allocation profile shows no frame");
  const outsideThree = samples.filter(({ nodeId }) => own.get(nodeId) !== false).sort((a, b) => a.ordinal - b.ordinal);
  const isOwn = outsideThree.map(({ nodeId }) => own.has(nodeId));
  return {
    frames,
    // The browser allocates each frame's timestamp, so each run of our allocations is one frame.
    allocatingFrames: isOwn.filter((is, index) => is && !isOwn[index - 1]).length,
    bytes: outsideThree.reduce((sum, { size }, index) => isOwn[index] ? sum + size : sum, 0),
  };
}
