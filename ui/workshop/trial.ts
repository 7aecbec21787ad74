import { effect } from "@preact/signals";
import type { VariantChoice } from "../../runtime/core/workshop/variants.ts";
import { ask } from "../host/client.ts";
import { announce } from "../state/notices.ts";
import { goTo, screen } from "../state/screen.ts";
import { inTurn } from "./state.ts";

let watching = false;

/** Ends the trial when the player leaves the page other than to play. A play that ends leads back to the page. */
function watchScreen(): void {
  let played = false;
  watching = true;
  const stop = effect(() => {
    const { name } = screen.value;
    if (name === "game" || name === "results") played = true;
    else if (name === "workshop") played = false;
    else if (name === "songs" && played) goTo("workshop");
    else {
      watching = false;
      // Out of turn, so that the next screen never meets the release.
      ask({ type: "endTrial" }).catch(() => {});
      queueMicrotask(stop);
    }
  });
}

/** Makes previews and plays use a release, or a draft, for as long as the player stays with the Workshop. */
export function tryRelease(
  skin: string,
  fingerprint: string | undefined,
  variants: VariantChoice,
): Promise<void> {
  if (screen.peek().name === "workshop" && !watching) watchScreen();
  return inTurn(async () => {
    if (watching) announce((await ask({ type: "tryRelease", skin, fingerprint, variants })).warnings);
  });
}
