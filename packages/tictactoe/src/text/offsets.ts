// Gomocup's openings: one on each line, with each move as its offset from the middle of the board, as in "0,0, 1,1, 2,-1".
// Source: "Openings File Format" in the README of https://github.com/nkg114mc/c-gomoku-cli
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { splitLines } from "@games/grid/internal/text";
import { History } from "../game/history";
import { FIVE, type TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";
import { fiveInARow, requireFewGames, type ListedGame } from "./listed-game";
import { moveOnSquare, playNumbered } from "./move-list";

const TWO_NUMBERS = /^\s*-?\d+ *, *-?\d/;
/** Gomocup's own spacing, or a number that is no column's. */
const SURELY_OFFSETS = /^\s*-?\d+,-?\d+, -?\d+,-?\d|(^|,)\s*(-\d|0\b)/;

/** Where the game is not known to be gomoku, "4,4,5,3" is more likely Connect Four. */
export function isOffsets(text: string, { k, gravity }: TicTacToeOptions): boolean {
  return !gravity && TWO_NUMBERS.test(text) && (k === FIVE || SURELY_OFFSETS.test(text));
}

/** The file does not say the board's size or the rules, so `defaults` does. Without that, it is `presets.gomoku`. */
export function listOffsets(text: string, defaults: TicTacToeOptions): ListedGame[] {
  const rules = fiveInARow(defaults);
  const games: ListedGame[] = [];
  for (const [index, content] of splitLines(text).entries()) {
    if (!content.trim()) continue;
    const load = (): History => fromLine(content.trim(), index + 1, rules);
    requireFewGames(games.push({ game: games.length, variation: 0, title: "", load }));
  }
  return games;
}

function fromLine(content: string, line: number, rules: TicTacToeOptions): History {
  const words = content.replace(/,$/, "").split(",");
  const stray = words.find((word) => !/^\s*-?\d+\s*$/.test(word));
  if (stray !== undefined || words.length % 2) {
    const found = stray === undefined ? `${words.length} numbers` : describe(stray.trim());
    throw new GameError(
      "malformed",
      `expected pairs of offsets with commas between, as in "0,0, 1,-1", found ${found}`,
      { line },
    );
  }
  const game = new TicTacToe(rules);
  const { width, height } = game.rules;
  const middleX = Math.floor(width / 2);
  const middleY = Math.floor(height / 2);
  const range = `from ${-middleX},${-middleY} to ${width - 1 - middleX},${height - 1 - middleY} at a size of ${width}x${height}`;
  for (let index = 0; index < words.length; index += 2) {
    const dx = Number(words[index]);
    const dy = Number(words[index + 1]);
    playNumbered(game, () => moveOnSquare(game, [middleX + dx, middleY + dy], `${dx},${dy}`, range), {
      line,
    });
  }
  return new History(game);
}
