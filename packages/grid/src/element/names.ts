// What a board's cells and pieces are called.
import type { GridData, Point } from "../model/grid";
import type { BoardLook, Piece } from "./types";

type Size = Pick<GridData, "width" | "height">;
type Names = Pick<BoardLook, "columnNames" | "rowNames">;

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const USUAL_PIECES: readonly Piece[] = [{}, { name: "X", symbol: "●" }, { name: "O", symbol: "◉" }];

function numbersTo(count: number): string[] {
  return Array.from({ length: count }, (_, index) => String(index + 1));
}

export function columnNamesOf({ columnNames }: Names, { width }: Size): readonly string[] {
  return columnNames ?? (width > LETTERS.length ? numbersTo(width) : [...LETTERS.slice(0, width)]);
}

export function rowNamesOf({ rowNames }: Names, { height }: Size): readonly string[] {
  return rowNames ?? numbersTo(height);
}

/** Such as "c4", or where the columns are numbered, "column 3, row 4". */
export function nameOfCell(columns: readonly string[], rows: readonly string[], [x, y]: Point): string {
  return /\d$/.test(columns[x]) ? `column ${columns[x]}, row ${rows[y]}` : `${columns[x]}${rows[y]}`;
}

/** A value that has no piece is shown as its number. */
export function pieceFor(pieces: BoardLook["pieces"], value: number): Piece & { readonly name: string } {
  const given = (pieces ?? USUAL_PIECES)[value];
  const piece = typeof given === "string" ? { symbol: given } : given;
  const { symbol = "", image }: Piece =
    piece ?? (value && given === undefined ? { symbol: String(value) } : {});
  const name = symbol || (image || value ? `piece ${value}` : "empty");
  return { name, symbol, ...piece };
}
