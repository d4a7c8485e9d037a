// Symmetric shadowcasting, after Albert Ford (https://www.albertford.com/shadowcasting/). The view is cut into four sectors, or six
// among hexagons, and each is scanned row by row, away from the eye:
//
//   depth 2   -2 -1  0  1  2      A beam is the range of slopes, column / depth, that is still lit.
//   depth 1      -1  0  1         A wall shades the slopes of its own width, which narrows or splits the beam.
//                    @
//
// A floor is seen only if its center is lit. The line between two centers is the same from either end, so sight is symmetric.
import { requireGrid, requireNumber, requireOptions, type CheckedGrid } from "../internal/arguments";
import { requireAdjacency, requireWrap, wrapped, type AdjacencyOptions } from "../model/adjacency";
import { Grid, type GridData, type Point } from "../model/grid";
import { requirePlace } from "./places";

/** Of `adjacency`, only `hex` makes a difference. With `wrap`, the eye sees up to half way round. */
export interface SightOptions extends AdjacencyOptions {
  /** How far the eye sees: between the centers of squares, or in steps among hexagons. By default there is no limit. */
  readonly radius?: number;
}

interface Optics {
  readonly isHex: boolean;
  readonly radius: number;
}

/** The step to the next row, and the step to the next column. */
interface Sector {
  readonly forwardX: number;
  readonly forwardY: number;
  readonly acrossX: number;
  readonly acrossY: number;
}

const SIGHT_OPTIONS = ["adjacency", "wrap", "radius"] as const;
/** Slopes run from -1 to 1. */
const SQUARE_SECTORS: readonly Sector[] = [
  { forwardX: 0, forwardY: -1, acrossX: 1, acrossY: 0 },
  { forwardX: 0, forwardY: 1, acrossX: 1, acrossY: 0 },
  { forwardX: -1, forwardY: 0, acrossX: 0, acrossY: 1 },
  { forwardX: 1, forwardY: 0, acrossX: 0, acrossY: 1 },
];
/** Slopes run from 0 to 1. */
const HEX_SECTORS: readonly Sector[] = [
  { forwardX: 1, forwardY: 0, acrossX: -1, acrossY: 1 },
  { forwardX: 0, forwardY: 1, acrossX: -1, acrossY: 0 },
  { forwardX: -1, forwardY: 1, acrossX: 0, acrossY: -1 },
  { forwardX: -1, forwardY: 0, acrossX: 1, acrossY: -1 },
  { forwardX: 0, forwardY: -1, acrossX: 1, acrossY: 0 },
  { forwardX: 1, forwardY: -1, acrossX: 0, acrossY: 1 },
];
/** Slopes are fractions of small whole numbers. Two that differ at all differ by far more than this, which absorbs rounding. */
const ROUNDING = 2 ** -32;
/** More steps than any grid has. Infinity would turn the arithmetic of whole numbers into that of floats. */
const UNLIMITED = 2 ** 29;

/**
 * What can be seen from a cell. Cells that are not 0 block the view, and are seen themselves. If one empty cell sees another,
 * that one sees it too.
 * @returns A grid of the same size, with 1 where the eye reaches.
 * @throws `out-of-bounds` for an eye that is not in the grid.
 */
export function visibleFrom(grid: GridData, eye: Point, options: SightOptions = {}): Grid {
  const { adjacency, wrap, radius = Infinity } = requireOptions(options, SIGHT_OPTIONS);
  const map = requireGrid("grid", grid);
  const optics = { isHex: requireAdjacency(adjacency) === "hex", radius: requireNumber("radius", radius, 0) };
  requirePlace("the eye", eye, map);
  return requireWrap(wrap) ? lookRound(map, eye, optics) : look(map, eye, optics);
}

function look(map: CheckedGrid, eye: Point, optics: Optics): Grid {
  const seen = new Grid(map.width, map.height);
  seen.cells[eye[1] * map.width + eye[0]] = 1;
  for (const sector of optics.isHex ? HEX_SECTORS : SQUARE_SECTORS)
    scan(map, eye, sector, optics, seen.cells);
  return seen;
}

