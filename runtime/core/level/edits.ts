import { sameTheme, type Theme } from "../theme/theme.ts";
import type { ThemeKey } from "../theme/track.ts";
import { quote } from "../fields/fault.ts";
import { InputError } from "../problem.ts";
import { type Level, levelOf } from "./level.ts";

/** An id that nothing else has. */
export function newId(): string {
  return crypto.randomUUID();
}

/**
 * The level with a theme in place of the one whose id was `formerId`, or added. If its id has changed, its keys follow.
 * Throws an `InputError` when another theme has that id.
 */
export function withTheme({ themes, themeKeys }: Level, theme: Theme, formerId?: string): Level {
  const twin = themes.find(({ id }) => id === theme.id && id !== formerId);
  if (twin) throw new InputError("DuplicateId", `Cannot save ${quote(theme.name)}: ${quote(twin.name)} has its id`);
  const at = themes.findIndex(({ id }) => id === formerId);
  return levelOf({
    themes: at < 0 ? [...themes, theme] : themes.with(at, theme),
    themeKeys: themeKeys.map((key) => key.themeId === formerId ? { ...key, themeId: theme.id } : key),
  });
}

/** Whether a level has a copy of a theme, under whatever id. */
export function isInLevel({ themes }: Level, theme: Theme): boolean {
  return themes.some((own) => sameTheme(own, { ...theme, id: own.id }));
}

/** The level with a copy of a theme, last. The copy gets a new id if a theme of the level has its own. */
export function withImportedTheme(level: Level, theme: Theme): Level {
  return withTheme(level, { ...theme, id: level.themes.some(({ id }) => id === theme.id) ? newId() : theme.id });
}

/** The level without a theme, and without the keys that use it. */
export function withoutTheme({ themes, themeKeys }: Level, id: string): Level {
  return levelOf({
    themes: themes.filter((theme) => theme.id !== id),
    themeKeys: themeKeys.filter(({ themeId }) => themeId !== id),
  });
}

/** The level with a key in place of the one of the same id, or added. */
export function withKey({ themes, themeKeys }: Level, key: ThemeKey): Level {
  const at = themeKeys.findIndex(({ id }) => id === key.id);
  return levelOf({ themes, themeKeys: at < 0 ? [...themeKeys, key] : themeKeys.with(at, key) });
}

/** As {@link withKey}, for a key of a theme from outside the level, which gets a copy of it. */
export function withKeyOfImported(level: Level, key: Omit<ThemeKey, "themeId">, theme: Theme): Level {
  const imported = withImportedTheme(level, theme);
  return withKey(imported, { ...key, themeId: imported.themes.at(-1)!.id });
}

/** The level without a key. */
export function withoutKey({ themes, themeKeys }: Level, id: string): Level {
  return levelOf({ themes, themeKeys: themeKeys.filter((key) => key.id !== id) });
}
