import { GameError, Random } from "@games/grid";
import {
  describe,
  requireArray,
  requireChoice,
  requireFunction,
  requireOptions,
  requireSeed,
} from "@games/grid/internal/arguments";
import { nextTask, throwIfAborted } from "@games/grid/internal/budget";
import { playerCount } from "../game/abilities";
import { isChanceNext, randomMove } from "../game/chance";
import { endless, movesOf, requireUnfinished } from "../game/contract";
import { MAX_PLIES, type Game } from "../game/game";
import { indexOfKey, indexOfMove } from "../game/move-key";
import { requirePlayer } from "../players/ask";
import type { Player } from "../players/player";
import { GameCopy } from "./game-copy";
import { MAX_MOVES, readSaved, toFragment, toSaved, type SavedSession } from "./saved";
import { CHANCE, Transcript } from "./transcript";

export interface SessionOptions<Move, Board extends Game<Move> = Game<Move>> {
  /** Makes a game at its start. It is called more than once, and must make the same game for the same seed. */
  readonly game: (options: { seed: string }) => Board & Game<Move>;
  /** By seat. Null is a person, and so is a seat that is left out. */
  readonly players?: readonly (Player<NoInfer<Move>, NoInfer<Board>> | null)[];
  /** Of the dice, and for `game`. It is 0 by default, so give a new one for each session that should differ. */
  readonly seed?: number | string;
}

/** One game in play: people and bots in their seats, dice, undo and redo. Bots and dice move by themselves. */
export class Session<Move, Board extends Game<Move> = Game<Move>> {
  readonly #makeGame: (options: { seed: string }) => Board;
  readonly #listeners = new Set<() => void>();
  #players: readonly (Player<Move, Board> | null)[];
  #seed: string;
  #transcript: Transcript<Move, Board>;
  #copy: GameCopy<Move, Board>;
  #moves: readonly Move[] | undefined;
  /** Ends the thinking about the present position, for a bot's move or for a hint. */
  #thinking = new AbortController();
  #isThinking = false;
  #error: unknown = null;
  #revision = 0;

  constructor(options: SessionOptions<Move, Board>) {
    const { game, players = [], seed = 0 } = requireOptions(options, ["game", "players", "seed"]);
    requireSeed(seed);
    this.#makeGame = requireFunction("game", game);
    this.#seed = String(seed);
    this.#transcript = this.#replayed(this.#seed, [], 0);
    this.#copy = this.#copyFor(this.#seed);
    this.#players = this.#checked(players);
    this.#goOn();
  }

  /** To look at. Make moves only through the session. It is another object after `restart` and `load`. */
  get game(): Board {
    return this.#transcript.game;
  }

  /** The moves that have led to the position, chance's among them. It is a new array after each change. */
  get moves(): readonly Move[] {
    this.#moves ??= Object.freeze([...this.#transcript.moves]);
    return this.#moves;
  }

  /** For each of `moves`, the seat that made it, or null for chance. */
  get movers(): (number | null)[] {
    const { movers, moves } = this.#transcript;
    return movers.slice(0, moves.length).map((mover) => (mover === CHANCE ? null : mover));
  }

  /** Assign it to change who sits where, also in the middle of a game. */
  get players(): readonly (Player<Move, Board> | null)[] {
    return this.#players;
  }

  set players(players: readonly (Player<Move, Board> | null)[]) {
    this.#players = this.#checked(players);
    this.#goOn();
  }

  /** Whether a bot is choosing its move. */
  get isThinking(): boolean {
    return this.#isThinking;
  }

  /** What the bot that is to move has thrown, or null. The session then waits for `resume` or another change. */
  get error(): unknown {
    return this.#error;
  }

  get canUndo(): boolean {
    return this.#plyBefore() >= 0;
  }

  get canRedo(): boolean {
    return this.#transcript.moves.length < this.#transcript.keys.length;
  }

