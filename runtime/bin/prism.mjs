#!/usr/bin/env node
// The `prism` command of an npm installation: it runs the game with the Deno that npm installed beside it.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { HOST_ENVIRONMENT, HOST_FLAG } from "./host_start.mjs";

const { platform, arch, argv, env } = process;
const engine = `@deno/${platform}-${arch}${platform === "linux" ? "-glibc" : ""}`;

/** @param {string} cause */
function fail(cause) {
  console.error(`Cannot start Prism: ${cause}`);
  process.exit(1);
}

function findDeno() {
  try {
    return createRequire(import.meta.url).resolve(`${engine}/deno${platform === "win32" ? ".exe" : ""}`);
  } catch {
    return fail(`${engine} is not installed. Install Prism again, without --omit=optional`);
  }
}

const [config, main] = ["../../deno.json", "../host/main.ts"].map((path) =>
  fileURLToPath(new URL(path, import.meta.url))
);
const flags = ["--quiet", "-A", "--frozen", HOST_FLAG, "--config", config];
const game = spawn(findDeno(), ["run", ...flags, main, ...argv.slice(2)], {
  stdio: "inherit",
  env: { ...env, DENO_NO_PACKAGE_JSON: "1", DENO_NO_UPDATE_CHECK: "1", ...HOST_ENVIRONMENT },
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => game.kill(signal));
game.on("error", ({ message }) => fail(message));
game.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
