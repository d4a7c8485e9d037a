import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal";
import { toText } from "@games/grid/terminal";
import { fromText } from "../position-text";
import type { TicTacToeOptions } from "../rules";
import { TicTacToe } from "../tictactoe";

export const GAMES = {
  tictactoe: { width: 3, height: 3, k: 3 },
  connect4: { width: 7, height: 6, k: 4, gravity: true },
  gomoku: { width: 15, height: 15, k: 5 },
} satisfies Record<string, TicTacToeOptions>;

export interface RuleFlags extends TicTacToeOptions {
  readonly game: keyof typeof GAMES;
}

const COLUMNS = "abcdefghijklmnopqrstuvwxyzABCDEF";

export function rulesOf({ game, width, height, k, gravity, misere, exact }: RuleFlags): TicTacToeOptions {
  const given = Object.entries({ width, height, k, gravity, misere, exact }).filter(
    ([, value]) => value !== undefined,
  );
  return { ...GAMES[game], ...Object.fromEntries(given) };
}

/** People count from 1: a column's number under gravity, and otherwise a square such as b2. */
export function nameOf({ rules: { width, gravity } }: TicTacToe, move: number): string {
  return gravity ? String(move + 1) : COLUMNS[move % width] + (1 + Math.floor(move / width));
}

export function parseMove(game: TicTacToe, text: string): number {
  const { width, height, gravity } = game.rules;
  const count = gravity ? width : width * height;
  const name = width > 26 ? text : text.toLowerCase();
  const move = Array.from({ length: count }, (_, each) => nameOf(game, each)).indexOf(name);
  if (game.moves().includes(move)) return move;
  const fault =
    move < 0
      ? `expected a ${gravity ? "column" : "square"} from ${nameOf(game, 0)} to ${nameOf(game, count - 1)}, found ${describe(text)}`
      : gravity
        ? `column ${name} is full`
        : `${name} is taken`;
  throw new GameError("illegal-move", game.outcome ? `the game is over before ${describe(text)}` : fault);
}

/** A board as `toText` writes it, or the moves from an empty board: `4453` or `b2 a1`. */
export function parsePosition(text: string, rules: TicTacToeOptions): TicTacToe {
  if (/^\s*[xo._-]+(\s|\/|$)/i.test(text)) return fromText(text, rules);
  const game = new TicTacToe(rules);
  const word = !game.rules.gravity ? /[a-z]\d+|[^\s,]+/gi : game.rules.width < 10 ? /[^\s,]/g : /[^\s,]+/g;
  for (const [name] of text.matchAll(word)) game.play(parseMove(game, name));
  return game;
}

export function drawBoard(game: TicTacToe): string {
  const { width, gravity } = game.rules;
  const { grid } = game;
  for (const [x, y] of game.winningLine ?? []) grid.set(x, y, grid.get(x, y) + 2);
  const palette = ["#808080", "#4878f0", "#f04848", "#4878f0", "#f04848"];
  const rows = toText(grid, [" . ", " X ", " O ", "[X]", "[O]"], { palette }).split("\n");
  const labels = Array.from(
    { length: width },
    (_, x) => `${(gravity ? String(x + 1) : COLUMNS[x]).padStart(2)} `,
  );
  const lines = [
    `   ${labels.join("")}`,
    ...rows.map((row, y) => `${(gravity ? "" : String(y + 1)).padStart(2)} ${row}`),
  ];
  return lines.map((line) => line.trimEnd()).join("\n");
}
