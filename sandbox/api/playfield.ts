import { type Checking, checkValue, checkValues } from "../../runtime/core/fields/check.ts";
import { type Fault, isRecord, quote } from "../../runtime/core/fields/fault.ts";
import {
  type Catalog,
  expandPattern,
  integer,
  type NumberField,
  type Values,
} from "../../runtime/core/fields/field.ts";
import { AT_ONCE, type Transition, TRANSITION_FIELDS } from "../../runtime/core/fields/tweened.ts";
import { FIELDS, MAX_LANES } from "../../runtime/core/playfield/catalog.ts";
import { imageFields, imagesOf, type NamedImage } from "../../runtime/core/playfield/images.ts";
import { enqueuePatch, PATCHES_PER_STEP } from "../../runtime/core/playfield/patches.ts";
import { resolvePlayfield } from "../../runtime/core/playfield/resolve.ts";
import { checkLane, checkSpec, laneSpec, mergeSpec } from "../../runtime/core/playfield/spec.ts";
import { type PlayfieldSpec, scopesOf } from "../../runtime/core/playfield/spec.ts";
import { SCRIPT_KINDS } from "../../runtime/core/scripts/manifest.ts";
import type { Calls, Session } from "./session.ts";

const COLUMN = integer(0, 0, MAX_LANES - 1, "");
const TRANSITION_KEYS = Object.keys(TRANSITION_FIELDS);
const ANIMATIONS = imageFields(FIELDS as Catalog).filter(([, field]) => field.frames);

/** The transition that a call asks for. */
export function readTransition(session: Session, given: Record<string, unknown>): Transition {
  return { ...AT_ONCE, ...checkValues(TRANSITION_FIELDS, given, session.strict) };
}

/** Animations that ask for several frames of a path without `{n}`. */
function patternFaults(spec: PlayfieldSpec): (Fault & { path: string })[] {
  return scopesOf(spec).flatMap((values) =>
    ANIMATIONS.flatMap(([name, { frames }]) => {
      const [path, count] = [values[name], values[frames!] ?? (values === spec ? 1 : (spec as Values)[frames!]) ?? 1];
      if (typeof path !== "string" || path.includes("{n}") || count === 1) return [];
      const fix = 'write a path such as "fx/spark-{n}.png"';
      const message = `${name} ${quote(path)} has no {n}, yet ${frames} is ${count}: ${fix}`;
      return [{ code: "InvalidPath", message, key: name, path }];
    })
  );
}

function soundsOf(spec: PlayfieldSpec): [name: string, path: string][] {
  return Object.entries(spec).flatMap(([name, path]) =>
    (FIELDS as Catalog)[name]?.type === "sound" && typeof path === "string" ? [[name, path]] : []
  );
}

