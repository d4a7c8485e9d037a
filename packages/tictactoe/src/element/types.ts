import type { Level, Session } from "@games/ai";
import type { presets, TicTacToeOptions } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";

/** `<mnk-game>`: an m,n,k game against our bots, which think in a worker. It sends `change` after each change. */
export interface MnkGameElement extends HTMLElement {
  /** `tictactoe` by default. Opening a game of another preset changes it. It is an attribute too. */
  preset: keyof typeof presets;
  /** Any other game, in place of a preset. */
  rules: TicTacToeOptions | undefined;
  /**
   * `classic` blocks a line and is otherwise random, `perfect` is for tic-tac-toe and Connect Four, and `none` is another
   * person. By default it is `classic` in tic-tac-toe, and else `medium`. It is an attribute too.
   */
  opponent: Level | "classic" | "random" | "perfect" | "none" | undefined;
  /** 0, the default, if the person has X, and 1 for O. It is an attribute too. */
  side: number;
  /** Shows each move's value, or where that is out of reach, the move that looks best. It is an attribute too. */
  values: boolean;
  /** Of the bots. By default each element has another. It is an attribute too. */
  seed: string | number | undefined;
  /** With it, the browser keeps each preset's games and score under this key. It is an attribute too. */
  storage: string | undefined;
  /** With it, the element opens the game that the page's address links to, and offers Share. It is an attribute too. */
  link: boolean;
  /** There is one while the element is in a page. Another preset has another. */
  readonly session: Session<number, TicTacToe> | undefined;
  /**
   * Opens a game in any format of `loadGame`. An unfinished game that it replaces can be brought back.
   * @throws As `loadGame` does, and `unsupported` for other rules than the element's or a preset's.
   */
  open(source: string | Uint8Array): void;
}
