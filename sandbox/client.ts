import pLimit from "p-limit";
import * as v from "valibot";
import type { Layers } from "../runtime/core/playfield/resolve.ts";
import type { PlayfieldSpec } from "../runtime/core/playfield/spec.ts";
import { ProblemSchema } from "../runtime/core/problem.ts";
import type { GameEvent } from "../runtime/core/scripts/events.ts";
import { ManifestSchema } from "../runtime/core/scripts/manifest.ts";
import { type Output, OutputSchema } from "../runtime/core/scripts/output.ts";
import { SandboxFailure, SandboxProcess } from "./process.ts";
import {
  PERMISSION_KEYS,
  type ScriptSource,
  type SetupInput,
  type Task,
  workerKey,
  type WorkerName,
} from "./protocol.ts";

export { SandboxFailure };

const DEADLINE_MS = 1000;
/** Compiling is trusted work that grows with the source, so it adds to the deadline. */
const COMPILE_MS_PER_CHARACTER = 0.01;
const START_DEADLINE_MS = 20_000;

const DescriptionSchema = v.object({
  manifest: v.optional(ManifestSchema),
  problems: v.pipe(v.array(ProblemSchema), v.maxLength(64)),
});

/** A script's manifest, or why it has none. */
export type Description = v.InferOutput<typeof DescriptionSchema>;

/** A script that has been set up: where it runs, and what it may send. */
interface Running {
  readonly worker: WorkerName;
  readonly schema: v.GenericSchema<Output>;
}

/** The host does not rely on the Worker to enforce what a script may change. */
function outputSchemaFor({ permissions }: WorkerName, { kind }: ScriptSource): v.GenericSchema<Output> {
  return v.pipe(
    OutputSchema,
    v.check(({ stage }) => stage.length === 0 || permissions.includes("stage")),
    v.check(({ patches, playfield, elements }) =>
      kind !== "mod" || Object.keys({ ...patches, ...playfield, ...elements }).length === 0
    ),
  );
}

/**
 * The host's side of the sandbox. Scripts run strictly one at a time, so when the process hangs or dies the request under
 * way names the culprit: it rejects with a {@link SandboxFailure}, and the next one gets a new process.
 */
export class Sandbox implements AsyncDisposable {
  readonly #bootstrap: Promise<string>;
  readonly #workers = new Set<string>();
  readonly #instances = new Map<string, Running>();
  readonly #inTurn = pLimit(1);
  #process: SandboxProcess | undefined;
  #closed = false;

  /** `bootstrap` is the folder of the bundled `supervisor.js` and `worker.js`. */
  constructor(bootstrap: Promise<string>) {
    this.#bootstrap = bootstrap;
  }

  /** Starts Workers side by side, ahead of their first use. For none, it starts no process. */
  warm(workers: readonly WorkerName[]): Promise<unknown> {
    return workers.length > 0 ? this.#inTurn(() => this.#ready(workers)) : this.#bootstrap;
  }

  /** Reads a script's manifest, in a Worker with no permission. */
  describe(worker: string, script: ScriptSource): Promise<Description> {
    return this.#inTurn(() =>
      this.#run({ name: worker, permissions: [] }, { type: "describe", script }, DescriptionSchema)
    );
  }

  /** Runs a script's `setup` in a fresh context, kept under the name `instance` if it listens to any event. */
  setup(worker: WorkerName, instance: string, script: ScriptSource, input: SetupInput): Promise<Output> {
    return this.#inTurn(async () => {
      const schema = outputSchemaFor(worker, script);
      const output = await this.#run(worker, { type: "setup", instance, script, input }, schema);
      if (output.listens.length > 0) this.#instances.set(instance, { worker, schema });
      return output;
    });
  }

  /** Gives events to an instance. It yields nothing if the instance was lost with an earlier process. */
  step(instance: string, events: readonly GameEvent[], layers?: Layers<PlayfieldSpec>): Promise<Output | undefined> {
    return this.#inTurn(async () => {
      const running = this.#running(instance);
      return running && await this.#run(running.worker, { type: "step", instance, events, layers }, running.schema);
    });
  }

  /** Frees an instance. */
  async drop(instance: string): Promise<void> {
    await this.#inTurn(async () => {
      const running = this.#running(instance);
      this.#instances.delete(instance);
      if (running) await this.#run(running.worker, { type: "drop", instance }, v.null());
    }).catch(() => {});
  }

  /** Ends the process. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#closed = true;
    this.#process?.kill();
    await this.#inTurn(() => this.#process?.exited);
  }

  #running(instance: string): Running | undefined {
    return this.#process?.alive ? this.#instances.get(instance) : undefined;
  }

  async #ready(workers: readonly WorkerName[]): Promise<SandboxProcess> {
    if (!this.#process?.alive) {
      const [bootstrap] = await Promise.all([this.#bootstrap, this.#process?.exited]);
      if (this.#closed) throw new SandboxFailure("Crashed", "was interrupted");
      this.#process = new SandboxProcess(bootstrap, Object.values(PERMISSION_KEYS));
      this.#workers.clear();
      this.#instances.clear();
    }
    const start = workers.filter((worker) =>
      !this.#workers.has(workerKey(worker)) && this.#workers.add(workerKey(worker))
    );
    if (start.length > 0) await this.#process.ask({ start }, START_DEADLINE_MS);
    return this.#process;
  }

  async #run<T>(worker: WorkerName, task: Task, schema: v.GenericSchema<T>): Promise<T> {
    const process = await this.#ready([worker]);
    const compileMs = "script" in task ? task.script.source.length * COMPILE_MS_PER_CHARACTER : 0;
    const line = await process.ask({ worker, task }, DEADLINE_MS + compileMs);
    const reply = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line, { abortEarly: true });
    if (reply.success) return reply.output;
    process.kill();
    throw new SandboxFailure("BadReply", "sent a message that it may not send");
  }
}
