/** @module @games/life/element */
import { define } from "@games/grid/internal/element";
import { LifeViewer } from "./life-viewer";
import type { LifeViewerElement } from "./types";

export type { LifeViewerElement };

declare global {
  interface HTMLElementTagNameMap {
    "life-viewer": LifeViewerElement;
  }
}

define("life-viewer", LifeViewer);
