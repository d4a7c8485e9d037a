// Reading users' files in Node.
import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { GameError } from "../errors/error";
import { requireText } from "../internal/arguments";

/** A file's bytes, or for "-" those of standard input. */
export async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  // Node also reads from a file URL.
  if (!((path as unknown) instanceof URL)) requireText("path", path);
  const requireRoom = (bytes: number): void => {
    if (bytes > maxBytes)
      throw new GameError("limit", `${path} is larger than the limit of ${maxBytes / 2 ** 20} MB`);
  };
  try {
    const facts = path === "-" ? null : statSync(path);
    requireRoom(facts?.size ?? 0);
    if (facts?.isFile()) return readFileSync(path);
    const chunks: Buffer[] = [];
    let bytes = 0;
    const stream = path === "-" ? process.stdin : createReadStream(path);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      requireRoom(bytes);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (cause) {
    throw fileError("read", path, cause);
  }
}

/** A failure of the file system, worded for the user's path and not for a temporary file beside it. */
export function fileError(action: "read" | "write", path: string, cause: unknown): GameError {
  if (cause instanceof GameError) return cause;
  const { errno, message } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  return new GameError("io", `cannot ${action} ${path}: ${reason}`, { cause });
}

/** Node's code, such as `ENOENT`, of an error or of the one that ours wraps. */
export function systemCodeOf(error: unknown): string | undefined {
  const original = error instanceof GameError ? error.cause : error;
  return (original as NodeJS.ErrnoException | undefined)?.code;
}
