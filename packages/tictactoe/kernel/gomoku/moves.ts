// Lists of moves, on one stack. Each move has a prior: the network's guess, as the logarithm of a chance, that it is the
// best. That is the sum of what the cell is to the mover and to the other side, and of how it lies to the last two moves.
import { count, moveBefore, recordAt, turn } from "./board";
import {
  CELL_BITS,
  DISTANCES,
  LISTS,
  MAX_CELLS,
  NEARNESS,
  NEARNESS_WEIGHTS,
  NO_CELL,
  POINT_STRIDE,
  POINTS,
  THREATS,
} from "./layout";
import { cellCount, width } from "./lines";
import { FOUR, QUIET, RECORD_PRIORS, weightsOf, WINNING_FOUR } from "./records";

export const ITEM: usize = 4;
/** A threat that no cell offers. */
export const NEVER: i32 = 127;
/** The index in NEARNESS of a difference of 0. */
const SAME_POINT: i32 = (POINT_STRIDE * POINT_STRIDE) / 2 + POINT_STRIDE / 2;

/** The end of the last list. To drop a list, pass its beginning to `dropList`. */
export let top: usize = 0;

export function prepareLists(): void {
  top = LISTS;
  for (let cell = 0; cell < cellCount; cell++)
    store<u16>(2 * cell, (cell / width) * POINT_STRIDE + (cell % width), POINTS);
}

export function learnNearness(): void {
  for (let index = 0; index < POINT_STRIDE * POINT_STRIDE; index++) {
    const dx = min(abs((index % POINT_STRIDE) - POINT_STRIDE / 2), DISTANCES - 1);
    const dy = min(abs(index / POINT_STRIDE - POINT_STRIDE / 2), DISTANCES - 1);
    store<u8>(index, min(dx, dy) * DISTANCES + max(dx, dy), NEARNESS);
  }
}

/** The class of distance between two cells. */
/* @inline */ export function nearness(cell: i32, other: i32): i32 {
  return load<u8>(
    SAME_POINT + <i32>load<u16>(2 * cell, POINTS) - <i32>load<u16>(2 * other, POINTS),
    NEARNESS,
  );
}

/* @inline */ function bitsOf16(threats: usize, least: v128): u64 {
  return <u64>i8x16.bitmask(i8x16.ge_s(v128.load(threats), least));
}

/** A bit for each of the 64 cells from `first` on that offers the player at least this threat. */
/* @inline */ export function cellsOffering(player: i32, threat: i32, first: i32): u64 {
  const threats = THREATS + player * MAX_CELLS + first;
  const least = i8x16.splat(<i8>threat);
  const low = bitsOf16(threats, least) | (bitsOf16(threats + 16, least) << 16);
  const high = bitsOf16(threats + 32, least) | (bitsOf16(threats + 48, least) << 16);
  return low | (high << 32);
}

/** The first cell that offers the player at least this threat. */
export function find(player: i32, threat: i32): i32 {
  for (let first = 0; first < cellCount; first += 64) {
    const cells = cellsOffering(player, threat, first);
    if (cells) return first + <i32>ctz(cells);
  }
  return NO_CELL;
}

/** Whether the other side has an open three or its like, which the side to move must answer. */
/* @inline */ export function isThreatened(): bool {
  return count(turn ^ 1, WINNING_FOUR) > 0;
}

/**
 * Lists all moves that are worth a look. Against a threat, those are the mover's own fours, and the cells where the
 * other side would make a four: every block is one of them.
 */
/* @inline */ export function listMoves(): usize {
  const least = isThreatened() ? FOUR : QUIET;
  return listCells(least, least);
}

/** Lists the cells that offer the mover or the other side at least these threats, and returns where the list begins. */
export function listCells(myThreat: i32, theirThreat: i32): usize {
  const me = turn;
  const list = top;
  const priors = RECORD_PRIORS + (isThreatened() ? 4 : 0);
  const nearLast = weightsOf(me) + 2 * NEARNESS_WEIGHTS;
  const nearPrevious = nearLast + 2 * DISTANCES * DISTANCES;
  const last = moveBefore(0);
  const previous = moveBefore(1);
  let end = list;
  for (let first = 0; first < cellCount; first += 64) {
    let cells = cellsOffering(me, myThreat, first) | cellsOffering(me ^ 1, theirThreat, first);
    for (; cells; cells &= cells - 1) {
      const cell = first + <i32>ctz(cells);
      let prior = <i32>load<i16>(recordAt(cell, me) + priors);
      prior += load<i16>(recordAt(cell, me ^ 1) + priors, 2);
      prior += load<i16>(nearLast + 2 * nearness(cell, last));
      prior += load<i16>(nearPrevious + 2 * nearness(cell, previous));
      store<i32>(end, (prior << CELL_BITS) | cell);
      end += ITEM;
    }
  }
  top = end;
  return list;
}

/* @inline */ export function dropList(list: usize): void {
  top = list;
}

/** Takes the best move from `slot` to the end of the last list. The rest then begin one item later. */
export function takeBest(slot: usize): i32 {
  let best = load<i32>(slot);
  for (let other = slot + ITEM; other < top; other += ITEM) {
    const item = load<i32>(other);
    store<i32>(other, min(best, item));
    best = max(best, item);
  }
  return best;
}

/* @inline */ export function cellOf(item: i32): i32 {
  return item & ((1 << CELL_BITS) - 1);
}

/* @inline */ export function priorOf(item: i32): i32 {
  return item >> CELL_BITS;
}
