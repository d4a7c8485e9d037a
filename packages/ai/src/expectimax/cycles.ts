// The exact values of positions that can lead to each other, by strategy iteration: fix every player's
// moves, work out what each position is then worth, let a player switch to better moves, and repeat until nobody does.
//
// Play that never ends is worth 0. At first each step loses a tiny share of its value. So a winner makes
// progress, a loser who can stall forever does, and the values have only one solution. Then that loss is dropped, in
// case it has outweighed a small gain at the end of a long loop.
import { GameError } from "@games/grid";
import { valueChain, type Chain } from "./chain";
import type { Vertex } from "./vertex";

const DISCOUNT = 1 - 2 ** -36;
/** A move is better only by more than this share of the values at stake, which rounding cannot explain. */
const TOLERANCE = 2 ** -44;
const GUESSING_SWEEPS = 4;
const MAX_ROUNDS = 10_000;

/** Sets the values and the choice of a position whose children all have their values. */
export function settle(vertex: Vertex, values: number[], players: number): void {
  const { id, children, odds } = vertex;
  if (!odds) vertex.choice = bestChoice(vertex, values, players, 0);
  for (let player = 0; player < players; player++) {
    let value = odds ? 0 : values[children[vertex.choice] * players + player];
    for (let index = 0; odds && index < odds.length; index++)
      value += odds[index] * values[children[index] * players + player];
    values[id * players + player] = value;
  }
}

/** The present choice, unless another is better by more than the tolerance. */
function bestChoice(
  { turn, children, choice }: Vertex,
  values: number[],
  players: number,
  tolerance: number,
): number {
  let best = choice;
  let toBeat = values[children[choice] * players + turn];
  toBeat += tolerance * Math.abs(toBeat);
  for (let index = 0; index < children.length; index++) {
    const value = values[children[index] * players + turn];
    if (value <= toBeat) continue;
    best = index;
    toBeat = value;
  }
  return best;
}

/** Sets the values and choices of a strongly connected component, given in the order in which the search left it. */
export function* settleCycles(
  component: readonly Vertex[],
  values: number[],
  players: number,
): Generator<void, void, void> {
  const places = new Map(component.map(({ id }, place) => [id, place]));
  const chain: Chain = {
    component,
    places: component.map(({ children }) => children.map((id) => places.get(id) ?? -1)),
  };

  function improves(player: number): boolean {
    let hasSwitched = false;
    for (const vertex of component) {
      if (vertex.odds || vertex.turn !== player) continue;
      const choice = bestChoice(vertex, values, players, TOLERANCE);
      hasSwitched ||= choice !== vertex.choice;
      vertex.choice = choice;
    }
    return hasSwitched;
  }

  // A first guess at the moves spares many rounds.
  for (let sweep = 0; sweep < GUESSING_SWEEPS; sweep++)
    for (const vertex of component) settle(vertex, values, players);
  // A player switches only once all later ones have their best replies. That is what makes two rivals converge.
  const lastFirst = Array.from({ length: players }, (_, player) => players - 1 - player);
  for (const discount of [DISCOUNT, 1]) {
    let rounds = 0;
    do {
      rounds++;
      if (rounds > MAX_ROUNDS)
        throw new GameError(
          "unsupported",
          "the players of this game can go on changing their minds, so it has no one value",
        );
      yield* valueChain(chain, values, players, discount);
    } while (lastFirst.some(improves));
  }
}
