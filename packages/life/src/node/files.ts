import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { GameError } from "@games/grid";
import { requireChoice, requireOptions, requireText, requireTexts } from "@games/grid/internal/arguments";
import { readBytes, replaceFile } from "@games/grid/internal/files";
import { lifeFrom, requireLife, type Life, type LifeOptions } from "../api/life";
import { MAX_FILE_BYTES } from "../formats/document";
import { FREE_BYTES, gunzip } from "../formats/gzip";
import { tooLarge } from "../formats/writing";
import { sourcesWith } from "./rule-folders";

export const FORMATS = ["rle", "mc", "cells", "mcl"] as const;
export type Format = (typeof FORMATS)[number];

export interface LoadOptions extends LifeOptions {
  /** Folders with `.rule` files. They are tried before the pattern's own folder, and Golly's. */
  readonly ruleFolders?: readonly string[];
}

/**
 * Opens a pattern file of any format, and finds its rule. The path "-" is standard input.
 * @throws `io` if the file cannot be read, and otherwise as `Life.from` does.
 */
export async function loadLife(path: string, options: LoadOptions = {}): Promise<Life> {
  const { ruleFolders = [] } = requireOptions(options);
  requireTexts("ruleFolders", ruleFolders);
  const bytes = await readBytes(path, MAX_FILE_BYTES);
  const beside = path === "-" ? [] : [dirname(typeof path === "string" ? path : fileURLToPath(path))];
  return lifeFrom(bytes, options, sourcesWith([...ruleFolders, ...beside]));
}

/**
 * Replaces the file atomically. Unless given, the format follows the name's ending; `.gz` after it compresses.
 * @throws `io` if it cannot be written, and `limit` for a pattern that the format cannot hold. The old file then stays.
 */
export async function saveLife(
  life: Life,
  path: string,
  options: { readonly format?: Format } = {},
): Promise<void> {
  requireText("path", path);
  const format = requireOptions(options).format ?? formatOf(path);
  const bytes = Buffer.from(textOf(requireLife(life), format));
  // The writers count characters, and one in a comment may take several bytes.
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge(format === "mc" ? "macrocell" : `.${format}`);
  await replaceFile(path, /\.gz$/i.test(path) ? await gzip(bytes) : bytes);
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
  const ending = /\.([^./\\]+?)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? "rle";
  if (["lif", "life", "png", "gif", "svg"].includes(ending))
    throw new GameError("unsupported", `cannot save a pattern as .${ending}; use .rle, .mc, .cells or .mcl`);
  return FORMATS.find((format) => format === ending) ?? "rle";
}
