import type { Solution, SolveOptions } from "@games/ai";
import { Meter } from "@games/grid/internal/budget";
import type { TicTacToe } from "../../game/tictactoe";
import type { Analysis, AnalyzeOptions, MoveValue } from "./analysis";

/** An analysis by the generic solver, under one budget. It yields each position that it needs solved. */
export function* analyzeGenerically(
  game: TicTacToe,
  options: AnalyzeOptions,
): Generator<[TicTacToe, SolveOptions], Analysis, Solution<number>> {
  const meter = new Meter(options);
  const position = game.clone();
  const forSolver = { ...options, eachMove: undefined, book: undefined };
  const solution = yield [position, forSolver];
  meter.nodes = solution.nodes;
  const moves: MoveValue[] = [];
  for (const move of options.eachMove ? position.moves() : []) {
    position.play(move);
    const { value, plies, nodes } = yield [position, { ...forSolver, ...meter.remainder() }];
    position.undo();
    meter.nodes += nodes;
    moves.push({ move, value: (0 - value) as MoveValue["value"], plies: value ? plies + 1 : 0 });
  }
  return { value: solution.value, plies: solution.plies, move: solution.move, nodes: meter.nodes, moves };
}