/** `playfield.*`, `lanes.set` and `game.playfield`. */
export function playfieldCalls(session: Session): Calls {
  /** The script's layer as `setup` left it. */
  const layer: PlayfieldSpec = {};
  /** The call that last named each file. */
  const namedBy = new Map<string, [call: string, stack: string]>();
  const preloaded = new Set<string>();

  session.afterSetup.push(() => {
    for (const fault of patternFaults(layer)) session.note(fault, ...namedBy.get(fault.path)!);
    for (const image of imagesOf(layer)) {
      const { name, path, files, optional } = image;
      const faults = files.map((file) => session.missingFile(name, file)).filter((fault) => fault !== undefined);
      const fault = frameFault(image) ?? (faults.length > (optional ? files.length - 1 : 0) ? faults[0] : undefined);
      if (fault) session.note(fault, ...namedBy.get(path)!);
      for (const file of files) preloaded.add(file);
    }
    for (const [name, path] of soundsOf(layer)) {
      const fault = session.missingFile(name, path);
      if (fault) session.note(fault, ...namedBy.get(path)!);
    }
    for (const path of session.manifest.images) preloaded.add(path);
    session.output.playfield = layer;
  });

  function applyAtSetup(spec: PlayfieldSpec): void {
    const { columns } = session.input.play;
    const extra = spec.lanes?.findLastIndex((lane) => lane !== null) ?? -1;
    if (extra >= columns) {
      const message = `column ${extra} is ignored: this chart has ${columns} columns (see play.columns)`;
      session.note({ code: "ExtraColumn", message, mild: true });
      spec.lanes!.length = columns;
    }
    const paths = [...imagesOf(spec).map(({ path }) => path), ...soundsOf(spec).map(([, path]) => path)];
    const stack = paths.length > 0 ? new Error().stack! : "";
    for (const path of paths) namedBy.set(path, [session.call, stack]);
    mergeSpec(layer, spec);
  }

  function applyInPlay(spec: PlayfieldSpec, transition: Transition): void {
    patternFaults(spec).forEach(session.strict.onFault);
    for (const { name, files, optional } of imagesOf(spec, layer)) {
      const absent = files.filter((file) => !preloaded.has(file));
      if (absent.length <= (optional ? files.length - 1 : 0)) continue;
      const fix = `add it to images in ${SCRIPT_KINDS[session.kind].define}`;
      session.refuse("UndeclaredImage", `${name} ${quote(absent[0])} was not loaded at launch: ${fix}`, name);
    }
    for (const [name, path] of soundsOf(spec)) {
      const fault = session.missingFile(name, path);
      if (fault) session.strict.onFault(fault);
    }
    enqueuePatch(session.output.patches, { spec, ...transition }, PATCHES_PER_STEP);
  }

  /** Refuses fields that stand beside the key that should hold them. */
  function requireWrapped(argument: unknown, key: string, shape: string): void {
    if (!isRecord(argument)) {
      session.refuse("InvalidValue", `it was given ${quote(argument ?? undefined)}: pass ${shape}`);
    }
    const loose = Object.keys(argument).find((name) => Object.hasOwn(FIELDS, name));
    if (loose) session.refuse("UnknownField", `${quote(loose)} belongs inside ${key}: pass ${shape}`, loose);
  }

  /** Why an animation lacks a frame, or leaves some of its files unused. */
  function frameFault({ name, path, files }: NamedImage): Fault | undefined {
    const frames = ANIMATIONS.find(([animation]) => animation === name)?.[1].frames;
    if (!frames || !path.includes("{n}")) return undefined;
    const possible = expandPattern(path, ((FIELDS as Catalog)[frames] as NumberField).max);
    const gap = possible.findIndex((file) => !session.hasFile(file));
    const found = gap < 0 ? possible.length : gap;
    const has = `${name} ${quote(path)} has ${found} frame${found === 1 ? "" : "s"} in the folder`;
    if (found > 0 && found < files.length) {
      return {
        code: "MissingFile",
        message: `${has}, yet ${frames} is ${files.length}: lower it, or add ${quote(files[found])}`,
        key: name,
        path,
      };
    }
    // A handler may give the count later, for frames that are declared.
    const isDeclared = session.manifest.images.includes(possible[1]);
    const isUncounted = files.length === 1 && !isDeclared &&
      !scopesOf(layer).some((values) => Object.hasOwn(values, frames));
    const message = `${has}, and only the first is shown: add ${frames}: ${found}`;
    return found > 1 && isUncounted ? { code: "UnusedFrames", message, key: name, path, mild: true } : undefined;
  }

  /** In `setup` a wrong value is reported and passed over; in a handler it is thrown. */
  function change(read: (checking: Checking) => PlayfieldSpec, transition: Record<string, unknown>): void {
    if (session.kind === "mod") session.refuse("NotCapable", "only skins and map scripts change the playfield");
    session.requirePhase();
    const timing = readTransition(session, transition);
    if (session.phase === "setup") applyAtSetup(read(session.lenient));
    else applyInPlay(read(session.strict), timing);
  }

  return {
    "playfield.set": (spec) => change((checking) => checkSpec(session.object(spec), checking), {}),
    "playfield.update"(argument: unknown): void {
      requireWrapped(argument, "patch", "{ patch: { … } }");
      const { patch, ...transition } = session.object(argument, ["patch", ...TRANSITION_KEYS]);
      if (patch === undefined) session.refuse("InvalidValue", "patch is missing: pass { patch: { … } }");
      change((checking) => checkSpec(session.object(patch), checking), transition);
    },
    "lanes.set"(argument: unknown): void {
      requireWrapped(argument, "lane", "{ column: 0, lane: { … } }");
      const { column, lane, ...transition } = session.object(argument, ["column", "lane", ...TRANSITION_KEYS]);
      change((checking) => {
        const onFault = (fault: Fault): void => checking.onFault({ ...fault, key: "column", mild: false });
        const index = checkValue(COLUMN, "column", column, { onFault });
        return typeof index === "number" && index === column ? laneSpec(index, checkLane(lane, checking, "lane")) : {};
      }, transition);
    },
    "game.playfield"(): unknown {
      session.requirePhase();
      const own = session.kind === "mod" ? {} : { [session.kind]: layer };
      const { playfield, lanes } = resolvePlayfield({ ...session.layers, ...own }, session.input.play.columns);
      return { ...playfield, lanes };
    },
  };
}
