import { getSystemErrorMap } from "node:util";
import { GameError } from "../error";

/** A failure of the file system, worded for the user's path and not for a temporary file beside it. */
export function fileError(action: "read" | "write", path: string, cause: unknown): GameError {
  if (cause instanceof GameError) return cause;
  const { errno, message } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  return new GameError("io", `cannot ${action} ${path}: ${reason}`, { cause });
}
