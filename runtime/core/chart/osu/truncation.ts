import { KIND, kindOf } from "./object_table.ts";

/** With fewer lines before it to compare with, a short sample may just be the author's style. */
const WITNESSES = 8;
const STARTS_WITH_NUMBER = /^\s*-?\d/;

/** The end of a tap or a hold with all the fields of its sample, as editors write them. */
const WHOLE_SAMPLE = /(,1,\d+,|,128,\d+,\d+:)\d:\d:\d+:\d+:[^\r\n]*$/;
const PLAIN_LINE_END = 64;

/** How many fields an object has before its sample, by kind. */
const LEADING_FIELDS: Record<number, number> = { [KIND.tap]: 5, [KIND.slider]: 8, [KIND.spinner]: 6, [KIND.hold]: 6 };

function measure(line: string): { kind: number; sampleFields: number } {
  const fields = line.split(/[,:]/);
  const kind = kindOf(Number(fields[3]));
  const written = kind === KIND.slider ? line.split(",") : fields;
  return { kind, sampleFields: written.length - (LEADING_FIELDS[kind] ?? LEADING_FIELDS[KIND.tap]) };
}

/**
 * Whether the end of [HitObjects], which has no final line end, stops in the middle of a line. Many whole files lack
 * that line end, so the last line must also lack a required field, or fields that all the lines before it have.
 */
export function stopsMidLine(tail: string): boolean {
  if (WHOLE_SAMPLE.test(tail.slice(-PLAIN_LINE_END))) return false;
  const lines = tail.split(/[\r\n]+/).slice(1);
  const text = lines.pop()?.trim();
  if (!text || !STARTS_WITH_NUMBER.test(text)) return false;
  const last = measure(text);
  if (last.sampleFields < 0 || (last.sampleFields === 0 && text.endsWith(","))) return true;
  if (last.kind === KIND.slider) return false;
  let witnesses = 0;
  for (const { kind, sampleFields } of lines.values().filter((line) => STARTS_WITH_NUMBER.test(line)).map(measure)) {
    if (kind === KIND.slider) continue;
    if (sampleFields <= last.sampleFields) return false;
    witnesses++;
  }
  return witnesses >= WITNESSES;
}
