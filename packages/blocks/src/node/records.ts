import { mkdir, realpath } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { requireText } from "@games/grid/internal/arguments";
import { fileError, readBytes, replaceFile } from "@games/grid/internal/files";
import { utf16Of } from "@games/grid/internal/text";
import envPaths from "env-paths";
import { requireRecord, type GameRecord } from "../records/record";
import {
  additionTo,
  MAX_RECORDS_BYTES,
  parseRecords,
  recordsText,
  requireRoom,
  type ParsedRecords,
} from "../records/text";
import { isMissingFile, withLock } from "./lock";

/** `records.dat` in the user's data folder. */
export function defaultRecordsPath(): string {
  return join(envPaths("brick-game", { suffix: "" }).data, "records.dat");
}

/**
 * Reads a records file, by default that of `defaultRecordsPath()`. One that does not exist yet has no records.
 * @returns As `parseRecords`.
 * @throws `io` if it cannot be read.
 */
export async function loadRecords(path: string = defaultRecordsPath()): Promise<ParsedRecords> {
  return parseRecords(await readOrEmpty(path));
}

/**
 * Adds a record under a lock, and replaces the file in one step. On any failure the file stays as it was. The path is
 * `defaultRecordsPath()` by default.
 * @throws `io` if the file cannot be written.
 */
export async function addRecord(record: GameRecord, path: string = defaultRecordsPath()): Promise<void> {
  requireRecord(record);
  requireText("path", path);
  try {
    await mkdir(dirname(path), { recursive: true });
    // Writers that reach one file by different links must share its lock.
    const target = await realpath(path).catch(() => path);
    await withLock(target, async (draft) => {
      const bytes = await readOrEmpty(path);
      const text = recordsText(bytes);
      const kept = utf16Of(bytes) ? Buffer.from(text) : bytes;
      const content = Buffer.concat([kept, Buffer.from(additionTo(text, [record]))]);
      requireRoom(content.length);
      await replaceFile(path, content, draft);
    });
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

async function readOrEmpty(path: string): Promise<Uint8Array> {
  try {
    return await readBytes(path === "-" ? resolve(path) : path, MAX_RECORDS_BYTES);
  } catch (error) {
    if (isMissingFile(error)) return new Uint8Array();
    throw error;
  }
}
