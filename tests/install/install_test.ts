import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { HOST_ENVIRONMENT, HOST_FLAG } from "../../runtime/bin/host_start.mjs";
import { NO_DISPLAY, openDisplay } from "../native/display.ts";
import { namesIn, treeOf } from "../packages/skins.ts";
import { browserTest } from "../support/browser.ts";
import { Player, ROOT } from "../support/cli.ts";

async function run(command, args, options = {}) {
  const { success, stdout, stderr } = await new Deno.Command(command, { args, ...options }).output();
  assert.ok(
    success,
    `${command} ${args.join(" ")}: ${new TextDecoder().decode(stderr)}${new TextDecoder().decode(stdout)}`,
  );
  return new TextDecoder().decode(stdout).trim();
}

/** The working tree as a repository of its own. */
async function repositoryIn(dir) {
  const listed = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
  for (const path of listed.split("\0").filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(dir, path));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  for (const args of [["init"], ["add", "-A"], [...author, "commit", "-m", "Test"]]) {
    await run("git", args, { cwd: dir });
  }
}

Deno.test("the tasks start the host as the installed command does", () => {
  const { tasks } = JSON.parse(Deno.readTextFileSync(join(ROOT, "deno.json")));
  const variables = Object.entries(HOST_ENVIRONMENT).map((pair) => pair.join("=")).join(" ");
  assert.equal(tasks.prism, `${variables} deno run -A ${HOST_FLAG} runtime/host/main.ts`);
  assert.equal(tasks.play, `${tasks.prism} play`);
});

const SOURCES = {
  "a tarball": (repository) => run(Deno.execPath(), ["task", "--quiet", "package"], { cwd: repository }),
  "a git address": (repository) => `git+file://${repository}`,
};

const missing = (name) => !Deno.env.get("PATH").split(":").some((dir) => existsSync(join(dir, name)));

for (const [name, sourceOf] of Object.entries(SOURCES)) {
  browserTest(
    `npm installs, from ${name}, a command that plays anywhere and writes only its data and cache`,
    async () => {
      using place = new Player();
      await using display = await openDisplay();
      const [repository, prefix, home, elsewhere] = ["repository", "prefix", "home", "dossier été"].map((name) =>
        join(place.dir, name)
      );
      for (const dir of [home, elsewhere]) Deno.mkdirSync(dir);
      await repositoryIn(repository);
      await run("npm", ["install", "--global", "--prefix", prefix, await sourceOf(repository)], { cwd: elsewhere });
      Deno.removeSync(repository, { recursive: true });

      const installed = join(prefix, "lib/node_modules/prism-game");
      const ownFiles = () =>
        namesIn(installed).filter((name) => name !== "node_modules")
          .map((name) =>
            Deno.statSync(join(installed, name)).isFile
              ? Deno.readFileSync(join(installed, name))
              : treeOf(join(installed, name))
          );
      const before = ownFiles();
      // Deno's own cache is shared with the tests, so that nothing is downloaded again.
      const { denoDir } = JSON.parse(await run(Deno.execPath(), ["info", "--json"]));
      const node = dirname(await run("node", ["-p", "process.execPath"]));
      const options = {
        cwd: elsewhere,
        clearEnv: true,
        env: { ...display.env, HOME: home, DENO_DIR: denoDir, PATH: `${node}:/usr/bin:/bin` },
      };
      const prism = async (...args) => JSON.parse(await run(join(prefix, "bin/prism"), [...args, "--json"], options));
      const { version } = JSON.parse(Deno.readTextFileSync(join(ROOT, "package.json")));
      assert.equal(await run(join(prefix, "bin/prism"), ["--version"], options), version);
      assert.equal((await prism("skin", "new", "mine")).path, join(home, ".local/share/prism/skins/mine"));
      assert.equal((await prism("skin", "check", "mine")).ok, true);
      assert.equal((await prism("play", "--smoke-test")).ok, true);

      assert.deepEqual(ownFiles(), before);
      const written = ["", ".cache", ".local", ".local/share"].map((path) => namesIn(join(home, path)));
      assert.deepEqual([namesIn(elsewhere), ...written], [[], [".cache", ".local"], ["prism"], ["share"], ["prism"]]);
    },
    { ignore: NO_DISPLAY || ["npm", "git"].some(missing) || !existsSync(join(ROOT, ".git")) },
  );
}
