import type { Adjacency } from "../model/adjacency";
import type { GridData, Point } from "../model/grid";

/** How the cells of one value look. */
export interface Piece {
  /** For a screen reader. It is the symbol by default. */
  readonly name?: string;
  /** Any text. The symbols ●, ◉, ○ and ✕ are drawn as shapes, which look the same in every font. */
  readonly symbol?: string;
  /** The URL of a picture, in place of a symbol. */
  readonly image?: string;
  /** The symbol's CSS color. */
  readonly color?: string;
  /** Gives it the color of the first player (0) or the second (1). The values 1 and 2 have those by default. */
  readonly seat?: 0 | 1;
}

/** Something to point out on a cell. A cell can have several. */
export interface Mark {
  readonly cell: Point;
  /** Gives it a look, words for a screen reader, and a CSS part of that name. */
  readonly kind?: "legal" | "chosen" | "last" | "hint" | "line" | "forbidden" | "good";
  /** A few characters to write on the cell. */
  readonly label?: string;
  /** For a screen reader, in place of the kind's. */
  readonly words?: string;
  /** A CSS color for the cell. */
  readonly color?: string;
  /** A value whose piece is drawn faintly, as one that is about to be put there. */
  readonly preview?: number;
}

/** The properties that say how a board looks. */
export interface BoardLook {
  /** With `hex`, the cells are hexagons. It is an attribute too. */
  adjacency: Adjacency;
  /** By cell value, from 0. Text is a symbol. By default 1 is a disc named X, and 2 a ring named O. */
  pieces: readonly (string | Piece | null)[] | undefined;
  /** Writes the names of the columns and rows along the edges. It is an attribute too. */
  coordinates: boolean;
  /** From the left. They are letters by default, or numbers if there are more than 26. */
  columnNames: readonly string[] | undefined;
  /** From the top. By default they count from 1. */
  rowNames: readonly string[] | undefined;
  marks: readonly Mark[];
}

export interface GridBoardEvents extends Omit<HTMLElementEventMap, "select"> {
  /** A person has picked this cell. */
  select: CustomEvent<Point>;
  /** The mouse, the keyboard or a first tap has come to this cell, or with null has left. */
  aim: CustomEvent<Point | null>;
}

/** `<grid-board>`: a grid whose cells can be picked by mouse, touch, keyboard and screen reader. */
export interface GridBoardElement extends HTMLElement, BoardLook {
  /** It has up to 10,000 cells. Assign it again after a change. */
  grid: GridData | undefined;
  /** The board's name for a screen reader. It is an attribute too. */
  label: string;
  addEventListener<Type extends keyof GridBoardEvents>(
    type: Type,
    listener: (event: GridBoardEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}
