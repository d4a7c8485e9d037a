import { mkdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { requireText } from "@games/grid/internal/arguments";
import {
  fileError,
  readBytes,
  requireSavable,
  systemCodeOf,
  updateFile,
  type FileKind,
} from "@games/grid/internal/files";
import envPaths from "env-paths";
import {
  decodeRecords,
  encodingOf,
  MAX_RECORDS_BYTES,
  wholeTextOf,
  type RecordsOptions,
} from "../records/decoding";
import { requireRecord, type GameRecord } from "../records/record";
import { additionTo, holdsRecords, parseRecords, requireRoom, type ParsedRecords } from "../records/text";

/** Records that wait for the same write, so that a thousand calls at once do not write the file a thousand times. */
interface Batch {
  readonly records: GameRecord[];
  readonly written: Promise<void>;
}

/** By path and encoding, the batch that still takes records. */
const openBatches = new Map<string, Batch>();

/** `records.dat` in the user's data folder. */
export function defaultRecordsPath(): string {
  return join(envPaths("brick-game", { suffix: "" }).data, "records.dat");
}

/**
 * Reads a records file, by default that of `defaultRecordsPath()`. One that does not exist yet has no records.
 * @returns As `parseRecords`.
 * @throws `io` if it cannot be read.
 */
export async function loadRecords(
  path: string = defaultRecordsPath(),
  options: RecordsOptions = {},
): Promise<ParsedRecords> {
  const bytes = await readBytes(path === "-" ? resolve(path) : path, MAX_RECORDS_BYTES).catch(
    (error: unknown) => {
      if (systemCodeOf(error) === "ENOENT") return new Uint8Array();
      throw error;
    },
  );
  return parseRecords(bytes, options);
}

/**
 * Adds a record under a lock, and replaces the file in one step. On any failure the file stays as it was. The path is
 * `defaultRecordsPath()` by default.
 * @throws `io` if the file cannot be written, or is of another kind.
 */
export async function addRecord(
  record: GameRecord,
  path: string = defaultRecordsPath(),
  options: RecordsOptions = {},
): Promise<void> {
  const checked = requireRecord(record);
  const encoding = encodingOf(options);
  const key = `${encoding} ${resolve(requireText("path", path))}`;
  const batch = openBatches.get(key) ?? openBatch(key, path, encoding);
  batch.records.push(checked);
  await batch.written;
}

/** Throws now what `addRecord` would throw after the game. */
export async function requireRecordsFile(path: string, options: RecordsOptions): Promise<void> {
  const kind = kindFor(encodingOf(options));
  await makeFolderFor(path);
  await requireSavable(path, kind);
}

function openBatch(key: string, path: string, encoding: string | undefined): Batch {
  const records: GameRecord[] = [];
  const close = (): void => {
    if (openBatches.get(key)?.records === records) openBatches.delete(key);
  };
  const write = (): Promise<void> =>
    updateFile(path, kindFor(encoding), (old) => {
      close();
      return withRecords(old ?? new Uint8Array(), records, encoding);
    });
  const batch = { records, written: makeFolderFor(path).then(write).finally(close) };
  openBatches.set(key, batch);
  return batch;
}

/** The old bytes stay as they are, whatever code page they are in. Only UTF-16 cannot be followed by UTF-8, and becomes it. */
function withRecords(
  old: Uint8Array,
  records: readonly GameRecord[],
  encoding: string | undefined,
): Uint8Array {
  const decoded = decodeRecords(old, encoding);
  const kept = decoded.isUtf16 ? Buffer.from(wholeTextOf(decoded)) : old;
  const content = Buffer.concat([kept, Buffer.from(additionTo(decoded.text, records))]);
  requireRoom(content.length);
  return content;
}

function kindFor(encoding: string | undefined): FileKind {
  const matches = (bytes: Uint8Array): boolean => holdsRecords(decodeRecords(bytes, encoding));
  return { name: "a table of records", maxBytes: MAX_RECORDS_BYTES, matches };
}

async function makeFolderFor(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch((cause: unknown) => {
    throw fileError("write", path, cause);
  });
}
