// A bounded grid is run on the plane: before each pass, the cells at its edges are copied to where they would be seen
// from the other side, and afterward everything outside is removed.
import type { Position } from "../space/bounds";
import { copiesAround, imageOf, sourceOf, type Isometry } from "../space/seams";
import type { Topology } from "../space/topology";
import { moved, type Edges } from "./edges";

/** An area of the grid, and the isometry that copies it outside. */
export type Seam = readonly [...Edges, ...Isometry];

export interface Border {
  readonly edges: Edges;
  /** The generations that one copying is good for. */
  readonly depth: number;
  readonly seams: readonly Seam[];
}

/** Beyond any tile. */
const INFINITE = 1_100_000_000;

/** For passes of up to `fullPass` generations, in coordinates that are counted from `origin`. */
export function borderOf(topology: Topology, origin: Position, fullPass: number): Border {
  const { kind, width, height } = topology;
  // Only on a torus do the copies, too, follow the rule.
  const depth = kind === "T" ? fullPass : 1;
  // The seams are worked out for a grid that begins at 0,0, and then moved to where it really does.
  const grid: Edges = [width ? 0 : -INFINITE, height ? 0 : -INFINITE, width || INFINITE, height || INFINITE];
  const x = width ? topology.left - Number(origin.x) : 0;
  const y = height ? topology.top - Number(origin.y) : 0;

  const seams: Seam[] = [];
  for (const copy of copiesAround(topology, depth)) {
    const area = partWithinReach(grid, copy, depth);
    if (!area) continue;
    const [xx, xy, yx, yy] = copy;
    const [dx, dy] = imageOf(copy, -x, -y);
    seams.push([...moved(area, x, y), xx, xy, yx, yy, dx + x, dy + y]);
  }
  return { edges: moved(grid, x, y), depth, seams };
}

/** The cells of the grid that, in a copy, lie within `depth` of the grid itself. */
function partWithinReach([left, top, right, bottom]: Edges, copy: Isometry, depth: number): Edges | null {
  const [firstX, firstY] = sourceOf(copy, left - depth, top - depth);
  const [lastX, lastY] = sourceOf(copy, right + depth - 1, bottom + depth - 1);
  const partLeft = Math.max(left, Math.min(firstX, lastX));
  const partTop = Math.max(top, Math.min(firstY, lastY));
  const partRight = Math.min(right, Math.max(firstX, lastX) + 1);
  const partBottom = Math.min(bottom, Math.max(firstY, lastY) + 1);
  return partLeft < partRight && partTop < partBottom ? [partLeft, partTop, partRight, partBottom] : null;
}
