// Which positions the book's builder solves next. The book is to hold those that cost most, wherever they lie, and the
// only way to learn a cost is to pay it.
//
// Up to FULL_PLIES stones, every position is solved, the deepest first, so that each layer can use the book below it.
// Beyond that there are too many. But a costly position mostly follows another, so the costliest have their moves tried.
import { presets, TicTacToe } from "../../src";
import { codeOf, keyOf, MAX_BOOK_PLIES } from "../../src/bots/solver/book";
import type { Solved } from "./journal";

/** Positions by code, each as moves that lead to it. */
type Positions = Map<number, readonly number[]>;

const FULL_PLIES = 8;

export function gameAfter(played: readonly number[]): TicTacToe {
  const game = new TicTacToe(presets.connect4);
  for (const move of played) game.play(move);
  return game;
}

function addChildren(positions: Positions, played: readonly number[]): void {
  const game = gameAfter(played);
  for (const move of game.moves()) {
    game.play(move);
    if (!game.outcome) positions.set(codeOf(keyOf(game.played)).code, game.played);
    game.undo();
  }
}

function fullLayers(): Positions[] {
  const layers: Positions[] = [new Map([[codeOf(keyOf([])).code, []]])];
  while (layers.length <= FULL_PLIES) {
    const next: Positions = new Map();
    for (const played of layers[0].values()) addChildren(next, played);
    layers.unshift(next);
  }
  return layers;
}

const layers = fullLayers();

/** Up to `count` positions that are not yet solved, of those whose codes `isMine` accepts. */
export function nextPositions(
  journal: ReadonlyMap<number, Solved>,
  count: number,
  isMine: (code: number) => boolean,
): (readonly number[])[] {
  const found: Positions = new Map();
  function take(positions: Positions): void {
    for (const [code, played] of positions)
      if (found.size < count && isMine(code) && !journal.has(code)) found.set(code, played);
  }
  for (const layer of layers) {
    take(layer);
    if (found.size) return [...found.values()];
  }
  const parents = [...journal.values()].filter(
    ({ played }) => played.length >= FULL_PLIES && played.length < MAX_BOOK_PLIES,
  );
  for (const { played } of parents.sort((a, b) => b.nodes - a.nodes)) {
    const children: Positions = new Map();
    addChildren(children, played);
    take(children);
    if (found.size >= count) break;
  }
  return [...found.values()];
}
