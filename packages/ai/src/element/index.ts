/** @module @games/ai/element */
import { define } from "@games/grid/internal/element";
import { GridGame } from "./grid-game";
import type { GridGameElement } from "./types";

export type { GridGameElement };

declare global {
  interface HTMLElementTagNameMap {
    "grid-game": GridGameElement;
  }
}

define("grid-game", GridGame);
