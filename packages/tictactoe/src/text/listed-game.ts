import { GameError } from "@games/grid";
import type { History } from "../game/history";
import { FIVE, presets, type TicTacToeOptions } from "../game/rules";

/** One of the games of a file, or one variation of such a game. */
export interface ListedGame {
  /** Which game of the file it is, and which variation of that game. Both count from 0, and variation 0 is the main line. */
  readonly game: number;
  readonly variation: number;
  /** The players, or the game's name, as far as the file has them. */
  readonly title: string;
  /**
   * Reads its moves. A fault in one game does not keep the others from opening.
   * @throws As `loadGame` does.
   */
  load(): History;
}

/** Either name may be missing. */
export function titleOfPlayers(black = "", white = ""): string {
  return black || white ? `${black || "?"} against ${white || "?"}` : "";
}

/** A list of this many games takes some hundreds of megabytes. */
const MAX_GAMES = 1_000_000;

/** A reader calls it as it counts, so that a file is refused before it has filled the memory. */
export function requireFewGames(count: number): void {
  if (count > MAX_GAMES) throw new GameError("limit", `a file has at most ${MAX_GAMES} games and branches`);
}

/** For a file of five in a row that does not state its rules: the caller's, as far as they fit that game. */
export function fiveInARow({
  width = 0,
  height = 0,
  gravity,
  exact,
  renju,
}: TicTacToeOptions): TicTacToeOptions {
  const hasSize = width >= FIVE && height >= FIVE && !gravity;
  return { ...presets.gomoku, ...(hasSize && { width, height }), exact, renju };
}
