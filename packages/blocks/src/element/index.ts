/** @module @games/blocks/element */
import { define } from "@games/grid/internal/element";
import { ConsoleElement } from "./brick-console";
import { FallingBlocks } from "./falling-blocks";
import type { BrickConsoleElement, FallingBlocksElement } from "./types";

export type {
  BrickConsoleElement,
  FallingBlocksElement,
  HandheldElement,
  HandheldEvents,
  Phase,
} from "./types";

declare global {
  interface HTMLElementTagNameMap {
    "falling-blocks": FallingBlocksElement;
    "brick-console": BrickConsoleElement;
  }
}

define("falling-blocks", FallingBlocks);
define("brick-console", ConsoleElement);
