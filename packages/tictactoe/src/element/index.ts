/** @module @games/tictactoe/element */
import { define } from "@games/grid/internal/element";
import { MnkGame } from "./mnk-game";
import type { MnkGameElement } from "./types";

export type { MnkGameElement };

declare global {
  interface HTMLElementTagNameMap {
    "mnk-game": MnkGameElement;
  }
}

define("mnk-game", MnkGame);
