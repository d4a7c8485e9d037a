import { WEIGHTS } from "../bots/features";
import { lookAheadPlayer, onePiecePlayer } from "../bots/players";
import type { BlocksPlayer } from "../bots/shared/player";
import { versusPlayer } from "../bots/versus-player";
import type { BOTS } from "./bot-names";

export interface BotFlags {
  readonly bot: (typeof BOTS)[number];
  readonly weights?: keyof typeof WEIGHTS;
  /** In milliseconds. */
  readonly time?: number;
  readonly nodes?: number;
}

export function makeBot({ bot, weights = "dt20", time, nodes }: BotFlags): BlocksPlayer {
  if (bot === "versus") return versusPlayer({ timeMs: time, nodes });
  return (bot === "one-piece" ? onePiecePlayer : lookAheadPlayer)({ weights: WEIGHTS[weights] });
}
