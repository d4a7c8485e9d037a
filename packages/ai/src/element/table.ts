// The state around a session: the opponent's level, the person's seat, their score, and their unfinished games.
// It knows nothing of the page.
import { GameError } from "@games/grid";
import type { Game, Outcome } from "../game/game";
import type { Player } from "../players/player";
import type { SavedSession } from "../session/saved";
import type { Session } from "../session/session";
import type { KeptGame, Score, Shelf } from "./shelf";

export type Bot<Move, Board> = Player<Move, Board> & { close?(): void };

export interface Opponents<Move, Board> {
  readonly levels: readonly string[];
  make(level: string): Bot<Move, Board>;
  /** The least time before a bot's move, so that the eye can follow. */
  pause(): Promise<unknown>;
}

/** In place of a level: people have all the seats. */
export const NOBODY = "none";
/** The level that "Move now" plays at. It answers at once in nearly any game. */
export const MOVE_NOW_LEVEL = "medium";

export function winnersOf({ winner, winners }: Outcome): readonly number[] {
  return winners ?? (winner === null ? [] : [winner]);
}

export class Table<Move, Board extends Game<Move>> {
  readonly session: Session<Move, Board>;
  readonly shelf: Shelf;
  /** Without them, the seats stay as the session has them. */
  readonly opponents: Opponents<Move, Board> | undefined;
  level = NOBODY;
  /** The person's seat in new games. */
  nextSide = 0;
  /** Of the game on the board. */
  state: Omit<KeptGame, "session"> = { side: 0, isScoreSettled: false, isOpened: false, isUnfinished: false };
  readonly #bots = new Map<string, Bot<Move, Board>>();
  /** The session's game when it was last kept, and its number of moves. The session has another game after `restart` and `load`. */
  #seen: { game: Board; plies: number };
  #hasMoved = false;
  #isArranging = false;

  constructor(session: Session<Move, Board>, shelf: Shelf, opponents?: Opponents<Move, Board>) {
    this.session = session;
    this.shelf = shelf;
    this.opponents = opponents;
    this.#seen = { game: session.game, plies: 0 };
  }

  get isPersonsTurn(): boolean {
    const { game, players } = this.session;
    return !game.outcome && !players[game.turn];
  }

