import { Grid } from "@games/grid";
import { printable, sideBySide, toTable, toText } from "@games/grid/terminal";
import type { Cartridge } from "../console/cartridge";
import type { ConsoleView } from "../console/view";

/** The text between the screen and the pictures keeps this width, so that nothing jumps as numbers grow. */
const PANEL_WIDTH = 22;

function drawGrid(grid: Grid, { colors = [""], ghost = 0 }: Cartridge, frame: boolean): string {
  const symbols = Array.from({ length: ghost + 2 }, (_, value): string => (value === ghost ? "░░" : "██"));
  symbols[0] = frame ? " ·" : "  ";
  return toText(grid, symbols, { palette: ["#585858", ...colors], frame });
}

/** A view as lines of text. */
export function drawView({ screen, cartridge, grid, panel, lines, help, table }: ConsoleView): string {
  const title = printable(screen === "menu" ? "Brick Game" : cartridge.title);
  const text = lines.map(printable);
  if (screen === "records")
    return [
      `${title}: ${text.join(" ")}`,
      "",
      toTable(table),
      "",
      help.map((entry) => entry.join(" ")).join("   "),
    ].join("\n");
  const values = panel.flatMap(([label, value]) => (value instanceof Grid ? [] : [[label, String(value)]]));
  const pictures = panel.flatMap(([label, value]) =>
    value instanceof Grid ? [`${printable(label)}\n${drawGrid(value, cartridge, false)}`] : [],
  );
  const status = values.length ? [toTable(values), ...(text.length ? text : [""])] : text;
  const column = [title.padEnd(PANEL_WIDTH), "", ...status, "", toTable(help)].join("\n");
  const main = [drawGrid(grid, cartridge, true), column];
  const picturesColumn = pictures.join("\n\n");
  return sideBySide(
    cartridge.picturesFirst && pictures.length ? [picturesColumn, ...main] : [...main, picturesColumn],
  );
}

/** The least terminal in which a game's view is whole, with one line for notices. */
export function roomFor({ width, height }: Pick<Grid, "width" | "height">): {
  columns: number;
  rows: number;
} {
  return { columns: 2 * width + PANEL_WIDTH + 14, rows: Math.max(height + 3, 22) };
}
