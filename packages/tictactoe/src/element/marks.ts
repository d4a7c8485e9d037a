// What the squares of an m,n,k game point out.
import type { Point } from "@games/grid";
import type { Mark } from "@games/grid/element";
import { forbiddenPoints } from "../game/renju";
import type { TicTacToe } from "../game/tictactoe";
import type { Advice } from "./thinker";

/** Where a move's stone would lie. In a full column, that is above the board. */
export function landingOf({ rules: { width, gravity }, grid }: TicTacToe, move: number): Point {
  if (!gravity) return [move % width, Math.floor(move / width)];
  const emptyCells = grid.cells.filter((stone, index) => !stone && index % width === move).length;
  return [move, emptyCells - 1];
}

export function marksOf(game: TicTacToe, advice: Advice | null): Mark[] {
  const forbidden = game.rules.renju && game.turn === 0 && !game.outcome ? forbiddenPoints(game.grid) : [];
  return [
    ...game.winningLines.flat().map((cell): Mark => ({ cell, kind: "line" })),
    ...forbidden.map((cell): Mark => ({ cell, kind: "forbidden", label: "×" })),
    ...valuesOf(game, advice),
  ];
}

function valuesOf(game: TicTacToe, advice: Advice | null): Mark[] {
  if (advice?.kind === "estimate")
    return [{ cell: landingOf(game, advice.move), kind: "hint", label: "≈", words: "estimated to be best" }];
  if (advice?.kind !== "solved") return [];
  return advice.moves.map(({ move, value, plies }) => {
    const cell = landingOf(game, move);
    if (value > 0) return { cell, kind: "good", label: `W${plies}`, words: `wins in ${plies}` };
    if (value < 0) return { cell, label: `L${plies}`, words: `loses in ${plies}` };
    return { cell, label: "=", words: "draws" };
  });
}

/** The key to what the squares show. */
export function keyTo(advice: Advice, nameOf: (move: number) => string): string {
  if (advice.kind === "solved")
    return "Exact, under best play: W5 wins and L6 loses in so many moves of both sides, and = draws.";
  if (advice.kind === "unsolved") return "This position was not solved in time. Try again after a move.";
  const { move, chance, value, plies } = advice;
  const outlook = value
    ? `a forced ${value > 0 ? "win" : "loss"} in ${plies} moves`
    : `about ${Math.round(100 * chance)}% to win`;
  return `An estimate, not a proof: ≈ marks ${nameOf(move)}, which looks best, with ${outlook}.`;
}
