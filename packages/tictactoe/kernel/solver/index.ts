import { board, cells, exact, gravity, height, k, misere, playable, width, winAt } from "./board";
import { report, resume, stopped } from "./budget";
import { searchFour } from "./four";
import { threats } from "./fours";
import { completions, prepareDigits, searchGeneral } from "./general";
import { NO_MOVE, STOPPED } from "./layout";
import { clearTable } from "./table";
import { prepareZugzwang } from "./zugzwang";

export { setRules } from "./board";
export { setBook } from "./four";

/** On a higher board, the shift by three columns that fours.ts makes would pass 63 bits. */
const MAX_HEIGHT_FOR_FOUR = 20;

let rootMine: u64 = 0;
let rootAll: u64 = 0;

export function clearBoard(): void {
  rootMine = 0;
  rootAll = 0;
}

/** A move is a column under gravity, and otherwise y * width + x with y from the top. */
function bitOf(move: i32): u64 {
  const foot = (<u64>1) << ((move % width) * (height + 1));
  return gravity ? (rootAll + foot) & ~rootAll : foot << (height - 1 - move / width);
}

export function play(move: i32): void {
  rootMine ^= rootAll;
  rootAll |= bitOf(move);
}

/** Forgets all earlier searches. */
export function begin(bucketBits: i32): void {
  prepareZugzwang();
  clearTable(gravity ? width * (height + 1) : prepareDigits(rootAll), bucketBits);
}

function search(mine: u64, all: u64, beta: i32): i32 {
  const ply = <i32>popcnt(all);
  if (!gravity || k !== 4 || misere || exact || height > MAX_HEIGHT_FOR_FOUR)
    return searchGeneral(mine, all, ply, beta);
  if (ply === cells) return 0;
  if (threats<u16>(mine) & playable(all)) return winAt(ply + 1);
  const theirThreats = threats<u16>(all ^ mine) & board & ~all;
  return height === 6
    ? searchFour<u8>(mine, all, theirThreats, ply, beta)
    : searchFour<u16>(mine, all, theirThreats, ply, beta);
}

/** Bounds the score of the position, or with `move` other than NO_MOVE that of a move: from below by `beta` or more, or else from above. */
export function test(move: i32, beta: i32): i32 {
  resume();
  let score: i32;
  if (move === NO_MOVE) score = search(rootMine, rootAll, beta);
  else if (completions(rootMine) & bitOf(move)) score = (misere ? -1 : 1) * winAt(<i32>popcnt(rootAll) + 1);
  else score = -search(rootAll ^ rootMine, rootAll | bitOf(move), 1 - beta);
  report();
  return stopped ? STOPPED : score;
}
