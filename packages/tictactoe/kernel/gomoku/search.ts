// Principal variation search: the first move of a position gets the whole window, and each later one is only asked,
// with a null window and less depth, whether it is better. Leaves are settled by a search of threats (threats.ts).
// Source of the methods: Rapfi/search/ab/search.cpp of https://github.com/dhbloo/rapfi. tuning.ts names each.
//
// Pruning may overlook a win, but makes none up: a position counts as lost only when all its listed moves were tried.
// Only a clash of keys in the table, which is very rare, can break that.
import { count, nodes, pass, play, plies, threatAt, turn, undo, undoPass } from "./board";
import { evaluate } from "./evaluation";
import { DECISIVE, FRACTION_BITS, MAX_LINE, NO_CELL, PLY, WIN } from "./layout";
import { cellCount } from "./lines";
import { cellOf, dropList, find, isThreatened, ITEM, listMoves, priorOf, takeBest, top } from "./moves";
import { isForbidden } from "./renju";
import { FIVE, FOUR, NONE, WINNING_FOUR } from "./records";
import { bestCellOf, boundOf, depthOf, LOWER_BOUND, probe, remember, scoreOf, UPPER_BOUND } from "./table";
import { findWin } from "./threats";
import * as tuning from "./tuning";

/** Returns how many nodes may pass before it is called again. The host may suspend the search here, for good or not. */
declare function checkIn(): i32;

let nextCheck = 0;
let lastPly = 0;
/** The ply right after the latest pass. Two passes in a row would show nothing. */
let plyAfterPass = -1;

export function beginSearch(): void {
  nextCheck = nodes;
  lastPly = plies + MAX_LINE;
  plyAfterPass = -1;
}

/** The score of a win with five in a row so many plies from now. */
/* @inline */ function winIn(length: i32): i32 {
  return WIN - plies - length;
}

/** The score for the side to move. If it is outside the window, it is only a bound. */
function search(depth: i32, alpha: i32, beta: i32): i32 {
  if (nodes - nextCheck >= 0) nextCheck = checkIn() + nodes;
  if (count(turn, FIVE)) return winIn(1);
  if (count(turn ^ 1, FIVE)) return blockFour(depth, alpha, beta);
  if (count(turn, WINNING_FOUR)) return winIn(3);
  if (plies >= cellCount) return 0;
  if (winIn(5) <= alpha) return winIn(5);
  if (depth <= 0 || plies >= lastPly) return scoreLeaf(beta);

  const isPrincipal = beta - alpha > 1;
  const entry = probe();
  if (settles(entry, depth, alpha, beta)) return scoreOf(entry);

  const estimate = evaluate();
  const mayPrune = !isPrincipal && !isThreatened() && abs(beta) < DECISIVE;
  if (mayPrune && estimate - tuning.FUTILITY_BASE - (tuning.FUTILITY_A_PLY * depth) / PLY >= beta)
    return estimate;
  // A position in the table has been searched for a VCF before.
  const winPlies = entry ? 0 : findWin(0);
  if (winPlies) return winIn(winPlies);
  if (mayPrune && estimate + tuning.RAZOR_BASE + (tuning.RAZOR_A_PLY * depth) / PLY <= alpha) return estimate;
  if (mayPrune && estimate >= beta && depth >= tuning.NULL_DEPTH && plyAfterPass !== plies) {
    const score = tryPass(depth, beta);
    if (score >= beta) return score;
  }

  const favorite = entry ? playableOrNone(bestCellOf(entry)) : NO_CELL;
  const isUnknown = favorite === NO_CELL && depth > tuning.UNKNOWN_DEPTH;
  return searchMoves(favorite, isUnknown ? depth - tuning.UNKNOWN_REDUCTION : depth, alpha, beta);
}

/** Whether an entry of the table shows that the score is outside the window. A forced end holds at any depth. */
/* @inline */ function settles(entry: u64, depth: i32, alpha: i32, beta: i32): bool {
  const score = scoreOf(entry);
  const isDeepEnough = beta - alpha === 1 && depthOf(entry) >= depth;
  if (score >= beta) return (boundOf(entry) & LOWER_BOUND) !== 0 && (isDeepEnough || score > DECISIVE);
  return score <= alpha && (boundOf(entry) & UPPER_BOUND) !== 0 && (isDeepEnough || score < -DECISIVE);
}

