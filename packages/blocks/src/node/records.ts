import { mkdir, realpath } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GameError } from "@games/grid";
import { utf16Of } from "@games/grid/internal";
import { fileError, readBytes, replaceFile } from "@games/grid/internal-node";
import envPaths from "env-paths";
import lockfile from "proper-lockfile";
import { requireRecord, type GameRecord } from "../records/record";
import {
  additionTo,
  MAX_RECORDS_BYTES,
  parseRecords,
  recordsText,
  type ParsedRecords,
} from "../records/text";

/** A lock that has not been refreshed for this long was left by a writer that died. */
const STALE_MS = 5000;
const WAIT_MS = 30_000;

/** `records.dat` in the user's data folder. */
export function defaultRecordsPath(): string {
  return join(envPaths("brick-game", { suffix: "" }).data, "records.dat");
}

/** A file that does not exist yet has no records. */
export async function loadRecords(path: string = defaultRecordsPath()): Promise<ParsedRecords> {
  return parseRecords(await readOrEmpty(path));
}

/** Adds a record under a lock, and replaces the file in one step. On any failure the file stays as it was. */
export async function addRecord(record: GameRecord, path: string = defaultRecordsPath()): Promise<void> {
  requireRecord(record);
  try {
    await mkdir(dirname(path), { recursive: true });
    const { release, requireHeld } = await acquire(path);
    try {
      const bytes = await readOrEmpty(path);
      const text = recordsText(bytes);
      const content = Buffer.concat([
        utf16Of(bytes) ? Buffer.from(text) : bytes,
        Buffer.from(additionTo(text, [record])),
      ]);
      if (content.length > MAX_RECORDS_BYTES)
        throw new GameError("limit", `${path} has reached the limit of ${MAX_RECORDS_BYTES / 2 ** 20} MB`);
      requireHeld();
      await replaceFile(path, content);
    } finally {
      await release();
    }
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

async function readOrEmpty(path: string): Promise<Uint8Array> {
  try {
    return await readBytes(path === "-" ? resolve(path) : path, MAX_RECORDS_BYTES);
  } catch (error) {
    if (((error as Error).cause as NodeJS.ErrnoException | undefined)?.code === "ENOENT")
      return new Uint8Array();
    throw error;
  }
}

async function acquire(path: string): Promise<{ release: () => Promise<void>; requireHeld: () => void }> {
  // Writers that reach one file by different links must share its lock.
  const target = await realpath(path).catch(() => path);
  let lost: Error | undefined;
  const options = {
    realpath: false,
    stale: STALE_MS,
    onCompromised: (error: Error): void => void (lost = error),
  };
  for (const deadline = Date.now() + WAIT_MS; ; await sleep(10 + 60 * Math.random())) {
    try {
      const unlock = await lockfile.lock(target, options);
      return {
        release: () => unlock().catch(() => undefined),
        requireHeld() {
          if (lost) throw lost;
        },
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (Date.now() > deadline)
        throw new GameError("io", `cannot write ${path}: another program holds its lock`);
    }
  }
}
