import { GameError } from "@games/grid";
import { isGomoku } from "../../game/rules";
import type { TicTacToe } from "../../game/tictactoe";
import { requireMoveToChoose } from "../shared/games";
import type { Position } from "./kernel";

/** A game of gomoku that is not over, as the engine takes it. */
export function positionOf(game: TicTacToe): Position {
  requireMoveToChoose(game);
  if (!isGomoku(game.rules))
    throw new GameError("unsupported", "the gomoku player needs k = 5, without gravity or misère");
  const { width, height, exact, renju } = game.rules;
  const ruleWithoutRenju = exact ? "exact" : "freestyle";
  const stones = game.played.map((cell, ply) => ({ cell, player: ply % 2 }));
  return { width, height, rule: renju ? "renju" : ruleWithoutRenju, stones, turn: game.turn };
}
