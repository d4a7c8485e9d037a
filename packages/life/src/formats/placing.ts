// Where the cells of a file go on a bounded grid. We follow what bgolly does.
import type { Document } from "./document";
import type { Bounds, Position } from "../space/bounds";
import { isInside, type Topology } from "../space/topology";

/**
 * The top left corner for cells that were read into `box`. It is where Golly would put them, or if they do not fit
 * there and have no place of their own, in the middle.
 */
export function placeOnGrid(
  topology: Topology,
  box: Bounds,
  floating: Document["floating"],
  isOtherRule: boolean,
): Position {
  const preferred = preferredPlace(topology, box, floating);
  const fitsAt = (corner: Position): boolean => isInside(topology, { ...box, x: corner.x, y: corner.y });
  const mayMove = floating !== undefined || isOtherRule;
  const middle = centered(box.width, box.height);
  return !fitsAt(preferred) && mayMove && fitsAt(middle) ? middle : preferred;
}

function preferredPlace(topology: Topology, box: Bounds, floating: Document["floating"]): Position {
  if (!floating) return box;
  if (floating === "by bounds") return centered(box.width, box.height);
  const start = floating === "on a board" ? startOnBoard(topology, box) : startByHeader(topology, floating);
  return { x: start.x + box.x, y: start.y + box.y };
}

function centered(width: bigint, height: bigint): Position {
  return { x: -(width / 2n), y: -(height / 2n) };
}

/** RLE is centered by the size in its header if that fits, and otherwise starts in the grid's corner. */
function startByHeader(topology: Topology, { width, height }: { width: number; height: number }): Position {
  const fits = (length: number, side: number): boolean =>
    length > 0 && length <= (side || Number.MAX_SAFE_INTEGER);
  if (fits(width, topology.width) && fits(height, topology.height))
    return centered(BigInt(width), BigInt(height));
  return { x: BigInt(topology.left), y: BigInt(topology.top) };
}

/** MCell's rows begin in the corner, and are then moved by half the room that the cells leave, rounded up. */
function startOnBoard({ left, top, width, height }: Topology, box: Bounds): Position {
  const halfRoom = (side: number, length: bigint): bigint => (BigInt(side) + 1n - length) / 2n;
  return { x: BigInt(left) + halfRoom(width, box.width), y: BigInt(top) + halfRoom(height, box.height) };
}
