import { saveGame, type History, type TicTacToe } from "@games/tictactoe";
import * as v from "valibot";
import { Errand } from "../shared/errand";
import type { Helper } from "../shared/helper";
import { Model, type SavedFile, type Store } from "../shared/model";
import { GAME_NAMES, nameOfMove, readGame, type GameName, type Opponent } from "./games";
import { fromLink, toLink } from "./link";
import {
  countOutcome,
  isBegun,
  KEPT_TABLE,
  newMatch,
  newTable,
  pliesBeforeUser,
  toKept,
  type Match,
  type Table,
} from "./table";
import type { Advice, Thinker } from "./thinkers/thinker";

export interface Surroundings {
  readonly store: Store;
  readonly seed: string;
  readonly startThinker: (name: GameName) => Helper<Thinker>;
  /** The least time before the computer's move, so that the eye can follow. */
  readonly pause: () => Promise<void>;
}

const KEY = "arcade/tictactoe";
const KEPT_CHOICES = v.object({
  version: v.literal(1),
  name: v.picklist(GAME_NAMES),
  showsValues: v.boolean(),
});
/** It answers at once in every game. */
const HURRIED: Opponent = "medium";

export class TicTacToeModel extends Model {
  name: GameName;
  showsValues: boolean;
  /** What the worker is doing for the position shown. */
  task: "none" | "move" | "advice" | "failed" = "none";
  /** For the position shown. Null until it is known. */
  advice: Advice | null = null;
  /** Of the last action. */
  note = "";
  /** The address's fragment, while that is a link to the position shown. */
  link = "";
  readonly #surroundings: Surroundings;
  readonly #tables: Record<GameName, Table>;
  readonly #thinkers: Record<GameName, Errand<Thinker>>;
  /** Counts the changes of position, so that an answer for an earlier one is known. */
  #changes = 0;

  constructor(surroundings: Surroundings) {
    super(surroundings.store);
    this.#surroundings = surroundings;
    const choices = this.recall(KEY, KEPT_CHOICES);
    this.name = choices?.name ?? "tictactoe";
    this.showsValues = choices?.showsValues ?? false;
    this.#tables = forEachGame((name) => this.recall(`${KEY}/${name}`, KEPT_TABLE) ?? newTable(name));
    this.#thinkers = forEachGame((name) => new Errand(() => surroundings.startThinker(name)));
  }

  get table(): Readonly<Table> {
    return this.#tables[this.name];
  }

  get game(): TicTacToe {
    return this.table.match.history.game;
  }

  get isUsersTurn(): boolean {
    const { outcome, turn } = this.game;
    return !outcome && turn === this.table.match.side;
  }

  get canUndo(): boolean {
    return this.table.match.history.index > pliesBeforeUser(this.table.match);
  }

  get canRedo(): boolean {
    return this.table.match.history.canTravel(1);
  }

  get status(): string {
    const { game, table } = this;
    const { outcome, played } = game;
    if (outcome?.winner === null) return "A draw.";
    if (outcome && table.match.isOpened) return `${"XO"[outcome.winner]} wins.`;
    if (outcome) return outcome.winner === table.match.side ? "You win!" : "The computer wins.";
    if (!this.isUsersTurn)
      return this.task === "failed" ? "The computer cannot move." : "The computer is thinking…";
    const other = table.match.isOpened ? "OX"[table.match.side] : "The computer";
    const reply = played.length ? `${other} took ${nameOfMove(game, played[played.length - 1])}. ` : "";
    return `${reply}Your move, as ${"XO"[table.match.side]}.`;
  }

