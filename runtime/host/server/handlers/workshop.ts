import type { Changed, WorkshopResults } from "../../../core/protocol/workshop.ts";
import { cloneSkin } from "../../packages/clone.ts";
import type { FolderPackage } from "../../packages/package.ts";
import { createSkin } from "../../packages/starter.ts";
import { withVariants } from "../../packages/variants.ts";
import { addImages, removeAssets, revertAssets } from "../../workshop/assets.ts";
import { attachBundle, detachBundle } from "../../workshop/attach.ts";
import { changeBundle, createBundle, removeBundle, removeVariant, setVariant } from "../../workshop/bundles.ts";
import { type NewImage, readImageFile } from "../../workshop/image_files.ts";
import { withWorkshop } from "../../workshop/open.ts";
import { overviewOf } from "../../workshop/overview.ts";
import { createRelease, installRelease, removeRelease, skinOf } from "../../workshop/releases.ts";
import { restoreRelease } from "../../workshop/restore.ts";
import type { Workshop } from "../../workshop/store.ts";
import type { Game } from "../game.ts";
import { pathOf, revealFolder } from "./disk.ts";
import type { Handlers } from "./handler.ts";

/** Answers one page's Workshop. A release that it is trying is let go of when `closed` aborts. */
export function workshopHandlers(game: Game, closed: AbortSignal): Handlers<keyof WorkshopResults> {
  const { folders } = game.host;
  const held: NewImage[] = [];
  let trial: { readonly skin: FolderPackage; readonly before: FolderPackage | undefined } | undefined;
  /** A release is not put on trial if the trial was ended while it was being read. */
  let trialsEnded = 0;

  async function changed<T>(action: (workshop: Workshop) => T | Promise<T>): Promise<Changed<T>> {
    const { value, warnings } = await withWorkshop(folders, async (workshop) => ({
      value: await action(workshop),
      overview: await overviewOf(workshop),
    }));
    return { ...value, warnings };
  }

  const done = (action: (workshop: Workshop) => unknown): Promise<Changed> =>
    changed(async (workshop) => void await action(workshop));

  function giveSkinBack(): void {
    if (trial && game.skin === trial.skin) game.skin = trial.before;
    trial = undefined;
  }

  function endTrial(): void {
    trialsEnded++;
    giveSkinBack();
  }

  closed.addEventListener("abort", endTrial);
  return {
    readWorkshop: () => done(() => {}),
    holdImage: async ({ path }) => void held.push(await readImageFile(pathOf(path))),
    addHeldImages() {
      const images = held.splice(0);
      return changed(async (workshop) => {
        const added = await addImages(workshop, images);
        return { names: added.map(({ name }) => name), retouched: added.flatMap(({ retouched }) => retouched) };
      });
    },
    revertAssets: ({ names }) => done((workshop) => revertAssets(workshop, names)),
    removeAssets: ({ names }) => done((workshop) => removeAssets(workshop, names)),
    createBundle: ({ name, assets }) => done((workshop) => createBundle(workshop, name, assets)),
    changeBundle: ({ name, ...change }) => done((workshop) => changeBundle(workshop, name, change)),
    removeBundle: ({ name }) => done((workshop) => removeBundle(workshop, name)),
    setVariant: ({ bundle, name, recipe }) => done((workshop) => setVariant(workshop, bundle, name, recipe)),
    removeVariant: ({ bundle, name }) => done((workshop) => removeVariant(workshop, bundle, name)),
    attachBundle: (request) => done((workshop) => attachBundle(workshop, request)),
    detachBundle: (request) => done((workshop) => detachBundle(workshop, request)),
    createDraft: ({ id, original }) =>
      done(() => original === undefined ? createSkin(folders, id) : cloneSkin(game.host, original, id)),
    async openDraftFolder({ skin }) {
      await revealFolder((await withWorkshop(folders, (workshop) => skinOf(workshop, skin))).value.dir);
    },
    createRelease: ({ skin, note }) =>
      changed(async (workshop) => {
        const { release: { fingerprint }, created } = await createRelease(workshop, skin, note);
        return { fingerprint, created };
      }),
    restoreRelease: ({ skin, fingerprint }) => changed((workshop) => restoreRelease(workshop, skin, fingerprint)),
    installRelease: ({ skin, fingerprint }) => changed((workshop) => installRelease(workshop, skin, fingerprint)),
    removeRelease: ({ skin, fingerprint }) => done((workshop) => removeRelease(workshop, skin, fingerprint)),
    async exportRelease({ skin, fingerprint, dir }) {
      const { exportSkin } = await import("../../packages/transfer.ts");
      return await changed(async (workshop) =>
        exportSkin(folders, (await skinOf(workshop, skin, fingerprint)).dir, pathOf(dir))
      );
    },
    async describeRelease(request) {
      const { describeRelease } = await import("../../workshop/changes.ts");
      return (await withWorkshop(folders, (workshop) => describeRelease(workshop, request))).value;
    },
    tryRelease({ skin: id, fingerprint, variants }) {
      const endedBefore = trialsEnded;
      return done(async (workshop) => {
        const skin = withVariants(await skinOf(workshop, id, fingerprint), variants);
        if (closed.aborted || trialsEnded !== endedBefore) return;
        giveSkinBack();
        trial = { skin, before: game.skin };
        game.skin = skin;
      });
    },
    endTrial,
  };
}
