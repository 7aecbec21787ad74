import { join } from "node:path";
import { OUT_OF_MEMORY_EXIT, type Request } from "./protocol.ts";

/** The largest reply, in characters. */
const MAX_REPLY_LENGTH = 4 * 2 ** 20;
/** Room for the syntax tree of the densest script that is within the limit on size. */
const HEAP_MEGABYTES = 256;
const V8_FLAGS = [
  `--max-old-space-size=${HEAP_MEGABYTES}`,
  "--disallow-code-generation-from-strings",
  // Each Worker would otherwise keep tens of megabytes of dead contexts.
  "--max-semi-space-size=1",
  "--optimize-for-size",
];
/** `MALLOC_ARENA_MAX` keeps glibc from holding freed memory apart for each thread. */
const ENVIRONMENT = { DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1", NO_COLOR: "1", MALLOC_ARENA_MAX: "1" };
/** Windows' own libraries may not load without `SystemRoot`. */
const INHERITED = Deno.build.os === "windows" ? { SystemRoot: Deno.env.get("SystemRoot") ?? "C:\\Windows" } : undefined;
/** When it is the host that was busy, the deadline passes with the reply waiting in the pipe. */
const GRACE_MS = 25;
const KEPT_STDERR_LENGTH = 4096;

/** The supervisor's `readline` also ends a line at these two separators, which JSON leaves as they are. */
function lineOf(request: Request): string {
  return `${JSON.stringify(request).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
}

/** Why the sandbox process gave no usable reply. The message completes "The script …". */
export class SandboxFailure extends Error {
  readonly code: "NoAnswer" | "OutOfMemory" | "Crashed" | "BadReply";

  constructor(code: SandboxFailure["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** One supervised Deno child with no rights but to read its own bootstrap. It takes one request at a time. */
export class SandboxProcess {
  /** Settles once the process is gone. */
  readonly exited: Promise<void>;
  #alive = true;
  readonly #child: Deno.ChildProcess;
  readonly #stdin: WritableStreamDefaultWriter<Uint8Array>;
  #waiting: PromiseWithResolvers<string> | undefined;
  #stderr = "";

  /** `bootstrap` is the folder that holds the bundled `supervisor.js` and `worker.js`. */
  constructor(bootstrap: string, envKeys: readonly string[]) {
    this.#child = new Deno.Command(Deno.execPath(), {
      args: [
        "run",
        ...["--no-prompt", "--no-remote", "--no-npm", "--no-config", "--no-lock", "--unstable-worker-options"],
        "--allow-read=.",
        `--allow-env=${envKeys.join()}`,
        `--v8-flags=${V8_FLAGS.join()}`,
        "supervisor.js",
      ],
      cwd: bootstrap,
      clearEnv: true,
      env: { DENO_DIR: join(bootstrap, "deno"), ...ENVIRONMENT, ...INHERITED },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#stdin = this.#child.stdin.getWriter();
    this.exited = Promise.all([this.#child.status, this.#readReplies(), this.#readStderr()]).then(async ([status]) => {
      const memory = status.code === OUT_OF_MEMORY_EXIT || /out of memory|heap limit|invalid size/i.test(this.#stderr);
      const ended = status.signal === "SIGKILL" || status.signal === "SIGTERM";
      this.kill(
        memory
          ? new SandboxFailure("OutOfMemory", `used more than ${HEAP_MEGABYTES} MB of memory`)
          : new SandboxFailure(
            "Crashed",
            ended ? "was interrupted from outside Prism" : "crashed the sandbox, as very deep nesting does",
          ),
      );
      await this.#stdin.close().catch(() => {});
    });
  }

  /** Whether it can still take a request. */
  get alive(): boolean {
    return this.#alive;
  }

  /** Sends a request. Without a reply in time, the process is killed. */
  async ask(request: Request, deadlineMs: number): Promise<string> {
    const waiting = this.#waiting = Promise.withResolvers<string>();
    const giveUp = (): void =>
      this.kill(new SandboxFailure("NoAnswer", `did not answer in ${Math.round(deadlineMs / 100) / 10} s`));
    let timer = setTimeout(() => timer = setTimeout(giveUp, GRACE_MS), deadlineMs);
    // A broken pipe means that the process is exiting, which rejects the request.
    this.#stdin.write(new TextEncoder().encode(lineOf(request))).catch(() => {});
    try {
      return await waiting.promise;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends the process, and fails the request under way. */
  kill(failure = new SandboxFailure("Crashed", "was interrupted")): void {
    this.#alive = false;
    this.#waiting?.reject(failure);
    try {
      this.#child.kill("SIGKILL");
    } catch {
      // It has already exited.
    }
  }

  async #readReplies(): Promise<void> {
    let line = "";
    for await (const chunk of this.#child.stdout.pipeThrough(new TextDecoderStream())) {
      if (!this.#alive) continue;
      line += chunk;
      if (line.length > MAX_REPLY_LENGTH) this.kill(new SandboxFailure("BadReply", "sent more than 4 MiB at once"));
      if (!chunk.endsWith("\n")) continue;
      this.#waiting?.resolve(line);
      line = "";
    }
  }

  async #readStderr(): Promise<void> {
    for await (const chunk of this.#child.stderr.pipeThrough(new TextDecoderStream())) {
      if (this.#stderr.length < KEPT_STDERR_LENGTH) this.#stderr += chunk;
    }
  }
}
