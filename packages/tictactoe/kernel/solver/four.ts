// Connect Four of any size that fits: negamax with a null window, over the moves that do not lose at once.
// Source: Solver.cpp of Pascal Pons' solver, https://github.com/PascalPons/connect4. board.ts draws the bitboards.
//
// Three things are added to that. Before any move is searched, each is looked up in the table, in case one is already known
// to be good enough (an enhanced transposition cutoff). Zugzwang often bounds a score with no search at all (zugzwang.ts).
// And on the standard board, early positions are looked up in the book.
import {
  board,
  bottom,
  CELL_BITS,
  cells,
  hasSeveral,
  height,
  listAt,
  lowestOf,
  MAX_SCORE,
  moveOf,
  width,
  winAt,
} from "./board";
import { enter, nodes, stopped } from "./budget";
import { threats } from "./fours";
import { NOT_IN_BOOK, WORTH } from "./layout";
import { boundsOf, lowerOf, probe, remember, scramble, upperOf } from "./table";
import { followerRows, zugzwangBound } from "./zugzwang";

/** The score of the position with this key, or NOT_IN_BOOK. */
declare function lookUp(key: f64): i32;

/** The book has no position with more stones than this. */
let bookPlies = -1;

/** Below this many stones, a position and its mirror image share an entry. */
const MIRROR_PLIES = 12;

// A listed move takes one vector: the threats that it leaves, and then its rank and cell.
const ITEM: usize = 16;
const RANK_AND_CELL: usize = 8;

// What makes a move go early. The weights were tuned on positions that we generated, and not on those of the benchmark.
const BASE_RANK: u32 = 128;
const FOR_THREAT: u32 = 16;
const FOR_THREAT_ON_OWN_ROW: u32 = 4;
const AGAINST_REPLY: u32 = 4;
const AGAINST_FORCING: u32 = 8;
const FOR_SPARING_THREATS: u32 = 32;

export function setBook(deepest: i32): void {
  bookPlies = deepest;
}

/** The moves after which the other side cannot win at once. */
/* @inline */ function safeMoves(all: u64, theirThreats: u64): u64 {
  const moves = (all + bottom) & board;
  const forced = moves & theirThreats;
  const belowThreats = theirThreats >> 1;
  if (!forced) return moves & ~belowThreats;
  return hasSeveral(forced) ? 0 : forced & ~belowThreats;
}

function mirrored(key: u64): u64 {
  const step = <u64>height + 1;
  let image: u64 = 0;
  const column = ((<u64>1) << step) - 1;
  for (let x = 0; x < width; x++) {
    image = (image << step) | (key & column);
    key >>= step;
  }
  return image;
}

/* @inline */ function hashOf(mine: u64, all: u64, ply: i32): u64 {
  return scramble(ply < MIRROR_PLIES ? min(mine + all, mirrored(mine + all)) : mine + all);
}

/** What the book or else the table knows of a position, as an entry of the table. */
/* @inline */ function recall(mine: u64, all: u64, ply: i32, hash: u64): i32 {
  const score = ply <= bookPlies ? lookUp(<f64>(mine + all + bottom)) : NOT_IN_BOOK;
  return score === NOT_IN_BOOK ? probe(hash) : boundsOf(score, score);
}

/** Returns a lower bound of at least `beta`, or an upper bound below it. The side to move cannot win at once. */
export function searchFour<Size>(mine: u64, all: u64, theirThreats: u64, ply: i32, beta: i32): i32 {
  if (!enter()) return 0;
  let moves = safeMoves(all, theirThreats);
  if (!moves) return -winAt(ply + 2);
  if (ply >= cells - 2) return 0;
  // Neither side can now win before its second move.
  let lower = -winAt(ply + 4);
  let upper = winAt(ply + 3);
  if (lower >= beta) return lower;
  if (upper < beta) return upper;
  const theirs = all ^ mine;
  const atMost = zugzwangBound<Size>(mine, all, theirThreats, ply);
  if (atMost < beta) return atMost;
  // A forced move is not worth an entry in the table.
  if (!hasSeveral(moves)) {
    const next = all | moves;
    return -searchFour<Size>(theirs, next, threats<Size>(mine | moves) & board & ~next, ply + 1, 1 - beta);
  }

  const hash = hashOf(mine, all, ply);
  const entry = recall(mine, all, ply, hash);
  lower = max(lower, lowerOf(entry));
  upper = min(upper, upperOf(entry));
  if (lower >= beta) return lower;
  if (upper < beta) return upper;

  const list = listAt(ply);
  let end = list;
  let best = -MAX_SCORE;
  const myRows = (cells - ply) & 1 ? followerRows : ~followerRows;
  const belowMyThreats = threats<Size>(mine) >> 1;
  for (; moves; moves &= moves - 1) {
    const cell = <u32>ctz(moves);
    const move = lowestOf(moves);
    const next = all | move;
    const known = recall(theirs, next, ply + 1, hashOf(theirs, next, ply + 1));
    const myThreats = threats<Size>(mine | move) & board & ~next;
    const replies = safeMoves(next, myThreats);
    if (!replies) return winAt(ply + 3);
    const atLeast = -zugzwangBound<Size>(theirs, next, myThreats, ply + 1);
    if (atLeast >= beta) return atLeast;
    if (-upperOf(known) >= beta) return -upperOf(known);
    if (-lowerOf(known) < beta) {
      best = max(best, -lowerOf(known));
      continue;
    }
    let rank = BASE_RANK + load<u8>(WORTH + cell);
    rank += FOR_THREAT * <u32>popcnt(myThreats) + FOR_THREAT_ON_OWN_ROW * <u32>popcnt(myThreats & myRows);
    rank -= AGAINST_REPLY * <u32>popcnt(replies);
    // A threat that can be blocked at once is used up, and so is one that the move makes playable.
    rank -= myThreats & (next + bottom) ? AGAINST_FORCING : 0;
    rank += move & belowMyThreats ? 0 : FOR_SPARING_THREATS;
    insert(list, end, (rank << CELL_BITS) | cell, myThreats);
    end += ITEM;
  }
  // No move wins in three plies.
  if (winAt(ply + 5) < beta) return winAt(ply + 5);

  const nodesBefore = nodes;
  for (let slot = list; slot < end && best < beta; slot += ITEM) {
    const move = moveOf(load<u32>(slot, RANK_AND_CELL));
    best = max(best, -searchFour<Size>(theirs, all | move, load<u64>(slot), ply + 1, 1 - beta));
    if (stopped) return 0;
  }
  if (best >= beta) lower = best;
  else upper = best;
  remember(hash, lower, upper, nodes - nodesBefore);
  return best;
}

/** Keeps the list sorted, best first. */
/* @inline */ function insert(list: usize, end: usize, item: u32, threatsLeft: u64): void {
  let slot = end;
  for (; slot > list && load<u32>(slot - ITEM, RANK_AND_CELL) < item; slot -= ITEM)
    v128.store(slot, v128.load(slot - ITEM));
  store<u64>(slot, threatsLeft);
  store<u32>(slot, item, RANK_AND_CELL);
}