  /** Goes on with the game that was kept, or with the one of a link. */
  async begin(fragment: string): Promise<void> {
    try {
      const linked = fromLink(fragment);
      if (linked) return await this.#open(linked, fragment);
    } catch (error) {
      void this.attempt(() => this.#goOn());
      throw error;
    }
    await this.#goOn();
  }

  /** The game is shown as it is there. If the computer is to move, it is that tab which thinks. */
  async noticeStored(key: string): Promise<void> {
    const name = GAME_NAMES.find((each) => key === `${KEY}/${each}`);
    if (!name) return;
    this.#tables[name] = this.recall(key, KEPT_TABLE) ?? this.#tables[name];
    if (name !== this.name) return;
    const change = this.#forgetPosition();
    if (this.isUsersTurn && this.showsValues) await this.#advise(change);
    else if (!this.isUsersTurn && !this.game.outcome) this.task = "move";
  }

  async play(move: number): Promise<void> {
    if (!this.isUsersTurn) return;
    const { game } = this;
    if (game.moves().includes(move)) {
      this.table.match.history.play(move);
      await this.#goOn();
    } else if (game.rules.renju && !game.grid.cells[move]) {
      this.note = `X may not take ${nameOfMove(game, move)}: it would make six in a row, two fours or two open threes.`;
    }
  }

  newGame(): Promise<void> {
    this.#replaceMatch(newMatch(this.name, this.table.side));
    return this.#goOn();
  }

  async bringBack(): Promise<void> {
    const table = this.#tables[this.name];
    const { replaced } = table;
    if (!replaced) return;
    table.replaced = null;
    this.#replaceMatch(replaced);
    await this.#goOn();
  }

  /** To the user's turn before, or with 1 the next. */
  async travel(direction: 1 | -1): Promise<void> {
    if (!(direction > 0 ? this.canRedo : this.canUndo)) return;
    const { history, side } = this.table.match;
    do history.travel(direction);
    while (history.game.turn !== side && history.canTravel(direction));
    await this.#goOn();
  }

  /** Each game keeps its own board and score. */
  chooseGame(name: GameName): Promise<void> {
    this.name = name;
    return this.#goOn();
  }

  chooseOpponent(opponent: Opponent): Promise<void> {
    this.#tables[this.name].opponent = opponent;
    return this.#goOn();
  }

  /** A game that the user has begun goes on as it is. */
  chooseSide(side: number): Promise<void> {
    const table = this.#tables[this.name];
    table.side = side;
    if (!isBegun(table.match)) table.match = newMatch(this.name, side);
    return this.#goOn();
  }

  showValues(shows: boolean): Promise<void> {
    this.showsValues = shows;
    return this.#goOn();
  }

  /** Cuts the thinking short, or after a failure tries again. */
  async hurry(): Promise<void> {
    if (this.task === "failed") await this.#goOn();
    else if (this.task === "move") await this.#goOn({ isHurried: true });
  }

  save(): SavedFile {
    return { name: `${this.name}.json`, text: saveGame(this.table.match.history) };
  }

  open(source: string | Uint8Array): Promise<void> {
    return this.#open(readGame(source, this.name), "");
  }

  share(): void {
    this.link = toLink(this.name, this.table.match.history);
  }

  /** The user takes the side that is to move. An opened game is not the user's own, so it does not count. */
  #open({ name, history }: { name: GameName; history: History }, link: string): Promise<void> {
    this.name = name;
    // A reload of a link finds its game on the board already.
    const isShown = link === toLink(name, this.table.match.history);
    const { turn } = history.game;
    if (!isShown) this.#replaceMatch({ history, side: turn, isCounted: true, isOpened: true });
    return this.#goOn({ link });
  }

  #replaceMatch(match: Match): void {
    const table = this.#tables[this.name];
    if (isBegun(table.match) && !table.match.history.game.outcome) table.replaced = table.match;
    table.match = match;
  }

  /** After every change: keeps the game, and does what its position calls for. */
  async #goOn({ isHurried = false, link = "", note = "" } = {}): Promise<void> {
    const change = this.#forgetPosition();
    const { name, showsValues, table } = this;
    countOutcome(table);
    this.keep(KEY, { version: 1, name, showsValues });
    this.keep(`${KEY}/${name}`, toKept(table));
    this.link = link;
    this.note = note;
    try {
      if (this.isUsersTurn && showsValues) await this.#advise(change);
      else if (!this.isUsersTurn && !this.game.outcome) await this.#reply(change, isHurried);
    } catch (error) {
      if (change !== this.#changes) return;
      this.task = "failed";
      throw error;
    }
  }

  /** Drops all that was known or asked of the position before. Returns the number of this change. */
  #forgetPosition(): number {
    for (const thinker of Object.values(this.#thinkers)) thinker.cancel();
    this.advice = null;
    this.link = "";
    this.note = "";
    this.task = "none";
    return ++this.#changes;
  }

  async #advise(change: number): Promise<void> {
    this.task = "advice";
    this.onChange();
    const game = saveGame(this.game);
    const advice = await this.#thinkers[this.name].run((thinker) => thinker.advise(game));
    if (change !== this.#changes || !advice) return;
    this.advice = advice;
    this.task = "none";
  }

  async #reply(change: number, isHurried: boolean): Promise<void> {
    this.task = "move";
    this.onChange();
    const { match, opponent, score } = this.table;
    const game = saveGame(this.game);
    const seed = `${this.#surroundings.seed} ${Object.values(score).join()} ${change}`;
    const [move] = await Promise.all([
      this.#thinkers[this.name].run((thinker) => thinker.choose(game, isHurried ? HURRIED : opponent, seed)),
      this.#surroundings.pause(),
    ]);
    if (change !== this.#changes || move === undefined) return;
    match.history.play(move);
    const note = isHurried ? "You cut its thinking short, so that move is a quick one, of level Medium." : "";
    // The next thinking is not this move's, and neither is its failure.
    void this.attempt(() => this.#goOn({ note }));
  }
}

function forEachGame<Value>(make: (name: GameName) => Value): Record<GameName, Value> {
  return Object.fromEntries(GAME_NAMES.map((name) => [name, make(name)])) as Record<GameName, Value>;
}
