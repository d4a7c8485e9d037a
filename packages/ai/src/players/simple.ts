import { Random } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { instantPlayer } from "@games/grid/internal/budget";
import { abilitiesOf, hasSecrets } from "../game/abilities";
import { requireChoiceToMake } from "../game/chance";
import { movesOf, valueFor } from "../game/contract";
import { after, type Game } from "../game/game";
import { moveInWorld, worldOf } from "../game/secrets";
import type { InstantPlayer } from "./player";

export interface SeedOptions {
  /** 0 by default: the same seed makes the same choices. */
  readonly seed?: number | string;
}

/** For a player whose only option is its seed. */
export function randomFor(options: SeedOptions): Random {
  const { seed = 0 } = requireOptions(options, ["seed"]);
  return new Random(seed);
}

/** Returns a player that takes any legal move with equal chance. Its seed is 0 by default. */
export function randomPlayer(options: SeedOptions = {}): InstantPlayer {
  const random = randomFor(options);
  return instantPlayer((game: Game<unknown>) => {
    requireChoiceToMake(game);
    return random.pick(movesOf(game));
  });
}

/** Wins at once if it can, and otherwise plays at random. Its seed is 0 by default. */
export function winIfYouCanPlayer(options: SeedOptions = {}): InstantPlayer {
  const random = randomFor(options);
  return instantPlayer((game: Game<unknown>) => {
    requireChoiceToMake(game);
    const { turn } = game;
    const moves = [...movesOf(game)];
    // It may not peek, so with secrets it tries its moves in a game that it imagines.
    const world = hasSecrets(game) ? worldOf(game, random) : game;
    const hasWon = (): boolean => Boolean(world.outcome && valueFor(world, turn, world.outcome) > 0);
    const wins = moves.filter((move, index) =>
      after(world, world === game ? move : moveInWorld(world, move, index), hasWon),
    );
    return random.pick(wins.length ? wins : moves);
  });
}

/** The same game with its first moves in random order. A search takes the first of equals, so its play varies. */
export function withShuffledRoot<Move>(game: Game<Move>, random: Random): Game<Move> {
  const firstMoves = random.shuffle(movesOf(game));
  let depth = 0;
  return {
    ...abilitiesOf(game),
    get turn() {
      return game.turn;
    },
    get outcome() {
      return game.outcome;
    },
    moves: () => (depth ? game.moves() : firstMoves),
    play(move) {
      game.play(move);
      depth++;
    },
    undo() {
      game.undo();
      depth--;
    },
  };
}