  /**
   * Makes a person's move. Give `seat` where the move comes from somebody who may play only that one.
   * @throws `illegal-move` if the move is not legal or it is not that person's turn. The game then goes on as it was.
   */
  play(move: Move, seat?: number): void {
    const { game } = this;
    requireUnfinished(game);
    if (this.#players[game.turn])
      throw new GameError("illegal-move", `it is the turn of the bot in seat ${game.turn}`);
    if (seat !== undefined && seat !== game.turn)
      throw new GameError(
        "illegal-move",
        `it is the turn of seat ${game.turn}, not of seat ${describe(seat)}`,
      );
    const moves = movesOf(game);
    const index = indexOfMove(game, moves, move);
    if (index < 0) throw new GameError("illegal-move", `${describe(move)} is not a legal move`);
    this.#make(moves[index]);
  }

  /** Goes back to before the last move of a person, or of a bot if no person has a seat. Returns false if there is none. */
  undo(): boolean {
    const ply = this.#plyBefore();
    if (ply >= 0) this.#goTo(ply);
    return ply >= 0;
  }

  /** Takes back an `undo`. Returns false if there is none. */
  redo(): boolean {
    if (!this.canRedo) return false;
    const { moves, movers } = this.#transcript;
    let ply = moves.length + 1;
    while (ply < movers.length && !this.#stopsUndo(movers[ply])) ply++;
    this.#goTo(ply);
    return true;
  }

  /** Begins a new game, by default with a seed that follows from the last one. */
  restart(seed: number | string = new Random(this.#seed).int(2 ** 32)): void {
    requireSeed(seed);
    this.#open(String(seed), [], 0);
  }

  /**
   * What a player would do in the position. It makes no move.
   * @throws `aborted` if the position changes first.
   */
  async hint(player: Player<Move, Board>): Promise<Move> {
    requirePlayer("the player of a hint", player);
    requireUnfinished(this.game);
    return this.#ask(player, this.#thinking.signal);
  }

  /** Calls the listener after each change. Returns a function that ends that. */
  on(event: "change", listener: () => void): () => void {
    requireChoice("event", event, ["change"]);
    this.#listeners.add(requireFunction("listener", listener));
    return () => void this.#listeners.delete(listener);
  }

  /** With `getSnapshot`, the arguments of React's `useSyncExternalStore`. */
  readonly subscribe = (listener: () => void): (() => void) => this.on("change", listener);
  /** A number that differs after each change. */
  readonly getSnapshot = (): number => this.#revision;

  /** The seed and all moves, but not the players. In a game with secrets, it tells them all. */
  toJSON(): SavedSession {
    return toSaved(this.#seed, this.#transcript.keys, this.#transcript.moves.length);
  }

  /** The same as the fragment of a link, which begins with `#`. */
  toLink(): string {
    return toFragment(this.toJSON());
  }

  /**
   * Opens what `toJSON` or `toLink` gave: the data, its JSON, the fragment or a whole link.
   * @throws `malformed` if it is damaged or has an illegal move, and `unsupported` for a newer version. Nothing has changed then.
   */
  load(source: SavedSession | string): void {
    const { seed, moves, index } = readSaved(source);
    this.#open(seed, moves, index);
  }

  /** Stops a bot that is thinking. Any change starts it again. */
  stop(): void {
    this.#stopThinking();
    this.#notify();
  }

  /** Lets the bot that is to move go on: after `stop`, after its `error`, or in place of the moves that could be redone. */
  resume(): void {
    this.#goOn(true);
  }

  #checked(players: readonly (Player<Move, Board> | null)[]): readonly (Player<Move, Board> | null)[] {
    const seats = playerCount(this.game);
    if (requireArray("players", players).length > seats)
      throw new GameError("invalid-argument", `the game has ${seats} seats, found ${players.length} players`);
    players.forEach(
      (player, seat) => player === null || requirePlayer(`player ${seat}, unless it is null,`, player),
    );
    return Object.freeze(Array.from({ length: seats }, (_, seat) => players[seat] ?? null));
  }

  #copyFor(seed: string): GameCopy<Move, Board> {
    return new GameCopy(() => this.#makeGame({ seed }));
  }

  #replayed(seed: string, keys: readonly string[], index: number): Transcript<Move, Board> {
    const transcript = new Transcript<Move, Board>(this.#makeGame({ seed }));
    for (const key of keys) transcript.playKey(key);
    rollDice(transcript, seed);
    // A position is shown only once its dice have fallen.
    let ply = index;
    while (transcript.movers[ply] === CHANCE) ply++;
    transcript.goTo(ply);
    return transcript;
  }

  #open(seed: string, keys: readonly string[], index: number): void {
    this.#transcript = this.#replayed(seed, keys, index);
    this.#seed = seed;
    this.#copy = this.#copyFor(seed);
    this.#goOn();
  }

  #make(move: Move): void {
    if (this.#transcript.moves.length >= MAX_MOVES)
      throw new GameError("limit", `a session has at most ${MAX_MOVES} moves`);
    this.#transcript.play(move);
    rollDice(this.#transcript, this.#seed);
    this.#goOn();
  }

  #goTo(ply: number): void {
    this.#transcript.goTo(ply);
    this.#copy.forgetAfter(ply);
    this.#goOn();
  }

  #stopsUndo(mover: number): boolean {
    return mover !== CHANCE && (!this.#players[mover] || this.#players.every(Boolean));
  }

  /** Where `undo` would go, or -1. */
  #plyBefore(): number {
    const { moves, movers } = this.#transcript;
    let ply = moves.length - 1;
    while (ply >= 0 && !this.#stopsUndo(movers[ply])) ply--;
    return ply;
  }

  /** Follows each change. A bot waits while there are moves to redo, since its own move would drop them. */
  #goOn(mayDropRedo = false): void {
    this.#stopThinking();
    this.#error = null;
    this.#moves = undefined;
    const bot = this.game.outcome || (this.canRedo && !mayDropRedo) ? null : this.#players[this.game.turn];
    this.#isThinking = Boolean(bot);
    if (bot) void this.#letMove(bot, this.#thinking.signal);
    this.#notify();
  }

  async #letMove(bot: Player<Move, Board>, signal: AbortSignal): Promise<void> {
    try {
      const move = await this.#ask(bot, signal);
      throwIfAborted(signal);
      this.#make(move);
    } catch (error) {
      if (signal.aborted) return;
      this.#isThinking = false;
      this.#error = error;
      this.#notify();
    }
  }

