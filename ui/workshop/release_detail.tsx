import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { distinct } from "../../runtime/core/problem.ts";
import type { ProjectEntry } from "../../runtime/core/protocol/workshop.ts";
import type { Release } from "../../runtime/core/workshop/catalog.ts";
import { shortFingerprint } from "../../runtime/core/workshop/manifest.ts";
import type { VariantChoice } from "../../runtime/core/workshop/variants.ts";
import { Button } from "../controls/button.tsx";
import { Select } from "../controls/choices.tsx";
import { useLoaded } from "../controls/hooks.ts";
import { Loading, Problems } from "../controls/status.tsx";
import { ask, onNotice } from "../host/client.ts";
import { Preview, sampleDemo } from "../show/preview.tsx";
import type { Show } from "../show/show.ts";
import { playChart } from "../songs/play_chart.ts";
import { selected } from "../state/library.ts";
import { report } from "../state/notices.ts";
import { dateText } from "../text/format.ts";
import { t } from "../text/translate.ts";
import { Changes } from "./changes.tsx";
import { ReleaseActions } from "./release_actions.tsx";
import { inTurn } from "./state.ts";
import { tryRelease } from "./trial.ts";

/** What a release, or without one the draft, is called. */
export function titleOf(release: Release | undefined): string {
  if (!release) return t("Draft");
  return release.note || (release.automatic ? t("Kept draft") : shortFingerprint(release.fingerprint));
}

/** When a release was made, with its fingerprint unless that is its title. */
export function bylineOf(release: Release | undefined): string {
  if (!release) return t("The skin as it is now");
  const { fingerprint, createdMs, note, automatic } = release;
  return [dateText(createdMs), ...note || automatic ? [shortFingerprint(fingerprint)] : []].join(" · ");
}

/** A release or the draft, playing live in any of its variants, above what it changed. */
export function ReleaseDetail({ project, release }: { project: ProjectEntry; release?: Release }): VNode {
  const { id: skin, releases } = project;
  const fingerprint = release?.fingerprint;
  const [variants, setVariants] = useState<VariantChoice>({});
  const [show, setShow] = useState<Show>();
  const live = show?.problems.value ?? [];
  const [compared, setCompared] = useState<{ of?: string; since?: string }>();
  const others = releases.filter((other) => other !== release);
  const stillThere = others.some((other) => other.fingerprint === (compared?.since ?? other.fingerprint));
  const since = compared && compared.of === fingerprint && stillThere
    ? compared.since
    : releases.at(release ? releases.indexOf(release) + 1 : 0)?.fingerprint;
  const described = useLoaded(
    async () => ({
      ...await inTurn(() => ask({ type: "describeRelease", skin, fingerprint, since })),
      isDraft: !fingerprint,
    }),
    [project, fingerprint, since],
  );
  useEffect(() => onNotice(({ type }) => type === "skinChanged" && described.reload()), []);
  const { changes, groups = [], isDraft } = described.value ?? {};
  const choice = Object.fromEntries(
    groups.map(({ group, variants: all }) => [group, all.find((name) => name === variants[group]) ?? ""]),
  );
  const trial = useLoaded(
    () => tryRelease(skin, fingerprint, choice).then(() => ({})),
    [fingerprint, JSON.stringify(choice)],
  );
  const row = selected.value;
  return (
    <section class="release" aria-label={titleOf(release)}>
      <Preview
        options={() => trial.value && sampleDemo(4, { watch: !fingerprint })}
        inputs={[trial.value]}
        onShow={setShow}
      />
      <div class="stack">
        <div>
          <h2 class="ellipsis" title={fingerprint}>{titleOf(release)}</h2>
          <p class="muted ellipsis">{bylineOf(release)}</p>
        </div>
        <ReleaseActions {...{ project, release }} />
        <span class="grow" />
        {row && (
          <p class="muted small ellipsis">{t("Try it on {title}", { title: `${row.title} · ${row.difficulty}` })}</p>
        )}
        <div class="row wrap">
          {groups.map(({ group, variants: all }) => (
            <Select<string>
              key={group}
              label={t("Variant of {group}", { group })}
              value={choice[group]}
              choices={["", ...all].map((name) => [name, `${group} · ${name || t("Original")}`] as const)}
              onChange={(name) => setVariants({ ...variants, [group]: name })}
            />
          ))}
          <Button
            icon={Play}
            tone={release && "primary"}
            disabled={!row || !trial.value}
            onClick={() => tryRelease(skin, fingerprint, choice).then(() => playChart(row!), report)}
          >
            {t("Play")}
          </Button>
        </div>
      </div>
      <div class="panel stack compared">
        <div class="row">
          <h3>{t(since ? "Changes since" : "Files")}</h3>
          {others.length > 0 && (
            <Select
              label={t("Compare with")}
              value={since}
              choices={[
                ...others.map((other) =>
                  [other.fingerprint, `${titleOf(other)} · ${dateText(other.createdMs)}`] as const
                ),
                [undefined, t("Nothing: show every file")],
              ]}
              onChange={(since) => setCompared({ of: fingerprint, since })}
            />
          )}
          <span class="grow" />
          {changes && changes.length > 0 && (
            <span class="muted small">{t("{count} file|{count} files", { count: changes.length })}</span>
          )}
        </div>
        <div class="stack scroll grow" tabIndex={0} role="group" aria-label={t("Files")}>
          <Problems problems={distinct([...described.problems, ...trial.problems, ...live])} most={4} />
          {changes
            ? <Changes changes={changes} draft={isDraft ? skin : undefined} plain={!since} />
            : described.problems.length === 0 && <Loading />}
        </div>
      </div>
    </section>
  );
}
