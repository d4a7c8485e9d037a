import { createHash } from "node:crypto";
import { GameError, Grid } from "@games/grid";

/** Programs as users write them, by name. Each returns what a later release must return too. */
export type Programs = Readonly<Record<string, () => unknown>>;

/** Something that users store: how a release writes it, and what a program sees when it opens it. */
export interface StoredFile {
  write(): string | Uint8Array | Promise<Uint8Array>;
  open(bytes: Buffer): unknown;
}

/** A result as it is recorded. A grid becomes its rows, with a base-36 digit for each cell. */
export function toPlainData(result: unknown): unknown {
  const text = JSON.stringify(result, function (this: Record<string, unknown>, name, value: unknown) {
    const original = this[name];
    if (typeof value === "bigint") return `${value}n`;
    if (original instanceof Grid) return rowsOf(original).join("/");
    return value;
  });
  return JSON.parse(text);
}

function rowsOf({ width, height, cells }: Grid): string[] {
  const digits = Array.from(cells, (cell) => cell.toString(36));
  return Array.from({ length: height }, (_, y) => digits.slice(y * width, (y + 1) * width).join(""));
}

/** Stands for a result that is too long to record. */
export function digest(result: unknown): string {
  const text = JSON.stringify(toPlainData(result));
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

/** The code of the error that a call throws. Codes are promised, and messages are not. */
export function errorCodeOf(call: () => unknown): string {
  try {
    call();
  } catch (error) {
    if (error instanceof GameError) return error.code;
    throw error;
  }
  return "no error";
}

/** The whole numbers from 0 up to, but not including, `count`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
