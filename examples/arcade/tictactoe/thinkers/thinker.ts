// What the page asks of a worker. Each game has a worker of its own, so that nobody loads the opening book of Connect Four, or
// the engine of gomoku, to play tic-tac-toe.
import { randomPlayer, type Level } from "@games/ai";
import { loadGame, type TicTacToe } from "@games/tictactoe";
import { blockingPlayer, type MoveValue } from "@games/tictactoe/bots";
import type { Opponent } from "../games";

export type Advice =
  | { readonly kind: "solved"; readonly moves: readonly MoveValue[] }
  | { readonly kind: "unsolved" }
  | {
      readonly kind: "estimate";
      readonly move: number;
      /** To win, from 0 to 1. */
      readonly chance: number;
      /** If the search has found a forced end. */
      readonly value: 1 | -1 | null;
      readonly plies: number | null;
    };

/** A game is passed as the text of `saveGame`. */
export interface Thinker {
  choose(game: string, opponent: Opponent, seed: string): Promise<number>;
  advise(game: string): Promise<Advice>;
}

interface Skills {
  choose(game: TicTacToe, level: Level | "perfect", seed: string): number | Promise<number>;
  advise(game: TicTacToe): Advice | Promise<Advice>;
}

export function thinkerWith(skills: Skills): Thinker {
  return {
    async choose(text, opponent, seed) {
      const { game } = loadGame(text);
      if (opponent === "classic") return blockingPlayer({ seed }).choose(game);
      if (opponent === "random") return randomPlayer({ seed }).choose(game);
      return skills.choose(game, opponent, seed);
    },
    advise: async (text) => skills.advise(loadGame(text).game),
  };
}
