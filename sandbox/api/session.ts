import type { Checking } from "../../runtime/core/fields/check.ts";
import { type Fault, isRecord, nearMiss, quote, suggest } from "../../runtime/core/fields/fault.ts";
import type { Layers } from "../../runtime/core/playfield/resolve.ts";
import type { PlayfieldSpec } from "../../runtime/core/playfield/spec.ts";
import { formatProblem, type Place, type Problem } from "../../runtime/core/problem.ts";
import { foldName } from "../../runtime/core/archive/entry_name.ts";
import type { EventName, GameEvent } from "../../runtime/core/scripts/events.ts";
import { type Manifest, type Permission, SCRIPT_KINDS, type ScriptKind } from "../../runtime/core/scripts/manifest.ts";
import { emptyOutput, type Output, OUTPUT_LIMITS } from "../../runtime/core/scripts/output.ts";
import type { SetupInput } from "../protocol.ts";
import type { Clue, Locator } from "../script/locator.ts";

/** API functions by name. Their arguments are whatever the script gave. */
export type Calls = Record<string, (...args: unknown[]) => unknown>;

/** How many `hud` and `stage` changes a script earns per millisecond of song, up to `OUTPUT_LIMITS.operations`. */
const OPERATIONS_PER_MS = 4;

// The script's frame lies under the checks' own.
Error.stackTraceLimit = 40;

/** A call that is refused. It is thrown again inside the script, under the same name. */
export class Refusal extends Error {
  readonly key: string | undefined;

  constructor(code: string, message: string, key?: string) {
    super(message);
    this.name = code;
    this.key = key;
  }
}

/** What the API knows of one running script, and what it has produced since the last flush. */
export class Session {
  readonly kind: ScriptKind;
  readonly granted: readonly Permission[];
  phase: "load" | "setup" | "play" = "load";
  /** The API call under way. */
  call = "";
  /** How much of the song has passed since the first event. */
  songMs = 0;
  output: Output = emptyOutput();
  /** Set once the script has declared itself. */
  manifest!: Manifest;
  /** Set from `setup` on. */
  input!: SetupInput;
  layers!: Layers<PlayfieldSpec>;
  locator: Locator | undefined;
  lastRefusal: Refusal | undefined;
  /** The stacks at which the script was defined, and at which it first listened to each event. */
  definedAt = "";
  readonly listensAt = new Map<EventName, string>();
  /** Checks that need all of `setup` to have run. */
  readonly afterSetup: (() => void)[] = [];

  readonly #reported = new Set<string>();
  #files: ReadonlySet<string> = new Set();
  #event: GameEvent | undefined;
  #allowance: number = OUTPUT_LIMITS.operations;
  #nextId = 1;

  /** Throws at the first fault. */
  readonly strict: Checking = { onFault: (fault) => this.refuse(fault.code, fault.message, fault.key) };
  /** Reports each fault and goes on. */
  readonly lenient: Checking = { onFault: (fault) => this.note(fault) };

  constructor(kind: ScriptKind, granted: readonly Permission[]) {
    this.kind = kind;
    this.granted = granted;
  }

  /** Opens the setup phase. */
  begin(input: SetupInput): void {
    this.phase = "setup";
    this.input = input;
    this.layers = input.layers;
    this.#files = new Set(input.files?.map(foldName));
  }