/** The table holds only a part of each key, so its move may be that of another position. */
/* @inline */ export function playableOrNone(cell: i32): i32 {
  const isCandidate = cell < cellCount && (threatAt(cell, 0) !== NONE || threatAt(cell, 1) !== NONE);
  return isCandidate && !isForbidden(cell) ? cell : NO_CELL;
}

function blockFour(depth: i32, alpha: i32, beta: i32): i32 {
  const cell = find(turn ^ 1, FIVE);
  if (count(turn ^ 1, FIVE) > 1 || isForbidden(cell)) return -winIn(2);
  play(cell);
  const score = -search(depth, -beta, -alpha);
  undo();
  return score;
}

function scoreLeaf(beta: i32): i32 {
  const estimate = evaluate();
  if (estimate >= beta) return estimate;
  const winPlies = findWin(estimate > tuning.VCT_LEAD ? tuning.VCT_THREES : 0);
  return winPlies ? winIn(winPlies) : estimate;
}

function tryPass(depth: i32, beta: i32): i32 {
  const earlier = plyAfterPass;
  pass();
  plyAfterPass = plies;
  const score = -search(depth - tuning.NULL_REDUCTION - depth / 4, -beta, 1 - beta);
  plyAfterPass = earlier;
  undoPass();
  // A pass is no legal move, so it proves no win.
  return score > DECISIVE ? beta : score;
}

/** The favorite goes first, and often spares the listing of the others. */
function searchMoves(favorite: i32, depth: i32, alpha: i32, beta: i32): i32 {
  // What a side gets that does not answer a three.
  let best = -winIn(4);
  let bestCell = favorite;
  let tried = 0;
  if (favorite !== NO_CELL) {
    best = tryMove(favorite, depth, 0, 0, alpha, beta);
    tried++;
  }
  if (best < beta) {
    const breadth = isThreatened()
      ? cellCount
      : tuning.BREADTH + (tuning.BREADTH_A_PLY * depth) / (PLY * PLY);
    const list = listMoves();
    let bestPrior = 0;
    // Past its breadth, a node goes on only while every move so far loses.
    for (let slot = list; slot < top && best < beta && (tried < breadth || best < -DECISIVE); slot += ITEM) {
      const item = takeBest(slot);
      const cell = cellOf(item);
      if (slot === list) bestPrior = priorOf(item);
      if (cell === favorite || isForbidden(cell)) continue;
      const score = tryMove(cell, depth, tried, bestPrior - priorOf(item), max(alpha, best), beta);
      tried++;
      if (score > max(alpha, best)) bestCell = cell;
      best = max(best, score);
    }
    dropList(list);
  }
  // No stone lines up with another any more.
  if (tried === 0 && !isThreatened()) return 0;
  remember(best, (best > alpha ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0), depth, bestCell);
  return best;
}

/** The score of a move, for its maker. `tried` moves came before it, and its prior is `doubt` below the best. */
export function tryMove(cell: i32, depth: i32, tried: i32, doubt: i32, alpha: i32, beta: i32): i32 {
  const isPrincipal = beta - alpha > 1;
  const isDefense = isThreatened() && threatAt(cell, turn) < FOUR;
  const rest = depth - (isDefense ? tuning.DEFENSE_COST : PLY);
  const reduction = tried > 0 && rest > 0 ? reductionFor(rest, tried, doubt, isPrincipal) : 0;
  play(cell);
  // Each search is dearer than the one before, and is needed only if the move has beaten alpha so far.
  let score = alpha + 1;
  if (reduction > 0) score = -search(rest - reduction, -alpha - 1, -alpha);
  if (score > alpha && (tried > 0 || !isPrincipal)) score = -search(rest, -alpha - 1, -alpha);
  if (score > alpha && score < beta && isPrincipal) score = -search(rest, -beta, -alpha);
  undo();
  return score;
}

function reductionFor(depth: i32, tried: i32, doubt: i32, isPrincipal: bool): i32 {
  let reduction = (doubt * tuning.DEFENSE_DOUBT_REDUCTION) >> FRACTION_BITS;
  if (!isThreatened()) {
    // The logarithm of the square keeps half steps.
    const forLateness = ((31 - clz(tried * tried)) * tuning.LATENESS_REDUCTION) / 2;
    const forDoubt = (doubt * tuning.DOUBT_REDUCTION) >> FRACTION_BITS;
    reduction = forLateness + forDoubt - (isPrincipal ? tuning.PRINCIPAL_RELIEF : 0);
  }
  return reduction + (reduction * depth) / (tuning.DOUBLING_PLIES * PLY);
}
