import { GameError } from "@games/grid";
import { requireChoice } from "@games/grid/internal";
import { readBytes, replaceFile } from "@games/grid/internal-node";
import { MAX_FILE_BYTES } from "../formats/document";
import { Life, type LifeOptions } from "../life";

export const FORMATS = ["rle", "mc", "cells"] as const;
export type Format = (typeof FORMATS)[number];

/** Opens a pattern file of any format. The path "-" is standard input. */
export async function loadLife(path: string, options: LifeOptions = {}): Promise<Life> {
  return Life.from(await readBytes(path, MAX_FILE_BYTES), options);
}

/** Replaces the file atomically. Unless given, the format follows the name's ending; `.gz` after it compresses. */
export async function saveLife(
  life: Life,
  path: string,
  { format }: { readonly format?: Format } = {},
): Promise<void> {
  const text = textOf(life, format ?? formatOf(path));
  await replaceFile(path, /\.gz$/i.test(path) ? (await import("node:zlib")).gzipSync(text) : text);
}

export function textOf(life: Life, format: Format): string {
  requireChoice("format", format, FORMATS);
  return format === "mc" ? life.toMacrocell() : format === "cells" ? life.toPlaintext() : life.toRle();
}

export function formatOf(path: string): Format {
  const ending = /\.([^./\\]+?)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? "rle";
  if (["lif", "life", "mcl", "png", "gif", "svg"].includes(ending))
    throw new GameError("unsupported", `cannot save a pattern as .${ending}; use .rle, .mc or .cells`);
  return FORMATS.find((format) => format === ending) ?? "rle";
}
