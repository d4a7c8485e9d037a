import { GameError } from "@games/grid";
import { decodeText } from "@games/grid/internal";
import { APGCODE, readApgcode } from "./apgcode";
import { linesOf, MAX_FILE_BYTES, type Document } from "./document";
import { gunzip, isGzip } from "./gzip";
import { COORDINATES, readLife1 } from "./life-1";
import { readMacrocell } from "./macrocell-reader";
import { readMcell } from "./mcell";
import { PICTURE_ROW, readPlaintext } from "./plaintext";
import { readRle, RLE_HEADER } from "./rle";

/** Reads any format, told by its content alone. */
export function readDocument(source: string | Uint8Array): Document {
  if (source.length > MAX_FILE_BYTES)
    throw new GameError("limit", `a pattern file is at most ${MAX_FILE_BYTES / 2 ** 20} MB`);
  const decoded = typeof source === "string" ? source : decodeText(isGzip(source) ? gunzip(source) : source);
  if (decoded.startsWith("PK\x03\x04"))
    throw new GameError("unsupported", "this is a zip archive; unpack it and open the pattern inside");
  // DOS editors end a file with Ctrl-Z.
  const body = decoded.endsWith("\x1a") ? decoded.slice(0, -1) : decoded;
  const text = body.includes("\r") ? body.replace(/\r\r?\n|\r/g, "\n") : body;
  if (!/\S/.test(text)) throw new GameError("malformed", "expected a pattern, found an empty file");

  let hasBlocks = false;
  let looksLikePicture = false;
  for (const { text: line } of linesOf(text)) {
    if (looksLikePicture && line && !/^[#!]/.test(line) && !PICTURE_ROW.test(line))
      return /[$!\d]/.test(line) ? readRle(text) : readPlaintext(text);
    if (looksLikePicture) continue;
    if (line.startsWith("[M2]")) return readMacrocell(text);
    if (/^#MCell/i.test(line)) return readMcell(text);
    if (/^#Life\s*1\.06/i.test(line)) return readLife1(text, "1.06");
    if (/^#Life\s*1\.05/i.test(line)) return readLife1(text, "1.05");
    if (line.startsWith("!")) return readPlaintext(text);
    hasBlocks ||= /^#P(\s|$)/.test(line);
    if (!line || line.startsWith("#")) continue;
    if (RLE_HEADER.test(line)) return readRle(text);
    if (APGCODE.test(line) && line === text.trim()) return readApgcode(line);
    if (COORDINATES.test(line)) return readLife1(text, "1.06");
    if (!PICTURE_ROW.test(line)) return readBareRle(text, typeof source === "string");
    if (hasBlocks) return readLife1(text, "1.05");
    looksLikePicture = true;
  }
  if (looksLikePicture) return readPlaintext(text);
  throw new GameError("malformed", "expected a pattern, found only comments");
}

/** RLE without a header is the last guess, so what fails in its first word is more likely something else. */
function readBareRle(text: string, mayBeName: boolean): Document {
  try {
    return readRle(text);
  } catch (error) {
    if (
      !(error instanceof GameError) ||
      error.code !== "malformed" ||
      /^[\dbo$\s]+[$!]/m.test(text.slice(0, 1000))
    )
      throw error;
    const hint =
      mayBeName && !text.includes("\n") ? "; for a path use loadLife, and for a name, catalog" : "";
    error.message += ` (this is not RLE, macrocell, plaintext, Life 1.05 or 1.06, MCell or an apgcode${hint})`;
    throw error;
  }
}
