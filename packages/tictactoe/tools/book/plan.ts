// Which positions the book's builder solves next. The book is to hold those that cost most, wherever they lie, and the
// only way to learn a cost is to pay it.
//
// Up to FULL_PLIES stones, every position is solved, the deepest first, so that each layer can use the book below it.
// Beyond that there are too many. But a costly position mostly follows another, so a position is the more promising the more
// its parents cost together. That also favors those to which many orders of moves lead.
import { presets, TicTacToe } from "../../src";
import { codeOf, keyOf, MAX_BOOK_PLIES } from "../../src/bots/solver/book";
import type { Solved } from "./journal";

/** Positions by code, each as moves that lead to it. */
type Positions = Map<number, readonly number[]>;

export const FULL_PLIES = 8;
/** The children of a cheaper position are seldom worth a try. */
const COSTLY_NODES = 1_000_000;

export function gameAfter(played: readonly number[]): TicTacToe {
  const game = new TicTacToe(presets.connect4);
  for (const move of played) game.play(move);
  return game;
}

function childrenOf(played: readonly number[]): Positions {
  const positions: Positions = new Map();
  const game = gameAfter(played);
  for (const move of game.moves()) {
    game.play(move);
    if (!game.outcome) positions.set(codeOf(keyOf(game.played)).code, game.played);
    game.undo();
  }
  return positions;
}

function fullLayers(): Positions[] {
  const layers: Positions[] = [new Map([[codeOf(keyOf([])).code, []]])];
  while (layers.length <= FULL_PLIES) {
    layers.unshift(new Map([...layers[0].values()].flatMap((played) => [...childrenOf(played)])));
  }
  return layers;
}

const layers = fullLayers();

/** The positions one move beyond the journal's deeper ones, the most promising first. */
function frontier(journal: ReadonlyMap<number, Solved>): Positions {
  const children: Positions = new Map();
  const promise = new Map<number, number>();
  for (const { played, nodes } of journal.values()) {
    if (played.length < FULL_PLIES || played.length >= MAX_BOOK_PLIES || nodes < COSTLY_NODES) continue;
    for (const [code, moves] of childrenOf(played)) {
      children.set(code, moves);
      promise.set(code, (promise.get(code) ?? 0) + nodes);
    }
  }
  return new Map([...children].sort(([a], [b]) => (promise.get(b) ?? 0) - (promise.get(a) ?? 0)));
}

/** Up to `count` positions that are not yet solved, of those whose codes `isMine` accepts. */
export function nextPositions(
  journal: ReadonlyMap<number, Solved>,
  count: number,
  isMine: (code: number) => boolean,
): (readonly number[])[] {
  const unsolved = (positions: Positions): (readonly number[])[] =>
    [...positions].filter(([code]) => isMine(code) && !journal.has(code)).map(([, played]) => played);
  const layer = layers.map(unsolved).find((positions) => positions.length);
  return (layer ?? unsolved(frontier(journal))).slice(0, count);
}
