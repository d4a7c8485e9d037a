import { Random } from "@games/grid";
import fc from "fast-check";
import { fromRules, type Game, type Outcome } from "../src";

/** Take 1 to 3; whoever takes the last wins. A multiple of 4 is lost. */
export const nim = (heap: number, players = 2) =>
  fromRules<{ heap: number; turn: number }, { take: number }>({
    initial: { heap, turn: 0 },
    players,
    moves: (state) => [1, 2, 3].filter((take) => take <= state.heap).map((take) => ({ take })),
    next: (state, { take }) => ({ heap: state.heap - take, turn: (state.turn + 1) % players }),
    turn: (state) => state.turn,
    outcome: (state) => (state.heap ? null : { winner: (state.turn + players - 1) % players }),
    key: (state) => state.heap * players + state.turn,
  });

/** Random graphs without cycles: turns need not alternate, positions transpose, and the optional members come and go. */
export const graphs = fc
  .record({ seed: fc.nat(), key: fc.boolean(), evaluate: fc.boolean(), priority: fc.boolean() })
  .map((options) => {
    const random = new Random(options.seed);
    const size = 5 + random.int(22);
    const nodes = Array.from({ length: size }, (_, index) => {
      const ends = index === size - 1 || (index > 2 && random.int(5) === 0);
      const next = [0, 1, 2].map(() => index + 1 + random.int(Math.max(1, Math.min(6, size - 1 - index))));
      const outcome = ends ? { winner: random.pick([0, 1, null]) } : null;
      return { outcome, next: [...new Set(next)], turn: random.int(2), value: random.int(200) - 100 };
    });
    return fromRules<number, { to: number }>({
      initial: 0,
      moves: (at) => nodes[at].next.map((to) => ({ to })),
      next: (_, { to }) => to,
      turn: (at) => nodes[at].turn,
      outcome: (at) => nodes[at].outcome,
      ...(options.key && { key: (at: number) => at }),
      ...(options.evaluate && { evaluate: (at: number) => nodes[at].value }),
      ...(options.priority && { priority: (_: number, { to }: { to: number }) => to % 3 }),
    });
  });

export const WIN = 1e9;

/** Plain minimax for `player`: ±(WIN - plies) for a win or loss. */
export function minimax<Move>(game: Game<Move>, player: number, depth = Infinity, ply = 0): number {
  if (game.outcome)
    return game.outcome.winner === null ? 0 : (game.outcome.winner === player ? 1 : -1) * (WIN - ply);
  if (depth === 0) return (game.turn === player ? 1 : -1) * (game.evaluate?.() ?? 0) || 0;
  const scores = game.moves().map((move) => scoreAfter(game, move, player, depth, ply));
  return game.turn === player ? Math.max(...scores) : Math.min(...scores);
}

export function scoreAfter<Move>(game: Game<Move>, move: Move, player: number, depth = Infinity, ply = 0) {
  game.play(move);
  const score = minimax(game, player, depth - 1, ply + 1);
  game.undo();
  return score;
}

/** Whether the stone in a cell of a 7 by 6 board, rows from the bottom, is in a line of four. */
export function isInFour(cells: ArrayLike<number>, cell: number) {
  const column = cell % 7;
  for (let direction = 0; direction < 4; direction++) {
    const dx = direction === 3 ? 1 : direction - 1;
    const step = direction === 3 ? 1 : 7 + dx;
    let length = 1;
    for (let sign = -1; sign <= 1; sign += 2) {
      for (
        let x = column + sign * dx, at = cell + sign * step;
        x >= 0 && x < 7 && at >= 0 && at < 42 && cells[at] === cells[cell];
        x += sign * dx, at += sign * step
      )
        length++;
    }
    if (length >= 4) return true;
  }
  return false;
}

/** Connect Four with only the required part of the contract. */
export class ConnectFour implements Game<number> {
  readonly cells = new Uint8Array(42);
  readonly heights = new Uint8Array(7);
  readonly played: number[] = [];
  turn = 0;
  outcome: Outcome | null = null;

  moves() {
    const moves: number[] = [];
    for (let column = 0; column < 7 && !this.outcome; column++)
      if (this.heights[column] < 6) moves.push(column);
    return moves;
  }

  play(column: number) {
    const cell = 7 * this.heights[column]++ + column;
    this.cells[cell] = this.turn + 1;
    this.played.push(column);
    if (isInFour(this.cells, cell)) this.outcome = { winner: this.turn };
    else if (this.played.length === 42) this.outcome = { winner: null };
    this.turn ^= 1;
  }

  undo() {
    const column = this.played.pop()!;
    this.cells[7 * --this.heights[column] + column] = 0;
    this.outcome = null;
    this.turn ^= 1;
  }
}
