// Any k, with or without gravity, misère or exact: a null-window search on the same boards and table.
import {
  board,
  CELL_BITS,
  cells,
  DIRECTIONS,
  exact,
  gravity,
  hasSeveral,
  k,
  lineStarts,
  listAt,
  lowestOf,
  MAX_SCORE,
  misere,
  moveOf,
  playable,
  stepOf,
  winAt,
} from "./board";
import { enter, nodes, stopped } from "./budget";
import { BITBOARD, CELL_COUNT, DIGITS, RUNS, WORTH } from "./layout";
import { lowerOf, probe, remember, scramble, upperOf } from "./table";

/** A listed move is one word. */
const ITEM: usize = 4;
// What makes a move go early: threats that it makes, and cells of the other side's lines that it spoils.
const FOR_THREAT: u32 = 32;
const FOR_SPOILED_CELL: u32 = 4;
/** Above any rank. Under misère the order is the other way round. */
const MAX_RANK: u32 = 4096;

/** Without gravity, a key is a number in base 3 with a digit for each cell that was empty at the start. Returns its bits. */
export function prepareDigits(all: u64): i32 {
  let digit: u64 = 1;
  memory.fill(DIGITS, 0, CELL_COUNT * BITBOARD);
  for (let empty = board & ~all; empty; empty &= empty - 1) {
    store<u64>(DIGITS + <usize>ctz(empty) * BITBOARD, digit);
    digit *= 3;
  }
  return 64 - <i32>clz(digit);
}

function keyOf(mine: u64, all: u64): u64 {
  if (gravity) return mine + all;
  let key: u64 = 0;
  for (; all; all &= all - 1) {
    const cell = ctz(all);
    // The digit is 1 for their stone, and 2 for mine.
    key += load<u64>(DIGITS + <usize>cell * BITBOARD) << ((mine >> cell) & 1);
  }
  return key;
}

/** The cells, empty or not, that would complete a line. */
export function completions(stones: u64): u64 {
  let found: u64 = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const step = stepOf(direction);
    // RUNS[n] has the cells with n stones after them: at least n, or under the exact rule just n.
    let run = board;
    for (let length = 0; length < k; length++) {
      const longer = (run & stones) >> step;
      store<u64>(RUNS + length * BITBOARD, exact ? run & ~longer : run);
      run = longer;
    }
    run = board;
    for (let length = k - 1; length >= 0 && run; length--) {
      const longer = (run & stones) << step;
      found |= (exact ? run & ~longer : run) & load<u64>(RUNS + length * BITBOARD);
      run = longer;
    }
  }
  return found & board;
}

/** The cells of all lines that lie within `room`. */
function coverage(room: u64): u64 {
  let covered: u64 = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const step = stepOf(direction);
    let lines = lineStarts(room, step);
    for (let length = 1; length < k; length++) lines |= lines << step;
    covered |= lines;
  }
  return covered;
}

/** Returns a lower bound of at least `beta`, or an upper bound below it. No line is complete yet. */
export function searchGeneral(mine: u64, all: u64, ply: i32, beta: i32): i32 {
  if (!enter() || ply === cells) return 0;
  const theirs = all ^ mine;
  let moves = playable(all);
  const finishing = moves & completions(mine);
  if (misere) {
    moves ^= finishing;
    if (!moves) return -winAt(ply + 1);
  } else {
    if (finishing) return winAt(ply + 1);
    const theirThreats = completions(theirs) & ~all;
    const forced = moves & theirThreats;
    if (forced) moves = hasSeveral(forced) ? 0 : forced;
    if (gravity) moves &= ~(theirThreats >> 1);
    if (!moves) return -winAt(ply + 2);
  }
  const myLines = coverage(board & ~theirs);
  const theirLines = coverage(board & ~mine);
  // A side that has no line left to win by gets a draw at best. Otherwise it cannot win before these plies.
  const canLose = (misere ? myLines : theirLines) !== 0;
  const canWin = (misere ? theirLines : myLines) !== 0;
  const soonestLoss = ply + (misere ? 3 : 4);
  const soonestWin = ply + (misere ? 2 : 3);
  let lower = canLose ? min(0, -winAt(soonestLoss)) : 0;
  let upper = canWin ? max(0, winAt(soonestWin)) : 0;
  const hash = scramble(keyOf(mine, all));
  const entry = probe(hash);
  lower = max(lower, lowerOf(entry));
  upper = min(upper, upperOf(entry));
  if (lower >= beta) return lower;
  if (upper < beta) return upper;
  // A stone in no open line is a pass, and where stones cannot hurt, a pass is never the only best move.
  if (!gravity && !misere && !exact && moves & (myLines | theirLines)) moves &= myLines | theirLines;

  const list = listAt(ply);
  let end = list;
  for (; moves; moves &= moves - 1) {
    const cell = <u32>ctz(moves);
    const move = lowestOf(moves);
    const spoiled = <u32>popcnt(theirLines ^ coverage(board & ~mine & ~move));
    const threatCount = <u32>popcnt(completions(mine | move) & ~all & ~move);
    const rank = FOR_THREAT * threatCount + FOR_SPOILED_CELL * spoiled + load<u8>(WORTH + cell);
    const item: u32 = ((misere ? MAX_RANK - rank : rank) << CELL_BITS) | cell;
    // The list is kept sorted, best first.
    let slot = end;
    for (; slot > list && load<u32>(slot - ITEM) < item; slot -= ITEM)
      store<u32>(slot, load<u32>(slot - ITEM));
    store<u32>(slot, item);
    end += ITEM;
  }
  const nodesBefore = nodes;
  let best = -MAX_SCORE;
  for (let slot = list; slot < end && best < beta; slot += ITEM) {
    best = max(best, -searchGeneral(theirs, all | moveOf(load<u32>(slot)), ply + 1, 1 - beta));
    if (stopped) return 0;
  }
  if (best >= beta) lower = best;
  else upper = best;
  remember(hash, lower, upper, nodes - nodesBefore);
  return best;
}
