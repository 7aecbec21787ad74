import { Paintbrush, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { MAX_CHART_MS } from "../../runtime/core/chart/limits.ts";
import { EASING_NAMES } from "../../runtime/core/easing.ts";
import { isInLevel, withKey, withKeyOfImported, withoutKey } from "../../runtime/core/level/edits.ts";
import type { Level } from "../../runtime/core/level/level.ts";
import { GAME_THEMES } from "../../runtime/core/theme/game_themes.ts";
import type { Theme } from "../../runtime/core/theme/theme.ts";
import type { ThemeKey } from "../../runtime/core/theme/track.ts";
import { Button } from "../controls/button.tsx";
import { Select } from "../controls/choices.tsx";
import { NumberBox } from "../controls/number.tsx";
import type { History } from "../state/history.ts";
import { themeName } from "../text/labels.ts";
import { t } from "../text/translate.ts";

const EASINGS = { linear: "Linear", easeIn: "Ease in", easeOut: "Ease out", easeInOut: "Ease in and out" } as const;

/** The props of {@link KeyPanel}. */
export interface KeyPanelProps {
  history: History<Level>;
  themeKey: ThemeKey;
  /** Opens the skin editor with the palette of this key's time. */
  onEditSkin(): unknown;
}

/** The selected theme key. */
export function KeyPanel({ history, themeKey: key, onEditSkin }: KeyPanelProps): VNode {
  const level = history.current.value;
  const change = (part: Partial<ThemeKey>): void => history.finish(withKey(level, { ...key, ...part }));
  const themes = [...level.themes, ...GAME_THEMES.filter((theme) => !isInLevel(level, theme))];
  const choose = (theme: Theme): void =>
    level.themes.includes(theme) ? change({ themeId: theme.id }) : history.finish(withKeyOfImported(level, key, theme));
  return (
    <section class="key-panel stack" aria-label={t("Key")}>
      <div class="row">
        <h2 class="grow">{t("Key")}</h2>
        <Button
          icon={Trash2}
          tone="quiet"
          label={t("Delete the key")}
          onClick={() => history.finish(withoutKey(level, key.id))}
        />
      </div>
      <div class="row pair">
        {t("Time")}
        <NumberBox
          label={t("Time")}
          unit="ms"
          value={key.timeMs}
          range={{ min: -MAX_CHART_MS, max: MAX_CHART_MS, step: 1 }}
          onChange={(timeMs) => change({ timeMs })}
        />
      </div>
      <div class="row pair">
        {t("Theme")}
        <Select
          label={t("Theme")}
          value={String(level.themes.findIndex(({ id }) => id === key.themeId))}
          choices={themes.map((theme, i) => [
            String(i),
            level.themes.includes(theme) ? themeName(theme) : t("{name} (the game's)", { name: themeName(theme) }),
          ])}
          onChange={(i) => choose(themes[Number(i)])}
        />
      </div>
      <div class="row pair">
        {t("Blend towards it")}
        <Select
          label={t("Blend towards it")}
          value={key.easing}
          choices={EASING_NAMES.map((name) => [name, t(EASINGS[name])])}
          onChange={(easing) => change({ easing })}
        />
      </div>
      <Button icon={Paintbrush} onClick={onEditSkin}>{t("Pick the skin's colours at this key")}</Button>
    </section>
  );
}
