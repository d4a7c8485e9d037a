// Tells the format of a file from its content, and hands it to that format's reader.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { decodeText } from "@games/grid/internal/text";
import { compact, isList } from "../tree/cells";
import { APGCODE, readApgcode } from "./apgcode";
import { linesOf, MAX_FILE_BYTES, placeOf, type Document } from "./document";
import { gunzip, isGzip } from "./gzip";
import { BLOCK_START, COORDINATES, readLife1 } from "./life-1";
import { readMacrocell } from "./macrocell-reader";
import { readMcell } from "./mcell";
import { RULE_START, withRuleUnquoted } from "./own-rule";
import { isDrawnWithHashes, USUAL_ROW } from "./picture";
import { readPlaintext } from "./plaintext";
import { readRle, RLE_HEADER } from "./rle";
import { isZip, Zip } from "./zip";

/** RLE with no count and no end of a row. Old files mark some live cells with x and y. */
const TWO_STATE_RUNS = /^(?=[^bo]*[bo])[boxy\s]+$/;
const STATE_RUNS = /^[.A-X\s]+$/;
/** The end of a line such as `notes.txt`: a dot, and then several letters that are not all the same. */
const FILE_NAME = /\w\.([a-z])(?!\1*$)[a-z]{1,4}$/m;

/** A search pastes the same few texts again and again, and reading one takes longer than stepping it. So short ones are kept. */
const remembered = new Map<string, Document>();
const MAX_REMEMBERED = 64;
const MAX_REMEMBERED_LENGTH = 2000;

/** Reads any format, told by its content alone. `entry` chooses a pattern from a zip. */
export function readDocument(source: string | Uint8Array, entry?: string): Document {
  if (source.length > MAX_FILE_BYTES)
    throw new GameError("limit", `a pattern file is at most ${MAX_FILE_BYTES / 2 ** 20} MB`);
  if (typeof source === "string")
    return source.length > MAX_REMEMBERED_LENGTH ? readFile(source) : readShort(source);
  if (!isZip(source)) return readFile(source);
  const { content, rules } = new Zip(source).pattern(entry);
  const document = readFile(content);
  return { ...document, ruleSources: [...(document.ruleSources ?? []), rules] };
}

function readShort(text: string): Document {
  const known = remembered.get(text);
  if (known) return known;
  const read = readFile(text);
  const document = { ...read, cells: compact(read.cells) };
  if (remembered.size === MAX_REMEMBERED) remembered.clear();
  if (isList(document.cells)) remembered.set(text, document);
  return document;
}

function readFile(source: string | Uint8Array): Document {
  const text = withRuleUnquoted(textOf(source));
  const start = text.indexOf(RULE_START);
  if (start < 0) return readText(text, typeof source === "string");
  // The rule keeps the lines before it, emptied, so that an error in it has the number of its line in the whole file.
  const ruleFile = "\n".repeat(placeOf(text, start).line - 1) + text.slice(start);
  const ownFile = text.slice(start).trim();
  const title = ownFile
    .slice(RULE_START.length - 1)
    .split("\n", 1)[0]
    .trim();
  // A remark may follow the name, and a name may have spaces in it.
  const isOwnName = (name: string): boolean => name === title || name === title.split(/\s/, 1)[0];
  const own = {
    place: "the pattern's file",
    isOwn: true,
    read: (name: string) => (isOwnName(name) ? ruleFile : undefined),
  };
  const document = readText(text.slice(0, start), false);
  // A rule that the pattern does not use is kept as any other text after the cells is.
  const isUsed = typeof document.rule === "string" && isOwnName(document.rule.split(":")[0].trim());
  const remarks = isUsed ? [] : ownFile.split("\n").filter(Boolean);
  return { ...document, comments: [...document.comments, ...remarks], ruleSources: [own] };
}

/** Unpacked, and with "\n" for its line ends. */
function textOf(source: string | Uint8Array): string {
  const decoded = typeof source === "string" ? source : decodeText(isGzip(source) ? gunzip(source) : source);
  if (decoded.startsWith("PK\x03\x04"))
    throw new GameError(
      "unsupported",
      "this is a zip archive, which opens only from its own bytes, and not from text or another archive",
    );
  if (decoded.slice(0, 2).includes("\0"))
    throw new GameError(
      "malformed",
      "expected text, found a zero byte; if this is UTF-16 without a byte order mark, save it as UTF-8",
    );
  // DOS editors end a file with Ctrl-Z.
  const ended = decoded.endsWith("\x1a") ? decoded.slice(0, -1) : decoded;
  const body = ended.startsWith("\ufeff") ? ended.slice(1) : ended;
  return body.includes("\r") ? body.replace(/\r\r?\n|\r/g, "\n") : body;
}

function readText(text: string, mayBeName: boolean): Document {
  if (!/\S/.test(text)) throw new GameError("malformed", "expected a pattern, found an empty file");

  let hasBlocks = false;
  for (const { text: line } of linesOf(text)) {
    if (line.startsWith("[M2]")) return readMacrocell(text);
    if (/^#MCell/i.test(line)) return readMcell(text);
    if (/^#Life\s*1\.0/i.test(line)) return readLife1(text);
    if (line.startsWith("!")) return readPlaintext(text);
    hasBlocks ||= BLOCK_START.test(line);
    if (!line || line.startsWith("#")) continue;
    if (RLE_HEADER.test(line)) return readRle(text);
    if (APGCODE.test(line) && line === text.trim()) return readApgcode(line);
    if (COORDINATES.test(line)) return readLife1(text);
    return readBare(text, hasBlocks, mayBeName);
  }
  if (isDrawnWithHashes(text)) return readPlaintext(text);
  throw new GameError("malformed", "expected a pattern, found only comments");
}

/** Cells with no header to say what they are: runs, or a picture. */
function readBare(text: string, hasBlocks: boolean, mayBeName: boolean): Document {
  const rows = text.replace(/^[^\S\n]*[#!].*/gm, "").trim();
  if (rows === "x") throw new GameError("malformed", "the file is cut short where the header of RLE begins");
  const isOneLine = !rows.includes("\n");
  try {
    if (/[$!\d]/.test(rows)) return readRle(text);
    if (hasBlocks) return readLife1(text);
    if (USUAL_ROW.test(rows) || isDrawnWithHashes(text)) return readPlaintext(text);
    const namesRule = /^[^\S\n]*#r\s/m.test(text);
    if (TWO_STATE_RUNS.test(rows) || ((isOneLine || namesRule) && STATE_RUNS.test(rows)))
      return readRle(text);
    // Other letters make a picture only on several lines, and among dots or all alike. Words and paths do not.
    const hasOneSymbol = new Set(rows.match(/\S/g)).size === 1;
    const isAmongDots = rows.includes(".") && !FILE_NAME.test(rows);
    if (!isOneLine && (isAmongDots || hasOneSymbol)) return readPlaintext(text);
    throw new GameError("malformed", `expected a pattern, found ${describe(rows)}`);
  } catch (error) {
    // What fails before it has shown one good row is more likely no pattern at all.
    const beginsWell = /^([\dbo$\s]+[$!]|[.O*]+$)/m.test(rows.slice(0, 1000));
    if (!(error instanceof GameError) || error.code !== "malformed" || beginsWell) throw error;
    const hint = mayBeName && isOneLine ? "; for a path use loadLife, and for a name, catalog" : "";
    error.message += ` (this is not RLE, macrocell, plaintext, Life 1.05 or 1.06, MCell or an apgcode${hint})`;
    throw error;
  }
}
