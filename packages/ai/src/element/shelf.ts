// The games, the score and the choices that a browser keeps under one key. docs/stored-formats.md gives the format.
//
// All tabs write to one list of games. A tab replaces only the entry that it has read or written itself, which it knows by its
// content. So two tabs that go on differently from one game leave two games, and neither destroys the other's.
import { GameError } from "@games/grid";
import { recall, store, type Stores } from "@games/grid/internal/element";
import type { SavedSession } from "../session/saved";

export interface KeptGame {
  readonly session: SavedSession;
  /** The person's seat. */
  readonly side: number;
  /** A game counts by how it first ended, whatever is undone afterwards. One that was opened does not count. */
  readonly isCounted: boolean;
  /** It has come from a file or a link, so its moves so far may be anyone's. */
  readonly isOpened: boolean;
  /** The person has moved in it, and it is not over. Only such a game is kept once another takes its place. */
  readonly isUnfinished: boolean;
}

export interface Score {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Kept {
  readonly format: "games-table";
  readonly version: 1;
  readonly level?: string;
  /** The person's seat in new games. */
  readonly side?: number;
  readonly score: Score;
  /** The latest first. */
  readonly games: readonly KeptGame[];
}

const EMPTY: Kept = { format: "games-table", version: 1, score: { wins: 0, draws: 0, losses: 0 }, games: [] };
const MAX_GAMES = 50;

function isGame({ session, side }: KeptGame): boolean {
  return Array.isArray(session.moves) && Number.isInteger(side);
}

function isSound({ format, version, score, games }: Kept): boolean {
  const counts = [score.wins, score.draws, score.losses];
  return format === EMPTY.format && version === 1 && counts.every(Number.isInteger) && games.every(isGame);
}

export class Shelf {
  /** As it was last read or written. */
  kept = EMPTY;
  readonly #stores: Stores;
  readonly #key: string;
  /** The JSON of this tab's entry. */
  #own = "";
  #isStored = true;

  constructor(stores: Stores, key: string) {
    this.#stores = stores;
    this.#key = key;
  }

  /** The unfinished games beside this tab's. */
  get others(): KeptGame[] {
    return this.kept.games.filter((game) => game.isUnfinished && JSON.stringify(game) !== this.#own);
  }

  /** The game that this tab had, or in a new tab the latest. */
  read(): KeptGame | undefined {
    this.kept = recall(this.#stores, "shared", this.#key, isSound) ?? EMPTY;
    return recall(this.#stores, "tab", this.#key, isGame) ?? this.kept.games[0];
  }

  /** From now on that entry is this tab's. With none, the next game is a new entry, and the last one stays. */
  take(game: KeptGame | undefined): void {
    this.#own = JSON.stringify(game) ?? "";
  }

  /** Puts a game and then this tab's at the end of the list, so that bringing games back goes round them all. */
  putLast(game: KeptGame): void {
    const last = [JSON.stringify(game), this.#own];
    const rankOf = (each: KeptGame): number => last.indexOf(JSON.stringify(each));
    this.#write(({ games }) => ({ games: games.toSorted((a, b) => rankOf(a) - rankOf(b)) }));
  }

  /** `result` is added to the score, which another tab may have changed. */
  keep(game: KeptGame, choices: Pick<Kept, "level" | "side">, result?: keyof Score): void {
    const replaced = this.#own;
    this.take(game);
    store(this.#stores, "tab", this.#key, this.#own);
    this.#write(({ games, score }) => {
      const others = games.filter(
        (each) => each.isUnfinished && ![replaced, this.#own].includes(JSON.stringify(each)),
      );
      const added = result && { [result]: score[result] + 1 };
      return { ...choices, score: { ...score, ...added }, games: [game, ...others].slice(0, MAX_GAMES) };
    });
  }

  #write(change: (kept: Kept) => Partial<Kept>): void {
    const wasStored = this.#isStored;
    const latest = (wasStored && recall(this.#stores, "shared", this.#key, isSound)) || this.kept;
    this.kept = { ...latest, ...change(latest) };
    this.#isStored = store(this.#stores, "shared", this.#key, JSON.stringify(this.kept));
    if (wasStored && !this.#isStored)
      throw new GameError("io", "this browser does not store the game, so save it before you leave");
  }
}