  /** The level and the side are for a first visit. With `resumes`, the game that was kept takes the place of the session's. */
  begin(level: string, side: number, resumes = true): void {
    this.level = level;
    this.nextSide = side;
    this.state = { ...this.state, side };
    this.#arrange(() => {
      const game = this.shelf.read();
      const { kept } = this.shelf;
      this.#takeLevel(kept.level);
      this.nextSide = kept.side ?? side;
      if (game && resumes) this.#resume(game);
      else this.shelf.take(undefined);
    });
  }

  /** Call it after each change of the session. */
  keep(): void {
    if (this.#isArranging) return;
    this.#followSession();
    const { outcome } = this.session.game;
    const result = outcome && !this.state.isScoreSettled ? this.#resultOf(outcome) : undefined;
    const isScoreSettled = this.state.isScoreSettled || Boolean(outcome);
    this.state = { ...this.state, isScoreSettled, isUnfinished: this.#hasMoved && !outcome };
    const game = { session: this.session.toJSON(), ...this.state, level: this.level };
    this.shelf.keep(game, { level: this.level, side: this.nextSide }, result);
  }

  newGame(): void {
    this.#arrange(() => {
      this.session.restart();
      this.#replace({ side: this.nextSide, isScoreSettled: false, isOpened: false, isUnfinished: false });
    });
  }

  /** The person takes this side, or else the one that is to move. If the game is refused, nothing has changed. */
  open(source: SavedSession | string, side?: number): void {
    this.#arrange(() => {
      this.session.load(source);
      const { game, players } = this.session;
      const seat = side !== undefined && side in players ? side : game.turn;
      this.#replace({ side: seat, isScoreSettled: true, isOpened: true, isUnfinished: false });
    });
  }

  bringBack(): void {
    const [game] = this.shelf.others;
    if (!game) return;
    this.#arrange(() => {
      this.shelf.putLast(game);
      this.#resume(game);
    });
  }

  chooseLevel(level: string): void {
    this.#arrange(() => {
      for (const bot of this.#bots.values()) bot.close?.();
      this.#bots.clear();
      this.level = level;
    });
  }

  /** A game that the person has begun goes on as it is. */
  chooseSide(side: number): void {
    this.nextSide = side;
    const isBegun = this.session.canUndo || this.session.canRedo || this.state.isOpened;
    if (isBegun) this.keep();
    else this.newGame();
  }

  /** Cuts the thinking short: the next move is a quick one. */
  hurry(): void {
    const { session } = this;
    const quick = this.#bot(MOVE_NOW_LEVEL, "hurry");
    const ply = session.moves.length;
    session.players = session.players.map((usual) => {
      if (!usual) return null;
      const choose: Player<Move, Board>["choose"] = (game, context) =>
        (session.moves.length === ply ? quick : usual).choose(game, context);
      return { ...usual, choose };
    });
  }

  hint(level: string): Promise<Move> {
    return this.session.hint(this.#bot(level, "hint"));
  }

  /** Takes its bots out of their seats, and ends their workers. `seat` puts them back. */
  close(): void {
    if (this.opponents) this.session.players = [];
    for (const bot of this.#bots.values()) bot.close?.();
  }

  /** Each is made when it is first needed. A bot may follow one line of play, so each use has its own. */
  #bot(level: string, use: string): Bot<Move, Board> {
    const key = `${use} ${level}`;
    const bot = this.#bots.get(key) ?? (this.opponents as Opponents<Move, Board>).make(level);
    this.#bots.set(key, bot);
    return bot;
  }

  #resultOf(outcome: Outcome): keyof Score | undefined {
    if (this.level === NOBODY) return undefined;
    const winners = winnersOf(outcome);
    const seats = this.session.players.length;
    if (seats > 1 && (!winners.length || winners.length === seats)) return "draws";
    return winners.includes(this.state.side) ? "wins" : "losses";
  }

  /** The page may itself play, restart or load the session. */
  #followSession(): void {
    const { game, movers, players } = this.session;
    if (game !== this.#seen.game) {
      const isOpened = movers.some((mover) => mover !== null);
      this.#replace({ side: this.state.side, isScoreSettled: isOpened, isOpened, isUnfinished: false });
    }
    const people = movers.slice(this.#seen.plies).filter((mover) => mover !== null && !players[mover]);
    this.#hasMoved ||= people.length > 0;
    if (people.some((seat) => seat !== this.state.side)) this.state = { ...this.state, isScoreSettled: true };
    this.#seen = { game, plies: movers.length };
  }

  /** A kept level may be one that the page no longer offers. */
  #takeLevel(level = ""): void {
    if (this.opponents && [NOBODY, ...this.opponents.levels].includes(level)) this.level = level;
  }

  #resume(game: KeptGame): void {
    const { session, level, ...state } = game;
    try {
      this.session.load(session);
    } catch (cause) {
      this.shelf.putAside(game);
      throw new GameError("malformed", "a game that this browser had kept does not fit the rules any more", {
        cause,
      });
    }
    this.#takeLevel(level);
    this.#replace(state);
    this.shelf.take(game);
  }

  #replace(state: Omit<KeptGame, "session">): void {
    this.state = state;
    this.#seen = { game: this.session.game, plies: this.session.moves.length };
    this.#hasMoved = state.isUnfinished;
    this.shelf.take(undefined);
  }

  /** Makes several changes, of which only the end is kept. The seats are filled even if one fails. */
  #arrange(change: () => void): void {
    this.#isArranging = true;
    try {
      change();
    } finally {
      this.#isArranging = false;
      this.seat();
    }
  }

  /** Fills all seats but the person's with bots. */
  seat(): void {
    const { session, opponents, level } = this;
    if (!opponents) return this.keep();
    const isPerson = (seat: number): boolean => level === NOBODY || seat === this.state.side;
    session.players = session.players.map((_, seat) => {
      if (isPerson(seat)) return null;
      const bot = this.#bot(level, `seat ${seat}`);
      const choose: Player<Move, Board>["choose"] = async (game, context) =>
        (await Promise.all([bot.choose(game, context), opponents.pause()]))[0];
      // The bot's other fields are kept, since they say whether it needs to be shown a view in place of the game.
      return { ...bot, choose };
    });
  }
}
