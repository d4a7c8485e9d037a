import type { GridData, Point } from "@games/grid";
import type { BoardLook, Mark } from "@games/grid/element";
import { optionalFunction, requireArray, wrongArgument } from "@games/grid/internal/arguments";
import { decodeText } from "@games/grid/internal/text";
import type { PropertyDeclarations, PropertyValues, TemplateResult } from "lit";
import type { Game } from "../game/game";
import { LEVELS, type Level } from "../players/level-names";
import type { Session } from "../session/session";
import { GameElement, shelfAt, type Table } from "./game-element";
import { pointsOf, usualCellsOf } from "./picking";
import type { GridGameElement } from "./types";

type Board = Game<unknown>;
type Own = GridGameElement<unknown, Board>;

const HINT_LEVEL: Level = "hard";
const CALLBACKS = ["cellsOf", "nameOf", "gridOf", "marksOf", "opponent"] as const;
const ONLY_PROPERTIES = [...CALLBACKS, "session", "names", "pieces", "columnNames", "rowNames"];
/** The person's seat, where a file or a link names it. */
const SIDE_FIELD = /(?:#side=|"side":\s*)(\d+)/;

export class GridGame extends GameElement<unknown, Board> implements Own {
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(ONLY_PROPERTIES.map((name) => [name, { attribute: false }])),
    level: {},
    adjacency: {},
    coordinates: { type: Boolean },
  };

  declare session: Session<unknown, Board> | undefined;
  declare cellsOf: Own["cellsOf"];
  declare nameOf: Own["nameOf"];
  declare gridOf: Own["gridOf"];
  declare marksOf: Own["marksOf"];
  declare names: Own["names"];
  declare opponent: Own["opponent"];
  declare level: Own["level"];
  declare pieces: Own["pieces"];
  declare columnNames: Own["columnNames"];
  declare rowNames: Own["rowNames"];
  declare adjacency: Own["adjacency"];
  declare coordinates: boolean;
  /** For the position shown. */
  #hint: Point[] = [];
  #isSeekingHint = false;

  constructor() {
    super();
    this.level = "medium";
    this.adjacency = "orthogonal";
    this.coordinates = false;
  }

  open(source: string | Uint8Array): void {
    this.settle();
    const text = typeof source === "string" ? source : decodeText(source);
    const side = SIDE_FIELD.exec(text)?.[1];
    this.table?.open(text, side === undefined ? undefined : Number(side));
  }

  protected configure(changed: PropertyValues): void {
    const { session, opponent, table } = this;
    if (!changed.size) return;
    for (const name of CALLBACKS) optionalFunction(name, this[name] ?? undefined);
    if (session && typeof session.subscribe !== "function")
      throw wrongArgument("session", "a Session", session);
    const hasOtherSeats = Boolean(opponent) !== Boolean(table?.opponents);
    if (table && table.session === session && !hasOtherSeats && !changed.has("storage")) {
      // React makes a function that is written in place anew at each render, so another `opponent` keeps the seated bots.
      return this.reseat(
        changed.has("level") ? this.level : undefined,
        changed.has("side") ? this.side : undefined,
      );
    }
    const opponents = opponent
      ? { levels: LEVELS, make: (level: string) => (this.opponent ?? opponent)(level as Level) }
      : undefined;
    // A session that has moves, or that replaces another, is the page's own choice of game.
    const resumes = (!table || table.session === session) && !session?.canUndo;
    const shelf = shelfAt(this.storage);
    this.setTable(session ? { session, opponents, shelf, resumes, level: this.level } : undefined);
    this.attempt(() => this.followAddress());
  }

  protected look(game: Board): Omit<BoardLook, "marks"> & { grid: GridData | undefined } {
    const { adjacency, pieces, coordinates, columnNames, rowNames } = this;
    return { grid: this.gridOf?.(game) ?? game.grid, adjacency, pieces, coordinates, columnNames, rowNames };
  }

  protected pointsOfMove(move: unknown, game: Board, grid: GridData): Point[] {
    const cells = this.cellsOf
      ? requireArray("what cellsOf returns", this.cellsOf(move, game))
      : usualCellsOf(move);
    return cells.flatMap((cell) => pointsOf(cell, grid));
  }

  protected ownMarks(game: Board): Mark[] {
    // A move of several cells is numbered, to show its direction.
    const labelAt = (index: number): string | undefined =>
      this.#hint.length > 1 ? String(index + 1) : undefined;
    const hint = this.#hint.map((cell, index): Mark => ({ cell, kind: "hint", label: labelAt(index) }));
    return [...(this.marksOf?.(game) ?? []), ...hint];
  }

  protected refuse(): void {
    this.note = "No legal move begins or goes on with that cell.";
  }

  protected override givenNameOf(seat: number): string | undefined {
    return this.names?.[seat];
  }

  protected override nameOfMove(move: unknown, game: Board): string {
    return this.nameOf?.(move) ?? super.nameOfMove(move, game);
  }

  protected override nameOfChance(move: unknown, game: Board): string {
    return this.nameOf?.(move) ?? super.nameOfChance(move, game);
  }

  protected extras(table: Table<unknown, Board>): TemplateResult | "" {
    return table.opponents
      ? this.button(
          "hint",
          "Hint",
          () => this.#askForHint(table),
          table.isPersonsTurn && !this.#isSeekingHint,
        )
      : "";
  }

  protected linkTo({ session }: Table<unknown, Board>, side: number | undefined): string {
    return side === undefined ? session.toLink() : `#side=${side}&${session.toLink().slice(1)}`;
  }

  protected fileOf({ session }: Table<unknown, Board>, side: number | undefined): [string, string] {
    return ["game.json", `${JSON.stringify({ side, ...session.toJSON() })}\n`];
  }

  protected openLink(fragment: string): boolean {
    const isOurs = /^#(side|seed)=/.test(fragment);
    if (isOurs) this.open(fragment);
    return isOurs;
  }

  protected changed({ level }: Table<unknown, Board>): void {
    this.#hint = [];
    if (this.opponent) this.level = level as Own["level"];
  }

  async #askForHint(table: Table<unknown, Board>): Promise<void> {
    this.#isSeekingHint = true;
    this.note = "Looking for a hint…";
    const move = await table.hint(HINT_LEVEL).finally(() => (this.#isSeekingHint = false));
    const { game } = table.session;
    const { grid } = this.look(game);
    this.#hint = grid ? this.pointsOfMove(move, game, grid) : [];
    this.note = `Try ${this.nameOfMove(move, game)}.`;
  }
}
