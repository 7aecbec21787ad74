import { signal } from "@preact/signals";
import { type Problem, problemsOf } from "../../runtime/core/problem.ts";
import { headlineOf } from "../text/refusals.ts";

const SHOWN_MS = 5000;
const MOST_SHOWN = 4;

/** A passing message. */
export interface Toast {
  readonly tone: "info" | "warning" | "error";
  readonly text: string;
  /** What an English text means, in the interface's language. */
  readonly headline?: string;
  /** It replaces an earlier message on the same topic, and goes soon. */
  readonly topic?: string;
  readonly action?: { readonly label: string; run(): unknown };
}

/** The messages on screen, oldest first. */
export const toasts = signal<readonly Toast[]>([]);

/** Takes a message away. */
export function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

/** Shows a message. An error, or one that offers something, stays longer. */
export function notify(toast: Toast): void {
  const others = toasts.peek().filter(({ topic, text }) => (topic ?? text) !== (toast.topic ?? toast.text));
  toasts.value = [...others, toast].slice(-MOST_SHOWN);
  setTimeout(() => dismiss(toast), SHOWN_MS * (toast.action || toast.tone === "error" ? 3 : toast.topic ? 0.3 : 1));
}

/** Shows problems. */
export function announce(problems: readonly Problem[]): void {
  for (const problem of problems) {
    notify({ tone: problem.severity, text: problem.message, headline: headlineOf(problem) });
  }
}

/** Shows what went wrong. */
export function report(error: unknown): void {
  announce(problemsOf(error));
}
