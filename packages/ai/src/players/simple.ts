import { Random } from "@games/grid";
import { requireOptions, pick } from "@games/grid/internal/arguments";
import { finish } from "@games/grid/internal/budget";
import { SOLVE_OPTIONS, solveForGoal, type SolveOptions } from "../alpha-beta/solve";
import { EXPECTATION_OPTIONS, expectedValue } from "../expectimax/expected-value";
import { abilitiesOf, hasChance, hasSecrets } from "../game/abilities";
import { requireChoiceToMake } from "../game/chance";
import { movesOf, winnerOf } from "../game/contract";
import { after, type Game } from "../game/game";
import type { GoalOptions } from "../game/goal";
import { worldOf } from "../game/secrets";
import { twinOf } from "../game/twin";

export interface SeedOptions {
  /** 0 by default: the same seed makes the same choices. */
  readonly seed?: number | string;
}

/** For a player whose only option is its seed. */
export function randomFor(options: SeedOptions): Random {
  const { seed = 0 } = requireOptions(options, ["seed"]);
  return new Random(seed);
}

/** A `Player` of any game that answers at once. */
export interface InstantPlayer {
  choose<Move>(game: Game<Move>): Move;
}

/** Returns a player that takes any legal move with equal chance. Its seed is 0 by default. */
export function randomPlayer(options: SeedOptions = {}): InstantPlayer {
  const random = randomFor(options);
  return {
    choose(game) {
      requireChoiceToMake(game);
      return random.pick(movesOf(game));
    },
  };
}

/** Wins at once if it can, and otherwise plays at random. Its seed is 0 by default. */
export function winIfYouCanPlayer(options: SeedOptions = {}): InstantPlayer {
  const random = randomFor(options);
  return {
    choose(game) {
      requireChoiceToMake(game);
      const { turn } = game;
      const moves = [...movesOf(game)];
      // It may not peek, so with secrets it tries its moves in a game that it imagines.
      const world = hasSecrets(game) ? worldOf(game, random) : game;
      const hasWon = (): boolean => Boolean(world.outcome && winnerOf(world, world.outcome) === turn);
      const wins = moves.filter((move, index) =>
        after(world, world === game ? move : twinOf(move, index, world), hasWon),
      );
      return random.pick(wins.length ? wins : moves);
    },
  };
}

/**
 * Plays what `solve` finds, or with chance `expectedValue`, so the game must be small enough to solve anew for each move. The seed picks
 * among equally good moves.
 * @returns A player whose `choose` gives a move at once, or throws as those searches do.
 */
export function perfectPlayer(options: SeedOptions & SolveOptions & GoalOptions = {}): InstantPlayer {
  const { seed = 0, ...budget } = requireOptions(options, [...SOLVE_OPTIONS, "seed"]);
  const random = new Random(seed);
  return {
    choose<Move>(game: Game<Move>) {
      requireChoiceToMake(game);
      const shuffled = withShuffledRoot(game, random);
      if (!hasChance(game)) return finish(solveForGoal(shuffled, budget)).move as Move;
      return expectedValue(shuffled, pick(budget, EXPECTATION_OPTIONS)).move as Move;
    },
  };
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
