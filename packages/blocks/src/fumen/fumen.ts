import { GameError, type Grid, type GridData } from "@games/grid";
import { describe, requireArray, requireChoice, requireInteger } from "@games/grid/internal/arguments";
import { decoder, encoder, Field, type EncodePage, type Page } from "tetris-fumen";
import { centerOf } from "../rules/center";
import { cellsOf, GARBAGE_CELL, PIECES, type Piece, type Pose } from "../rules/pieces";
import { rulesets } from "../rules/rulesets";
import { gridToStack, requireStackGrid, stackToGrid } from "../rules/stack";
import { quizIn, type Quiz } from "./quiz";

export interface FumenPage<Stack extends GridData = Grid> {
  /** The cells before the page's piece: 10 wide, standing on the floor. A page that was read has 20 rows, or up to 23 if they are used. */
  readonly stack: Stack;
  /** A guideline piece, as `Blocks` gives it: y is 0 in the top row of the well. */
  readonly piece?: Pose | null;
  /** The well is 20 high unless this says otherwise. */
  readonly rules?: { readonly height: number };
  readonly comment?: string;
  /** What a comment such as `#Q=[I](T)OSZ` says, before the page's piece is placed. To write a quiz, give that comment. */
  readonly quiz?: Quiz;
  /** The row below the floor, which the flag `rise` lifts into the well. */
  readonly garbage?: readonly number[];
  readonly flags?: {
    readonly lock?: boolean;
    readonly mirror?: boolean;
    readonly colorize?: boolean;
    readonly rise?: boolean;
  };
}

const ROTATIONS = ["spawn", "right", "reverse", "left"] as const;
const LETTERS = ["_", ...PIECES, "X"] as const;
const WIDTH = 10;
const VISIBLE_ROWS = 20;
const MAX_ROWS = 23;
/** The time that tetris-fumen takes to decode grows with the square of the length. */
const MAX_LENGTH = 100_000;
const MAX_COMMENT_LENGTH = 4095;

/**
 * Reads v115 and v110, bare or inside a URL.
 * @returns One page or more.
 * @throws `malformed` if it cannot be read, `unsupported` for another version, and `limit` past 100,000 characters.
 */
export function fromFumen(text: string): FumenPage[] {
  if (typeof text !== "string")
    throw new GameError("invalid-argument", `expected a fumen as text, found ${describe(text)}`);
  requireInteger("a fumen's length", text.length, 0, MAX_LENGTH);
  const unescaped = text.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const [, version, data] = /[vmd](\d{3})@([\w+/?\s]*)/i.exec(unescaped) ?? [];
  if (!version)
    throw new GameError("malformed", `expected a fumen such as "v115@vhAAgH", found ${describe(text)}`);
  if (version !== "115" && version !== "110")
    throw new GameError("unsupported", `fumen v${version} is not supported; v115 and v110 are`);
  try {
    return decodeWithSpaces(version, data).map(({ field, operation, comment, flags }) => {
      const { lock, mirror, colorize, rise } = flags;
      const rowAt = (y: number): number[] =>
        Array.from({ length: WIDTH }, (_, x) => LETTERS.indexOf(field.at(x, y)));
      const rows = Array.from({ length: MAX_ROWS }, (_, y) => rowAt(y));
      const height = Math.max(VISIBLE_ROWS, 1 + rows.findLastIndex((row) => row.some(Boolean)));
      let piece: Pose | null = null;
      if (operation) {
        const type = operation.type as Piece;
        const orientation = ROTATIONS.indexOf(operation.rotation);
        const [dx, dy] = centerOf(type, orientation);
        piece = { type, orientation, x: operation.x - dx, y: VISIBLE_ROWS - 1 - operation.y - dy };
      }
      const quiz = quizIn(comment);
      return {
        stack: stackToGrid(rows, WIDTH, height),
        piece,
        comment,
        ...(quiz && { quiz }),
        garbage: rowAt(-1),
        flags: { lock, mirror, colorize, rise },
      };
    });
  } catch (cause) {
    throw new GameError("malformed", `the fumen is damaged: ${(cause as Error).message}`, { cause });
  }
}

