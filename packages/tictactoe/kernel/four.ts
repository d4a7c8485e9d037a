// Connect Four of any size that fits: a null-window search over moves that do not lose at once.
//
// `Size` picks one of two compiled copies: u8 has the shifts of a board 6 high built in, and u16 reads them.
import { board, bottom, cells, height, STACK, width, winAt, WORTH } from "./board";
import { enter, nodes, stopped } from "./budget";
import { lowerOf, probe, remember, scramble, upperOf } from "./table";

/** The top row, and every second row below it. */
let followerRows: u64 = 0;
/** Below this many stones, a position and its mirror image share an entry. */
const MIRROR_PLIES = 12;

export function prepareFour(): void {
  followerRows = 0;
  for (let row = height - 1; row >= 0; row -= 2) followerRows |= bottom << row;
}

/* @inline */ function stride<Size>(): u64 {
  return sizeof<Size>() === 1 ? 7 : height + 1;
}

/* @inline */ function threatsAlong(stones: u64, step: u64): u64 {
  const before = stones << step;
  const after = stones >> step;
  const twoBefore = before & (before << step);
  const twoAfter = after & (after >> step);
  return (twoBefore & ((twoBefore << step) | after)) | (twoAfter & ((twoAfter >> step) | before));
}

/** The cells, empty or not, that would complete four. */
/* @inline */ export function threats<Size>(stones: u64): u64 {
  const step = stride<Size>();
  return (
    ((stones << 1) & (stones << 2) & (stones << 3)) |
    threatsAlong(stones, step) |
    threatsAlong(stones, step - 1) |
    threatsAlong(stones, step + 1)
  );
}

/* @inline */ function foursAlong(stones: u64, step: u64): u64 {
  const pairs = stones & (stones >> step);
  return pairs & (pairs >> (2 * step));
}

/* @inline */ function hasFour<Size>(stones: u64): bool {
  const step = stride<Size>();
  return (
    (foursAlong(stones, 1) |
      foursAlong(stones, step) |
      foursAlong(stones, step - 1) |
      foursAlong(stones, step + 1)) !==
    0
  );
}

/** The moves after which the other side cannot win at once. */
/* @inline */ function safeMoves(all: u64, theirThreats: u64): u64 {
  const moves = (all + bottom) & board;
  const forced = moves & theirThreats;
  return (forced ? (forced & (forced - 1) ? 0 : forced) : moves) & ~(theirThreats >> 1);
}

function mirrored(key: u64): u64 {
  const step = <u64>height + 1;
  let image: u64 = 0;
  for (let x = 0; x < width; x++, key >>= step) image = (image << step) | (key & (((<u64>1) << step) - 1));
  return image;
}

/* @inline */ function hashOf(mine: u64, all: u64, ply: i32): u64 {
  return scramble(ply < MIRROR_PLIES ? min(mine + all, mirrored(mine + all)) : mine + all);
}

/**
 * With an even number of empty cells, the other side can answer every move in its own column, or at the foot of another
 * column of odd length, and so take every second row. Returns what the side to move then gets at most: -1, 0, or 32.
 */
/* @inline */ function zugzwangBound<Size>(mine: u64, all: u64, theirThreats: u64): i32 {
  const theirShare = board & followerRows & ~all & ~(all + bottom);
  // The game ends at the first threat that the follower gets in a column, so nothing above it is ever played.
  const stops = (theirThreats & theirShare) | (bottom << height);
  const reachable = (stops - bottom) & ~stops;
  if (hasFour<Size>(mine | (reachable & ~all & ~theirShare))) return 32;
  return hasFour<Size>((all ^ mine) | theirShare) ? -1 : 0;
}

/** Returns a lower bound of at least `beta`, or an upper bound below it. The side to move cannot win at once. */
export function searchFour<Size>(mine: u64, all: u64, theirThreats: u64, ply: i32, beta: i32): i32 {
  if (!enter()) return 0;
  let moves = safeMoves(all, theirThreats);
  if (!moves) return -winAt(ply + 2);
  if (ply >= cells - 2) return 0;
  let lower = -winAt(ply + 4);
  let upper = winAt(ply + 3);
  if (lower >= beta) return lower;
  if (upper < beta) return upper;
  const theirs = all ^ mine;
  const evenLeft = ((cells - ply) & 1) === 0;
  if (evenLeft && beta >= 0) {
    const bound = zugzwangBound<Size>(mine, all, theirThreats);
    if (bound < beta) return bound;
  }
  if (!(moves & (moves - 1))) {
    const next = all | moves;
    return -searchFour<Size>(theirs, next, threats<Size>(mine | moves) & board & ~next, ply + 1, 1 - beta);
  }

  const hash = hashOf(mine, all, ply);
  const entry = probe(hash);
  lower = max(lower, lowerOf(entry));
  upper = min(upper, upperOf(entry));
  if (lower >= beta) return lower;
  if (upper < beta) return upper;

  // Each move takes 16 bytes: its threats, then its rank above its cell's index. They are kept sorted, best first.
  const list = STACK + (ply << 10);
  let end = list;
  let best = -32;
  const myRows = evenLeft ? ~followerRows : followerRows;
  const belowMyThreats = threats<Size>(mine) >> 1;
  for (; moves; moves &= moves - 1) {
    const cell = <u32>ctz(moves);
    const move = moves & (0 - moves);
    const next = all | move;
    const known = probe(hashOf(theirs, next, ply + 1));
    const mineThreats = threats<Size>(mine | move) & board & ~next;
    const replies = safeMoves(next, mineThreats);
    if (!replies) return winAt(ply + 3);
    if (!evenLeft && beta <= 1) {
      const bound = -zugzwangBound<Size>(theirs, next, mineThreats);
      if (bound >= beta) return bound;
    }
    if (-upperOf(known) >= beta) return -upperOf(known);
    if (-lowerOf(known) < beta) {
      best = max(best, -lowerOf(known));
      continue;
    }
    // Threats are good, and more so on one's own rows. So is leaving few replies, but not using up a threat.
    let rank: u32 =
      128 + 16 * <u32>popcnt(mineThreats) + 4 * <u32>popcnt(mineThreats & myRows) + load<u8>(WORTH + cell);
    rank -= 4 * <u32>popcnt(replies) + (mineThreats & (next + bottom) ? 8 : 0);
    rank += move & belowMyThreats ? 0 : 32;
    const item = (rank << 6) | cell;
    let slot = end;
    for (; slot > list && load<u32>(slot - 8) < item; slot -= 16) v128.store(slot, v128.load(slot - 16));
    store<u64>(slot, mineThreats);
    store<u32>(slot, item, 8);
    end += 16;
  }
  // No move wins in three plies.
  if (winAt(ply + 5) < beta) return winAt(ply + 5);

  const nodesBefore = nodes;
  for (let slot = list; slot < end && best < beta; slot += 16) {
    const move = (<u64>1) << load<u32>(slot, 8);
    best = max(best, -searchFour<Size>(theirs, all | move, load<u64>(slot), ply + 1, 1 - beta));
    if (stopped) return 0;
  }
  remember(hash, best >= beta ? best : lower, best >= beta ? upper : best, nodes - nodesBefore);
  return best;
}
