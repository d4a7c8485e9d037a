// The rules and the search of the 2048 example, in a worker: their tables take too long to make on the page's own thread.
import { playChance, search } from "@games/ai";
import { Random } from "@games/grid";
import { game2048, type Direction } from "../../2048/game";
import { cellsOf, lineOf } from "../../2048/lines";

export interface Position {
  /** Row by row: n for the tile 2^n, and 0 for none. */
  readonly cells: readonly number[];
  readonly score: number;
  readonly isOver: boolean;
}

const SIDE = 4;

type Game = ReturnType<typeof game2048>;

function gameAt({ cells, score }: Position): Game {
  const rows = [0, 1, 2, 3].map((y) => lineOf(cells.slice(SIDE * y, SIDE * (y + 1))));
  return game2048({ rows, score, due: 0 });
}

function withNewTiles(game: Game, seed: string): Position {
  playChance(game, new Random(seed));
  return { cells: game.state.rows.flatMap(cellsOf), score: game.state.score, isOver: game.outcome !== null };
}

export const referee = {
  deal: (seed: string): Position => withNewTiles(game2048(), seed),

  /** Null if no tile can move that way. */
  slide(position: Position, direction: Direction, seed: string): Position | null {
    const game = gameAt(position);
    if (!game.moves().includes(direction)) return null;
    game.play(direction);
    return withNewTiles(game, seed);
  },

  best: (position: Position, nodes: number): Direction =>
    search(gameAt(position), { goal: "score", nodes }).move as Direction,
};

export type Referee = typeof referee;
