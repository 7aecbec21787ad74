import { nearMiss, suggest } from "../../runtime/core/fields/fault.ts";

/** Globals of other runtimes that scripts lack, each with the reason and the fix. */
const ABSENT: readonly [names: RegExp, fix: string][] = [
  [
    /^(?:Deno|fetch|process|require|Bun|WebSocket|XMLHttpRequest|Worker|BroadcastChannel|caches|postMessage|localStorage|navigator|importScripts)$/,
    "scripts cannot reach files, the network or the system, and no permission grants it; remove it",
  ],
  [/^(?:window|self|document)$/, "scripts cannot reach the page; draw with hud.* or stage.*"],
  [
    /^(?:setTimeout|setInterval|requestAnimationFrame|queueMicrotask|performance)$/,
    'use ctx.on("game.tick", …) or transitionMs',
  ],
  [/^(?:eval|WebAssembly)$/, "code cannot be made while a script runs; write it out"],
  [
    /^(?:Atomics|Proxy|WeakRef|Intl|structuredClone|(?:Shared)?ArrayBuffer|DataView|(?:Big)?(?:Int|Uint|Float)\d+(?:Clamped)?Array)$/,
    "use plain objects, arrays and strings",
  ],
];
const THROUGH_GLOBAL_THIS = /\bglobalThis(?: as \w+\))?(?:\.|\[["'])(\w+)/;
const GLOBALS = ["defineSkin", "defineMod", "defineMapScript", "playfield", "lanes", "hud", "stage", "ctx", "game"];
const METHODS: Readonly<Record<string, readonly string[]>> = {
  playfield: ["set", "update"],
  lanes: ["set"],
  hud: ["text", "box", "image", "group"],
  stage: ["sprite", "rect", "text", "emitter", "trigger"],
  ctx: ["on", "has", "element"],
  game: ["playfield"],
};

function methodFix(group: string, method: string): string {
  if (!METHODS[group].includes(method)) return suggest(method, METHODS[group]);
  return `a parameter or a variable named ${group} hides the global one; rename it`;
}

/** Words a JavaScript error so that it names the cause and the fix, where they can be told. `line` threw it. */
export function explainThrown(name: string, message: string, line: string): { code: string; message: string } {
  const missing = name === "ReferenceError" ? /^(\S+) is not defined$/.exec(message)?.[1] : undefined;
  const sought = name === "TypeError" ? THROUGH_GLOBAL_THIS.exec(line)?.[1] : missing;
  const absent = sought && ABSENT.find(([names]) => names.test(sought));
  if (absent) return { code: "NotCapable", message: `${sought} is not available: ${absent[1]}` };
  if (name === "EvalError") return { code: "NotCapable", message: "code cannot be made from strings: write it out" };
  if (message.startsWith("Converting circular structure")) {
    return { code: "InvalidValue", message: "an argument contains itself: pass plain values" };
  }
  const [, group, method] = /^(\w+)\.(\w+) is not a function$/.exec(message) ?? [];
  const fix = missing ? nearMiss(missing, GLOBALS) : Object.hasOwn(METHODS, group) && methodFix(group, method);
  return { code: name.slice(0, 64) || "Error", message: fix ? `${message}: ${fix}` : message };
}
