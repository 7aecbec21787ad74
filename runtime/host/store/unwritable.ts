import { statfsSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../core/problem.ts";

/** Less than a database needs to open: its journal's index alone takes 32 KiB. */
const FULL_BYTES = 64 * 1024;

/** Whether the system or SQLite threw this, rather than the game. */
export function isSystemError(error: unknown): boolean {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}

function hasNoRoom(folder: string): boolean {
  try {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize < FULL_BYTES;
  } catch {
    return false;
  }
}

/** Why a path could not be written. SQLite calls some faults of a full disk "disk I/O error". */
export function causeOf(path: string, error: unknown): string {
  const { code, message } = error as Error & { code?: string };
  const isFull = code === "ENOSPC" || /disk is full/.test(message) || /I\/O/.test(message) && hasNoRoom(dirname(path));
  return isFull ? "the disk is full. Make some room, then try again" : message;
}

/** The error for a path that the system would not write. */
export function unwritable(path: string, error: unknown): InputError {
  return new InputError("Unwritable", `Cannot write ${JSON.stringify(path)}: ${causeOf(path, error)}`);
}
