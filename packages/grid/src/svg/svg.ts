import { GameError } from "../errors/error";
import {
  requireGrid,
  requireNumber,
  requireOptions,
  requireText,
  type CheckedGrid,
} from "../internal/arguments";
import { escapeXml } from "../internal/text";
import type { GridData } from "../model/grid";
import { hexCenter, hexCorners, hexExtent, isHex, type ShapeOptions } from "../view/hexagons";
import { DEFAULT_PALETTE, entryFor, requireEntries, type Palette } from "../view/palette";

export interface SvgOptions extends ShapeOptions {
  /** The width of a cell in pixels; 10 by default. */
  readonly cellSize?: number;
  /** Pixels between cells; 0 by default. */
  readonly gap?: number;
  /** The first color is for empty cells. Among squares it is the background. */
  readonly palette?: Palette;
  /** The picture's accessible name. */
  readonly title?: string;
}

/** They make a document of about 50 MB, which is more than a browser draws with ease. */
const MAX_BOXES = 2 ** 21;

/** A hexagon's outline is about twice as long as a box's. */
const BOXES_A_HEXAGON = 2;

/** The path data of one shape, and the value of its cells. */
type Outline = readonly [path: string, value: number];

/**
 * A standalone SVG document, with one path for each color.
 * @throws `limit` past 2^21 boxes or 2^20 hexagons. A box is a cell that is not empty, or without a gap, a run of like ones in a row.
 */
export function toSvg(grid: GridData, options: SvgOptions = {}): string {
  requireOptions(options, ["cellSize", "gap", "palette", "title", "adjacency"]);
  const { cellSize = 10, gap = 0, palette = DEFAULT_PALETTE, title } = options;
  const checked = requireGrid("grid", grid);
  requireEntries("palette", palette);
  const side = Math.max(requireNumber("cellSize", cellSize, 0) - requireNumber("gap", gap, 0), 0);
  const hasHexagons = isHex(options);
  const paths = new Map<string, string[]>();
  for (const [path, value] of hasHexagons
    ? hexagonsOf(checked, cellSize, side)
    : boxesOf(checked, cellSize, side, gap)) {
    const color = entryFor(palette, value);
    const shapes = paths.get(color) ?? [];
    shapes.push(path);
    paths.set(color, shapes);
  }
  const [width, height] = hasHexagons
    ? hexExtent(grid).map((cells) => rounded(cells * cellSize))
    : [grid.width * cellSize, grid.height * cellSize];
  const edges = hasHexagons ? "" : ' shape-rendering="crispEdges"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img"${edges}>`,
    ...(title ? [`<title>${escapeXml(requireText("title", title))}</title>`] : []),
    ...(hasHexagons ? [] : [`<rect width="${width}" height="${height}" fill="${escapeXml(palette[0])}"/>`]),
    ...[...paths].map(([color, shapes]) => `<path fill="${escapeXml(color)}" d="${shapes.join("")}"/>`),
    "</svg>\n",
  ].join("\n");
}

function* boxesOf(grid: CheckedGrid, cellSize: number, side: number, gap: number): Generator<Outline> {
  // Without a gap, like cells side by side are drawn as one box.
  const maxLength = gap ? 1 : Infinity;
  const runs = runsOf(grid, maxLength);
  for (let count = 1; !runs.next().done; count++) requireFewBoxes(count);
  for (const { x, y, length, value } of runsOf(grid, maxLength)) {
    // Joining makes one flat string. A template would keep its pieces, in several times the memory.
    const corner = ["M", x * cellSize + gap / 2, " ", y * cellSize + gap / 2];
    yield [[...corner, "h", length * side, "v", side, "h-", length * side, "z"].join(""), value];
  }
}

function* hexagonsOf({ width, cells }: CheckedGrid, cellSize: number, side: number): Generator<Outline> {
  requireFewBoxes(cells.length * BOXES_A_HEXAGON);
  const corners = hexCorners(side).map((corner) => corner.map(rounded));
  const edges = corners
    .slice(1)
    .map(([x, y], before) => [rounded(x - corners[before][0]), rounded(y - corners[before][1])]);
  const outline = `l${edges.flat().join(" ")}z`;
  for (const [index, value] of cells.entries()) {
    const [x, y] = hexCenter(index % width, Math.floor(index / width));
    yield [["M", rounded(x * cellSize), " ", rounded(y * cellSize + corners[0][1]), outline].join(""), value];
  }
}

function rounded(pixels: number): number {
  return Number(pixels.toFixed(2));
}

function requireFewBoxes(count: number): void {
  if (count > MAX_BOXES)
    throw new GameError(
      "limit",
      "an SVG has at most 2^21 boxes of cells, or 2^20 hexagons; draw a part of the grid, or a PNG",
    );
}

function* runsOf(
  { width, height, cells }: CheckedGrid,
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
