// What each square of the board shows.
import { forbiddenPoints, type TicTacToe } from "@games/tictactoe";
import type { MoveValue } from "@games/tictactoe/bots";
import { nameOfMove } from "./games";
import type { Advice } from "./thinkers/thinker";

export interface Square {
  readonly move: number;
  readonly stone: "empty" | "X" | "O";
  /** Any of: last, line, forbidden, landing, wins, draws, loses, best. */
  readonly marks: readonly string[];
  readonly label: string;
  /** For a screen reader. */
  readonly description: string;
}

const STONES = ["empty", "X", "O"] as const;

export function squaresOf(game: TicTacToe, advice: Advice | null): Square[] {
  const { width, gravity, renju } = game.rules;
  const { cells } = game.grid;
  const indexOf = ([x, y]: readonly number[]): number => y * width + x;
  const lines = game.winningLines.flat().map(indexOf);
  const forbidden = renju && game.turn === 0 && !game.outcome ? forbiddenPoints(game.grid).map(indexOf) : [];
  const moves = game.moves();
  return Array.from(cells, (cell, index) => {
    const move = gravity ? index % width : index;
    // Under gravity a move belongs to two squares of its column: where its last stone lies, and where the next would.
    const isTopStone = cell > 0 && !(gravity && cells[index - width]);
    const isLanding = !cell && moves.includes(move) && !(gravity && cells[index + width] === 0);
    const value = isLanding ? valueOf(move, advice) : undefined;
    const marks = {
      last: isTopStone && move === game.played.at(-1) && "the last move",
      line: lines.includes(index) && "in the winning line",
      forbidden: forbidden.includes(index) && "forbidden",
      ...(value && { [value.mark]: value.words }),
    };
    const held = Object.entries(marks).filter(([, words]) => words);
    return {
      move,
      stone: STONES[cell],
      marks: [...held.map(([mark]) => mark), ...(isLanding ? ["landing"] : [])],
      label: value?.label ?? (marks.forbidden ? "×" : ""),
      description: [
        gravity ? `Column ${move + 1}, row ${1 + Math.floor(index / width)}` : nameOfMove(game, move),
        STONES[cell],
        ...held.map(([, words]) => words),
      ].join(", "),
    };
  });
}

function valueOf(
  move: number,
  advice: Advice | null,
): { mark: string; label: string; words: string } | undefined {
  if (advice?.kind === "estimate" && advice.move === move)
    return { mark: "best", label: "≈", words: "estimated to be best" };
  const solved: MoveValue | undefined =
    advice?.kind === "solved" ? advice.moves.find((each) => each.move === move) : undefined;
  if (!solved) return undefined;
  if (solved.value > 0) return { mark: "wins", label: `W${solved.plies}`, words: `wins in ${solved.plies}` };
  if (solved.value < 0)
    return { mark: "loses", label: `L${solved.plies}`, words: `loses in ${solved.plies}` };
  return { mark: "draws", label: "=", words: "draws" };
}

/** The key to what the squares show. */
export function keyTo(advice: Advice, game: TicTacToe): string {
  if (advice.kind === "solved")
    return "Exact, under best play: W5 wins and L6 loses in so many moves of both sides, and = draws.";
  if (advice.kind === "unsolved") return "This position was not solved in time. Try again after a move.";
  const { move, chance, value, plies } = advice;
  const outlook = value
    ? `a forced ${value > 0 ? "win" : "loss"} in ${plies} moves`
    : `about ${Math.round(100 * chance)}% to win`;
  return `An estimate, not a proof: ≈ marks ${nameOfMove(game, move)}, which looks best, with ${outlook}.`;
}
