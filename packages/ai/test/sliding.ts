import { fromRules } from "../src";

/** A sliding puzzle with the Manhattan distance. The goal is 0, 1, 2 and so on, and 0 is the gap. A move is the place that the gap takes. */
export function sliding(tiles: number[], hasDistance = true) {
  const side = Math.sqrt(tiles.length);
  const stepsBetween = (a: number, b: number) =>
    Math.abs((a % side) - (b % side)) + Math.abs(Math.floor(a / side) - Math.floor(b / side));
  const around = tiles.map((_, gap) => [...tiles.keys()].filter((place) => stepsBetween(gap, place) === 1));
  const manhattan = (state: number[]) =>
    state.reduce((sum, tile, place) => sum + (tile && stepsBetween(tile, place)), 0);
  return fromRules<number[], number>({
    initial: tiles,
    players: 1,
    turn: () => 0,
    moves: (state) => around[state.indexOf(0)],
    next: (state, place) => state.with(state.indexOf(0), state[place]).with(place, 0),
    outcome: (state) => (state.every((tile, place) => tile === place) ? { winner: 0 } : null),
    key: (state) => state.join(),
    distance: hasDistance ? manhattan : undefined,
  });
}
