// Wins by continuous threats: each move of the attacker is a four or an open three, so the defender has few replies.
// A win by fours alone is a VCF (victory by continuous fours), and one that also uses threes is a VCT.
// Each search returns the plies to five, or 0. It may overlook a win, but one that it claims is sure.
import { count, moveBefore, nodes, play, plies, threatAt, turn, undo } from "./board";
import { DISTANCES, NO_CELL } from "./layout";
import { cellCount } from "./lines";
import {
  cellOf,
  cellsOffering,
  dropList,
  find,
  isThreatened,
  ITEM,
  listCells,
  listMoves,
  nearness,
  NEVER,
  takeBest,
  top,
} from "./moves";
import { isForbidden } from "./renju";
import {
  DOUBLE_THREE,
  FIVE,
  FOUR,
  FOUR_AND_MORE,
  FOUR_THREE,
  THREE,
  THREE_AND_MORE,
  WINNING_FOUR,
} from "./records";
import { THREAT_NODES } from "./tuning";

let isRenju = false;
/** A search of threats looks no further than so many plies. */
let sight = 0;
let lastPly = 0;
let firstNode = 0;

export function prepareThreats(hasForbiddenPoints: bool, threatPlies: i32): void {
  isRenju = hasForbiddenPoints;
  sight = threatPlies;
}

/** A win for the side to move with at most so many threes, and any fours. */
/* @inline */ export function findWin(threes: i32): i32 {
  setLimits();
  return threes ? winByThrees(threes, true) : winByFours(true);
}

/** The first move of the shortest such win, or NO_CELL. */
export function findWinningThreat(threes: i32): i32 {
  const list = listCells(THREE, NEVER);
  let best = NO_CELL;
  let shortest = i32.MAX_VALUE;
  for (let slot = list; slot < top; slot += ITEM) {
    const cell = cellOf(takeBest(slot));
    setLimits();
    const length = tryThreat(cell, threes);
    if (length === 0 || length >= shortest) continue;
    best = cell;
    shortest = length;
  }
  dropList(list);
  return best;
}

/* @inline */ function setLimits(): void {
  lastPly = plies + sight;
  firstNode = nodes;
}

/* @inline */ function mustStop(): bool {
  return plies >= lastPly || nodes - firstNode > THREAT_NODES;
}

/** Whether a cell is on a line with the attacker's last stone, or close to it. Other threats could have come first. */
/* @inline */ function followsUp(cell: i32): bool {
  const distances = nearness(cell, moveBefore(1));
  const shorter = distances / DISTANCES;
  const longer = distances % DISTANCES;
  return longer < DISTANCES - 1 && (shorter === 0 || shorter === longer);
}

function winByFours(isFirst: bool): i32 {
  const me = turn;
  if (count(me, FIVE)) return 1;
  const theirFives = count(me ^ 1, FIVE);
  if (theirFives) return theirFives > 1 || mustStop() ? 0 : tryFour(find(me ^ 1, FIVE));
  if (count(me, WINNING_FOUR)) return 3;
  if (mustStop()) return 0;
  // Two threats at once win against a side that has no four to answer with. But in renju, X's three may be a false one.
  if (!count(me ^ 1, FOUR) && !(isRenju && me === 0)) {
    if (count(me, FOUR_THREE) || count(me, DOUBLE_THREE) > count(me, FOUR)) return 5;
  }
  // A four that leads to no other is of use only where its block may be forbidden.
  const least = isRenju && me === 1 ? FOUR : FOUR_AND_MORE;
  if (!count(me, least)) return 0;
  for (let first = 0; first < cellCount; first += 64) {
    for (let cells = cellsOffering(me, least, first); cells; cells &= cells - 1) {
      const cell = first + <i32>ctz(cells);
      const length = isFirst || followsUp(cell) ? tryFour(cell) : 0;
      if (length) return length;
    }
  }
  return 0;
}

function tryFour(cell: i32): i32 {
  return threatAt(cell, turn) < FOUR ? 0 : tryThreat(cell, 0);
}

function winByThrees(threes: i32, isFirst: bool): i32 {
  const me = turn;
  let length = winByFours(true);
  if (length || mustStop()) return length;
  const theirFives = count(me ^ 1, FIVE);
  if (theirFives) return theirFives > 1 ? 0 : tryThreat(find(me ^ 1, FIVE), threes);
  if (!count(me, THREE_AND_MORE) || isThreatened()) return 0;
  const list = listCells(THREE_AND_MORE, NEVER);
  for (let slot = list; slot < top && !length && !mustStop(); slot += ITEM) {
    const cell = cellOf(takeBest(slot));
    if (threatAt(cell, me) < FOUR && (isFirst || followsUp(cell))) length = tryThreat(cell, threes - 1);
  }
  dropList(list);
  return length;
}

function tryThreat(cell: i32, threes: i32): i32 {
  if (isForbidden(cell)) return 0;
  play(cell);
  const length = longestDefense(threes);
  undo();
  return length ? length + 1 : 0;
}

/** The defender is to move, and has no five to make. 0 if some reply holds, or if nothing is threatened. */
function longestDefense(threes: i32): i32 {
  const attacker = turn ^ 1;
  const fives = count(attacker, FIVE);
  if (fives > 1) return 2;
  if (fives) {
    const block = find(attacker, FIVE);
    return isForbidden(block) ? 2 : tryDefense(block, threes);
  }
  if (!isThreatened() || count(turn, WINNING_FOUR)) return 0;
  const list = listMoves();
  // Any other move loses to the winning four.
  let longest = 4;
  for (let slot = list; slot < top && longest; slot += ITEM) {
    const cell = cellOf(takeBest(slot));
    if (isForbidden(cell)) continue;
    const length = tryDefense(cell, threes);
    longest = length ? max(longest, length) : 0;
  }
  dropList(list);
  return longest;
}

function tryDefense(cell: i32, threes: i32): i32 {
  play(cell);
  const length = threes ? winByThrees(threes, false) : winByFours(false);
  undo();
  return length ? length + 1 : 0;
}
