import stringWidth from "string-width";
import { GameError } from "../errors/error";
import { requireGrid, requireOptions, requireTexts, type CheckedGrid } from "../internal/arguments";
import type { GridData } from "../model/grid";
import { isHex, type ShapeOptions } from "../view/hexagons";
import { entryFor, requireEntries, type Palette } from "../view/palette";
import { background, colored, foreground, supportsColor } from "./color";
import { padEnd } from "./layout";

export interface TextOptions extends ShapeOptions {
  /** `#rrggbb` colors by cell value, used where color is supported. An empty string keeps the terminal's color. */
  readonly palette?: Palette;
  /** Draws a line around the whole grid. */
  readonly frame?: boolean;
}

/** With colors, the text of more cells could be longer than a string may be. */
const MAX_CELLS = 2 ** 24;

/** One line a row. `symbols` are by cell value; a value past the end takes the last. */
export function toText(
  grid: GridData,
  symbols: readonly string[] = [".", "#"],
  options: TextOptions = {},
): string {
  const { palette, frame } = requireOptions(options, ["palette", "frame", "adjacency"]);
  const cells = symbolRows(grid, symbols, palette);
  const symbolWidth = stringWidth(symbols[0]);
  const { rows, columns } = isHex(options)
    ? slanted(cells, grid.width, symbolWidth)
    : { rows: cells.map((row) => row.join("")), columns: grid.width * symbolWidth };
  if (!frame) return rows.join("\n");
  const rule = "─".repeat(columns);
  const filled = (row: string): string => (isHex(options) ? padEnd(row, columns) : row);
  return [`┌${rule}┐`, ...rows.map((row) => `│${filled(row)}│`), `└${rule}┘`].join("\n");
}

/** Shifts each row by half a cell more than the one above. For that, a cell of an odd width gets a space after it. */
function slanted(cells: string[][], width: number, symbolWidth: number): { rows: string[]; columns: number } {
  const space = symbolWidth % 2;
  const pitch = symbolWidth + space;
  const lastIndent = (Math.max(0, cells.length - 1) * pitch) / 2;
  if (cells.length * lastIndent > MAX_CELLS)
    throw new GameError("limit", `${cells.length} rows of hexagons are too many for text`);
  const rows = cells.map((row, y) => " ".repeat((y * pitch) / 2) + row.join(" ".repeat(space)));
  return { rows, columns: Math.max(0, lastIndent + width * pitch - space) };
}

/** Each cell in a box of `+---+`. */
export function toBoxedText(
  grid: GridData,
  symbols: readonly string[] = [" ", "#"],
  options: Pick<TextOptions, "palette"> = {},
): string {
  const { palette } = requireOptions(options, ["palette"]);
  const width = Math.max(...requireEntries("symbols", symbols).map((symbol) => stringWidth(symbol)));
  const padded = symbols.map((symbol) => padEnd(symbol, width));
  const rows = symbolRows(grid, padded, palette);
  const rule = `+${`${"-".repeat(width + 2)}+`.repeat(grid.width)}`;
  return [rule, ...rows.flatMap((row) => [`| ${row.join(" | ")} |`, rule])].join("\n");
}

/** Two rows a line, so that cells are about square. Without a palette, it shows only whether a cell is empty. */
export function toHalfBlocks(grid: GridData, options: Pick<TextOptions, "palette"> = {}): string {
  requireDrawable(grid);
  const { palette } = requireOptions(options, ["palette"]);
  if (palette) requireTexts("palette", palette);
  if (palette?.length && supportsColor()) return toColoredHalfBlocks(grid, palette);
  const lines: string[] = [];
  for (let y = 0; y < grid.height; y += 2) {
    const line: string[] = [];
    for (let i = y * grid.width; i < (y + 1) * grid.width; i++) {
      const hasLower = Boolean(grid.cells[i + grid.width]);
      if (grid.cells[i]) line.push(hasLower ? "█" : "▀");
      else line.push(hasLower ? "▄" : " ");
    }
    lines.push(line.join(""));
  }
  return lines.join("\n");
}

/** A character has two colors. That of its block goes to a cell that is not empty, and the other is the background. */
function toColoredHalfBlocks({ width, height, cells }: GridData, palette: Palette): string {
  const inks = palette.map(foreground);
  const papers = palette.map(background);
  const lines: string[] = [];
  for (let y = 0; y < height; y += 2) {
    const line: string[] = [];
    let lastColors = "";
    for (let i = y * width; i < (y + 1) * width; i++) {
      const upper = cells[i];
      const lower = cells[i + width] ?? 0;
      const colors = entryFor(inks, upper || lower) + entryFor(papers, upper && lower);
      if (colors !== lastColors) line.push(colors);
      lastColors = colors;
      if (upper) line.push(upper === lower ? "█" : "▀");
      else line.push(lower ? "▄" : " ");
    }
    lines.push(line.join("") + foreground("") + background(""));
  }
  return lines.join("\n");
}

function symbolRows(grid: GridData, symbols: readonly string[], palette: Palette | undefined): string[][] {
  const { width, height, cells } = requireDrawable(grid);
  requireEntries("symbols", symbols);
  if (palette) requireTexts("palette", palette);
  const colors = palette?.length && supportsColor() ? palette : [""];
  const looks = Array.from({ length: Math.max(symbols.length, colors.length) }, (_, value) => {
    const symbol = entryFor(symbols, value);
    const color = entryFor(colors, value);
    return color ? colored(symbol, color) : symbol;
  });
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (value) => entryFor(looks, value)),
  );
}

function requireDrawable(grid: GridData): CheckedGrid {
  const checked = requireGrid("grid", grid);
  if (checked.cells.length <= MAX_CELLS) return checked;
  throw new GameError("limit", `text shows at most 2^24 cells, found ${grid.width}x${grid.height}`);
}
