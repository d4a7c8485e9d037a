// The copy of a session's game in which its bots think. A search plays and undoes moves, and one that is slow to stop may go on
// after the session has moved. So no bot is handed the game that people see.
import { Random } from "@games/grid";
import type { Game } from "../game/game";
import { askForMove } from "../players/ask";
import type { Player } from "../players/player";
import { keyOfMove } from "../game/move-key";
import { Transcript } from "./transcript";

export class GameCopy<Move, Board extends Game<Move>> {
  readonly #newGame: () => Board;
  /** It is kept between questions, so that a bot can follow the history. While a bot has it, or never gave it back, there is none. */
  #idle: Transcript<Move, Board> | undefined;

  constructor(newGame: () => Board) {
    this.#newGame = newGame;
  }

  /** The session has gone back to this ply, so the copy's later moves may not be made again. */
  forgetAfter(ply: number): void {
    if (this.#idle && this.#idle.moves.length > ply) this.#idle = undefined;
  }

  /** Returns the key of the player's move in the position of the original. */
  async ask(
    player: Player<Move, Board>,
    { keys, moves }: Transcript<Move, Board>,
    signal: AbortSignal,
    seed: string,
  ): Promise<string> {
    const copy = this.#idle ?? new Transcript<Move, Board>(this.#newGame());
    this.#idle = undefined;
    for (const key of keys.slice(copy.moves.length, moves.length)) copy.playKey(key);
    const viewRandom = new Random(`view/${seed}/${moves.length}`);
    const move = await askForMove(player, copy.game, { history: copy.moves, signal }, viewRandom);
    if (!signal.aborted) this.#idle = copy;
    return keyOfMove(copy.game, move);
  }
}
