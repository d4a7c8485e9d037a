// Reversi as immutable rules. Nothing here knows about search, or what a good move is.
import { fromRules, type Game } from "@games/ai";
import { Grid } from "@games/grid";

interface Board {
  readonly grid: Grid;
  readonly turn: number;
}

/** A square as `y * 8 + x`. */
export type Move = number | "pass";

const SIZE = 8;
const SQUARES = [...Array(SIZE * SIZE).keys()];
const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** For each square, the eight lines of squares that lead away from it. */
const RAYS = SQUARES.map((square) =>
  STEPS.map(([dx, dy]) => {
    const ray: number[] = [];
    let x = (square % SIZE) + dx;
    let y = Math.floor(square / SIZE) + dy;
    for (; x >= 0 && x < SIZE && y >= 0 && y < SIZE; x += dx, y += dy) ray.push(y * SIZE + x);
    return ray;
  }),
);

/** How many discs a move turns over along one ray. A player's discs have the value `turn + 1`. */
function flips({ cells }: Grid, turn: number, ray: readonly number[]): number {
  for (let count = 0; count < ray.length; count++) {
    const disc = cells[ray[count]];
    if (disc !== 2 - turn) return disc ? count : 0;
  }
  return 0;
}

const isLegal = (grid: Grid, turn: number, square: number): boolean =>
  !grid.cells[square] && RAYS[square].some((ray) => flips(grid, turn, ray));

export function reversi(): Game<Move> & { readonly state: Board } {
  const start = new Grid(SIZE, SIZE);
  start.paste(Grid.fromRows(["OX", "XO"], { X: 1, O: 2 }), 3, 3);
  return fromRules<Board, Move>({
    initial: { grid: start, turn: 0 },
    grid: ({ grid }) => grid,
    turn: ({ turn }) => turn,
    moves({ grid, turn }) {
      const squares = SQUARES.filter((square) => isLegal(grid, turn, square));
      return squares.length ? squares : ["pass"];
    },
    next({ grid, turn }, move) {
      if (move === "pass") return { grid, turn: 1 - turn };
      const next = grid.clone();
      next.cells[move] = turn + 1;
      for (const ray of RAYS[move])
        for (let place = flips(grid, turn, ray) - 1; place >= 0; place--) next.cells[ray[place]] = turn + 1;
      return { grid: next, turn: 1 - turn };
    },
    outcome({ grid }) {
      if (SQUARES.some((square) => isLegal(grid, 0, square) || isLegal(grid, 1, square))) return null;
      const scores = [1, 2].map((disc) => grid.cells.filter((cell) => cell === disc).length);
      const leader = scores.indexOf(Math.max(...scores));
      return { winner: scores[0] === scores[1] ? null : leader, scores };
    },
  });
}
