// What passes between a `workerPlayer` and the `servePlayer` in its worker, which call each other through comlink. A game is
// code, and cannot be sent. So the worker makes its own, and brings it to the same position. Moves go there by their keys, and
// come back by their place in `moves()`.
import type { Reply } from "@games/grid/internal/replies";
import { abilitiesOf } from "../game/abilities";
import { movesOf } from "../game/contract";
import type { Game, PositionKey } from "../game/game";
import { keyOfMove } from "../game/move-key";
import type { Thought } from "../players/player";

export interface Question {
  /** What the worker's `game` is given. */
  readonly position: unknown;
  /** The keys of the moves that it then plays. */
  readonly history: readonly string[];
  /** What the position must then look like. */
  readonly fingerprint: string;
  /** For a game without a key, what `probeOf` must give. */
  readonly probe: number | null;
}

/** The worker's side. */
export interface Thinker {
  /** Comes first, once. */
  setUp(data: unknown): Promise<Reply<void>>;
  choose(question: Question): Promise<Reply<number>>;
  /** Asks for the best move so far. A player that does not work in slices never hears it. */
  hurry(): void;
}

/** The caller's side. */
export interface Listener {
  report(thought: Thought<number>): void;
}

/** What tells the game's positions apart, as far as the side to move may know. */
export function keyMethodOf(game: Game<unknown>): (() => PositionKey) | undefined {
  const { key, informationKey } = abilitiesOf(game);
  return informationKey ?? key;
}

/** As much as any game shows of its position. */
export function fingerprintOf(game: Game<unknown>): string {
  const { evaluate } = abilitiesOf(game);
  const moveKeys = Array.from(movesOf(game), (move) => keyOfMove(game, move));
  return JSON.stringify([game.turn, String(keyMethodOf(game)?.()), evaluate?.(), moveKeys]);
}
