import { isUtf8 } from "node:buffer";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { GameError } from "@games/grid";
import {
  describe,
  requireChoice,
  requireOptions,
  requireText,
  requireTexts,
} from "@games/grid/internal/arguments";
import { readBytes, saveFile, type FileKind } from "@games/grid/internal/files";
import { UNREADABLE } from "@games/grid/internal/text";
import { LIFE_OPTIONS, lifeFrom, requireLife, type Life, type LifeOptions } from "../api/life";
import { MAX_FILE_BYTES } from "../formats/document";
import { FREE_BYTES, gunzip, isGzip } from "../formats/gzip";
import { readDocument } from "../formats/read";
import { tooLarge } from "../formats/writing";
import { isZip } from "../formats/zip";
import { sourcesWith } from "./rule-folders";

export const FORMATS = ["rle", "mc", "cells", "mcl"] as const;
export type Format = (typeof FORMATS)[number];

/** The files that a pattern may replace. `text` is what will be written, or as much of it as is known. */
export function replaceableBy(text: string): FileKind {
  const matches = (bytes: Uint8Array): boolean => {
    if (isZip(bytes)) return false;
    const { omitted } = readDocument(bytes);
    if (omitted)
      throw new GameError("unsupported", `it has ${omitted}, which would be lost; choose another name`);
    if (text.includes(UNREADABLE) && !isUtf8(isGzip(bytes) ? gunzip(bytes) : bytes))
      throw new GameError(
        "unsupported",
        "its notes are in an unmarked code page, and would be spoiled; convert it to UTF-8, or choose another name",
      );
    return true;
  };
  return { name: "a pattern", maxBytes: MAX_FILE_BYTES, matches };
}

export interface LoadOptions extends LifeOptions {
  /** Folders with `.rule` files. They are tried before the pattern's own folder, and Golly's. */
  readonly ruleFolders?: readonly string[];
}

/**
 * Opens a pattern file of any format, and finds its rule. The path "-" is standard input.
 * @throws `io` if the file cannot be read, and otherwise as `Life.from` does.
 */
export async function loadLife(path: string, options: LoadOptions = {}): Promise<Life> {
  const { ruleFolders = [], ...opening } = requireOptions(options, [...LIFE_OPTIONS, "ruleFolders"]);
  requireTexts("ruleFolders", ruleFolders);
  const bytes = await readBytes(path, MAX_FILE_BYTES);
  const beside = path === "-" ? [] : [dirname(typeof path === "string" ? path : fileURLToPath(path))];
  return lifeFrom(bytes, opening, sourcesWith([...ruleFolders, ...beside]));
}

/**
 * Replaces the file atomically. Unless given, the format follows the name's ending; `.gz` after it compresses.
 * @throws `io` if it cannot be written, or if the file there is not a pattern; `unsupported` for an unknown ending; and
 * `unsupported` or `limit` for a pattern that the format cannot hold. The old file then stays.
 */
export async function saveLife(
  life: Life,
  path: string,
  options: { readonly format?: Format } = {},
): Promise<void> {
  requireText("path", path);
  const format = requireOptions(options, ["format"]).format ?? formatOf(path);
  const text = textOf(requireLife(life), format);
  const bytes = Buffer.from(text);
  // The writers count characters, and one in a comment may take several bytes.
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge(format === "mc" ? "macrocell" : `.${format}`);
  const content = /\.gz$/i.test(path) ? await gzip(bytes) : bytes;
  await saveFile(path, replaceableBy(text), () => content);
}

/** What packs so well that our reader would take it for a gzip bomb is packed less well. */
async function gzip(bytes: Uint8Array): Promise<Uint8Array> {
  const { constants, gzipSync } = await import("node:zlib");
  const packed = gzipSync(bytes);
  try {
    if (bytes.length > FREE_BYTES) gunzip(packed);
    return packed;
  } catch {
    return gzipSync(bytes, { strategy: constants.Z_HUFFMAN_ONLY });
  }
}

export function textOf(life: Life, format: Format): string {
  requireChoice("format", format, FORMATS);
  if (format === "mc") return life.toMacrocell();
  if (format === "mcl") return life.toMcell();
  return format === "cells" ? life.toPlaintext() : life.toRle();
}

export function formatOf(path: string): Format {
  const ending = /\.([^./\\]+?)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase();
  const format = FORMATS.find((each) => each === ending);
  if (format) return format;
  throw new GameError(
    "unsupported",
    `the ending of ${describe(basename(path))} is no format of patterns; use .rle, .mc, .cells or .mcl, or name the format`,
  );
}
