import { FolderPlus, Library, Search, SearchX, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../runtime/core/clamp.ts";
import { SORT_KEYS, type SortKey } from "../../runtime/core/library/search.ts";
import { Button } from "../controls/button.tsx";
import { Select } from "../controls/choices.tsx";
import { inControl, useKeys } from "../controls/hooks.ts";
import { FileButton } from "../controls/pickers.tsx";
import { Empty } from "../controls/status.tsx";
import { importFile } from "../shell/imports.ts";
import { found, library, query, scan, scanOnce, select, selected, selectedIndex } from "../state/library.ts";
import { prefer, preferences } from "../state/preferences.ts";
import { type Message, t } from "../text/translate.ts";
import { ChartList, LIST_ID, rowId } from "./chart_list.tsx";
import { ChartPanel } from "./chart_panel.tsx";
import { LibraryDialog } from "./library_dialog.tsx";
import { playChart } from "./play_chart.ts";

const SORT_NAMES: Record<SortKey, Message> = {
  ...{ title: "Title", artist: "Artist", pack: "Pack", added: "Newest" },
  ...{ stars: "Difficulty", bpm: "BPM", length: "Length" },
};
const MOVES: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

function ScanStatus(): VNode | null {
  const progress = scan.value;
  if (!progress) return null;
  return (
    <span class="row small muted">
      {t("Scanning")}
      <progress aria-label={t("Scanning")} value={progress.done} max={Math.max(1, progress.total)} />
    </span>
  );
}

/** The list of charts, and the selected one. Typing searches, the arrows choose, and Enter plays. */
export function SongSelect(): VNode {
  const search = useRef<HTMLInputElement>(null);
  const [managing, setManaging] = useState(false);
  const row = selected.value;
  const { length } = found.value;
  useLayoutEffect(() => (search.current!.focus(), scanOnce()), []);
  useKeys((event) => {
    const { key, ctrlKey, altKey, metaKey } = event;
    const own = event.target !== search.current;
    if (own && inControl(event, key === "Enter" || key === " " ? "button, select, input" : "select, input")) return;
    const row = selected.peek();
    const rows = found.peek();
    if (key in MOVES) select(rows[clamp(selectedIndex.peek() + MOVES[key], 0, rows.length - 1)]);
    else if (key === "F2") select(rows[Math.floor(Math.random() * rows.length)]);
    else if (key === "Enter" && row && !event.repeat) playChart(row, ctrlKey || metaKey);
    else if (key === "Escape") query.value = "";
    else return void (key.length === 1 && !ctrlKey && !altKey && !metaKey && search.current!.focus());
    return true;
  });
  /** After a click on a button, Enter still plays. A click made with the keyboard has no `detail`. */
  function refocus({ detail, target }: MouseEvent): void {
    if (detail > 0 && !(target as Element).closest("dialog, select, input")) search.current?.focus();
  }
  return (
    <main class="songs" onClick={refocus}>
      {row ? <ChartPanel row={row} /> : <h1 class="muted">{t("No chart selected")}</h1>}
      <section class="stack" aria-label={t("Songs")}>
        <div class="row">
          <label class="search grow">
            <Search aria-hidden />
            <input
              ref={search}
              class="input"
              role="combobox"
              aria-label={t("Search")}
              aria-expanded={length > 0}
              aria-controls={LIST_ID}
              aria-activedescendant={row && rowId(selectedIndex.value)}
              placeholder={t("Search, or filter: keys=7 stars>4")}
              spellcheck={false}
              value={query.value}
              onInput={({ currentTarget }) => query.value = currentTarget.value}
            />
          </label>
          <Select
            label={t("Sort by")}
            value={preferences.value.sort}
            choices={SORT_KEYS.map((key) => [key, t(SORT_NAMES[key])])}
            onChange={(sort) => (select(row), prefer({ sort }))}
          />
        </div>
        {length > 0 ? <ChartList /> : <Empty icon={SearchX}>{t("No chart matches")}</Empty>}
        <div class="row">
          <span class="muted small grow">{t("{count} chart|{count} charts", { count: length })}</span>
          <ScanStatus />
          <FileButton icon={Upload} accept=".osz,.qp,.zip,.osr" multiple onFile={importFile}>{t("Import")}</FileButton>
          <Button icon={library.value.folders.length > 0 ? Library : FolderPlus} onClick={() => setManaging(true)}>
            {t(library.value.folders.length > 0 ? "Library" : "Add your songs")}
          </Button>
        </div>
      </section>
      {managing && <LibraryDialog onClose={() => setManaging(false)} />}
    </main>
  );
}