/** On a torus: looks at a flat copy of what lies round the eye. */
function lookRound({ width, height, cells }: CheckedGrid, eye: Point, optics: Optics): Grid {
  const [middleX, middleY] = [width, height].map((size) => Math.floor(Math.min(size / 2, optics.radius + 1)));
  const flat = new Grid(2 * middleX + 1, 2 * middleY + 1);
  const originals = Int32Array.from(flat.cells, (_, cell) => {
    const x = wrapped(eye[0] - middleX + (cell % flat.width), width);
    const y = wrapped(eye[1] - middleY + Math.floor(cell / flat.width), height);
    return y * width + x;
  });
  originals.forEach((original, cell) => (flat.cells[cell] = cells[original]));
  const seen = new Grid(width, height);
  look(flat, [middleX, middleY], optics).cells.forEach(
    (isSeen, cell) => (seen.cells[originals[cell]] |= isSeen),
  );
  return seen;
}

function scan(
  map: CheckedGrid,
  eye: Point,
  sector: Sector,
  { isHex, radius }: Optics,
  seen: Uint8Array,
): void {
  const { width, height, cells } = map;
  const forward = (sector.forwardY * width + sector.forwardX) | 0;
  const across = (sector.acrossY * width + sector.acrossX) | 0;
  const eyeCell = eye[1] * width + eye[0];
  const inX = edgesOf(eye[0], width, sector.forwardX, sector.acrossX);
  const inY = edgesOf(eye[1], height, sector.forwardY, sector.acrossY);
  const maxDepth = Math.min(radius, inX.maxDepth, inY.maxDepth) | 0;
  // Up to this depth, a whole row lies within the radius.
  const fullDepth = isHex ? maxDepth : Math.min(maxDepth, radius * Math.SQRT1_2) | 0;
  // Each beam that is still to be followed is three numbers: its depth, and its least and greatest slope.
  const beams = [1, isHex ? 0 : -1, 1];
  for (let size = beams.length; size > 0;) {
    size -= 3;
    let low = beams[size + 1];
    const high = beams[size + 2];
    // The beam goes on as long as the last cell that it lights is a floor. Parts that a wall splits off are put aside.
    for (let depth = beams[size] | 0, isAfterFloor = true; isAfterFloor && depth <= maxDepth; depth++) {
      const reach = depth <= fullDepth ? depth : (Math.sqrt(radius * radius - depth * depth) + ROUNDING) | 0;
      const firstOnMap = Math.max(inX.first + depth * inX.shift, inY.first + depth * inY.shift);
      const lastOnMap = Math.min(inX.last + depth * inX.shift, inY.last + depth * inY.shift);
      // A wall just beyond the radius may still cast its shadow within it.
      const first = Math.max(firstOnMap, -1 - reach, Math.floor(depth * low + 0.5 + ROUNDING) | 0);
      const last = Math.min(lastOnMap, reach + 1, Math.ceil(depth * high - 0.5 - ROUNDING) | 0);
      const firstLit = Math.max(0 - reach, Math.ceil(depth * low - ROUNDING) | 0);
      const lastLit = Math.min(reach, Math.floor(depth * high + ROUNDING) | 0);
      let cell = (eyeCell + Math.imul(depth, forward) + Math.imul(first, across)) | 0;
      isAfterFloor = false;
      for (let column = first; column <= last; column++, cell += across) {
        if (cells[cell] === 0) {
          if (column >= firstLit && column <= lastLit) seen[cell] = 1;
          isAfterFloor = true;
          continue;
        }
        if (Math.abs(column) <= reach) seen[cell] = 1;
        if (isAfterFloor) {
          beams[size++] = depth + 1;
          beams[size++] = low;
          beams[size++] = (column - 0.5) / depth;
        }
        low = (column + 0.5) / depth;
        isAfterFloor = false;
      }
    }
  }
}

/**
 * What the map's two edges in one direction allow a sector: a depth, and columns from `first` to `last`. Those are for the
 * eye's own row, and move by `shift` with each further row.
 */
function edgesOf(
  eye: number,
  size: number,
  forward: number,
  across: number,
): { maxDepth: number; first: number; last: number; shift: number } {
  const before = eye;
  const after = size - 1 - eye;
  if (across === 0)
    return { maxDepth: forward > 0 ? after : before, first: -UNLIMITED, last: UNLIMITED, shift: 0 };
  const first = 0 - (across > 0 ? before : after);
  return { maxDepth: UNLIMITED, first, last: across > 0 ? after : before, shift: (-forward * across) | 0 };
}
