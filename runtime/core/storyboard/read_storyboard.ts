import { Scanner } from "../chart/osu/scanner.ts";
import { GLANCE_BYTES, readSectionName, readVersion, toUtf8 } from "../chart/osu/text.ts";
import { InputError, type Problem } from "../problem.ts";
import { refusal, STORYBOARD_LIMITS, tooMany } from "./limits.ts";
import { Builder } from "./read/builder.ts";
import { readEvents } from "./read/events.ts";
import { imageKey } from "./read/images.ts";
import { LineProblems } from "./read/line_problems.ts";
import { Variables } from "./read/variables.ts";
import type { Storyboard } from "./storyboard.ts";

/** A `.osb` or a `.osu`. */
export interface StoryboardFile {
  /** For problems. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Leaves out the samples that are heard whatever the state, which the chart of this file plays by itself. */
  readonly inChart?: boolean;
}

/** What reading yields. */
export interface Reading {
  readonly storyboard: Storyboard;
  /** How many objects were declared, whether or not they are ever shown. */
  readonly counts: { readonly sprites: number; readonly animations: number; readonly samples: number };
  /** Warnings about the lines that were left out. */
  readonly problems: Problem[];
  /** Whether an object names the file, even one that is never shown. */
  names(file: string): boolean;
}

function readFile({ name, bytes: raw, inChart = false }: StoryboardFile, builder: Builder): Problem[] {
  if (raw.length > STORYBOARD_LIMITS.bytes) {
    throw refusal("StoryboardTooLarge", `it is over ${STORYBOARD_LIMITS.bytes / 2 ** 20} MiB`);
  }
  const scanner = new Scanner(toUtf8(raw));
  const { bytes } = scanner;
  if (bytes.subarray(0, GLANCE_BYTES).includes(0)) throw refusal("NotAStoryboard", "the file is binary, not text");
  const problems = new LineProblems(name, bytes);
  const variables = new Variables();
  const hasPreamble = scanner.nextLine();
  const version = hasPreamble ? readVersion(scanner) : undefined;
  const context = { builder, problems, inChart, version: version ?? Infinity };
  const hasStrayLines = hasPreamble && (version === undefined || scanner.nextLine());
  scanner.endSection();
  if (hasStrayLines && scanner.at === bytes.length) throw refusal("NotAStoryboard", "it has no [Events] line");
  for (let sections = 0; scanner.at < bytes.length; sections++) {
    if (sections === STORYBOARD_LIMITS.sections) throw tooMany(sections, "sections");
    const section = readSectionName(scanner);
    const start = scanner.at;
    if (section === "variables") variables.read(scanner, problems);
    else if (section === "events" && !variables.any) readEvents(scanner, context);
    else {
      scanner.endSection();
      if (section !== "events") continue;
      const lines = new Scanner(variables.expand(bytes.subarray(start, scanner.at)));
      problems.within(start, lines.bytes, () => readEvents(lines, context));
    }
  }
  return problems.list();
}

/**
 * Compiles files as one storyboard: within a layer, the objects of a later file are in front. Bad lines are skipped and
 * listed. Throws an `InputError` for a file that is no storyboard or is past a limit.
 */
export function readStoryboard(files: readonly StoryboardFile[]): Reading {
  const builder = new Builder();
  const problems = files.flatMap((file) => {
    try {
      return readFile(file, builder);
    } catch (error) {
      if (error instanceof InputError) error.problem.file = file.name;
      throw error;
    }
  });
  const { counts, named } = builder;
  const names = (file: string): boolean => [...new Set(named)].map(imageKey).includes(imageKey(file));
  return { storyboard: builder.finish(), counts, problems, names };
}
