import type { InstantPlayerOf, SeedOptions } from "@games/ai";
import { Random } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { instantPlayer } from "@games/grid/internal/budget";
import { Holds, WalledBoard } from "../game/lines";
import type { TicTacToe } from "../game/tictactoe";
import { requireMoveToChoose } from "./shared/games";

/** The classic opponent: it blocks a line that the other side could complete next (one, against a fork), else plays at random. */
export function blockingPlayer(options: SeedOptions = {}): InstantPlayerOf<number, TicTacToe> {
  const { seed = 0 } = requireOptions(options, ["seed"]);
  const random = new Random(seed);
  return instantPlayer((game: TicTacToe) => {
    requireMoveToChoose(game);
    const board = WalledBoard.of(game.rules, game.grid);
    const moves = game.moves();
    const blocks = game.rules.misere ? [] : moves.filter((move) => opponentWouldWin(game, board, move));
    return random.pick(blocks.length ? blocks : moves);
  });
}

function opponentWouldWin({ rules, turn }: TicTacToe, board: WalledBoard, move: number): boolean {
  let cell = board.cellAt(move % rules.width, Math.floor(move / rules.width));
  while (rules.gravity && board.stones[cell + board.stride] === Holds.nothing) cell += board.stride;
  const opponent = 1 - turn;
  return board.makesLine(cell, opponent + 1);
}
