import type { GridData, Point } from "@games/grid";
import type { BoardLook, Mark } from "@games/grid/element";
import type { Game } from "../game/game";
import type { Level } from "../players/level-names";
import type { Player } from "../players/player";
import type { Session } from "../session/session";

/* eslint-disable @typescript-eslint/no-explicit-any -- an element that is found by its tag cannot know its game */

/** `<grid-game>`: a session on a board, with its status, undo and saving. It sends `change` after each change of the game. */
export interface GridGameElement<Move = any, Board extends Game<Move> = any>
  extends HTMLElement, Omit<BoardLook, "marks"> {
  session: Session<Move, Board> | undefined;
  /**
   * The cells that a person picks for a move, in order, each as `[x, y]` or as its index. A move without cells gets a button.
   * By default a move is a cell, or has the cells `from` and `to`.
   */
  cellsOf: ((move: Move, game: Board) => readonly (Point | number)[]) | undefined;
  /** For the status and for buttons. By default a move is named by its cells. */
  nameOf: ((move: Move) => string) | undefined;
  /** The board to show, by default the game's `grid`. In a game with secrets, leave out what the person may not see. */
  gridOf: ((game: Board) => GridData) | undefined;
  /** More to point out on the board. */
  marksOf: ((game: Board) => readonly Mark[]) | undefined;
  /** What the seats are called. By default each has the name of its piece, whose value is the seat plus 1. */
  names: readonly string[] | undefined;
  /**
   * Makes a bot, as `levelPlayer` does. With it, the element fills all seats but the person's, and offers levels, sides, hints
   * and a score. It closes the bots when it is removed.
   */
  opponent: ((level: Level) => Player<Move, Board>) | undefined;
  /** The opponent's: `medium` by default, and `none` for people alone. It is an attribute too. */
  level: Level | "none";
  /** The person's seat, 0 by default. It is an attribute too. */
  side: number;
  /** With it, the browser keeps the games, the score and the choices under this key. It is an attribute too. */
  storage: string | undefined;
  /** With it, the element opens the game that the page's address links to, and offers Share. It is an attribute too. */
  link: boolean;
  /**
   * Opens a saved session or its link. An unfinished game that it replaces can be brought back.
   * @throws As `Session.load` does.
   */
  open(source: string | Uint8Array): void;
}
