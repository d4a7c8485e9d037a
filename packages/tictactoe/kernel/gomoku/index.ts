// The gomoku kernel: what its host calls. layout.ts draws the memory.
import { clearBoard, count, nodes, play, setTurn, threatAt, turn } from "./board";
import { NO_CELL, RENJU } from "./layout";
import {
  cellOf,
  dropList,
  find,
  ITEM,
  learnNearness,
  listCells,
  listMoves,
  nearness,
  NEVER,
  prepareLists,
  top,
} from "./moves";
import { isForbidden } from "./renju";
import { FIVE, FOUR, learnRecords, QUIET, WINNING_FOUR } from "./records";
import { beginSearch, playableOrNone } from "./search";
import { learnShapes } from "./shapes";
import { bestCellOf, clearTable, probe } from "./table";
import { findWin, findWinningThreat, prepareThreats } from "./threats";
import { VCT_THREES } from "./tuning";

export { play, undo } from "./board";
export { evaluate } from "./evaluation";
export { tryMove } from "./search";

let rule = 0;

/** The weights for this rule must be in memory. */
export function setRule(newRule: i32): void {
  rule = newRule;
  learnShapes(rule);
  learnRecords(rule);
  learnNearness();
}

export function clear(width: i32, height: i32): void {
  clearBoard(width, height);
  prepareLists();
}

export function place(cell: i32, player: i32): void {
  setTurn(player);
  play(cell);
}

/** After the stones are placed. */
export function begin(player: i32, tableEntries: i32, threatPlies: i32): void {
  setTurn(player);
  clearTable(tableEntries);
  prepareThreats(rule === RENJU, threatPlies);
  beginSearch();
}

export function nodeCount(): i32 {
  return nodes;
}

/** Writes the moves that are worth a look at LISTS, and returns how many they are. */
export function listCandidates(): i32 {
  const list = listMoves();
  const length = <i32>((top - list) / ITEM);
  dropList(list);
  return length;
}

/** The same for a player that minds only its own lines, and so thinks of no block. */
export function listOwnPlans(): i32 {
  const list = listCells(QUIET, NEVER);
  let end = list;
  for (let slot = list; slot < top; slot += ITEM) {
    if (threatAt(cellOf(load<i32>(slot)), turn ^ 1) >= FOUR) continue;
    store<i32>(end, load<i32>(slot));
    end += ITEM;
  }
  dropList(list);
  return <i32>((end - list) / ITEM);
}

export function mayPlay(cell: i32): bool {
  return !isForbidden(cell);
}

export function makesFive(cell: i32): bool {
  return threatAt(cell, turn) === FIVE;
}

/** A cell where the player would make five, or NO_CELL. */
export function findFive(player: i32): i32 {
  return find(player, FIVE);
}

/** The move that needs no search, or else the best that the search has found here, or NO_CELL. */
export function expectedMove(isDecided: bool): i32 {
  if (count(turn, FIVE)) return find(turn, FIVE);
  if (count(turn ^ 1, FIVE)) return playableOrNone(find(turn ^ 1, FIVE));
  if (count(turn, WINNING_FOUR)) return find(turn, WINNING_FOUR);
  const entry = probe();
  const best = entry ? playableOrNone(bestCellOf(entry)) : NO_CELL;
  // A win by threats leaves no moves in the table.
  return best === NO_CELL && isDecided ? findWinningThreat(VCT_THREES) : best;
}

/** The plies of a win by threats for the side to move, or 0. */
export function threatWin(threes: i32): i32 {
  return findWin(threes);
}

export function distanceClass(cell: i32, other: i32): i32 {
  return nearness(cell, other);
}
