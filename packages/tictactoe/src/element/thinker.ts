// What the element asks of a worker. There are two, so that nobody loads the opening book of Connect Four for another game.
import { randomPlayer, type Level } from "@games/ai";
import { blockingPlayer } from "../bots/blocking";
import type { MoveValue } from "../bots/solver/analysis";
import type { TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";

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

export interface Position {
  readonly rules: TicTacToeOptions;
  readonly played: readonly number[];
}

export interface Thinker {
  choose(position: Position, opponent: string, seed: string): Promise<number>;
  advise(position: Position): Promise<Advice>;
}

interface Skills {
  choose(game: TicTacToe, level: Level | "perfect", seed: string): number | Promise<number>;
  advise(game: TicTacToe): Advice | Promise<Advice>;
}

function gameAt({ rules, played }: Position): TicTacToe {
  const game = new TicTacToe(rules);
  for (const move of played) game.play(move);
  return game;
}

export function thinkerWith(skills: Skills): Thinker {
  return {
    async choose(position, opponent, seed) {
      const game = gameAt(position);
      if (opponent === "classic") return blockingPlayer({ seed }).choose(game);
      if (opponent === "random") return randomPlayer({ seed }).choose(game);
      return skills.choose(game, opponent as Level | "perfect", seed);
    },
    advise: async (position) => skills.advise(gameAt(position)),
  };
}
