import { GameError, Random } from "@games/grid";
import { describe, requireInteger, requireOptions, requireSeed } from "@games/grid/internal/arguments";
import { ASYNC_OPTIONS, nextTask, requireWatching } from "@games/grid/internal/budget";
import { playerCount } from "../game/abilities";
import type { AsyncOptions } from "../game/budget";
import { randomMove } from "../game/chance";
import { requireGame } from "../game/contract";
import type { Game } from "../game/game";
import { goalOf, payoffFor, type Goal, type GoalOptions } from "../game/goal";
import { playMatch } from "../players/match";
import type { Player } from "../players/player";
import { lineupsOf } from "./lineups";
import { Scoreboard, type ArenaResult } from "./standings";

export interface ArenaSetup<Move, Board extends Game<Move> = Game<Move>> {
  /** Makes a new game. All games of a round get the same seed, as for the shuffle of a deck. */
  readonly game: (options: { seed: string }) => Board & Game<Move>;
  /** By name. Each is made anew for each game, from that game's seed. */
  readonly players: Readonly<Record<string, (options: { seed: string }) => Player<Move, Board>>>;
}

export interface ArenaOptions extends GoalOptions, AsyncOptions<{ played: number; total: number }> {
  /** In a round, each group of players plays one opening from each seat, with the same luck; 10 by default. */
  readonly rounds?: number;
  /** Random moves that open each round's games, chance's among them; 2 by default. */
  readonly openingPlies?: number;
  /** A game that reaches this many moves is a draw; 10,000 by default. */
  readonly maxPlies?: number;
  /** Of the openings, the dice and the players; 0 by default. */
  readonly seed?: number | string;
}

export const ARENA_OPTIONS = [
  "rounds",
  "openingPlies",
  "maxPlies",
  "seed",
  "goal",
  ...ASYNC_OPTIONS,
] as const;

/** One game of a tournament: plain data, so that it can go to a worker. */
export interface Fixture {
  /** By seat. In a game for one, each of them plays it alone. */
  readonly names: readonly string[];
  readonly goal: Goal;
  readonly openingSeed: string;
  readonly openingPlies: number;
  readonly maxPlies: number | undefined;
}

/**
 * A round robin in this thread, with Elo ratings. `@games/ai/node` has the same on worker threads. It plays 10 rounds by
 * default, in a game for any number. Each game counts for every pair of its players, by who did better at the `goal`.
 * @returns The standings, strongest first, and the score of each pair.
 * @throws `illegal-move` if a player makes one, and `aborted` when the signal is.
 */
export async function arena<Move, Board extends Game<Move>>(
  setup: ArenaSetup<Move, Board>,
  options: ArenaOptions = {},
): Promise<ArenaResult> {
  const { fixtures, record, result } = tournament(setup, requireOptions(options, ARENA_OPTIONS));
  for (const fixture of fixtures) {
    await nextTask();
    record(await playFixture(setup, fixture, options.signal), fixture);
  }
  return result();
}

export function tournament<Move, Board extends Game<Move>>(
  setup: ArenaSetup<Move, Board>,
  options: ArenaOptions,
): {
  fixtures: Iterable<Fixture>;
  record: (payoffs: readonly number[], fixture: Fixture) => void;
  result: () => ArenaResult;
} {
  const { rounds = 10, openingPlies = 2, maxPlies, seed = 0, onProgress } = requireWatching(options);
  requireSeed(seed);
  const names = Object.keys(setup?.players ?? {});
  if (typeof setup?.game !== "function" || names.length < 2) {
    throw new GameError(
      "invalid-argument",
      "an arena needs `game`, which makes a game, and at least two `players`",
    );
  }
  const wrong = names.find((name) => typeof setup.players[name] !== "function");
  if (wrong !== undefined)
    throw new GameError(
      "invalid-argument",
      `the player ${describe(wrong)} must be a function that makes a player, such as randomPlayer`,
    );
  requireInteger("openingPlies", openingPlies, 0, 1000);
  const goal = goalOf(options);
  const seats = playerCount(newGame(setup, `${seed}/0`));
  const total = requireInteger("rounds", rounds, 1) * [...lineupsOf(names, seats)].length;
  const scoreboard = new Scoreboard(names);
  let played = 0;
  function* fixtures(): Generator<Fixture> {
    for (let round = 0; round < rounds; round++) {
      const openingSeed = `${seed}/${round}`;
      // Rotating the seats keeps each player's neighbors and partners, so those change from round to round.
      const order = seats > 2 ? new Random(`seats/${openingSeed}`).shuffle(names) : names;
      for (const lineup of lineupsOf(order, seats))
        yield { names: lineup, goal, openingSeed, openingPlies, maxPlies };
    }
  }
  return {
    fixtures: fixtures(),
    record(payoffs, fixture) {
      scoreboard.record(fixture.names, payoffs);
      played++;
      onProgress?.({ played, total });
    },
    result: () => scoreboard.result(),
  };
}

function newGame<Move, Board extends Game<Move>>(
  setup: ArenaSetup<Move, Board>,
  seed: string,
): Board & Game<Move> {
  // With the same seed as the opening, a shuffle would draw the same numbers, and the opening would tell the cards.
  const game = setup.game({ seed: String(new Random(`game/${seed}`).int(2 ** 32)) });
  requireGame(game);
  return game;
}

/** Returns what the game was worth to each of the fixture's players. One that was cut off is a draw. */
export async function playFixture<Move, Board extends Game<Move>>(
  setup: ArenaSetup<Move, Board>,
  fixture: Fixture,
  signal?: AbortSignal,
): Promise<number[]> {
  const { names, goal, openingSeed, maxPlies } = fixture;
  const payoffs: number[] = [];
  while (payoffs.length < names.length) {
    const game = newGame(setup, openingSeed);
    const seated = names.slice(payoffs.length, payoffs.length + playerCount(game));
    playOpening(game, fixture);
    const players = seated.map((name, seat) =>
      setup.players[name]({ seed: `${openingSeed}/${seated.join("/")}/${seat}` }),
    );
    try {
      const outcome = await playMatch(game, players, { maxPlies, signal, seed: openingSeed });
      if (!game.outcome && goal === "score" && seated.length === 1)
        throw new GameError(
          "limit",
          "the game reached maxPlies before its end, and so has no score; raise maxPlies",
        );
      payoffs.push(...seated.map((_, seat) => (game.outcome ? payoffFor(game, seat, outcome, goal) : 0)));
    } catch (error) {
      if (error instanceof Error)
        Reflect.set(
          error,
          "message",
          `${seated.join(" against ")}, opening ${openingSeed}: ${error.message}`,
        );
      throw error;
    }
  }
  return payoffs;
}

function playOpening(game: Game<unknown>, { openingSeed, openingPlies }: Fixture): void {
  const random = new Random(openingSeed);
  for (let ply = 0; ply < openingPlies; ply++) {
    game.play(randomMove(game, random));
    // The players, not the opening, must decide the game.
    if (game.outcome) {
      game.undo();
      return;
    }
  }
}
