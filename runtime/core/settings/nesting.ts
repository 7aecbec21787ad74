/** Three times what the game writes. Copying and saving the settings both recurse. */
const MAX_DEPTH = 32;

/** The end of the sentence about a value that {@link isTooDeep}. */
export const TOO_DEEP = `it is nested more than ${MAX_DEPTH} deep`;

/** Whether a JSON value is nested deeper than settings may be. */
export function isTooDeep(value: unknown, depth = 1): boolean {
  return value instanceof Object &&
    (depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1)));
}