  /** Notes which event the script is about to handle. */
  handle(event: GameEvent | undefined): GameEvent | undefined {
    if (!event) return undefined;
    const passedMs = Math.max(0, event.data.timeMs - (this.#event ?? event).data.timeMs);
    this.songMs += passedMs;
    this.#allowance = Math.min(OUTPUT_LIMITS.operations, this.#allowance + passedMs * OPERATIONS_PER_MS);
    return this.#event = event;
  }

  /** The part of the script that is running, for faults that have no stack. */
  running(): { name: string; place: Place } {
    const event = this.#event?.name;
    const name = event ? `the "${event}" handler` : this.phase === "load" ? "the top level" : "setup";
    const stack = event ? this.listensAt.get(event) ?? "" : this.definedAt;
    return {
      name,
      place: this.place(stack, { key: "setup" }) ?? { file: SCRIPT_KINDS[this.kind].file, line: 1, column: 1 },
    };
  }

  /** Where a stack is in the script. */
  place(stack: string, clue?: Clue): Place | undefined {
    return this.locator?.locate(stack, clue);
  }

  /** Refuses the call under way. */
  refuse(code: string, message: string, key?: string): never {
    throw new Refusal(code, `${this.call}: ${message}`, key);
  }

  /** Reports a fault of a call, by default the one under way, without refusing it. */
  note(fault: Fault, call = this.call, stack = new Error().stack!): void {
    if (this.output.problems.length >= OUTPUT_LIMITS.problems) return;
    const place = this.place(stack, fault) ?? this.running().place;
    const severity = fault.mild ? "warning" : "error";
    this.report({ severity, code: fault.code, message: `${call}: ${fault.message}`, ...place });
  }

  /** Runs one part of a declaration. If it is refused, that is reported and `otherwise` lets the next parts be read. */
  attempt<T>(read: () => T, otherwise: T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const place = this.place(error.stack!, error) ?? this.running().place;
      this.report({ severity: "error", code: error.name, message: error.message, ...place });
      return otherwise;
    }
  }

  /** Reports a problem once. */
  report(problem: Problem): void {
    const line = formatProblem(problem);
    if (this.#reported.has(line) || this.#reported.size >= OUTPUT_LIMITS.problems) return;
    this.#reported.add(line);
    this.output.problems.push({ ...problem, message: problem.message.slice(0, 1000) });
  }

  /** Leaves the script out, for this reason. */
  stop(problem: Problem): void {
    if (!this.output.stopped) this.output.problems.push({ ...problem, message: problem.message.slice(0, 1000) });
    this.output.stopped = true;
  }

  /** Refuses a call made before `setup`, or, with `"setup"`, outside it. */
  requirePhase(only?: "setup"): void {
    if (this.phase === "load" || (only && this.phase !== only)) this.refuse("WrongPhase", "call it inside setup()");
  }

  /** The argument, which must be an object, and have no keys but `allowed` when they are given. */
  object(value: unknown, allowed?: readonly string[]): Record<string, unknown> {
    if (!isRecord(value)) this.refuse("InvalidValue", `it was given ${quote(value ?? undefined)}: pass an object`);
    const stray = allowed && Object.keys(value).find((key) => !allowed.includes(key));
    if (stray !== undefined) {
      this.refuse("UnknownField", `unknown field ${quote(stray)}: ${suggest(stray, allowed!)}`, stray);
    }
    return value;
  }

  /** Whether the script's folder is known to hold that path. */
  hasFile(path: string): boolean {
    return this.#files.has(foldName(path));
  }

  /** The fault of a path that is not in the script's folder. */
  missingFile(name: string, path: string): Fault | undefined {
    if (!this.input.files || this.hasFile(path)) return undefined;
    const fix = nearMiss(path, this.input.files) ?? "add it, or correct the path";
    return { code: "MissingFile", message: `${name} ${quote(path)} is not in the folder: ${fix}`, key: name, path };
  }

  /** Pays for one `hud` or `stage` change. A script that floods the page is left out. */
  spend(): void {
    const { hud, stage } = this.output;
    if (--this.#allowance >= 0 && hud.length + stage.length < OUTPUT_LIMITS.operations) return;
    const message = `${this.call}: more than ${OPERATIONS_PER_MS * 1000} changes a second: use bindings and triggers`;
    this.output.hud = [];
    this.output.stage = [];
    this.stop({ severity: "error", code: "LimitExceeded", message, ...this.place(new Error().stack!) });
    throw new Refusal("LimitExceeded", message);
  }

  /** A new id for a node or an item. */
  newId(): number {
    return this.#nextId++;
  }

  /** Hands over what has been produced. */
  flush(): Output {
    const output = { ...this.output, listens: this.output.stopped ? [] : [...this.listensAt.keys()] };
    this.output = { ...emptyOutput(), stopped: output.stopped };
    return output;
  }
}

/** The id behind a handle that a script passes back. */
export function handleId(value: unknown): unknown {
  return isRecord(value) ? value.$handle : undefined;
}
