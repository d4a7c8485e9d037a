/** @module @games/grid/element */
import { GridBoard } from "./grid-board";
import type { GridBoardElement } from "./types";
import { define } from "./widget";

export type { BoardLook, GridBoardElement, GridBoardEvents, Mark, Piece } from "./types";

declare global {
  interface HTMLElementTagNameMap {
    "grid-board": GridBoardElement;
  }
}

define("grid-board", GridBoard);
