import stringWidth from "string-width";
import { GameError } from "../errors/error";
import { requireGrid, requireOptions, requireTexts } from "../internal/arguments";
import type { Grid } from "../model/grid";
import { entryFor, requireEntries, type Palette } from "../view/palette";
import { background, colored, foreground, supportsColor } from "./color";
import { padEnd } from "./layout";

export interface TextOptions {
  /** `#rrggbb` colors by cell value, used where color is supported. An empty string keeps the terminal's color. */
  readonly palette?: Palette;
  /** Draws a line around the whole grid. */
  readonly frame?: boolean;
}

/** With colors, the text of more cells could be longer than a string may be. */
const MAX_CELLS = 2 ** 24;

/** One line a row. `symbols` are by cell value; a value past the end takes the last. */
export function toText(
  grid: Grid,
  symbols: readonly string[] = [".", "#"],
  options: TextOptions = {},
): string {
  const { palette, frame } = requireOptions(options, ["palette", "frame"]);
  const rows = symbolRows(grid, symbols, palette).map((row) => row.join(""));
  if (!frame) return rows.join("\n");
  const rule = "─".repeat(grid.width * stringWidth(symbols[0]));
  return [`┌${rule}┐`, ...rows.map((row) => `│${row}│`), `└${rule}┘`].join("\n");
}

/** Each cell in a box of `+---+`. */
export function toBoxedText(
  grid: Grid,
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
export function toHalfBlocks(grid: Grid, options: Pick<TextOptions, "palette"> = {}): string {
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
function toColoredHalfBlocks({ width, height, cells }: Grid, palette: Palette): string {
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

function symbolRows(grid: Grid, symbols: readonly string[], palette: Palette | undefined): string[][] {
  requireDrawable(grid);
  requireEntries("symbols", symbols);
  if (palette) requireTexts("palette", palette);
  const colors = palette?.length && supportsColor() ? palette : [""];
  const looks = Array.from({ length: Math.max(symbols.length, colors.length) }, (_, value) => {
    const symbol = entryFor(symbols, value);
    const color = entryFor(colors, value);
    return color ? colored(symbol, color) : symbol;
  });
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from(grid.cells.subarray(y * grid.width, (y + 1) * grid.width), (value) => entryFor(looks, value)),
  );
}

function requireDrawable(grid: Grid): void {
  const { width, height } = requireGrid("grid", grid);
  if (width * height > MAX_CELLS)
    throw new GameError("limit", `text shows at most 2^24 cells, found ${width}x${height}`);
}
