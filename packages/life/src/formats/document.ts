import { GameError } from "@games/grid";
import { requireText, requireTexts } from "@games/grid/internal/arguments";
import { printable, splitLines } from "@games/grid/internal/text";
import type { Rule } from "../rules/model/rule";
import type { RuleSource } from "../rules/search";
import type { Cells } from "../tree/cells";

/** What a file says of its pattern in words. */
export interface Notes {
  name: string | undefined;
  author: string | undefined;
  comments: string[];
}

/** A file, read. */
export interface Document extends Notes {
  readonly cells: Cells;
  /** As the file spells it. A document that is made of another pattern has that pattern's rule itself. */
  readonly rule?: string | Rule;
  readonly ruleLine?: number;
  /** The rule files that came with the pattern. */
  readonly ruleSources?: readonly RuleSource[];
  /** What the file has and this lacks, such as "a timeline". */
  readonly omitted?: string;
  readonly generation?: bigint;
  /** The file gives no position, so on a bounded grid the pattern is centered: by this size if it has one, or as MCell does. */
  readonly floating?: { readonly width: number; readonly height: number } | "by bounds" | "on a board";
}

export const MAX_FILE_BYTES = 2 ** 28;
/** The widest that a format of cells may be, as in Golly. */
export const MAX_EXTENT = 2_000_000_000;
/** The most squares of 16x16 cells that such a format is written for. */
export const MAX_LEAVES = 2 ** 24;
/** Of a position or a generation. It leaves room for 2^4096. */
const MAX_DIGITS = 1300;

/** A tag is a letter before a space, or C or D before anything but a capital. Other lines have the empty tag. */
const TAGGED_NOTE = /^#([NOCcD](?=\s|$)|[CD](?![A-Z])|)\s?(.*)$/s;

export function emptyNotes(): Notes {
  return { name: undefined, author: undefined, comments: [] };
}

/** Takes in a line such as `#N Glider`. Tags that mean nothing to us are kept as comments. */
export function addTaggedNote(notes: Notes, line: string): void {
  const [, tag, text] = TAGGED_NOTE.exec(line) ?? [];
  if (tag === "N" && text && notes.name === undefined) notes.name = text.trim();
  else if (tag === "O" && text && notes.author === undefined) notes.author = text.trim();
  else notes.comments.push(text);
}

/** One line each, whatever the text holds, so that a note can never be read as data. */
export function noteLines(
  { name, author, comments }: Notes,
  tags: readonly [name: string, author: string, comment: string],
): string[] {
  if (name) requireText("name", name);
  if (author) requireText("author", author);
  requireTexts("comments", comments);
  return [
    ...(name?.trim() ? [tags[0] + printableWithTabs(name)] : []),
    ...(author?.trim() ? [tags[1] + printableWithTabs(author)] : []),
    ...comments.flatMap(splitLines).map((comment) => (tags[2] + printableWithTabs(comment)).trimEnd()),
  ];
}

export function printableWithTabs(text: string): string {
  return text.split("\t").map(printable).join("\t");
}

export function parseBigInt(text: string, what: string, line: number): bigint {
  // A comma may group thousands. Elsewhere it separates two numbers, which must not run together.
  const digits = text.trim().replace(/,(?=\d{3}(?!\d))/g, "");
  if (digits.replace(/^[+-]/, "").length > MAX_DIGITS)
    throw new GameError("limit", `${what} has at most ${MAX_DIGITS} digits`, { line });
  if (!/^[+-]?\d+$/.test(digits))
    throw new GameError(
      "malformed",
      `${what} must be a whole number, found "${printable(text.slice(0, 40))}"`,
      { line },
    );
  return BigInt(digits);
}

/** The digits of a number that `parseBigInt` can read again. */
export function formatBigInt(value: bigint, what: string): string {
  if (String(value < 0n ? -value : value).length <= MAX_DIGITS) return String(value);
  throw new GameError(
    "limit",
    `in a file, ${what} has at most ${MAX_DIGITS} digits; plaintext keeps the cells without it`,
  );
}

export interface Line {
  /** Without surrounding space. */
  readonly text: string;
  /** From 1. */
  readonly number: number;
  /** Where `text` begins in the file, and in its line. */
  readonly offset: number;
  readonly indent: number;
}

/** One at a time, so that a huge file is refused at its first fault. Line ends are "\n" by now. */
export function* linesOf(text: string): Generator<Line, void> {
  let start = 0;
  for (let number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const trimmed = text.slice(start, end).trimStart();
    const indent = end - start - trimmed.length;
    yield { text: trimmed.trimEnd(), number, offset: start + indent, indent };
    start = end + 1;
  }
}

export function placeOf(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return { line, column: offset - start + 1 };
}
