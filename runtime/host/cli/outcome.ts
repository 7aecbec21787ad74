import { formatProblem, hasError, type Problem, problemsOf } from "../../core/problem.ts";

/** What a command has to say. */
export interface Outcome {
  /** Printed with `--json`. */
  readonly json?: unknown;
  /** Printed without it. */
  readonly text?: string;
  /** Printed on stderr without `--json`. Any error among them makes the exit code 1. */
  readonly problems?: readonly Problem[];
}

/** The options that every command has. */
export interface CommonOptions {
  readonly json?: boolean;
}

/** Text from a file, without the control characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}

/** Prints a problem on stderr, as one line. */
export function printProblem(problem: Problem): void {
  const line = `${problem.severity === "warning" ? "Warning: " : ""}${formatProblem(problem)}`;
  console.error("%s", printable(line.replaceAll("\n", " ")));
}

/** Runs a command, prints its outcome or its failure, and ends the process. */
export async function conclude({ json }: CommonOptions, command: () => Promise<Outcome>): Promise<never> {
  const outcome = await command().catch((error: unknown): Outcome => {
    if (Deno.env.get("PRISM_DEBUG")) console.error(error);
    const problems = problemsOf(error);
    return { json: { ok: false, problems }, problems };
  });
  const problems = outcome.problems ?? [];
  if (json && outcome.json !== undefined) console.log(JSON.stringify(outcome.json, null, 2));
  if (!json) problems.forEach(printProblem);
  if (!json && outcome.text) console.log("%s", printable(outcome.text));
  Deno.exit(hasError(problems) ? 1 : 0);
}

/** Rows as aligned columns. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => String(row[i]).length)));
  return rows.map((row) => row.map((cell, i) => String(cell).padEnd(widths[i])).join("  ").trimEnd()).join("\n");
}
