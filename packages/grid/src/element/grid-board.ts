// A board as the grid pattern of the ARIA Authoring Practices has it: one stop for Tab, and the arrow keys between its cells.
import { html, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from "lit";
import { GameError } from "../errors/error";
import { requireArray, requireGrid } from "../internal/arguments";
import type { Adjacency } from "../model/adjacency";
import type { GridData, Point } from "../model/grid";
import { hexCenter, hexExtent, isHex } from "../view/hexagons";
import { faceOf, wordsOf } from "./board-cell";
import { BOARD_STYLES } from "./board-styles";
import { columnNamesOf, nameOfCell, pieceFor, rowNamesOf } from "./names";
import { styled } from "./styled";
import { THEME } from "./theme";
import type { BoardLook, Mark } from "./types";
import { Widget } from "./widget";

const MAX_CELLS = 10_000;
/** A finger cannot be sure of a cell of fewer pixels. So its first tap only aims there, and the second picks. */
const SURE_TAP_PIXELS = 32;
/** The room for the names of columns and rows, as a share of the board's width. */
const NAME_MARGIN = 0.055;
const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

export class GridBoard extends Widget implements BoardLook {
  static override styles: CSSResultGroup = [THEME, BOARD_STYLES];
  static override properties: PropertyDeclarations = {
    // A game changes its grid in place.
    grid: { attribute: false, hasChanged: () => true },
    pieces: { attribute: false },
    marks: { attribute: false },
    columnNames: { attribute: false },
    rowNames: { attribute: false },
    adjacency: {},
    label: {},
    coordinates: { type: Boolean },
  };

  declare grid: GridData | undefined;
  declare pieces: BoardLook["pieces"];
  declare marks: readonly Mark[];
  declare columnNames: readonly string[] | undefined;
  declare rowNames: readonly string[] | undefined;
  declare adjacency: Adjacency;
  declare label: string;
  declare coordinates: boolean;
  /** The cell that Tab leads to, by its index. */
  #stop: number | undefined;
  /** The cell that a first tap has aimed at. */
  #tapped: number | undefined;
  #pointerType = "";

  constructor() {
    super();
    this.marks = [];
    this.adjacency = "orthogonal";
    this.label = "Board";
    this.coordinates = false;
  }

  protected attach(): void {
    this.#tapped = undefined;
  }

  protected configure(): void {
    if (!this.grid) return;
    const { cells } = requireGrid("grid", this.grid);
    if (cells.length > MAX_CELLS)
      throw new GameError("limit", `a board has at most ${MAX_CELLS} cells, found ${cells.length}`);
    requireArray("pieces", this.pieces ?? []);
    for (const mark of requireArray("marks", this.marks)) requireArray("a mark's cell", mark?.cell);
  }

  protected view(): TemplateResult {
    if (!this.grid?.cells.length) return html``;
    const { width, height, cells } = this.grid;
    const hexagons = isHex({ adjacency: this.adjacency ?? undefined });
    const columns = columnNamesOf(this, this.grid);
    const rows = rowNamesOf(this, this.grid);
    const [across, down] = hexagons ? hexExtent(this.grid) : [width, height];
    const margin = this.coordinates ? NAME_MARGIN * across : 0;
    const centerOf = (x: number, y: number): Point => (hexagons ? hexCenter(x, y) : [x + 0.5, y + 0.5]);
    const place = ([x, y]: Point): unknown =>
      styled({
        left: `${(100 * (x + margin)) / (across + margin)}%`,
        top: `${(100 * (y + margin)) / (down + margin)}%`,
      });
    const marksByCell = this.#marksByCell(this.grid);
    const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
    const stop = this.#stop !== undefined && this.#stop < cells.length ? this.#stop : middle;

    const drawCell = (x: number, y: number): TemplateResult => {
      const index = y * width + x;
      const marks = marksByCell.get(index) ?? [];
      const kinds = marks.flatMap(({ kind }) => kind ?? []).join(" ");
      const isLabeled = marks.some(({ label }) => label);
      const words = [nameOfCell(columns, rows, [x, y]), pieceFor(this.pieces, cells[index]).name];
      return html`<div
        role="gridcell"
        class="${kinds} ${isLabeled ? "labeled" : ""} ${index === this.#tapped ? "aimed" : ""}"
        ${place(centerOf(x, y))}
        data-cell=${index}
        tabindex=${index === stop ? 0 : -1}
        aria-label=${[...words, ...wordsOf(marks)].join(", ")}
      >
        ${faceOf(this.pieces, cells[index], marks, `${(x + y) % 2 ? "odd" : "even"} ${kinds}`)}
      </div>`;
    };
    const drawRow = (_: unknown, y: number): TemplateResult =>
      html`<div role="row">${Array.from({ length: width }, (_, x) => drawCell(x, y))}</div>`;
    const drawName = (name: string, center: Point): TemplateResult =>
      html`<span class="name" part="name" ${place(center)} aria-hidden="true">${name}</span>`;
    const names = (): TemplateResult[] => [
      ...columns.map((name, x) => drawName(name, [centerOf(x, 0)[0], -margin / 2])),
      ...rows.map((name, y) => drawName(name, [centerOf(0, y)[0] - 0.5 - margin / 2, centerOf(0, y)[1]])),
    ];
    const shape = { "--ratio": (across + margin) / (down + margin), "--unit": 1 / (across + margin) };
    return html`<div class="frame ${hexagons ? "hex" : ""}" ${styled(shape)}>
      <div
        role="grid"
        part="grid"
        aria-label=${this.label}
        @pointerdown=${({ pointerType }: PointerEvent) => (this.#pointerType = pointerType)}
        @pointerover=${(event: PointerEvent) => event.pointerType !== "touch" && this.#aim(indexOf(event))}
        @pointerleave=${(event: PointerEvent) => event.pointerType !== "touch" && this.#aim(undefined)}
        @focusin=${this.#onFocus}
        @focusout=${() => this.#aim(undefined)}
        @click=${this.#onClick}
        @keydown=${this.#onKey}
      >
        ${Array.from({ length: height }, drawRow)} ${this.coordinates ? names() : ""}
      </div>
    </div>`;
  }

  #marksByCell({ width, height }: GridData): Map<number, Mark[]> {
    const byCell = new Map<number, Mark[]>();
    for (const mark of this.marks) {
      const [x, y] = mark.cell;
      const index = y * width + x;
      if (x >= 0 && x < width && y >= 0 && y < height)
        byCell.set(index, [...(byCell.get(index) ?? []), mark]);
    }
    return byCell;
  }

  #pointOf(index: number): Point {
    const width = this.grid?.width ?? 1;
    return [index % width, Math.floor(index / width)];
  }

  #aim(index: number | undefined): void {
    this.emit("aim", index === undefined ? null : this.#pointOf(index));
  }

  readonly #onFocus = (event: FocusEvent): void => {
    this.#stop = indexOf(event);
    if ((event.target as Element).matches(":focus-visible")) this.#aim(this.#stop);
    this.requestUpdate();
  };

  readonly #onClick = (event: MouseEvent): void => {
    const index = indexOf(event);
    if (index === undefined) return;
    const isSmall = (event.target as Element).clientWidth < SURE_TAP_PIXELS;
    // A click of no `detail` comes from a screen reader, which is sure of its cell.
    const needsTwoTaps = this.#pointerType === "touch" && event.detail > 0 && isSmall;
    const onlyAims = needsTwoTaps && this.#tapped !== index;
    this.#tapped = onlyAims ? index : undefined;
    this.note = onlyAims ? "Tap it again to pick it." : "";
    this.requestUpdate();
    if (needsTwoTaps) this.#aim(this.#tapped);
    // The second click of a double click is no second move, however soon the opponent has answered.
    if (needsTwoTaps ? !onlyAims : event.detail <= 1) this.emit("select", this.#pointOf(index));
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const index = indexOf(event);
    if (index === undefined || !this.grid || event.altKey || event.ctrlKey || event.metaKey) return;
    const [x, y] = this.#pointOf(index);
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) this.emit("select", [x, y]);
    } else if (Object.hasOwn(STEPS, event.key)) {
      event.preventDefault();
      const { width, height } = this.grid;
      const [dx, dy] = STEPS[event.key];
      const next = within(y + dy, height) * width + within(x + dx, width);
      this.renderRoot.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    }
  };
}

function indexOf({ target }: Event): number | undefined {
  const cell = (target as Element).closest<HTMLElement>("[data-cell]");
  return cell ? Number(cell.dataset.cell) : undefined;
}

function within(place: number, size: number): number {
  return Math.max(0, Math.min(place, size - 1));
}
