import { CircleAlert, LoaderCircle, type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { formatProblem, type Problem } from "../../runtime/core/problem.ts";
import { headlineOf } from "../text/refusals.ts";
import { t } from "../text/translate.ts";

/** A message. Under a headline in the interface's language, it is the detail in English. */
export function Wording({ headline, children }: { headline?: string; children: ComponentChildren }): VNode {
  return (
    <span class="grow">
      {headline}
      {headline ? <span class="detail muted small" lang="en">{children}</span> : children}
    </span>
  );
}

/** Problems, one a line, each with its place. Past `most`, they are only counted. */
export function Problems({ problems, most = 50 }: { problems: readonly Problem[]; most?: number }): VNode | null {
  if (problems.length === 0) return null;
  return (
    <ul class="problems">
      {problems.slice(0, most).map((problem, i) => (
        <li key={i} class={problem.severity}>
          {problem.severity === "error" ? <CircleAlert aria-hidden /> : <TriangleAlert aria-hidden />}
          <Wording headline={headlineOf(problem)}>
            {problem.file ? <code>{formatProblem(problem)}</code> : problem.message}
          </Wording>
        </li>
      ))}
      {problems.length > most && <li>{t("and {count} more", { count: problems.length - most })}</li>}
    </ul>
  );
}

/** What stands where there is nothing to list. */
export function Empty({ icon: Icon, children }: { icon: LucideIcon; children: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <Icon aria-hidden />
      {children}
    </div>
  );
}

/** What stands where something is on its way. It shows only if that takes a while. */
export function Loading(): VNode {
  return (
    <div class="empty loading" role="status" aria-label={t("Loading")}>
      <LoaderCircle aria-hidden />
    </div>
  );
}
