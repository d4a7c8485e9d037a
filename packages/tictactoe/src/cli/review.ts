import { progressLine } from "@games/grid/internal/command";
import { toTable } from "@games/grid/terminal";
import { reviewGame, type Review, type ReviewedMove } from "../bots/review";
import type { TicTacToe } from "../game/tictactoe";
import { nameOf } from "../text/move-list";

export function review(game: TicTacToe, timeMs: number | undefined): Promise<Review> {
  const progress = progressLine();
  return reviewGame(game, {
    timeMs,
    onProgress: ({ reviewed, total }) => progress.show(() => `${reviewed} of ${total} moves`),
  }).finally(() => progress.clear());
}

/** A table of the moves with a mark at each mistake, and a sentence on where the game was lost. */
export function describeReview(game: TicTacToe, { moves, lostAt }: Review): string {
  const rows = moves.map((each, ply) => [
    ply + 1,
    "XO"[ply % 2],
    nameOf(game, each.move),
    describeValue(each.after, ply % 2),
    ply === lostAt || isMistake(each) ? `${ply === lostAt ? "??" : "?"} ${describeBetter(game, each)}` : "",
  ]);
  return `${toTable([["move", "by", "at", "then", ""], ...rows])}\n${conclusion(game, { moves, lostAt })}`;
}

function isMistake({ before, after }: ReviewedMove): boolean {
  return before !== null && after !== null && after < before;
}

function describeValue(value: ReviewedMove["after"], mover: number): string {
  if (value === null) return "unclear";
  return value === 0 ? "draw" : `${"XO"[value > 0 ? mover : 1 - mover]} wins`;
}

function describeBetter(game: TicTacToe, { move, best, before }: ReviewedMove): string {
  if (best === null || best === move) return "";
  if (before === null) return `try ${nameOf(game, best)}`;
  return `${nameOf(game, best)} ${before > 0 ? "wins" : "draws"}`;
}

function conclusion(game: TicTacToe, { moves, lostAt }: Review): string {
  if (lostAt === null)
    return moves.at(-1)?.after
      ? "The loser had no chance against best play."
      : "Neither side is known to be lost.";
  const { move, before } = moves[lostAt];
  const when = before === null ? "by move" : "at move";
  return `${"XO"[lostAt % 2]} lost the game ${when} ${lostAt + 1} (${nameOf(game, move)})${before === null ? " at the latest" : ""}.`;
}
