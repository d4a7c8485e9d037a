// Any k, with or without gravity, misère or exact: a null-window search on the same boards and table.
import {
  board,
  cells,
  DIGITS,
  exact,
  gravity,
  k,
  lineStarts,
  misere,
  playable,
  RUNS,
  STACK,
  stepOf,
  winAt,
  WORTH,
} from "./board";
import { enter, nodes, stopped } from "./budget";
import { lowerOf, probe, remember, scramble, upperOf } from "./table";

/** Without gravity, a key is a number in base 3 with a digit for each cell that was empty at the start. Returns its bits. */
export function prepareDigits(all: u64): i32 {
  let digit: u64 = 1;
  memory.fill(DIGITS, 0, 512);
  for (let empty = board & ~all; empty; empty &= empty - 1, digit *= 3)
    store<u64>(DIGITS + ((<usize>ctz(empty)) << 3), digit);
  return 64 - <i32>clz(digit);
}

function keyOf(mine: u64, all: u64): u64 {
  if (gravity) return mine + all;
  let key: u64 = 0;
  for (; all; all &= all - 1) key += load<u64>(DIGITS + ((<usize>ctz(all)) << 3)) << ((mine >> ctz(all)) & 1);
  return key;
}

/** The cells, empty or not, that would complete a line. */
export function completions(stones: u64): u64 {
  let found: u64 = 0;
  for (let direction = 0; direction < 4; direction++) {
    const step = stepOf(direction);
    // RUNS[n] has the cells with n stones after them: at least n, or under the exact rule just n.
    let run = board;
    for (let length = 0; length < k; length++) {
      const longer = (run & stones) >> step;
      store<u64>(RUNS + (length << 3), exact ? run & ~longer : run);
      run = longer;
    }
    run = board;
    for (let length = k - 1; length >= 0 && run; length--) {
      const longer = (run & stones) << step;
      found |= (exact ? run & ~longer : run) & load<u64>(RUNS + (length << 3));
      run = longer;
    }
  }
  return found & board;
}

/** The cells of all lines that lie within `room`. */
function coverage(room: u64): u64 {
  let covered: u64 = 0;
  for (let direction = 0; direction < 4; direction++) {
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
    if (forced) moves = forced & (forced - 1) ? 0 : forced;
    if (gravity) moves &= ~(theirThreats >> 1);
    if (!moves) return -winAt(ply + 2);
  }
  const myLines = coverage(board & ~theirs);
  const theirLines = coverage(board & ~mine);
  let lower = (misere ? myLines : theirLines) ? min(0, -winAt(ply + (misere ? 3 : 4))) : 0;
  let upper = (misere ? theirLines : myLines) ? max(0, winAt(ply + (misere ? 2 : 3))) : 0;
  const hash = scramble(keyOf(mine, all));
  const entry = probe(hash);
  lower = max(lower, lowerOf(entry));
  upper = min(upper, upperOf(entry));
  if (lower >= beta) return lower;
  if (upper < beta) return upper;
  // A stone in no open line is a pass, and where stones cannot hurt, a pass is never the only best move.
  if (!gravity && !misere && !exact && moves & (myLines | theirLines)) moves &= myLines | theirLines;

  const list = STACK + (ply << 10);
  let end = list;
  for (; moves; moves &= moves - 1) {
    const cell = <u32>ctz(moves);
    const move = moves & (0 - moves);
    const taken = <u32>popcnt(theirLines ^ coverage(board & ~mine & ~move));
    const rank =
      32 * <u32>popcnt(completions(mine | move) & ~all & ~move) + 4 * taken + load<u8>(WORTH + cell);
    const item: u32 = ((misere ? 4096 - rank : rank) << 6) | cell;
    let slot = end;
    for (; slot > list && load<u32>(slot - 4) < item; slot -= 4) store<u32>(slot, load<u32>(slot - 4));
    store<u32>(slot, item);
    end += 4;
  }
  const nodesBefore = nodes;
  let best = -32;
  for (let slot = list; slot < end && best < beta; slot += 4) {
    best = max(best, -searchGeneral(theirs, all | ((<u64>1) << load<u32>(slot)), ply + 1, 1 - beta));
    if (stopped) return 0;
  }
  remember(hash, best >= beta ? best : lower, best >= beta ? upper : best, nodes - nodesBefore);
  return best;
}
