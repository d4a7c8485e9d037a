import { GameError, Random } from "@games/grid";
import { describe, requireInteger, requireOptions, requireSeed } from "@games/grid/internal/arguments";
import { ASYNC_OPTIONS, nextTask, requireWatching } from "@games/grid/internal/budget";
import { playerCount } from "../game/abilities";
import type { AsyncOptions } from "../game/budget";
import { randomMove } from "../game/chance";
import { requireGame } from "../game/contract";
import type { Game } from "../game/game";
import { playMatch } from "../players/match";
import type { Player } from "../players/player";
import { Scoreboard, type ArenaResult } from "./standings";

export interface ArenaSetup<Move, Board extends Game<Move> = Game<Move>> {
  /** Makes a new two-player game. */
  readonly game: () => Board & Game<Move>;
  /** By name. Each is made anew for each game, from that game's seed. */
  readonly players: Readonly<Record<string, (options: { seed: string }) => Player<Move, Board>>>;
}

export interface ArenaOptions extends AsyncOptions<{ played: number; total: number }> {
  /** In a round, each pair plays one opening twice, with sides swapped and the same luck; 10 by default. */
  readonly rounds?: number;
  /** Random moves that open each round's games, chance's among them; 2 by default. */
  readonly openingPlies?: number;
  /** A game that reaches this many moves is a draw; 10,000 by default. */
  readonly maxPlies?: number;
  /** Of the openings, the dice and the players; 0 by default. */
  readonly seed?: number | string;
}

export const ARENA_OPTIONS = ["rounds", "openingPlies", "maxPlies", "seed", ...ASYNC_OPTIONS] as const;

/** One game of a tournament: plain data, so that it can go to a worker. */
export interface Fixture {
  readonly names: readonly [string, string];
  readonly openingSeed: string;
  readonly openingPlies: number;
  readonly maxPlies: number | undefined;
}

/**
 * A round robin in this thread, with Elo ratings. `@games/ai/node` has the same on worker threads. By default each pair
 * plays 10 rounds of two games.
 * @returns The standings, strongest first, and the score of each pair.
 * @throws `unsupported` unless the game is for two, `illegal-move` if a player makes one, and `aborted` when the signal
 * is.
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
  record: (winner: number | null, fixture: Fixture) => void;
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
  const total = requireInteger("rounds", rounds, 1) * names.length * (names.length - 1);
  const scoreboard = new Scoreboard(names);
  let played = 0;
  function* fixtures(): Generator<Fixture> {
    for (let round = 0; round < rounds; round++) {
      for (const first of names) {
        for (const second of names) {
          if (first !== second)
            yield { names: [first, second], openingSeed: `${seed}/${round}`, openingPlies, maxPlies };
        }
      }
    }
  }
  return {
    fixtures: fixtures(),
    record(winner, fixture) {
      scoreboard.record(fixture.names, winner);
      played++;
      onProgress?.({ played, total });
    },
    result: () => scoreboard.result(),
  };
}

export async function playFixture<Move, Board extends Game<Move>>(
  setup: ArenaSetup<Move, Board>,
  { names, openingSeed, openingPlies, maxPlies }: Fixture,
  signal?: AbortSignal,
): Promise<number | null> {
  const game = setup.game();
  requireGame(game);
  if (playerCount(game) !== 2)
    throw new GameError(
      "unsupported",
      `an arena is for two-player games, found ${playerCount(game)} players`,
    );
  const random = new Random(openingSeed);
  for (let ply = 0; ply < openingPlies; ply++) {
    game.play(randomMove(game, random));
    // The players, not the opening, must decide the game.
    if (game.outcome) {
      game.undo();
      break;
    }
  }
  const players = names.map((name, side) =>
    setup.players[name]({ seed: `${openingSeed}/${names.join("/")}/${side}` }),
  );
  try {
    return (await playMatch(game, players, { maxPlies, signal, seed: openingSeed })).winner;
  } catch (error) {
    if (error instanceof Error)
      Reflect.set(error, "message", `${names.join(" against ")}, opening ${openingSeed}: ${error.message}`);
    throw error;
  }
}
