import { LEVELS, Session, type Player } from "@games/ai";
import { GameElement, shelfAt, type Shelf, type Table } from "@games/ai/internal/element";
import { GameError, type Grid, type Point } from "@games/grid";
import type { BoardLook, Mark } from "@games/grid/element";
import { requireChoice } from "@games/grid/internal/arguments";
import { Helper } from "@games/grid/internal/helper";
import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { History } from "../game/history";
import { isGomoku, presets, resolveRules, type TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";
import { describeFoul } from "../text/move-list";
import { keyTo, landingOf, marksOf } from "./marks";
import {
  areSameRules,
  fromFile,
  fromLink,
  lastPositionOf,
  presetOf,
  PRESETS,
  toFile,
  toLink,
  toSession,
  type Opened,
} from "./records";
import type { Advice, Thinker } from "./thinker";
import type { MnkGameElement } from "./types";

type OwnTable = Table<number, TicTacToe>;

const PEN_MARKS: BoardLook["pieces"] = [{}, { name: "X", symbol: "✕" }, { name: "O", symbol: "○" }];

export class MnkGame extends GameElement<number, TicTacToe> implements MnkGameElement {
  static override properties: PropertyDeclarations = {
    preset: {},
    rules: { attribute: false },
    opponent: {},
    values: { type: Boolean },
    seed: {},
  };

  declare preset: MnkGameElement["preset"];
  declare rules: TicTacToeOptions | undefined;
  declare opponent: MnkGameElement["opponent"];
  declare values: boolean;
  declare seed: string | number | undefined;
  readonly #light = new Helper<Thinker>(() => import("./light.worker?worker"));
  readonly #solving = new Helper<Thinker>(() => import("./solving.worker?worker"));
  /** One for each set of rules, so that a game outlasts a change of rules even where the browser stores nothing. */
  readonly #shelves = new Map<string, Shelf>();
  /** For the position shown. Null until it is known. */
  #advice: Advice | null = null;
  /** There is one while the advice is being worked out. */
  #advising: AbortController | undefined;
  /** Counts the bots' moves, so that one that is taken back may come out differently. */
  #questions = 0;

  constructor() {
    super();
    this.preset = "tictactoe";
    this.values = false;
  }

  get session(): Session<number, TicTacToe> | undefined {
    this.settle();
    return this.table?.session;
  }

  open(source: string | Uint8Array): void {
    this.settle();
    this.#open(fromFile(source, this.#rules));
  }

  protected override attach(signal: AbortSignal): void {
    super.attach(signal);
    signal.addEventListener("abort", () => {
      this.#advising?.abort();
      this.#light.close();
      this.#solving.close();
    });
  }

  protected configure(changed: PropertyValues): void {
    const { table } = this;
    if (!table || changed.has("storage") || !areSameRules(table.session.game.rules, this.#rules)) {
      this.#setTable();
      if (!table) this.attempt(() => this.followAddress());
      return;
    }
    this.reseat(
      changed.has("opponent") ? this.opponent : undefined,
      changed.has("side") ? this.side : undefined,
    );
    if (!changed.has("values")) return;
    this.changed(table);
    queueMicrotask(() => this.emit("change"));
  }

  protected look({ grid, rules }: TicTacToe): Omit<BoardLook, "marks"> & { grid: Grid } {
    const { width, gravity } = rules;
    const columns = Array.from({ length: width }, (_, x) => String(x + 1));
    return {
      grid,
      adjacency: "orthogonal",
      pieces: width <= 3 ? PEN_MARKS : undefined,
      coordinates: true,
      columnNames: gravity ? columns : undefined,
      rowNames: undefined,
    };
  }

  protected pointsOfMove(move: number, game: TicTacToe): Point[] {
    return [landingOf(game, move)];
  }

  protected override pointsOfLast(move: number, game: TicTacToe): Point[] {
    const [x, y] = landingOf(game, move);
    return [[x, game.rules.gravity ? y + 1 : y]];
  }

  /** Under gravity, any square of a column stands for the one where its stone would land. */
  protected override targetOf(cell: Point): Point {
    const game = this.table?.session.game;
    return game?.rules.gravity ? landingOf(game, cell[0]) : cell;
  }

  protected override nameOfMove(move: number, game: TicTacToe): string {
    return game.rules.gravity ? `column ${move + 1}` : super.nameOfMove(move, game);
  }

  protected refuse(cell: Point, game: TicTacToe): void {
    if (!game.rules.renju || game.grid.get(...cell)) return;
    const name = this.nameOfMove(game.moveAt(...cell), game);
    this.note = `X may not take ${name}: it would make six in a row, two fours or two open threes.`;
  }

  protected ownMarks(game: TicTacToe): Mark[] {
    return marksOf(game, this.#advice);
  }

  protected extras({ session: { game } }: OwnTable): TemplateResult {
    const toggle = ({ target }: Event): unknown => (this.values = (target as HTMLInputElement).checked);
    const key = this.#advice ? keyTo(this.#advice, (move) => this.nameOfMove(move, game)) : "";
    const text = this.#advising ? "Working out the values…" : key;
    return html`<label>
        <input type="checkbox" part="values" .checked=${this.values} @change=${toggle} /> Show each move’s
        value
      </label>
      <p class="muted" part="key" ?hidden=${!text}>${text}</p>`;
  }

  protected linkTo({ session }: OwnTable, side: number | undefined): string {
    return toLink(session.game, side);
  }

  protected fileOf({ session }: OwnTable, side: number | undefined): [string, string] {
    const { rules } = session.game;
    return [`${presetOf(rules) ?? "game"}.json`, toFile(session.toJSON(), rules, side)];
  }

  protected openLink(fragment: string): boolean {
    const opened = fromLink(fragment, this.#rules);
    if (!opened) return false;
    const table = this.#tableFor(opened.history.game.rules);
    // Only now is it known whether the game that was kept for those rules is the link's.
    if (fragment !== toLink(table.session.game, opened.side)) this.#open(opened);
    return true;
  }

  protected changed(table: OwnTable): void {
    this.#advising?.abort();
    this.#advising = undefined;
    this.#advice = null;
    if (this.values && table.isPersonsTurn && this.isConnected)
      this.attempt(() => this.#advise(table.session.game));
  }

  get #rules(): Required<TicTacToeOptions> {
    return resolveRules(this.rules ?? presets[requireChoice("preset", this.preset, PRESETS)]);
  }

  #setTable(): OwnTable {
    const rules = this.#rules;
    const preset = presetOf(rules);
    const isSolved = preset === "tictactoe" || preset === "connect4";
    const levels = ["classic", "random", ...LEVELS, ...(isSolved ? ["perfect"] : [])];
    const usual = preset === "tictactoe" ? "classic" : "medium";
    const key = `${this.storage ?? ""}/${preset ?? Object.values(rules).join()}`;
    const shelf = this.#shelves.get(key) ?? shelfAt(this.storage && key);
    this.#shelves.set(key, shelf);
    this.setTable({
      session: new Session({ game: () => new TicTacToe(rules) }),
      opponents: { levels, make: (level) => this.#bot(level) },
      shelf,
      resumes: true,
      level: this.opponent === "perfect" && !isSolved ? "expert" : (this.opponent ?? usual),
    });
    return this.table as OwnTable;
  }

  #tableFor(rules: Required<TicTacToeOptions>): OwnTable {
    if (this.table && areSameRules(rules, this.table.session.game.rules)) return this.table;
    const preset = presetOf(rules);
    if (!preset || this.rules)
      throw new GameError(
        "unsupported",
        `this page does not have that game's rules: ${rules.k} in a row on ${rules.width}×${rules.height}`,
      );
    this.preset = preset;
    return this.#setTable();
  }

  #open({ history, side }: Opened): void {
    const table = this.#tableFor(history.game.rules);
    const last = lastPositionOf(history);
    if (!last.foul) return table.open(toSession(history), side);
    // A session holds only legal moves. So it stops before the last, with the person as X, and no bot moves on.
    const note = `O has won this game: ${describeFoul(last)}.`;
    last.undo();
    table.open(toSession(new History(last)), 0);
    this.note = note;
  }

  #bot(level: string): Player<number, TicTacToe> {
    const seed = this.seed ?? Math.random();
    return {
      choose: (game, context) => {
        const { rules, played } = game;
        const ownSeed = `${seed} ${this.#questions++}`;
        return this.#ask(game, context?.signal, (helper) =>
          helper.call("choose", { rules, played }, level, ownSeed),
        );
      },
    };
  }

  async #advise(game: TicTacToe): Promise<void> {
    const advising = new AbortController();
    const { rules, played } = game;
    this.#advising = advising;
    try {
      const advice = await this.#ask(game, advising.signal, (helper) =>
        helper.call("advise", { rules, played }),
      );
      if (!advising.signal.aborted) this.#advice = advice;
    } finally {
      if (this.#advising === advising) this.#advising = undefined;
    }
  }

  /** A search cannot hear a message while it runs, so an abort ends its worker. */
  async #ask<Answer>(
    { rules }: TicTacToe,
    signal: AbortSignal | undefined,
    question: (helper: Helper<Thinker>) => Promise<Answer>,
  ): Promise<Answer> {
    const helper = isGomoku(rules) || presetOf(rules) === "tictactoe" ? this.#light : this.#solving;
    const close = (): void => helper.close();
    signal?.addEventListener("abort", close);
    try {
      return await question(helper);
    } finally {
      signal?.removeEventListener("abort", close);
    }
  }
}
