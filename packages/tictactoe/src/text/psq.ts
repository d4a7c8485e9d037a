// Piskvork's .psq, in which Gomocup publishes its games. Source: openPsq and savePsq in source/game.cpp of
// https://github.com/plastovicka/Piskvork
//
//   Piskvorky 15x15, 0:0, 0      the board; the level of each player, 0 for a person; who began
//   8,8,1200                     a move: x and y from 1, and the milliseconds that it took
//   -1                           then perhaps the players' names, and a code for how the game ended
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { splitLines, UNREADABLE } from "@games/grid/internal/text";
import { History, type PsqNotes } from "../game/history";
import { isGomoku, presets, type TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";
import { moveOnSquare, playNumbered } from "./move-list";

const HEADER = /^Piskvorky\s+(\d+)\s*x\s*(\d+)\b(.*)/i;
const MOVE = /^(-?\d+)\s*,\s*(-?\d+)(?:\s*,\s*(-?\d+))?$/;
/** A line that is meant as a move, and is no name, code or "1,Freestyle15" of the ending. */
const LIKE_A_MOVE = /^\d[^,]*,[^,]*,|^\d+[,;\s][\d\s,;.-]*$/;
/** A line of the ending that tells how the game went, such as "-1" or "1,Freestyle15". */
const RESULT = /^-?\d+(,|$)/;
const NO_FAULT = "-1";
const TWO_PEOPLE: PsqNotes = { header: ", 0:0, 0", moves: [], ending: [NO_FAULT] };

export function isPsq(text: string): boolean {
  return /^Piskvorky/i.test(text.trimStart());
}

/** The file does not say whether the game is exact or renju, so `defaults` does. */
export function fromPsq(text: string, { exact, renju }: TicTacToeOptions): History {
  const [header, ...rest] = splitLines(text)
    .map((content, index) => ({ content: content.trim(), line: index + 1 }))
    .filter(({ content }) => content);
  const [, width, height, afterSize] = HEADER.exec(header.content) ?? [];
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
  const times: string[] = [];
  const ending: typeof rest = [];
  for (const entry of rest) {
    const [, x, y, time = "0"] = MOVE.exec(entry.content) ?? [];
    if (x && !ending.length) {
      playNumbered(game, () => moveAt(game, Number(x), Number(y)), entry);
      times.push(time);
    } else if (x || LIKE_A_MOVE.test(entry.content)) throw notAMove(ending[0] ?? entry);
    else ending.push(entry);
  }
  const history = new History(game);
  history.psqNotes = {
    header: afterSize,
    moves: game.played.map((move, ply) => ({ move, time: times[ply] })),
    ending: ending.map(({ content }) => content),
  };
  return history;
}

function notAMove({ content, line }: { content: string; line: number }): GameError {
  return new GameError("malformed", `expected a move such as 8,8,0, found ${describe(content)}`, { line });
}

function moveAt(game: TicTacToe, x: number, y: number): number {
  const { width, height } = game.rules;
  return moveOnSquare(game, [x - 1, y - 1], `${x},${y}`, `from 1,1 to ${width},${height}`);
}

/** Times are kept as far as the game follows the file's, and the result if it is the very same game. */
export function toPsq({ game, psqNotes }: History): string {
  if (!isGomoku(game.rules))
    throw new GameError(
      "unsupported",
      "psq holds only five in a row, without gravity or misère; json holds any game",
    );
  const { width, height } = game.rules;
  const { played } = game;
  const { header, moves, ending } = psqNotes ?? TWO_PEOPLE;
  requireReadable([header, ...ending]);
  let shared = 0;
  while (shared < moves.length && moves[shared].move === played[shared]) shared++;
  const moveLines = played.map((move, ply) =>
    [(move % width) + 1, Math.floor(move / width) + 1, ply < shared ? moves[ply].time : 0].join(),
  );
  const lastLines =
    shared === moves.length && shared === played.length
      ? ending
      : [...ending.filter((line) => !RESULT.test(line)), NO_FAULT];
  return [`Piskvorky ${width}x${height}${header}`, ...moveLines, ...lastLines, ""].join("\r\n");
}

function requireReadable(lines: readonly string[]): void {
  const line = lines.find((each) => each.includes(UNREADABLE));
  if (line !== undefined)
    throw new GameError(
      "unsupported",
      `the psq's line ${describe(line)} is in an unmarked code page, and would be spoiled; convert the file to UTF-8, or save the game as json`,
    );
}
