// How commands show solutions and chances.
import type { Grid } from "@games/grid";
import { sideBySide, supportsColor, toText } from "@games/grid/terminal";
import { COLORS } from "../console/blocks-cartridge";
import { toFumen } from "../fumen/fumen";
import { PIECES } from "../rules/pieces";

/** A filled well, and what is said of it. */
export interface Diagram {
  readonly stack: Grid;
  readonly comment: string;
}

/** So many pages of eight lines stay within the length of a fumen. */
const PAGES_A_FUMEN = 500;
const MAX_DRAWN = 12;
const MAX_LISTED_ORDERS = 10;
/** A cell is two characters wide. The frame and the space beside it take these. */
const MARGIN_COLUMNS = 4;

/** One diagram on each page, and one fumen on each line. Null if there are none. */
export function fumensOf(diagrams: readonly Diagram[]): string | null {
  const pages = diagrams.map(({ stack, comment }) => ({ stack, comment, flags: { lock: false } }));
  const fumens: string[] = [];
  for (let start = 0; start < pages.length; start += PAGES_A_FUMEN)
    fumens.push(toFumen(pages.slice(start, start + PAGES_A_FUMEN)));
  return fumens.join("\n") || null;
}

/** Draws the first few, side by side. A program that reads the output gets none. */
export function drawDiagrams(diagrams: readonly Diagram[]): void {
  if (!process.stdout.isTTY || !diagrams.length) return;
  const pieceSymbols = PIECES.map((piece) => (supportsColor() ? "██" : piece + piece));
  const symbols = ["  ", ...pieceSymbols, "░░"];
  const drawings = diagrams
    .slice(0, MAX_DRAWN)
    .map(
      ({ stack, comment }) =>
        `${toText(stack, symbols, { palette: ["", ...COLORS], frame: true })}\n ${comment}`,
    );
  const perRow = Math.max(
    1,
    Math.floor(process.stdout.columns / (2 * diagrams[0].stack.width + MARGIN_COLUMNS)),
  );
  for (let start = 0; start < drawings.length; start += perRow)
    console.log(sideBySide(drawings.slice(start, start + perRow)));
  if (diagrams.length > MAX_DRAWN) console.log(`The first ${MAX_DRAWN} are drawn.`);
}

export function percentOf(solved: number, orders: number): string {
  return `${((100 * solved) / orders).toFixed(2)}%`;
}

export function printFailures(failures: readonly string[]): void {
  const rest = failures.length > MAX_LISTED_ORDERS ? ", and more that --json lists" : "";
  if (failures.length) console.log(`None with ${failures.slice(0, MAX_LISTED_ORDERS).join(", ")}${rest}`);
}
