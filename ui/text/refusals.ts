import { IMAGE_LIMITS } from "../../runtime/core/image_limits.ts";
import type { Problem } from "../../runtime/core/problem.ts";
import { CONFIG_LIMITS } from "../../runtime/core/settings/skin_config.ts";
import { SKIN_LIMITS } from "../../runtime/core/skin_zip/rules.ts";
import { FRENCH_PROBLEMS } from "./french_problems.ts";
import { language } from "./translate.ts";

/** A problem whose message may be in French already. */
type Told = Problem & { readonly inFrench?: true };

/** In French, what a problem of the host means. Its English message, which has the names and figures, goes below. */
export function headlineOf({ code, file, line, inFrench }: Told): string | undefined {
  const isInSource = line !== undefined && file?.endsWith(".ts");
  if (language.value !== "fr" || inFrench || isInSource) return undefined;
  return Object.hasOwn(FRENCH_PROBLEMS, code) ? FRENCH_PROBLEMS[code] : undefined;
}

/** Why something failed, for the middle of a sentence in the interface's language. */
export function causeOf(problem: Problem): string {
  const headline = headlineOf(problem)?.replace(/^./, (letter) => letter.toLowerCase());
  return headline ? `${headline} (${problem.message})` : problem.message;
}

type Causes = Readonly<Record<string, string>>;

function imageCauses(maxBytes: number): Causes {
  return {
    BadImage: `il faut une image PNG, JPEG ou WebP intacte, d'au plus ${IMAGE_LIMITS.maxSide} px de côté`,
    FileTooLarge: `le fichier dépasse ${maxBytes / 2 ** 20} Mio`,
  };
}

/** The host writes English. In French, the causes that an action foresees are told anew, and others quoted. */
function refusalOf(action: string, causes: Causes): (problem: Problem) => Told {
  const known = new Map(Object.entries(causes));
  return (problem) =>
    language.value === "fr"
      ? { ...problem, message: `${action} : ${known.get(problem.code) ?? causeOf(problem)}`, inFrench: true }
      : problem;
}

/** Why a level or a skin's customisation was not saved, in the interface's language. */
export const saveRefusal = refusalOf("Enregistrement impossible", {
  LimitExceeded: `${CONFIG_LIMITS.skins} skins sont déjà personnalisés ; réinitialisez-en un`,
});

/** Why a theme did not go to the library, in the interface's language. */
export const exportRefusal = refusalOf("Export impossible", {
  ThemeExists: "un thème de la bibliothèque a le même ID",
});

/** Why the skin editor did not take an image, in the interface's language. */
export const importRefusal = refusalOf("Import impossible", {
  ...imageCauses(IMAGE_LIMITS.maxBytes),
  LimitExceeded:
    `un skin accepte ${CONFIG_LIMITS.images} images ; supprimez du dossier de données celles qui ne servent plus`,
});

/** Why the workshop did not take an image, in the interface's language. */
export function assetRefusal(problem: Problem): Told {
  const action = problem.file ? `Impossible d'ajouter « ${problem.file} »` : "Ajout impossible";
  return refusalOf(action, imageCauses(SKIN_LIMITS.fileBytes))(problem);
}
