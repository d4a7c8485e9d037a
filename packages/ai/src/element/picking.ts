// A person makes a move by picking its cells, one after the other.
import type { GridData, Point } from "@games/grid";

/** A legal move, with the cells to pick for it. */
export interface Choice<Move> {
  readonly move: Move;
  readonly cells: readonly Point[];
}

export function isSameCell(a: Point, b: Point | undefined): boolean {
  return a[0] === b?.[0] && a[1] === b[1];
}

/** A cell as `[x, y]`, as `{ x, y }` or as its index in `cells`. Anything else, and a cell off the board, gives none. */
export function pointsOf(cell: unknown, { width, height }: GridData): Point[] {
  const indexed = typeof cell === "number" && [cell % width, Math.floor(cell / width)];
  const named = Object(cell) as { x?: unknown; y?: unknown };
  const point: unknown[] = indexed || (Array.isArray(cell) ? cell : [named.x, named.y]);
  const [x, y] = point as number[];
  const isPoint = point.length === 2 && point.every(Number.isInteger);
  return isPoint && x >= 0 && y >= 0 && x < width && y < height ? [[x, y]] : [];
}

/** For a move that is a cell, or has the cells `from` and `to`. */
export function usualCellsOf(move: unknown): unknown[] {
  const { from, to } = Object(move) as { from?: unknown; to?: unknown };
  return to === undefined ? [move] : [from, to];
}

/** Those whose cells begin with the picked ones. */
export function choicesAfter<Move>(
  choices: readonly Choice<Move>[],
  picked: readonly Point[],
): Choice<Move>[] {
  return choices.filter(({ cells }) => picked.every((cell, index) => isSameCell(cell, cells[index])));
}

/** What is picked after one more cell. One that does not go on with a move begins another, or lets go of the last pick. */
export function withPick(
  choices: readonly Choice<unknown>[],
  picked: readonly Point[],
  cell: Point,
): Point[] {
  if (choicesAfter(choices, [...picked, cell]).length) return [...picked, cell];
  if (isSameCell(cell, picked.at(-1))) return picked.slice(0, -1);
  return choicesAfter(choices, [cell]).length ? [cell] : [];
}
