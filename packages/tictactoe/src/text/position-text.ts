import { GameError, Grid } from "@games/grid";
import { describe, requireOptions } from "@games/grid/internal/arguments";
import { splitLines } from "@games/grid/internal/text";
import { RULE_OPTIONS, type TicTacToeOptions } from "../game/rules";
import { requireTicTacToe, TicTacToe } from "../game/tictactoe";
import { replayPosition } from "./replay-position";

const FLAGS = ["gravity", "misere", "exact", "renju"] as const;
const LEGEND = { x: 1, o: 2, "-": 0, _: 0, ".": 0, X: 1, O: 2 };
const MAX_TEXT_LENGTH = 65_536;

/** One line: the rows from the top, then k and any of `gravity`, `misere`, `exact` and `renju`, as in `X../.O./... k=3`. */
export function toPosition(game: TicTacToe): string {
  return [
    requireTicTacToe(game).grid.toRows(LEGEND).join("/"),
    `k=${game.rules.k}`,
    ...FLAGS.filter((flag) => game.rules[flag]),
  ].join(" ");
}

/**
 * Reads what `toPosition` writes. Rows may also stand on lines of their own, and `defaults` supplies rules that the text
 * leaves out. A position that no game can reach is refused. `played` is one order of moves that reaches it.
 * @throws `malformed` for that, and for text that is no board.
 */
export function fromPosition(
  text: string,
  defaults: Omit<TicTacToeOptions, "width" | "height"> = {},
): TicTacToe {
  if (typeof text !== "string")
    throw new GameError("invalid-argument", `expected a position as text, found ${describe(text)}`);
  if (text.length > MAX_TEXT_LENGTH)
    throw new GameError(
      "limit",
      `a position has at most ${MAX_TEXT_LENGTH} characters, found ${text.length}`,
    );
  const rules = { ...requireOptions(defaults, RULE_OPTIONS) };
  const rows: string[] = [];
  splitLines(text).forEach((line, index) => {
    // The words between one slash and the next.
    const groups: string[][] = [[]];
    for (const { 0: word, index: offset } of line.matchAll(/k\s*=\s*\d+|[^\s/]+|\//gi)) {
      const flag = FLAGS.find((name) => name === word.toLowerCase());
      const stray = word.search(/[^XxOo._-]/);
      if (word === "/") groups.push([]);
      else if (flag) rules[flag] = true;
      else if (/^k\s*=\s*\d+$/i.test(word)) rules.k = Number(word.split("=")[1]);
      else if (stray < 0) groups[groups.length - 1].push(word);
      else
        throw new GameError(
          "malformed",
          `expected a row of X, O and ".", or k=N, ${FLAGS.join(", ")}; found ${describe(word)}`,
          { line: index + 1, column: offset + stray + 1 },
        );
    }
    for (const words of groups) {
      // "X . O" is one row with spaces between its cells.
      const isOneRow = words.length > 0 && words.every((word) => word.length === 1);
      rows.push(...(isOneRow ? [words.join("")] : words));
    }
  });
  if (!rows.length) throw new GameError("malformed", `expected rows of X, O and ".", found none`);
  const ragged = rows.findIndex((row) => row.length !== rows[0].length);
  if (ragged >= 0)
    throw new GameError(
      "malformed",
      `row ${ragged + 1} has ${rows[ragged].length} cells, but the first has ${rows[0].length}`,
    );
  const game = new TicTacToe({ ...rules, width: rows[0].length, height: rows.length });
  replayPosition(game, Grid.fromRows(rows, LEGEND));
  return game;
}
