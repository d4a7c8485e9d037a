// An equilibrium is worked out over all that can follow its first position. A secret that is in that position already, such
// as a dealt card, is the same in all of it, and so the strategy would know it.
//
// `resample` shows such secrets. It makes a world that the mover cannot tell from the real game. If nothing was hidden at
// the start, the walk has been through every such world. So we play on in some, and look for anything that it has not met.
import { GameError, Random } from "@games/grid";
import { hasChance } from "../game/abilities";
import { isChanceNext, randomMove } from "../game/chance";
import { movesOf } from "../game/contract";
import { MAX_PLIES, type Game } from "../game/game";
import { payoffFor } from "../game/goal";
import { indexInOther } from "../game/move-key";
import { Path } from "../game/path";
import { informationKeyOf, worldOf } from "../game/secrets";
import type { Walk } from "./sequences";

/** Random games, in which a world is drawn at every decision. A secret of two values escapes them all with a chance of 2^-32. */
const GAMES = 32;

/** For each player: by its last sequence, the first player's payoffs at ends that are still to be found in the walk. */
type Ends = readonly Map<number, Set<number>>[];

export function requireNoEarlierSecrets<Move>(game: Game<Move>, walk: Walk<Move>): void {
  if (game.outcome) return;
  // Without `resample` there is one sign only: a game with chance in which chance never moves has been dealt already.
  const hasSecret = game.resample ? hasUnmetWorld(game, walk) : hasChance(game) && !walk.hasMetChance;
  if (hasSecret)
    throw new GameError(
      "unsupported",
      "this position holds secrets already, and equilibrium would peek at them; give it a new game, before the deal, and this position to strategyPlayer or mcts",
    );
}

function hasUnmetWorld<Move>(game: Game<Move>, walk: Walk<Move>): boolean {
  const random = new Random(0);
  const ends: Ends = walk.sides.map(() => new Map());
  for (let played = 0; played < GAMES; played++) {
    const path = new Path(game);
    try {
      for (; !game.outcome; path.play(randomMove(game, random)))
        if (!isChanceNext(game) && !staysOnWalk(worldOf(game, random), walk, random, ends)) return true;
    } finally {
      path.leave();
    }
  }
  ends.forEach((wanted, player) =>
    walk.plainPayoffs.forEach((payoff, end) => wanted.get(walk.sequences[player][end])?.delete(payoff)),
  );
  return ends.some((wanted) => [...wanted.values()].some((payoffs) => payoffs.size > 0));
}

/** Plays a world to its end, which it adds to `ends`. False if it comes to a decision that the walk has not met. */
function staysOnWalk<Move>(world: Game<Move>, walk: Walk<Move>, random: Random, ends: Ends): boolean {
  const lastSequences = new Map<number, number>();
  for (let plies = 0; !world.outcome; plies++) {
    if (plies === MAX_PLIES) return false;
    if (isChanceNext(world)) {
      world.play(randomMove(world, random));
      continue;
    }
    const decision = walk.sides[world.turn]?.decisions.get(String(informationKeyOf(world)));
    if (!decision) return false;
    const moves = movesOf(world);
    const index = random.int(moves.length);
    lastSequences.set(
      world.turn,
      decision.first + indexInOther<unknown>(world, decision.moves, moves[index], index),
    );
    world.play(moves[index]);
  }
  const payoff = payoffFor(world, 0, world.outcome, walk.goal);
  for (const [player, sequence] of lastSequences)
    ends[player].set(sequence, (ends[player].get(sequence) ?? new Set<number>()).add(payoff));
  return true;
}
