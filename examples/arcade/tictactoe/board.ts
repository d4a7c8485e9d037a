// The board as buttons, which a keyboard and a screen reader can use.
import type { TicTacToe } from "@games/tictactoe";
import { byId, make, setChildren } from "../shared/dom";
import { columnLetter } from "./games";
import type { Square } from "./squares";

const STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Board {
  readonly #element = byId<HTMLElement>("board");
  readonly #onMove: (move: number) => void;
  #buttons: HTMLButtonElement[] = [];
  #squares: readonly Square[] = [];
  /** The square under the mouse, or the one that keys have come to. */
  #aimedAt: number | null = null;
  #isUsersTurn = false;

  constructor(onMove: (move: number) => void) {
    this.#onMove = onMove;
    this.#element.onpointerleave = () => this.#aim(null);
  }

  draw({ rules }: TicTacToe, squares: readonly Square[], isUsersTurn: boolean): void {
    const { width, height, gravity } = rules;
    const frame = byId<HTMLElement>("frame");
    frame.style.setProperty("--columns", String(width));
    frame.style.setProperty("--rows", String(height));
    frame.className = [width > 3 ? "stones" : "marks", gravity && "falling", width > 7 && "lined"]
      .filter(Boolean)
      .join(" ");
    const spans = (texts: string[]): Node[] => texts.map((text) => make("span", {}, text));
    setChildren(
      "columns",
      Array.from({ length: width }, (_, x) => (gravity ? String(x + 1) : columnLetter(x))),
      spans,
    );
    setChildren(
      "rows",
      Array.from({ length: gravity ? 0 : height }, (_, y) => String(y + 1)),
      spans,
    );
    setChildren("board", [width, height], () => this.#build(width, height));
    this.#squares = squares;
    this.#isUsersTurn = isUsersTurn;
    this.#paint();
  }

  #build(width: number, height: number): HTMLButtonElement[] {
    const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
    this.#aimedAt = null;
    this.#buttons = Array.from({ length: width * height }, (_, index) =>
      make("button", {
        tabIndex: index === middle ? 0 : -1,
        onclick: ({ detail }) => {
          // The second click of a double click is no second move, however soon the computer has answered.
          if (detail <= 1) this.#onMove(this.#squares[index].move);
        },
        onpointerenter: ({ pointerType }) => this.#aim(pointerType === "touch" ? null : index),
        onfocus: () => this.#focused(index),
        onblur: () => this.#aim(null),
        onkeydown: (event) => this.#step(event, index % width, Math.floor(index / width), width),
      }),
    );
    return this.#buttons;
  }

  #focused(index: number): void {
    this.#buttons.forEach((button, other) => (button.tabIndex = other === index ? 0 : -1));
    if (this.#buttons[index].matches(":focus-visible")) this.#aim(index);
  }

  #step(event: KeyboardEvent, x: number, y: number, width: number): void {
    if (!(event.key in STEPS) || event.altKey) return;
    event.preventDefault();
    const [dx, dy] = STEPS[event.key];
    if (x + dx >= 0 && x + dx < width) this.#buttons[(y + dy) * width + x + dx]?.focus();
  }

  #aim(index: number | null): void {
    this.#aimedAt = index;
    this.#paint();
  }

  #paint(): void {
    const aimedMove = this.#aimedAt !== null && this.#isUsersTurn ? this.#squares[this.#aimedAt]?.move : null;
    this.#squares.forEach(({ move, stone, marks, label, description }, index) => {
      const button = this.#buttons[index];
      const isTarget = move === aimedMove && marks.includes("landing");
      button.className = [stone, ...marks, ...(isTarget ? ["target"] : [])].join(" ");
      if (button.textContent !== label) button.textContent = label;
      button.setAttribute("aria-label", description);
    });
  }
}
