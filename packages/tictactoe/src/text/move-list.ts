// Moves as people write them, counting from 1: a column's number under gravity, and otherwise a square such as b2.
import { GameError, type GameErrorOptions, type Point } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { WalledBoard } from "../game/lines";
import { foulAt } from "../game/renju";
import type { TicTacToeOptions } from "../game/rules";
import { PLAY_RECORDED, TicTacToe } from "../game/tictactoe";

/** Past z, the columns are capitals. */
export const COLUMNS = "abcdefghijklmnopqrstuvwxyzABCDEF";
const LETTERS = 26;
/** Up to this width, a column under gravity is one digit. */
const DIGITS = 9;
/** What a pasted game has besides its moves: their numbers, as in "12." or "12)", and a result at the end. */
const MOVE_NUMBER = /(?<![^\s,;])(\d+)[.)]+/;
const RESULT = /\s(1-0|0-1|1\/2-1\/2|½-½|\*)$/;

export function nameOf({ rules: { width, gravity } }: TicTacToe, move: number): string {
  return gravity ? String(move + 1) : COLUMNS[move % width] + (1 + Math.floor(move / width));
}

/** The move, unless the game is over or there is no room for it. `name` is how the move was written. */
function requireRoom(game: TicTacToe, move: number, name: string): number {
  const refuse = (reason: string): GameError => new GameError("illegal-move", reason);
  if (game.outcome) throw refuse(`the game is over before ${name}`);
  // Under gravity, a column's number is also that of its top cell.
  if (game.grid.cells[move]) throw refuse(game.rules.gravity ? `column ${name} is full` : `${name} is taken`);
  return move;
}

/** The move on a free square, which may be forbidden. `range` says, in the terms of `name`, which squares there are. */
export function moveOnSquare(game: TicTacToe, [x, y]: Point, name: string, range: string): number {
  const { width, height } = game.rules;
  if (x < 0 || y < 0 || x >= width || y >= height)
    throw new GameError("illegal-move", `${name} is off the board, which goes ${range}`);
  return requireRoom(game, game.moveAt(x, y), name);
}

/** The move, unless renju forbids it. */
export function requireNoFoul(game: TicTacToe, move: number): number {
  const { rules, grid } = game;
  if (!rules.renju || game.turn !== 0) return move;
  const board = WalledBoard.of(rules, grid);
  const foul = foulAt(board, board.cellAt(move % rules.width, Math.floor(move / rules.width)));
  if (foul)
    throw new GameError("illegal-move", `${nameOf(game, move)} is forbidden to X: it would make ${foul}`);
  return move;
}

/** For a game that has ended on a forbidden move. */
export function describeFoul(game: TicTacToe): string {
  return `${nameOf(game, game.played[game.played.length - 1])} is forbidden to X: it makes ${game.foul}`;
}

/** The move of this name, which may be forbidden. */
export function parseMove(game: TicTacToe, text: string): number {
  const { width, height, gravity } = game.rules;
  const count = gravity ? width : width * height;
  const name = width > LETTERS ? text : text.toLowerCase();
  const move = gravity ? Number(name) - 1 : (Number(name.slice(1)) - 1) * width + COLUMNS.indexOf(name[0]);
  if (!Number.isInteger(move) || move < 0 || move >= count || nameOf(game, move) !== name) {
    const range = `from ${nameOf(game, 0)} to ${nameOf(game, count - 1)}`;
    throw new GameError(
      "illegal-move",
      `expected a ${gravity ? "column" : "square"} ${range}, found ${describe(text)}`,
    );
  }
  return requireRoom(game, move, name);
}

/** Plays the move that `read` gives, which may be forbidden if it is the last. An error says which move of the game is at fault. */
export function playNumbered(game: TicTacToe, read: () => number, place: GameErrorOptions = {}): void {
  if (game.foul)
    throw new GameError(
      "illegal-move",
      `move ${game.played.length}: ${describeFoul(game)}, and yet the game goes on`,
      place,
    );
  try {
    game[PLAY_RECORDED](read());
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError(error.code, `move ${game.played.length + 1}: ${error.message}`, place);
  }
}

/** What one move looks like in a list. Moves need nothing between them where it is plain where each ends. */
function movePattern({ rules: { gravity, width } }: TicTacToe): RegExp {
  if (!gravity) return /[a-z]\d+|[^\s,;-]+/;
  return width <= DIGITS ? /[^\s,;-]/ : /[^\s,;]+/;
}

export function fromMoveList(text: string, rules: TicTacToeOptions): TicTacToe {
  const game = new TicTacToe(rules);
  const list = text.trim().replace(RESULT, "");
  // A lone full stop at the end closes a sentence, and is not that of a move's number.
  const words = list.indexOf(".") === list.length - 1 ? list.slice(0, -1) : list;
  const pattern = new RegExp(`${MOVE_NUMBER.source}|${movePattern(game).source}`, "gi");
  for (const [word, number] of words.matchAll(pattern)) {
    if (number) requireInStep(game, word, Number(number));
    else playNumbered(game, () => parseMove(game, word));
  }
  return game;
}

/** People number either each move or each pair. Any other number may be meant as moves, and is not passed over. */
function requireInStep({ played }: TicTacToe, word: string, number: number): void {
  const next = played.length + 1;
  if (number !== next && number !== Math.ceil(next / 2))
    throw new GameError("malformed", `move ${next}: expected a move or its number, found ${describe(word)}`);
}

export function toMoveList(game: TicTacToe): string {
  const { gravity, width } = game.rules;
  return game.played.map((move) => nameOf(game, move)).join(gravity && width <= DIGITS ? "" : " ");
}
