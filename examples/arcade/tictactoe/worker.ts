import { randomPlayer, type Level } from "@games/ai";
import { GameError } from "@games/grid";
import { fromPosition } from "@games/tictactoe";
import { analyze, blockingPlayer, tunedPlayer, type MoveValue } from "@games/tictactoe/bots";
import { expose } from "comlink";

export type Opponent = "classic" | "random" | "perfect" | Level;

const VALUES_MS = 20_000;

const thinker = {
  choose(position: string, name: Opponent, seed: string): number | Promise<number> {
    const game = fromPosition(position);
    if (name === "perfect") return analyze(game).move as number;
    if (name === "classic") return blockingPlayer({ seed }).choose(game);
    return (name === "random" ? randomPlayer({ seed }) : tunedPlayer(name, { seed })).choose(game);
  },

  /** Null if the position is too deep. */
  values(position: string): readonly MoveValue[] | null {
    try {
      return analyze(fromPosition(position), { eachMove: true, timeMs: VALUES_MS }).moves;
    } catch (error) {
      if (error instanceof GameError && error.code === "budget") return null;
      throw error;
    }
  },
};

export type Thinker = typeof thinker;

expose(thinker);
