import { Buffer } from "node:buffer";
import { stripTypeScriptTypes } from "node:module";
import { Script } from "node:vm";
import { LRUCache } from "lru-cache";
import { InputError, type Place } from "../../runtime/core/problem.ts";
import { SCRIPT_KINDS, SCRIPT_LIMITS } from "../../runtime/core/scripts/manifest.ts";
import type { ScriptSource } from "../protocol.ts";
import { Locator, placeAt } from "./locator.ts";
import { isImport, parseScript, parseTypeScript, type SyntaxNode } from "./syntax.ts";

/** A script ready to run in any number of contexts. */
export interface Compiled {
  readonly script: Script;
  readonly locator: Locator;
}

type ParseError = Error & { pos?: number; loc?: { line: number; column: number } };

const MAP_COMMENT = "//# sourceMappingURL=data:application/json;base64,";

const cache = new LRUCache<string, Compiled>({
  max: 32,
  maxSize: 1.5 * SCRIPT_LIMITS.bytes,
  sizeCalculation: (_compiled, key) => key.length,
});

/** Overwrites a range without moving anything after it, so that places stay exact. */
function overwrite(text: string[], start: number, end: number, replacement = ""): void {
  for (let i = start; i < end; i++) if (text[i] !== "\n") text[i] = replacement[i - start] ?? " ";
}

function syntaxError({ message }: Error, place: Place): InputError {
  if (/stack (?:size|space)/.test(message)) {
    return new InputError("TooDeep", "the script is nested too deeply to be read: flatten it", place);
  }
  const cause = message.split("\n")[0].replace(/^SyntaxError: | \(\d+:\d+\)$/g, "");
  return new InputError("SyntaxError", cause.slice(0, 300), place);
}

/** Refuses imports, and turns the module into statements that assign its default export to `$prism.main`. */
function unwrapModule({ kind, source }: ScriptSource): { statements: string; nodes: SyntaxNode[] } {
  const { file, define } = SCRIPT_KINDS[kind];
  const text = source.split("");
  // Comments go, because some of them (source map addresses) are orders to the runtime.
  const { body, nodes } = parseTypeScript(source, (_block, _text, start, end) => overwrite(text, start, end));
  const forbidden = nodes.find(isImport);
  if (forbidden) {
    const message = `import is not allowed: ${file} is a single file, and ${define} and the API are globals`;
    throw new InputError("NotCapable", message, placeAt(file, source, forbidden.start));
  }
  const main = body.find(({ type }) => type === "ExportDefaultDeclaration");
  if (!main) {
    const message = `${file} has no default export: write export default ${define}({ … })`;
    throw new InputError("InvalidManifest", message, { file, line: 1, column: 1 });
  }
  for (const { type, start, end, declaration } of body) {
    if (type === "ExportNamedDeclaration") overwrite(text, start, declaration ? start + "export".length : end);
  }
  const keyword = text.join("").indexOf("default", main.start);
  overwrite(text, main.start, keyword, "$prism");
  overwrite(text, keyword, keyword + "default".length, ".main =");
  return { statements: text.join(""), nodes };
}

/** Compiles JavaScript. The parser is slower than the engine, so it runs only where it may have something to say. */
function load(code: string, file: string, locator: Locator): Script {
  try {
    // What runs is checked too, in case the two TypeScript parsers disagree on it.
    if (/\bimport\b/.test(code) && parseScript(code).some(isImport)) throw new SyntaxError("import is not allowed");
    return new Script(code, { filename: file });
  } catch (refused) {
    try {
      parseScript(code);
    } catch (error) {
      const { loc } = error as ParseError;
      throw syntaxError(refused as Error, loc && locator.original(loc.line, loc.column + 1) || { file });
    }
    throw refused;
  }
}

function build({ kind, source: written }: ScriptSource): Compiled {
  const { file } = SCRIPT_KINDS[kind];
  const source = written.replace(/\r\n?/g, "\n");
  try {
    const { statements, nodes } = unwrapModule({ kind, source });
    const output = stripTypeScriptTypes(statements, { mode: "transform", sourceMap: true });
    const mapAt = output.lastIndexOf(MAP_COMMENT);
    const sourceMap = Buffer.from(output.slice(mapAt + MAP_COMMENT.length), "base64").toString();
    const locator = new Locator(file, source, output, sourceMap, nodes);
    const code = `$prism.load(function ($prism) { "use strict";\n${output.slice(0, mapAt)}\n});`;
    return { script: load(code, file, locator), locator };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { message, pos } = error as ParseError;
    if (pos === source.length && message.startsWith("Unexpected token")) {
      const place = placeAt(file, source, source.trimEnd().length);
      throw new InputError("SyntaxError", "the file ends too soon: a closing }, ] or ) may be missing", place);
    }
    const [, line, column] = /stripTypeScriptTypes\.ts:(\d+):(\d+)/.exec(message) ?? [];
    const transpiler = line ? { file, line: Number(line), column: Number(column) } : { file };
    throw syntaxError(error as Error, pos === undefined ? transpiler : placeAt(file, source, pos));
  }
}

/** Compiles a script, or throws an `InputError` with the place of its first fault. Recent results are kept. */
export function compile(script: ScriptSource): Compiled {
  const key = `${script.kind}:${script.source}`;
  const compiled = cache.get(key) ?? build(script);
  cache.set(key, compiled);
  return compiled;
}
