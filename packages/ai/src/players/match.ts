import { Random } from "@games/grid";
import {
  optionalFunction,
  requireInteger,
  requireOptions,
  requireSeed,
} from "@games/grid/internal/arguments";
import { nextTask, requireWatching, throwIfAborted } from "@games/grid/internal/budget";
import { isChanceNext, randomMove } from "../game/chance";
import { requireGame, turnOf, winnerOf } from "../game/contract";
import { MAX_PLIES, type Game, type Outcome } from "../game/game";
import { askForMove, requirePlayer } from "./ask";
import type { Player } from "./player";

export interface MatchOptions<Move> {
  /** Called after each move, and each roll too. For a roll `isChance` is true, and `player` is the one whose turn it is. */
  readonly onMove?: (move: Move, player: number, isChance: boolean) => void;
  /** The seed of the dice. It is 0 by default, so give a new one for each match that should differ. Each seat has dice of its own. */
  readonly seed?: number | string;
  /** A match that reaches this many moves is a draw; 10,000 by default. */
  readonly maxPlies?: number;
  /** Ends the match at once. */
  readonly signal?: AbortSignal;
}

/**
 * Plays the game to its end, in place. `players` are by turn number. A move that is not among `moves()` is refused.
 * Chance's moves are drawn from `seed`. In a game with secrets, a player is handed only a game that `resample` has made, and
 * no history. An abort ends the match at once, also while a player has not answered.
 * @returns The game's outcome, or a draw after `maxPlies` moves (10,000 by default).
 * @throws `illegal-move` if a player makes one, and `aborted` when the signal is.
 */
export async function playMatch<Move, Board extends Game<Move>>(
  game: Board & Game<Move>,
  players: readonly Player<Move, Board>[],
  options: MatchOptions<Move> = {},
): Promise<Outcome> {
  requireOptions(options, ["onMove", "seed", "maxPlies", "signal"]);
  const { onMove, seed = 0, maxPlies = MAX_PLIES, signal } = requireWatching(options);
  requireGame(game);
  requireSeed(seed);
  requireInteger("maxPlies", maxPlies, 0);
  optionalFunction("onMove", onMove);
  const lucks: Random[] = [];
  const viewRandoms: Random[] = [];
  const history: Move[] = [];

  function choiceOf(turn: number): Promise<Move> {
    requirePlayer(`player ${turn}`, players?.[turn]);
    viewRandoms[turn] ??= new Random(`view/${seed}/${turn}`);
    return askForMove(players[turn], game, { history, signal }, viewRandoms[turn]);
  }

  while (!game.outcome && history.length < maxPlies) {
    // Players that answer at once would leave no moment for the abort to be sent.
    if (signal) await nextTask();
    throwIfAborted(signal);
    const turn = turnOf(game);
    const isChance = isChanceNext(game);
    if (isChance) lucks[turn] ??= new Random(`luck/${seed}/${turn}`);
    const move = isChance ? randomMove(game, lucks[turn]) : await choiceOf(turn);
    game.play(move);
    history.push(move);
    onMove?.(move, turn, isChance);
  }
  const outcome = game.outcome || { winner: null };
  winnerOf(game, outcome);
  return outcome;
}
