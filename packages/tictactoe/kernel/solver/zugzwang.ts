// Bounds a score of Connect Four without search. With an even number of empty cells, the side that is not to move can
// just follow, and so take every second row:
//
//   f f    The follower answers a move by playing on top of it. Columns with an odd number of empty cells come in
//   m m    pairs, and there it answers a move in the lowest cell (?) of one with the lowest cell of another.
//   f f
//   m m
//   # ?    That is one way to play, so the mover can do no better than against it.
//
// With an odd number, the follower needs a threat on one of the mover's rows. That column ends at the threat, which
// leaves an even number again, and in it the two sides exchange their rows.
import { board, bottom, cells, height, MAX_SCORE, winAt } from "./board";
import { hasFour, stride } from "./fours";

/** The top row, and every second row below it. */
export let followerRows: u64 = 0;

export function prepareZugzwang(): void {
  followerRows = 0;
  for (let row = height - 1; row >= 0; row -= 2) followerRows |= bottom << row;
}

/** The most that the side to move can score. It is MAX_SCORE where following proves nothing. */
/* @inline */ export function zugzwangBound<Size>(mine: u64, all: u64, theirThreats: u64, ply: i32): i32 {
  // Either side may get a lowest empty cell, so those are conceded to the mover.
  const covered = board & ~all & ~(all + bottom);
  if (((cells - ply) & 1) === 0)
    return scoreIfFollowed<Size>(mine, all, theirThreats, covered & followerRows);
  const step = stride<Size>();
  const firstColumn = ((<u64>1) << step) - 1;
  let bound = MAX_SCORE;
  for (let odd = theirThreats & covered & ~followerRows; odd; odd &= odd - 1) {
    const column = firstColumn << (ctz(odd) - (ctz(odd) % step));
    bound = min(bound, scoreIfFollowed<Size>(mine, all, theirThreats, covered & (followerRows ^ column)));
  }
  return bound;
}

/** The most that the mover can score, if the follower gets the cells of `theirShare`. */
/* @inline */ function scoreIfFollowed<Size>(mine: u64, all: u64, theirThreats: u64, theirShare: u64): i32 {
  // The game ends at the first threat that the follower gets in a column, so nothing above it is ever played.
  const stops = (theirThreats & theirShare) | (bottom << height);
  // Subtracting a column's lowest bit sets all bits below its first stop.
  const reachable = (stops - bottom) & ~stops;
  if (hasFour<Size>(mine | (reachable & ~all & ~theirShare))) return MAX_SCORE;
  const endingThreats = stops & ~(stops - bottom) & board;
  if (!endingThreats) return hasFour<Size>((all ^ mine) | theirShare) ? -1 : 0;
  // At best the mover fills every cell but those right below the threats. Two stones later it has lost.
  return -winAt(<i32>(popcnt(reachable) - popcnt(endingThreats)) + 2);
}
