import { signal } from "@preact/signals";
import pLimit from "p-limit";
import type { Request, Results } from "../../runtime/core/protocol/messages.ts";
import type { Changed, Overview } from "../../runtime/core/protocol/workshop.ts";
import { ask } from "../host/client.ts";
import { announce } from "../state/notices.ts";

type Changing = { [T in keyof Results]: Results[T] extends Changed<unknown> ? T : never }[keyof Results];

/** The workshop, as of the last reading or change. */
export const overview = signal<Overview | undefined>(undefined);

/** The part of the page that is in view. */
export const tab = signal<"assets" | "bundles" | "releases">("assets");

/** The names of the assets that are ticked. */
export const ticked = signal<readonly string[]>([]);

/** The name of the bundle in view; the first when there is no such bundle. */
export const viewedBundle = signal("");

/** The id of the skin in view; the first when there is no such skin. */
export const viewedSkin = signal("");

/** The fingerprint of the release in view; the draft when there is no such release. */
export const viewedRelease = signal<string | undefined>(undefined);

/** How many changes are under way. */
export const pending = signal(0);

/** Runs a request after every earlier one of the page is answered, since the workshop's lock keeps no order. */
export const inTurn = pLimit(1);

/** Makes a change, and shows the workshop as it then is. A refusal is thrown. */
export async function change<R extends Extract<Request, { type: Changing }>>(
  request: R,
): Promise<Results[R["type"]]["value"]> {
  pending.value++;
  try {
    const changed = await inTurn(() => ask(request));
    overview.value = changed.overview;
    announce(changed.warnings);
    return changed.value;
  } finally {
    pending.value--;
  }
}