/** A space is either a "+" that a link has changed, or it was put in where the text was wrapped. */
function decodeWithSpaces(version: string, data: string): Page[] {
  const oneLine = data.trimEnd().replace(/\s+/g, (gap) => (/^ +$/.test(gap) ? gap : ""));
  const readings = [...new Set([oneLine.replaceAll(" ", "+"), oneLine.replaceAll(" ", "")])];
  const decoded: { reading: string; pages: Page[] }[] = [];
  let fault: unknown;
  for (const reading of readings) {
    try {
      decoded.push({ reading, pages: decode(version, reading) });
    } catch (error) {
      fault = error;
    }
  }
  if (!decoded.length) throw fault;
  // The format has no checksum, so both readings may decode. The right one is what an encoder would have written.
  const meant =
    decoded.length > 1 ? decoded.filter(({ reading, pages }) => isWrittenAs(pages, reading)) : decoded;
  if (meant.length === 1) return meant[0].pages;
  throw new Error('a space in it may or may not stand for "+"; remove it, or put the "+" back');
}

function decode(version: string, data: string): Page[] {
  const stray = /[^A-Za-z\d+/?]/.exec(data);
  if (stray) throw new Error(`${describe(stray[0])} is not one of its characters`);
  const pages = decoder.decode(`v${version}@${data}`);
  if (!pages.length) throw new Error("it has no pages");
  return pages;
}

function isWrittenAs(pages: readonly Page[], data: string): boolean {
  const digitsOf = (text: string): string => text.replace(/^.*@|\?/g, "");
  try {
    return digitsOf(encoder.encode([...pages])) === digitsOf(data);
  } catch {
    return false;
  }
}

/** Writes v115. A `Blocks` is a page: `toFumen([blocks])`. Throws if the text would be too long for `fromFumen`. */
export function toFumen(pages: readonly FumenPage<GridData>[]): string {
  if (!requireArray("pages", pages).length)
    throw new GameError("invalid-argument", "a fumen needs one page or more");
  try {
    const text = encoder.encode(pages.map(encodePage));
    if (text.length <= MAX_LENGTH) return text;
    throw new GameError(
      "limit",
      `a fumen has at most ${MAX_LENGTH} characters, and these pages take ${text.length}; ` +
        "write them as several fumens, or keep the game as a replay",
    );
  } catch (cause) {
    if (cause instanceof GameError) throw cause;
    throw new GameError("invalid-argument", `these pages do not make a fumen: ${(cause as Error).message}`, {
      cause,
    });
  }
}

function encodePage({
  stack,
  piece,
  comment = "",
  garbage = [],
  flags,
  rules,
}: FumenPage<GridData>): EncodePage {
  const rows = gridToStack(requireStackGrid(stack));
  if (stack.width !== WIDTH || rows.length > MAX_ROWS)
    throw new GameError(
      "limit",
      `a fumen holds a stack ${WIDTH} wide and up to ${MAX_ROWS} high, found ${stack.width}x${rows.length}`,
    );
  requireInteger("a comment's length, once escaped,", escape(comment).length, 0, MAX_COMMENT_LENGTH);
  const field = Field.create();
  [garbage, ...rows].forEach((row, y) =>
    row
      .slice(0, WIDTH)
      .forEach((cell, x) =>
        field.set(x, y - 1, LETTERS[Math.min(requireInteger("a cell", cell, 0), GARBAGE_CELL)]),
      ),
  );
  return {
    field,
    operation: piece ? operationOf(piece, rules?.height ?? VISIBLE_ROWS) : undefined,
    comment,
    flags,
  };
}

function operationOf(
  pose: Pose & { cells?: unknown },
  height: number,
): {
  type: Piece;
  rotation: (typeof ROTATIONS)[number];
  x: number;
  y: number;
} {
  const type = requireChoice("a piece", pose.type, PIECES);
  const orientation = requireInteger("orientation", pose.orientation, 0, 3);
  const cells = cellsOf(rulesets.guideline.rotation, pose);
  if (pose.cells && JSON.stringify(pose.cells) !== JSON.stringify(cells))
    throw new GameError(
      "unsupported",
      "a fumen's piece must follow the guideline rotation; leave it out, or give the stack alone",
    );
  if (
    !cells.every(
      ([x, y]) => Number.isInteger(x + y) && x >= 0 && x < WIDTH && y < height && y >= height - MAX_ROWS,
    )
  )
    throw new GameError("out-of-bounds", `the ${type} at ${pose.x},${pose.y} is outside a fumen's field`);
  const [dx, dy] = centerOf(type, orientation);
  return { type, rotation: ROTATIONS[orientation], x: pose.x + dx, y: height - 1 - pose.y - dy };
}
