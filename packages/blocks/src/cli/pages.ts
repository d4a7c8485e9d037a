// Fumens as commands take them.
import type { Grid } from "@games/grid";
import { requireInteger } from "@games/grid/internal/arguments";
import { fromFumen, type FumenPage } from "../fumen/fumen";
import { cellsOf, cellValue } from "../rules/pieces";
import { rulesets } from "../rules/rulesets";
import { gridToStack, stackToGrid } from "../rules/stack";

/** As in solution-finder, `#2:5` after a fumen is its pages 2 to 5. Either number may be left out, and `#2` is one page. */
export function pagesOf(text: string): FumenPage[] {
  const pages = fromFumen(text);
  const [, first, colon, last] = /#(\d*)(:?)(\d*)\s*$/.exec(text) ?? [];
  const start = requireInteger("the first page", Number(first || 1), 1, pages.length);
  const usualEnd = first && !colon ? start : pages.length;
  const end = requireInteger("the last page", Number(last || usualEnd), start, pages.length);
  return pages.slice(start - 1, end);
}

/** The page as it looks: its stack, with its piece drawn in, and with any rows that this fills. */
export function lookOf({ stack, piece }: FumenPage): Grid {
  if (!piece) return stack;
  const { rotation, height: wellHeight } = rulesets.guideline;
  const cells = cellsOf(rotation, piece);
  const above = Math.max(stack.height - wellHeight, ...cells.map(([, y]) => -y));
  const look = stackToGrid(gridToStack(stack), stack.width, wellHeight + above);
  for (const [x, y] of cells) look.set(x, y + above, cellValue(piece.type));
  return look;
}
