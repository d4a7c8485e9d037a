// What `<grid-game>` and `<mnk-game>` share: a board, a status and a menu over a table. It is built into both packages, so it
// takes only types and small functions from the rest of this one.
import type { GridData, Point } from "@games/grid";
import "@games/grid/element";
import type { BoardLook, Mark } from "@games/grid/element";
import { requireChoice, requireInteger } from "@games/grid/internal/arguments";
import {
  BROWSER_STORES,
  bytesOf,
  capitalized,
  columnNamesOf,
  download,
  memoryStores,
  nameOfCell,
  pieceFor,
  rowNamesOf,
  setFragment,
  shareFragment,
  THEME,
  Widget,
} from "@games/grid/internal/element";
import { html, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from "lit";
import { hasSecrets } from "../game/abilities";
import type { Game } from "../game/game";
import { keyOfMove } from "../game/move-key";
import type { Session } from "../session/session";
import { choicesAfter, isSameCell, withPick, type Choice } from "./picking";
import { Shelf } from "./shelf";
import { statusOf } from "./status";
import { GAME_STYLES } from "./styles";
import { MOVE_NOW_LEVEL, NOBODY, Table, type Opponents } from "./table";

export type { Shelf, Table };

/** The browser's, under this key, or without a key one that lasts as long as the page. */
export function shelfAt(key: string | undefined): Shelf {
  return key ? new Shelf(BROWSER_STORES, key) : new Shelf(memoryStores(), "");
}

/** What a table is made of. A change to any part of it makes a new one. */
export interface Setting<Move, Board extends Game<Move>> {
  readonly session: Session<Move, Board>;
  readonly opponents?: Omit<Opponents<Move, Board>, "pause">;
  readonly shelf: Shelf;
  /** Whether the game on the shelf takes the place of the session's. */
  readonly resumes: boolean;
  readonly level: string;
}

const REPLY_MS = 350;
const MAX_FILE_MB = 64;
const BOARD_PARTS =
  "grid, cell, odd, even, piece, piece-1, piece-2, label, name, legal, chosen, last, hint, line";

export abstract class GameElement<Move, Board extends Game<Move>> extends Widget {
  static override styles: CSSResultGroup = [THEME, GAME_STYLES];
  static override properties: PropertyDeclarations = {
    side: { type: Number },
    storage: {},
    link: { type: Boolean },
  };

  declare side: number;
  declare storage: string | undefined;
  declare link: boolean;
  protected table: Table<Move, Board> | undefined;
  /** The cells of the move that is being made. */
  #picked: readonly Point[] = [];
  #aimedAt: Point | null = null;
  /** The address's fragment, while that is a link to the position shown. */
  #link = "";
  #stopListening: (() => void) | undefined;

  constructor() {
    super();
    this.side = 0;
    this.link = false;
  }

  protected abstract look(game: Board): Omit<BoardLook, "marks"> & { readonly grid: GridData | undefined };
  /** The cells that a person picks for a legal move. */
  protected abstract pointsOfMove(move: Move, game: Board, grid: GridData): Point[];
  protected abstract ownMarks(game: Board): readonly Mark[];
  /** The element's own part of the menu. */
  protected abstract extras(table: Table<Move, Board>): TemplateResult | "";
  /** The fragment of a link to the game. `side` is given where the person is not the one to move. */
  protected abstract linkTo(table: Table<Move, Board>, side: number | undefined): string;
  protected abstract fileOf(
    table: Table<Move, Board>,
    side: number | undefined,
  ): [name: string, text: string];
  /** Returns false for a fragment that is no link to a game. */
  protected abstract openLink(fragment: string): boolean;
  abstract open(source: string | Uint8Array): void;
  /** Follows each change of the table. */
  protected abstract changed(table: Table<Move, Board>): void;

  /** Called when the person picks a cell that neither begins a move nor goes on with one. */
  protected abstract refuse(cell: Point, game: Board): void;

  /** The name that the page has given a seat. */
  protected givenNameOf?(seat: number): string | undefined;

  /** The cell that is meant by a pick. */
  protected targetOf(cell: Point): Point {
    return cell;
  }

  /** The cells of the move that was made last. */
  protected pointsOfLast(move: Move, game: Board, grid: GridData): Point[] {
    return this.pointsOfMove(move, game, grid);
  }

  protected nameOfSeat(seat: number, game: Board): string {
    const { name } = pieceFor(this.look(game).pieces, seat + 1);
    const isNameless = /^(piece )?\d+$/.test(name);
    return this.givenNameOf?.(seat) ?? (isNameless ? `Player ${seat + 1}` : name);
  }

  protected nameOfMove(move: Move, game: Board): string {
    const { grid, ...look } = this.look(game);
    const cells = grid ? this.pointsOfMove(move, game, grid) : [];
    if (!grid || !cells.length) return plainNameOf(move, game);
    const columns = columnNamesOf(look, grid);
    const rows = rowNamesOf(look, grid);
    return cells.map((cell) => nameOfCell(columns, rows, cell)).join(" to ");
  }

  /** A roll or a deal is no cell, even if it is a number. */
  protected nameOfChance(move: Move, game: Board): string {
    return plainNameOf(move, game);
  }

  protected attach(signal: AbortSignal): void {
    if (this.table) this.#listenTo(this.table);
    if (this.table?.opponents) this.table.seat();
    addEventListener("hashchange", () => this.act(() => this.followAddress()), { signal });
    this.takeDrops(signal, ([file]) => this.#openFile(file));
    signal.addEventListener("abort", () => this.#leaveTable());
  }

  /** Takes up a new setting, or with none shows nothing. */
  protected setTable(setting: Setting<Move, Board> | undefined): void {
    this.#leaveTable();
    this.table = undefined;
    if (!setting) return;
    const { session, opponents, shelf, resumes, level } = setting;
    const side = requireInteger("side", this.side, 0, session.players.length - 1);
    const firstLevel = opponents ? requireChoice("the level", level, [...opponents.levels, NOBODY]) : NOBODY;
    const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, REPLY_MS));
    const table = new Table(session, shelf, opponents && { ...opponents, pause });
    this.table = table;
    this.#listenTo(table);
    this.attempt(() => table.begin(firstLevel, side, resumes));
    this.#picked = [];
  }

  /** Takes up a level or a side that the page has assigned since the table was set. */
  protected reseat(level: string | undefined, side: number | undefined): void {
    const { table } = this;
    if (!table?.opponents) return;
    if (level !== undefined && level !== table.level)
      table.chooseLevel(requireChoice("the level", level, [...table.opponents.levels, NOBODY]));
    if (side !== undefined && side !== table.nextSide)
      table.chooseSide(requireInteger("side", side, 0, table.session.players.length - 1));
  }

  /** Opens the game that the address links to. A reload finds that game on the board already. */
  protected followAddress(): void {
    const fragment = location.hash;
    if (!this.link || !this.table || !fragment) return;
    this.#link = "";
    try {
      if (fragment !== this.#ownLink(this.table) && !this.openLink(fragment)) return;
    } catch (error) {
      // Left in the address, it would fail again at each reload.
      setFragment("");
      throw error;
    }
    this.#link = this.#ownLink(this.table);
    setFragment(this.#link);
  }

  protected view(): TemplateResult {
    const { table } = this;
    if (!table) return html``;
    const { session } = table;
    const { game } = session;
    const look = this.look(game);
    const choices = choicesAfter(this.#choices(table), this.#picked);
    const status = statusOf(session, {
      seat: (seat) => this.nameOfSeat(seat, game),
      move: (move) => this.nameOfMove(move, game),
      chance: (move) => this.nameOfChance(move, game),
      bot: (seat) => this.givenNameOf?.(seat) ?? "The computer",
      isOpened: table.state.isOpened,
    });
    return html`<div class="table">
      <div class="row bar">
        <p part="status" role="status">${status}</p>
        ${hasScore(table) ? drawScore(table) : ""}
      </div>
      <div class="stage">
        <grid-board
          part="board"
          exportparts=${BOARD_PARTS}
          .grid=${look.grid}
          .adjacency=${look.adjacency}
          .pieces=${look.pieces}
          .coordinates=${look.coordinates}
          .columnNames=${look.columnNames}
          .rowNames=${look.rowNames}
          .marks=${[...this.#marks(table, choices, look.grid), ...this.ownMarks(game)]}
          @select=${({ detail }: CustomEvent<Point>) => this.act(() => this.#pick(table, detail))}
          @aim=${this.#onAim}
          @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.act(() => (this.#picked = []))}
        ></grid-board>
        <div class="row" part="moves" tabindex="-1" @keydown=${ignoreRepeats}>
          ${this.#moveButtons(table, choices)}
        </div>
      </div>
      <div part="menu">${this.#menu(table)}</div>
    </div>`;
  }

  protected override updated(): void {
    if (this.#moveRow?.matches(":focus"))
      this.#moveRow.querySelector("button")?.focus({ preventScroll: true });
  }

  get #moveRow(): HTMLElement | null {
    return this.renderRoot.querySelector("[part=moves]");
  }

  #listenTo(table: Table<Move, Board>): void {
    this.#stopListening = table.session.on("change", () => {
      this.#picked = [];
      this.note = "";
      if (this.#link && this.#link !== this.#ownLink(table)) this.#dropLink();
      if (table.session.error) this.fail(table.session.error);
      this.attempt(() => table.keep());
      this.changed(table);
      queueMicrotask(() => this.emit("change"));
    });
  }

  #leaveTable(): void {
    this.#stopListening?.();
    this.table?.close();
    if (this.isConnected) this.#dropLink();
  }

  #dropLink(): void {
    if (this.#link && location.hash === this.#link) setFragment("");
    this.#link = "";
  }

  /** A game that is opened gives the person the side to move, so another side must be named. */
  #sideToName({ session, state, level }: Table<Move, Board>): number | undefined {
    return level === NOBODY || state.side === session.game.turn ? undefined : state.side;
  }

  #ownLink(table: Table<Move, Board>): string {
    return this.linkTo(table, this.#sideToName(table));
  }

  async #share(table: Table<Move, Board>): Promise<void> {
    this.#link = this.#ownLink(table);
    this.note = await shareFragment(this.#link);
  }

  async #openFile(file: File): Promise<void> {
    this.open(await bytesOf(file, MAX_FILE_MB));
  }

  #choices({ session: { game }, isPersonsTurn }: Table<Move, Board>): Choice<Move>[] {
    const { grid } = this.look(game);
    const moves = isPersonsTurn ? game.moves() : [];
    return Array.from(moves, (move) => ({ move, cells: grid ? this.pointsOfMove(move, game, grid) : [] }));
  }

  #pick(table: Table<Move, Board>, picked: Point): void {
    if (!table.isPersonsTurn) return;
    const cell = this.targetOf(picked);
    const all = this.#choices(table);
    const letsGo = isSameCell(cell, this.#picked.at(-1));
    this.#picked = withPick(all, this.#picked, cell);
    if (!this.#picked.length) return letsGo ? undefined : this.refuse(cell, table.session.game);
    const [first, ...others] = choicesAfter(all, this.#picked);
    if (!others.length && first.cells.length === this.#picked.length) table.session.play(first.move);
  }

  readonly #onAim = ({ detail }: CustomEvent<Point | null>): void => {
    this.#aimedAt = detail;
    this.requestUpdate();
  };

  #marks({ session }: Table<Move, Board>, choices: Choice<Move>[], grid: GridData | undefined): Mark[] {
    if (!grid) return [];
    const { game, moves, movers } = session;
    const depth = this.#picked.length;
    const next = new Map(
      choices.flatMap(({ cells }) => cells.slice(depth, depth + 1)).map((cell) => [String(cell), cell]),
    );
    const isEmpty = ([x, y]: Point): boolean => !grid.cells[y * grid.width + x];
    // Where a stone may go on nearly any empty cell, a dot on each would tell nothing.
    const emptyCells = Array.from(grid.cells).filter((value) => !value).length;
    const isAnywhere = [...next.values()].every(isEmpty) && !depth && next.size > 0.9 * emptyCells;
    const lastMoved = hasSecrets(game) ? -1 : movers.findLastIndex((mover) => mover !== null);
    const last = lastMoved < 0 ? [] : this.pointsOfLast(moves[lastMoved], game, grid);
    const aimed = this.#aimedAt && next.get(String(this.targetOf(this.#aimedAt)));
    const marked = (cells: readonly Point[], kind: Mark["kind"]): Mark[] =>
      cells.map((cell) => ({ cell, kind }));
    const [from] = this.#picked;
    const preview = from ? grid.cells[from[1] * grid.width + from[0]] : game.turn + 1;
    return [
      ...marked(last, "last"),
      ...marked(isAnywhere ? [] : [...next.values()], "legal"),
      ...marked(this.#picked, "chosen"),
      // A piece that is part way through a move is shown where it has got to.
      ...this.#picked
        .slice(1)
        .slice(-1)
        .map((cell) => ({ cell, preview })),
      ...(aimed ? [{ cell: aimed, preview }] : []),
    ];
  }

  /** For the moves that need no more cells: a pass, or those that the picked cells leave open, such as promotions. */
  #moveButtons(table: Table<Move, Board>, choices: Choice<Move>[]): TemplateResult[] {
    const { game } = table.session;
    const whole = choices.filter(({ cells }) => cells.length === this.#picked.length);
    const names = whole.map(({ move }) => this.nameOfMove(move, game));
    const areDistinct = new Set(names).size === names.length;
    return whole.map(({ move }, index) =>
      this.button("move", capitalized(areDistinct ? names[index] : keyOfMove(game, move)), () => {
        // The buttons go while a bot moves, and their row holds the focus meanwhile.
        this.#moveRow?.focus({ preventScroll: true });
        table.session.play(move);
      }),
    );
  }

  #menu(table: Table<Move, Board>): TemplateResult {
    const { session, shelf, state } = table;
    const { length } = shelf.others;
    const back =
      length > 1 ? `Bring back one of ${length} unfinished games` : "Bring back the unfinished game";
    const isUncounted = state.isScoreSettled && hasScore(table) && !session.game.outcome;
    const reason = state.isOpened
      ? "it came from a link or a file"
      : "it was finished before, or two people played in it";
    const save = (): void => download(...this.fileOf(table, this.#sideToName(table)));
    return html`<div class="row">
        ${this.button("new primary", "New game", () => table.newGame())}
        ${this.button("undo", "Undo", () => session.undo(), session.canUndo)}
        ${this.button("redo", "Redo", () => session.redo(), session.canRedo)}
      </div>
      ${length ? this.button("back", back, () => table.bringBack()) : ""}
      ${isUncounted ? html`<p class="muted">This game does not change the score: ${reason}.</p>` : ""}
      ${this.extras(table)}<slot></slot>${this.#seats(table)} ${this.#botButton(table)}
      <div class="row">
        ${this.button("save", "Save", save)} ${this.fileButton("Open", ([file]) => this.#openFile(file))}
        ${this.link ? this.button("share", "Share", () => this.#share(table)) : ""}
      </div>`;
  }

  #seats(table: Table<Move, Board>): TemplateResult | "" {
    const { opponents, session, level, nextSide, state } = table;
    if (!opponents || session.players.length < 2) return "";
    const levels = [
      ...opponents.levels.map((name) => [name, capitalized(name)] as const),
      [NOBODY, "Another person"] as const,
    ];
    const sides = session.players.map((_, seat) => [seat, this.nameOfSeat(seat, session.game)] as const);
    const sideLabel = nextSide === state.side ? "You play" : "In the next game, you play";
    const chooseSide = (side: string): void => {
      this.side = Number(side);
      table.chooseSide(this.side);
    };
    return html`<label
        >Opponent ${this.menu("level", "Opponent", levels, level, (name) => table.chooseLevel(name))}</label
      >
      <label ?hidden=${level === NOBODY}
        >${sideLabel} ${this.menu("side", sideLabel, sides, nextSide, chooseSide)}</label
      >`;
  }

  #botButton(table: Table<Move, Board>): TemplateResult | "" {
    const { session, opponents, isPersonsTurn, level } = table;
    const isStalled = !session.game.outcome && !isPersonsTurn && !session.isThinking;
    if (isStalled) return this.button("hurry", session.error ? "Try again" : "Go on", () => session.resume());
    const isSlow = opponents && opponents.levels.indexOf(level) > opponents.levels.indexOf(MOVE_NOW_LEVEL);
    const hurry = (): void => {
      table.hurry();
      this.note = "You cut its thinking short, so that move is a quick one, of level Medium.";
    };
    return isSlow ? this.button("hurry", "Move now", hurry, session.isThinking) : "";
  }
}

/** A key that is held makes one move. */
function ignoreRepeats(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function plainNameOf<Move>(move: Move, game: Game<Move>): string {
  return typeof move === "string" ? move : keyOfMove(game, move);
}

/** Wins and losses are counted against a bot, so a puzzle has none. */
function hasScore<Move, Board extends Game<Move>>({ level, session }: Table<Move, Board>): boolean {
  return level !== NOBODY && session.players.length > 1;
}

function drawScore({ shelf }: { shelf: Shelf }): TemplateResult {
  const { wins, draws, losses } = shelf.kept.score;
  const entry = (part: string, label: string, count: number): TemplateResult =>
    html`<div>
      <dt>${label}</dt>
      <dd part=${part}>${count}</dd>
    </div>`;
  return html`<dl part="score">
    ${entry("wins", "Won", wins)} ${entry("draws", "Drawn", draws)} ${entry("losses", "Lost", losses)}
  </dl>`;
}
