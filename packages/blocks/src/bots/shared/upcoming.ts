// What is known of the pieces to come.
import { PIECES, type Piece } from "../../rules/pieces";

export interface Upcoming {
  readonly queue: readonly Piece[];
  /** What the bag still holds after the queue, in no order. Null if there is no bag, or it is not known. */
  readonly bag: readonly Piece[] | null;
}

/** The mean wait for one piece of seven, when nothing is known. */
const BLIND_WAIT = 6;

/** The bag, once `dealt` pieces have been drawn of which these were the last. */
export function bagAfter(seen: readonly Piece[], dealt: number): Piece[] | null {
  const count = dealt % PIECES.length;
  const drawn = seen.slice(seen.length - count);
  const rest = PIECES.filter((piece) => !drawn.includes(piece));
  return count <= seen.length && rest.length === PIECES.length - count ? rest : null;
}

/** How many pieces come before this one, from a place in the queue. Beyond the queue, it is the mean. */
export function distanceTo(piece: Piece, { queue, bag }: Upcoming, from: number): number {
  const index = queue.indexOf(piece, from);
  if (index >= 0) return index - from;
  const known = queue.length - from;
  if (!bag) return known + BLIND_WAIT;
  if (bag.includes(piece)) return known + Math.floor(bag.length / 2);
  return known + bag.length + Math.floor(PIECES.length / 2);
}
