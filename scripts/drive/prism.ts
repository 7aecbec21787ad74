import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { HOST_ENVIRONMENT, HOST_FLAG } from "../../runtime/bin/host_start.mjs";

/** The checkout. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A game that is waiting for a browser. */
export interface Served extends AsyncDisposable {
  readonly url: string;
  readonly pid: number;
  stop(signal?: Deno.Signal): Promise<void>;
}

/** Starts `prism` as its task does, in a data folder and on it. */
export function spawnPrism(
  dataDir: string,
  args: readonly string[],
  env: Record<string, string> = {},
): Deno.ChildProcess {
  const flags = ["--quiet", "-A", HOST_FLAG, "--config", join(ROOT, "deno.json")];
  return new Deno.Command(Deno.execPath(), {
    args: ["run", ...flags, join(ROOT, "runtime/host/main.ts"), ...args],
    cwd: dataDir,
    env: { PRISM_DATA_DIR: dataDir, PRISM_SKINS_DIR: "", NO_COLOR: "1", ...HOST_ENVIRONMENT, ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Runs `prism play --no-window` until it is stopped or disposed of. */
export async function serveGame(dataDir: string, args: readonly string[] = [], env = {}): Promise<Served> {
  const child = spawnPrism(dataDir, ["play", "--no-window", ...args], env);
  const stderr = new Response(child.stderr).text();
  const { value } = await child.stdout.pipeThrough(new TextDecoderStream()).getReader().read();
  if (!value) throw new Error(await stderr);
  let running = true;
  const ended = child.status.then(() => running = false);
  async function stop(signal: Deno.Signal = "SIGTERM"): Promise<void> {
    if (running) child.kill(signal);
    await ended;
  }
  return { url: value.trim(), pid: child.pid, stop, [Symbol.asyncDispose]: () => stop() };
}

/** A temporary folder, removed when it is disposed of. */
export function tempFolder(): Disposable & { readonly path: string } {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "prism-" }));
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
