import { createReadStream, readFileSync, statSync } from "node:fs";
import { access, constants, stat, writeFile } from "node:fs/promises";
import { GameError } from "../error";
import { fileError } from "./file-error";

/** A file's bytes, or for "-" those of standard input. */
export async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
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
      requireRoom((bytes += chunk.length));
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (cause) {
    throw fileError("read", path, cause);
  }
}

/** Replaces a file in one step, so that a failure leaves the old one whole. */
export async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => null);
    // Renaming would put a file in the place of a device or a pipe, and would pass over a file's protection.
    if (existing && !existing.isFile()) return await writeFile(path, content);
    if (existing) await access(path, constants.W_OK);
    const { default: writeAtomically } = await import("write-file-atomic");
    await writeAtomically(path, Buffer.from(content));
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}
