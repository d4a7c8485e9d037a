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
  /** The opponent's. A game from release 0.2.0 has none, and takes the one that was chosen last. */
  readonly level?: string;
  /** Its end will not change the score: it has ended before, was opened, or two people have played in it. */
  readonly isScoreSettled: boolean;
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
  /** What `read` has offered to a new tab. */
  #latest: KeptGame | undefined;
  /** That game, once the tab has taken it. It may be another tab's, so it is replaced only by a game that has all its moves. */
  #adopted: KeptGame | undefined;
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
    if (!this.#isStored) return this.kept.games[0];
    this.kept = recall(this.#stores, "shared", this.#key, isSound) ?? EMPTY;
    const own = recall(this.#stores, "tab", this.#key, isGame);
    this.#latest = own ? undefined : this.kept.games[0];
    return own ?? this.#latest;
  }

  /** Makes this entry the one that `keep` replaces. After `take(undefined)`, `keep` adds a new entry and replaces none. */
  take(game: KeptGame | undefined): void {
    this.#own = JSON.stringify(game) ?? "";
    this.#adopted = game === this.#latest ? game : undefined;
  }

  /** Moves a game that cannot be played any more out of the list, to the key for what cannot be read. */
  putAside(game: KeptGame): void {
    const text = JSON.stringify(game);
    store(this.#stores, "shared", `${this.#key}/unread`, text);
    this.#write(({ games }) => ({ games: games.filter((each) => JSON.stringify(each) !== text) }));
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
    const adopted = this.#adopted;
    const isLeft = adopted?.session.moves.some((move, ply) => move !== game.session.moves[ply]);
    const left = adopted && isLeft ? [adopted] : [];
    if (isLeft) this.#adopted = undefined;
    this.#own = JSON.stringify(game);
    store(this.#stores, "tab", this.#key, this.#own);
    this.#write(({ games, score }) => {
      const gone = [replaced, this.#own, ...left.map((each) => JSON.stringify(each))];
      const rest = games.filter((each) => !gone.includes(JSON.stringify(each)));
      const others = [...left, ...rest].filter(({ isUnfinished }) => isUnfinished);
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
