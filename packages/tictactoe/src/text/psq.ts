// Piskvork's .psq, in which Gomocup publishes its games. Source: openPsq and savePsq in source/game.cpp of
// https://github.com/plastovicka/Piskvork
//
//   Piskvorky 15x15, 0:0, 0      the board; the level of each player, 0 for a person; who began
//   8,8,1200                     a move: x and y from 1, and the milliseconds that it took
//   -1                           then perhaps the players' names, and a code for how the game ended
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { splitLines } from "@games/grid/internal/text";
import { isGomoku, presets, type TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";
import { objectionTo, playNumbered } from "./move-list";

const HEADER = /^Piskvorky\s+(\d+)\s*x\s*(\d+)\b/i;
const MOVE = /^(-?\d+)\s*,\s*(-?\d+)(\s*,\s*-?\d+)?$/;
/** A line that is meant as a move, and is no name, code or "1,Freestyle15" of the ending. */
const LIKE_A_MOVE = /^\d[^,]*,[^,]*,|^\d+[,;\s][\d\s,;.-]*$/;

export function isPsq(text: string): boolean {
  return /^Piskvorky/i.test(text.trimStart());
}

/** The file does not say whether the game is exact or renju, so `defaults` does. */
export function fromPsq(text: string, { exact, renju }: TicTacToeOptions): TicTacToe {
  const [header, ...rest] = splitLines(text)
    .map((content, index) => ({ content: content.trim(), line: index + 1 }))
    .filter(({ content }) => content);
  const [, width, height] = HEADER.exec(header.content) ?? [];
  if (!width)
    throw new GameError(
      "malformed",
      `expected a size, as in "Piskvorky 15x15", found ${describe(header.content)}`,
      header,
    );
  const game = new TicTacToe({
    ...presets.gomoku,
    width: Number(width),
    height: Number(height),
    exact,
    renju,
  });
  let ending: (typeof rest)[number] | undefined;
  for (const entry of rest) {
    const [, x, y] = MOVE.exec(entry.content) ?? [];
    if (x && !ending) playNumbered(game, () => moveAt(game, Number(x), Number(y)), entry);
    else if (x || LIKE_A_MOVE.test(entry.content)) throw notAMove(ending ?? entry);
    else ending ??= entry;
  }
  return game;
}

function notAMove({ content, line }: { content: string; line: number }): GameError {
  return new GameError("malformed", `expected a move such as 8,8,0, found ${describe(content)}`, { line });
}

function moveAt(game: TicTacToe, x: number, y: number): number {
  const { width, height } = game.rules;
  if (x < 1 || y < 1 || x > width || y > height)
    throw new GameError(
      "illegal-move",
      `${x},${y} is off the board, which goes from 1,1 to ${width},${height}`,
    );
  const move = game.moveAt(x - 1, y - 1);
  const objection = objectionTo(game, move, `${x},${y}`);
  if (objection) throw new GameError("illegal-move", objection);
  return move;
}

export function toPsq(game: TicTacToe): string {
  if (!isGomoku(game.rules))
    throw new GameError(
      "unsupported",
      "psq holds only five in a row, without gravity or misère; json holds any game",
    );
  const { width, height } = game.rules;
  const moves = game.played.map((move) => `${(move % width) + 1},${Math.floor(move / width) + 1},0`);
  return [`Piskvorky ${width}x${height}, 0:0, 0`, ...moves, "-1", ""].join("\r\n");
}
