import { Random } from "@games/grid";
import {
  fromPosition,
  History,
  presets,
  TicTacToe,
  toPosition,
  type TicTacToeOptions,
} from "@games/tictactoe";
import { analyze, blockingPlayer } from "@games/tictactoe/bots";
import { errorCodeOf, range, type Programs, type StoredFile } from "./program";

const SMALL_GAMES: readonly TicTacToeOptions[] = [
  presets.tictactoe,
  { width: 4, height: 3 },
  { width: 4, height: 4, misere: true },
  { width: 5, height: 3, exact: true },
  { width: 5, height: 4, k: 4, gravity: true },
  { width: 4, height: 4, gravity: true, misere: true, exact: true },
];

function randomGame(rules: TicTacToeOptions, seed: number, plies: number): TicTacToe {
  const game = new TicTacToe(rules);
  const random = new Random(seed);
  while (!game.outcome && game.played.length < plies) game.play(random.pick(game.moves()));
  return game;
}

/** The best move is left out, since any of equal moves will do. */
function valuesOf(game: TicTacToe): string {
  const { value, plies, moves } = analyze(game, { eachMove: true });
  const eachMove = moves.map((each) => `${each.move}:${each.value}/${each.plies}`);
  return `${toPosition(game)} is ${value}/${plies}, by ${eachMove.join(" ")}`;
}

export const tictactoePrograms: Programs = {
  "random m,n,k games": () =>
    [...SMALL_GAMES, presets.connect4, presets.gomoku].map((rules, seed) => {
      const { played, outcome, winningLines, grid } = randomGame(rules, seed, Infinity);
      return { played: String(played), outcome, winningLine: String(winningLines[0] ?? null), grid };
    }),

  "solver values of small games": () =>
    SMALL_GAMES.flatMap((rules) => range(4).map((plies) => valuesOf(randomGame(rules, plies, plies)))),

  "solver values of Connect Four": () =>
    range(20).map((seed) => valuesOf(randomGame(presets.connect4, seed, 14))),

  "the classic opponent against itself": () =>
    range(5).map((seed) => {
      const game = new TicTacToe();
      const player = blockingPlayer({ seed });
      while (!game.outcome) game.play(player.choose(game));
      return game.played.join("");
    }),

  "travel in a history": () => {
    const history = new History();
    for (const move of [4, 0, 8]) history.play(move);
    history.travel(-2);
    history.play(2);
    return [history.moves, history.index, history.canTravel(1), toPosition(history.game)];
  },

  "the error codes of m,n,k games": () =>
    [
      () => new TicTacToe({ width: 33 }),
      () => new TicTacToe().play(9),
      () => new History().travel(1),
      () => fromPosition("XX./.../..."),
    ].map(errorCodeOf),
};

export const tictactoeFiles: Readonly<Record<string, StoredFile>> = {
  "positions.txt": {
    write: () =>
      [...SMALL_GAMES, presets.connect4, presets.gomoku]
        .flatMap((rules) => [0, 5, Infinity].map((plies) => toPosition(randomGame(rules, 1, plies))))
        .join("\n"),
    open: (bytes) =>
      String(bytes)
        .split("\n")
        .map((line) => {
          const { rules, grid, turn, outcome } = fromPosition(line);
          return { rules, grid, turn, outcome };
        }),
  },
};
