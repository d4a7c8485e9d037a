import { GameError } from "../errors/error";
import { requireGrid, requireNumber, requireOptions, requireText } from "../internal/arguments";
import { escapeXml } from "../internal/text";
import type { Grid } from "../model/grid";
import { DEFAULT_PALETTE, entryFor, requireEntries, type Palette } from "../view/palette";

export interface SvgOptions {
  /** Pixels a cell; 10 by default. */
  readonly cellSize?: number;
  /** Pixels between cells; 0 by default. */
  readonly gap?: number;
  /** The first color is the background. */
  readonly palette?: Palette;
  /** The picture's accessible name. */
  readonly title?: string;
}

/** They make a document of about 50 MB, which is more than a browser draws with ease. */
const MAX_BOXES = 2 ** 21;

/**
 * A standalone SVG document, with one path for each color.
 * @throws `limit` past 2^21 boxes. A box is a cell that is not empty, or without a gap, a run of like ones in a row.
 */
export function toSvg(grid: Grid, options: SvgOptions = {}): string {
  const {
    cellSize = 10,
    gap = 0,
    palette = DEFAULT_PALETTE,
    title,
  } = requireOptions(options, ["cellSize", "gap", "palette", "title"]);
  requireGrid("grid", grid);
  requireEntries("palette", palette);
  const side = Math.max(requireNumber("cellSize", cellSize, 0) - requireNumber("gap", gap, 0), 0);
  // Without a gap, like cells side by side are drawn as one box.
  const maxLength = gap ? 1 : Infinity;
  requireFewBoxes(runsOf(grid, maxLength));
  const paths = new Map<string, string[]>();
  for (const { x, y, length, value } of runsOf(grid, maxLength)) {
    const color = entryFor(palette, value);
    const boxes = paths.get(color) ?? [];
    // Joining makes one flat string. A template would keep its pieces, in several times the memory.
    const corner = ["M", x * cellSize + gap / 2, " ", y * cellSize + gap / 2];
    boxes.push([...corner, "h", length * side, "v", side, "h-", length * side, "z"].join(""));
    paths.set(color, boxes);
  }
  const width = grid.width * cellSize;
  const height = grid.height * cellSize;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" shape-rendering="crispEdges">`,
    ...(title ? [`<title>${escapeXml(requireText("title", title))}</title>`] : []),
    `<rect width="${width}" height="${height}" fill="${escapeXml(palette[0])}"/>`,
    ...[...paths].map(([color, boxes]) => `<path fill="${escapeXml(color)}" d="${boxes.join("")}"/>`),
    "</svg>\n",
  ].join("\n");
}

function requireFewBoxes(boxes: Iterator<unknown>): void {
  for (let count = 1; !boxes.next().done; count++) {
    if (count > MAX_BOXES)
      throw new GameError(
        "limit",
        "an SVG has at most 2^21 boxes of cells; draw a part of the grid, or a PNG",
      );
  }
}

function* runsOf(
  { width, height, cells }: Grid,
  maxLength: number,
): Generator<{ x: number; y: number; length: number; value: number }> {
  for (let y = 0; y < height; y++) {
    const row = cells.subarray(y * width, (y + 1) * width);
    let x = 0;
    while (x < width) {
      const value = row[x];
      let length = 1;
      while (length < maxLength && row[x + length] === value) length++;
      if (value) yield { x, y, length, value };
      x += length;
    }
  }
}
