// For which queues a setup can be built. Source: docs/source/contents/cover/main.rst of knewjade/solution-finder.
import { GameError, type GridData } from "@games/grid";
import { requireInteger, requireObject, requireOptions } from "@games/grid/internal/arguments";
import type { FumenPage } from "../../fumen/fumen";
import { wellAround } from "../../placements/placements";
import { cellsOf, PIECES, type Piece } from "../../rules/pieces";
import type { Ruleset } from "../../rules/ruleset";
import { rulesets } from "../../rules/rulesets";
import { gridToStack, requireStackGrid, withoutFullRows } from "../../rules/stack";
import { Builder } from "./build-order";
import { CELLS_A_PIECE, fieldOf, type Tile } from "./field";
import { keepOnly, queuesOf, type Orders, type OrderSet } from "./orders";
import { lengthOf, ordersOf, readPattern } from "./pattern";
import { counterOn, holdOf, meterFor, QUEUE_OPTIONS, type QueueOptions } from "./solver";
import { Stages } from "./stages";

/**
 * A picture, in which the cells of a piece's color are to be placed and the gray ones are there. Or pages of a fumen: the first
 * has the stack, and each may lock one piece.
 */
export type Setup = GridData | readonly Pick<FumenPage<GridData>, "stack" | "piece" | "rules" | "flags">[];

export interface Cover {
  /** How many of the pattern's different queues can build the setup. */
  readonly solved: number;
  readonly orders: number;
  /** Those queues. */
  readonly queues: string[];
}

/** Cells that one piece or several of one kind must fill. */
interface Part {
  readonly piece: Piece;
}

/** Rows from the floor up, with those that will have vanished. A cell is empty, is there, or is of a part. */
type Drawing = (Part | boolean)[][];

const MAX_PIECES = 22;
const MAX_ROWS = 24;

/**
 * Finds the queues of a pattern, such as `*p7`, that can place all pieces of a setup, in any order, and no other piece before.
 * @throws `malformed` for a setup or a pattern that cannot be read; `limit` past 22 pieces, 24 rows or 5,000,000 orders; and
 * `budget` when `timeMs` has passed.
 */
export function cover(setup: Setup, pattern: string, options: QueueOptions = {}): Cover {
  const orders = wholeOrdersOf(pattern);
  const queues = queuesOf(
    keepOnly(orders, ordersThatBuild(setup, orders, requireOptions(options, QUEUE_OPTIONS))),
  );
  return { solved: queues.length, orders: orders.count, queues };
}

export function wholeOrdersOf(text: string): Orders {
  const pattern = readPattern(text);
  return ordersOf(pattern, requireInteger("the length of a queue", lengthOf(pattern[0]), 1, MAX_PIECES + 1));
}

export function ordersThatBuild(setup: Setup, orders: Orders, options: QueueOptions): OrderSet {
  const pages = Array.isArray(setup) ? (setup as Exclude<Setup, GridData>) : null;
  const grid = pages ? requireObject("a setup's first page", pages[0]).stack : (setup as GridData);
  const { rules, stack } = wellAround(grid, options.rules);
  const drawing = pages ? drawingOfPages(pages, rules) : drawingOfColors(stack);
  requireInteger("a setup's height", drawing.length, 0, MAX_ROWS);
  const cellCount = drawing.flat().filter((cell) => typeof cell === "object").length;
  if (!cellCount)
    throw new GameError(
      "malformed",
      "the setup has no pieces: draw them in their colors, or lock one on each page",
    );
  requireInteger("the number of a setup's pieces", cellCount / CELLS_A_PIECE, 1, MAX_PIECES);

  const masksOf = (isWanted: (cell: Part | boolean) => boolean): number[] =>
    drawing.map((row) => row.reduce<number>((mask, cell, x) => (isWanted(cell) ? mask | (1 << x) : mask), 0));
  const given = masksOf((cell) => cell === true);
  const open = masksOf((cell) => typeof cell === "object");
  const field = fieldOf(rules, given, open);
  const tiles = field.tilesAt.flat().filter((tile) => isOfOnePart(tile, drawing));
  return new Builder(new Stages(field), tiles, counterOn(meterFor(options))).ordersFor(
    orders,
    holdOf(options),
  );
}

function isOfOnePart({ piece, cells }: Tile, drawing: Drawing): boolean {
  const parts = cells.map(([x, y]) => drawing[y][x] as Part);
  return parts.every((part) => part === parts[0] && part.piece === piece);
}

function drawingOfColors(stack: readonly number[][]): Drawing {
  const parts = PIECES.map((piece): Part => ({ piece }));
  const drawing = stack.map((row) => row.map((value) => value > 0 && (parts.at(value - 1) ?? true)));
  for (const part of parts) {
    const count = drawing.flat().filter((cell) => cell === part).length;
    if (count % CELLS_A_PIECE)
      throw new GameError(
        "malformed",
        `the setup has ${count} cells in the color of ${part.piece}, which are not whole pieces; draw in gray what is there already`,
      );
  }
  return drawing;
}

function drawingOfPages(pages: Exclude<Setup, GridData>, { width }: Ruleset): Drawing {
  const silhouetteOf = (rows: readonly (readonly unknown[])[]): string =>
    rows.map((row) => row.map((cell) => (cell ? "#" : ".")).join("")).join();
  const drawing: Drawing = gridToStack(requireStackGrid(pages[0].stack)).map((row) => row.map(Boolean));
  for (const [index, page] of pages.entries()) {
    const { stack, piece, rules, flags } = requireObject("a page", page);
    if (!piece || flags?.lock === false) continue;
    const refuse = (reason: string): GameError =>
      new GameError("malformed", `page ${index + 1} of the setup: ${reason}`);
    // A page's piece is placed before its full rows vanish.
    const shown = gridToStack(requireStackGrid(stack));
    const rows = index ? withoutFullRows(drawing) : [...drawing];
    if (silhouetteOf(shown) !== silhouetteOf(rows))
      throw refuse("its stack is not what the pages before it leave");
    const part = { piece: piece.type };
    for (const [x, y] of cellsOf(rulesets.guideline.rotation, piece)) {
      const row = requireInteger(
        "a piece's row",
        (rules?.height ?? rulesets.guideline.height) - 1 - y,
        0,
        MAX_ROWS,
      );
      while (rows.length <= row) {
        const added = new Array<Part | boolean>(width).fill(false);
        rows.push(added);
        drawing.push(added);
      }
      if (rows[row][x] !== false) throw refuse(`its ${piece.type} overlaps the stack or a wall`);
      rows[row][x] = part;
    }
  }
  return drawing;
}
