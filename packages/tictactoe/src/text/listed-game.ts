import type { History } from "../game/history";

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