  async #ask(player: Player<Move, Board>, signal: AbortSignal): Promise<Move> {
    // The host shows the last move first, and bots that answer at once leave it time to do so.
    await nextTask();
    throwIfAborted(signal);
    const { game } = this;
    const key = await this.#copy.ask(player, this.#transcript, signal, this.#seed);
    throwIfAborted(signal);
    const legal = movesOf(game);
    const index = indexOfKey(game, legal, key);
    if (index >= 0) return legal[index];
    throw new GameError(
      "invalid-argument",
      "a session's game must be the same for the same seed, but a second one has other moves",
    );
  }

  #stopThinking(): void {
    this.#thinking.abort();
    this.#thinking = new AbortController();
    this.#isThinking = false;
  }

  /** A listener that throws stops neither the others nor the game. Its error is reported as an unhandled rejection. */
  #notify(): void {
    this.#revision++;
    for (const listener of [...this.#listeners]) {
      try {
        listener();
      } catch (error) {
        void Promise.reject(error as Error);
      }
    }
  }
}

/** Makes the moves of chance that are due. Each depends only on the seed and its number, so an undo does not roll anew. */
function rollDice<Move>(transcript: Transcript<Move, Game<Move>>, seed: string): void {
  for (let rolls = 0; isChanceNext(transcript.game); rolls++) {
    if (rolls === MAX_PLIES) throw endless();
    transcript.play(randomMove(transcript.game, new Random(`luck/${seed}/${transcript.moves.length}`)));
  }
}
