// records.dat: one record a line, read from its end, so that a name may hold spaces and digits.
import { GameError } from "@games/grid";
import { describe, requireArray } from "@games/grid/internal/arguments";
import { splitLines } from "@games/grid/internal/text";
import { DIFFICULTIES } from "../data/difficulty";
import {
  decodeRecords,
  encodingOf,
  IN_CODE_PAGE,
  MAX_RECORDS_BYTES,
  wholeTextOf,
  type Decoded,
  type RecordsOptions,
} from "./decoding";
import { cleanName, isGameId, MAX_NAME_LENGTH, requireRecord, type GameRecord } from "./record";

/** A line that is not a record. It stays in the file. */
export interface RecordProblem {
  /** From 1. */
  readonly line: number;
  readonly text: string;
  readonly message: string;
}

export interface ParsedRecords {
  readonly records: GameRecord[];
  readonly problems: RecordProblem[];
}

const MAX_LINE_LENGTH = 4096;
const VERSION = 1;
const HEADER = /^# Brick Game records, version (\d+)/;
const NAME_AND_NUMBERS = /[^\s\d]\d{0,100}\s+-?\d+\s+\d+\s+\d+/;
const HAS_ZEROS =
  "it has zero bytes, as UTF-16 without a byte order mark does; give the encoding utf-16le or utf-16be";
/** The only game of the original layout. */
const ORIGINAL_GAME = "build";

function layOut(name: string, ...[score, level, lines, difficulty, game]: (string | number)[]): string {
  const right = (value: string | number, width: number): string => String(value).padStart(width);
  return `${name.padEnd(20)} ${right(score, 8)} ${right(level, 5)} ${right(lines, 5)}  ${String(difficulty).padEnd(10)} ${game}\n`;
}

/**
 * Reads the current layout and the original one. A line that is not a record is reported, and does not stop the rest.
 * @returns The records in the file's order, and those lines as `problems`.
 * @throws `limit` past 64 MB, and `unsupported` for a file of a newer version.
 */
export function parseRecords(source: string | Uint8Array, options: RecordsOptions = {}): ParsedRecords {
  const { text: whole, unreadable } = decodeRecords(source, encodingOf(options));
  const parsed: ParsedRecords = { records: [], problems: [] };
  splitLines(whole).forEach((text, index) => {
    const result = readLine(text);
    if (result === null) return;
    const fault = unreadable.has(index + 1) ? IN_CODE_PAGE : result;
    if (typeof fault !== "string") parsed.records.push(fault);
    else parsed.problems.push({ line: index + 1, text, message: `line ${index + 1}: ${fault}` });
  });
  return parsed;
}

/** Whether it is a records file at all, however damaged. A line of numbers alone proves nothing: a macrocell has such lines. */
export function holdsRecords({ text }: Decoded): boolean {
  if (HEADER.test(text.trimStart())) return true;
  const lines = splitLines(text.replaceAll("\0", "")).filter((line) => readLine(line) !== null);
  return (
    lines.some((line) => NAME_AND_NUMBERS.test(line)) ||
    lines.every((line) => typeof readLine(line) !== "string")
  );
}

/** The record, what is wrong, or null for a line that is not meant as one. */
function readLine(text: string): GameRecord | string | null {
  // Old editors end a file with Ctrl-Z.
  const line = text.replace("\x1a", "").trim();
  requireKnownVersion(line);
  if (!line || /^#(\s|$)/.test(line) || /^(name|player)\s+score\b\D*$/i.test(line)) return null;
  const result =
    line.length > MAX_LINE_LENGTH ? `a line has at most ${MAX_LINE_LENGTH} characters` : parseLine(line);
  if (typeof result !== "string") return result;
  if (line.startsWith("#")) return null;
  return line.includes("\0") ? HAS_ZEROS : result;
}

/**
 * The text of a records file with records added. Every line that it had stays as it was.
 * @throws `limit` past 64 MB, `unsupported` for a file of a newer version, and `malformed` for bytes that cannot be read.
 */
export function appendRecords(
  source: string | Uint8Array,
  records: readonly GameRecord[],
  options: RecordsOptions = {},
): string {
  const text = wholeTextOf(decodeRecords(source, encodingOf(options)));
  const appended = text + additionTo(text, records);
  requireRoom(new TextEncoder().encode(appended).length);
  return appended;
}

/** Refuses to write more than can be read. */
export function requireRoom(bytes: number): void {
  if (bytes <= MAX_RECORDS_BYTES) return;
  throw new GameError(
    "limit",
    `a records file has at most ${MAX_RECORDS_BYTES / 2 ** 20} MB; keep new records in another file`,
  );
}

export function additionTo(text: string, records: readonly GameRecord[]): string {
  requireKnownVersion(text.slice(0, 100).trimStart());
  if (text.slice(0, 2).includes("\0")) throw new GameError("malformed", HAS_ZEROS, { line: 1 });
  const lines = requireArray("records", records)
    .map(requireRecord)
    .map(({ name, score, level, lines, difficulty, game }) =>
      layOut(/^["#]/.test(name) ? JSON.stringify(name) : name, score, level, lines, difficulty, game),
    );
  if (!text)
    lines.unshift(
      `# Brick Game records, version ${VERSION}\n`,
      layOut("# name", "score", "level", "lines", "difficulty", "game"),
    );
  else if (!/[\r\n]$/.test(text)) lines.unshift("\n");
  const addition = lines.join("");
  return text.includes("\r\n") ? addition.replaceAll("\n", "\r\n") : addition;
}

function requireKnownVersion(line: string): void {
  const version = Number(HEADER.exec(line)?.[1]);
  if (version > VERSION) {
    throw new GameError(
      "unsupported",
      `these records are of a newer version, ${version}; this release reads up to version ${VERSION}`,
    );
  }
}

/** The record, or what is wrong. */
function parseLine(line: string): GameRecord | string {
  const words = [...line.matchAll(/\S+/g)];
  const last = words[words.length - 1][0].toLowerCase();
  const game = words.length > 5 && isGameId(last) && words.pop() ? last : ORIGINAL_GAME;
  if (words.length < 5) return `expected a name, score, level, lines and difficulty, found ${describe(line)}`;
  const fields = words.slice(-4).map(([word]) => word);
  const difficulty = DIFFICULTIES.find((name, index) =>
    [name, String(index + 1)].includes(fields[3].toLowerCase()),
  );
  if (!difficulty)
    return `expected a difficulty of 1 to 3 or ${DIFFICULTIES.join(", ")}, found ${describe(fields[3])}`;
  const wrong = [/^-?\d+$/, /^\d+$/, /^\d+$/].findIndex(
    (pattern, index) => !pattern.test(fields[index]) || !Number.isSafeInteger(Number(fields[index])),
  );
  if (wrong >= 0)
    return `expected a whole number for ${["score", "level", "lines"][wrong]}, found ${describe(fields[wrong])}`;
  const [score, level, lines] = fields.map(Number);
  const written = line.slice(0, words[words.length - 4].index).trim();
  const isQuoted = /^"(#|\\")([^"\\]|\\["\\])*"$/.test(written);
  const name = cleanName(isQuoted ? written.slice(1, -1).replace(/\\(.)/g, "$1") : written);
  if (name.length > MAX_NAME_LENGTH && [...name].length > MAX_NAME_LENGTH)
    return `a name has at most ${MAX_NAME_LENGTH} characters`;
  return { game, name, score, level, lines, difficulty };
}
