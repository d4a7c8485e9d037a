// What passes between a `workerPlayer` and the `servePlayer` in its worker. A game is code, and cannot be sent. So the
// worker makes its own, and brings it to the same position. Moves go there by name, and come back by their place in `moves()`.
import type { GameErrorCode } from "@games/grid";
import { abilitiesOf } from "../game/abilities";
import { movesOf } from "../game/contract";
import type { Game, PositionKey } from "../game/game";
import { labelsOf } from "../game/show";

export interface Question {
  /** What the worker's `game` is given. */
  readonly position: unknown;
  /** The moves that it then plays. */
  readonly history: readonly string[];
  /** What the position must then look like. */
  readonly fingerprint: string;
  /** For a game without a key, what `probeOf` must give. */
  readonly probe: number | null;
}

export type Reply =
  | { readonly kind: "move"; readonly index: number }
  | { readonly kind: "progress"; readonly index: number; readonly figures: object }
  | { readonly kind: "error"; readonly message: string; readonly code: GameErrorCode | undefined };

/** What tells the game's positions apart, as far as the side to move may know. */
export function keyMethodOf(game: Game<unknown>): (() => PositionKey) | undefined {
  const { key, informationKey } = abilitiesOf(game);
  return informationKey ?? key;
}

/** As much as any game shows of its position. */
export function fingerprintOf(game: Game<unknown>): string {
  const { evaluate } = abilitiesOf(game);
  return JSON.stringify([game.turn, String(keyMethodOf(game)?.()), evaluate?.(), labelsOf(movesOf(game))]);
}
