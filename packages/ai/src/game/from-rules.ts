import { GameError, type GridData, type Random } from "@games/grid";
import { optionalFunction, requireFunction, requireObject } from "@games/grid/internal/arguments";
import { OPTIONAL_METHODS } from "./abilities";
import type { Game, Outcome, PositionKey } from "./game";

/** A game as pure functions of a state that never changes. */
export interface Rules<State, Move> {
  readonly initial: State;
  readonly players?: number;
  moves(state: State): readonly Move[];
  next(state: State, move: Move): State;
  turn(state: State): number;
  outcome(state: State): Outcome | null;
  grid?(state: State): GridData;
  key?(state: State): PositionKey;
  moveKey?(move: Move): PositionKey;
  evaluate?(state: State): number;
  estimateScores?(state: State): readonly number[];
  distance?(state: State): number;
  priority?(state: State, move: Move): number;
  chanceOdds?(state: State): readonly number[] | null;
  informationKey?(state: State): PositionKey;
  /** A state that the side to move cannot tell from this one. */
  resample?(state: State, random: Random): State;
}

/** A playout of its own would be no faster than the one that `mcts` makes from these rules. */
const OPTIONAL_RULES = OPTIONAL_METHODS.filter((name) => name !== "playout");

/**
 * Makes a `Game` of immutable-state rules. `state` is its current position.
 * @returns A game at `rules.initial`, for two players by default. Its `undo` throws `illegal-move` if no move has been
 * made.
 */
export function fromRules<State, Move>(rules: Rules<State, Move>): Game<Move> & { readonly state: State } {
  requireObject("rules", rules);
  for (const name of ["moves", "next", "turn", "outcome"] as const)
    requireFunction(name, Reflect.get(rules, name));
  for (const name of [...OPTIONAL_RULES, "grid"]) optionalFunction(name, Reflect.get(rules, name));
  return gameAt(rules, rules.initial);
}

function gameAt<State, Move>(
  rules: Rules<State, Move>,
  initial: State,
): Game<Move> & { readonly state: State } {
  const past: State[] = [];
  let state = initial;
  const optional: Record<string, unknown> = {};
  for (const name of OPTIONAL_RULES) {
    const method = Reflect.get(rules, name) as ((state: State, argument: unknown) => unknown) | undefined;
    optional[name] = method && ((argument: unknown) => method.call(rules, state, argument));
  }
  // A move has the same key in every state.
  optional.moveKey = rules.moveKey?.bind(rules);
  // The rules make a state, where a game makes a game.
  if (rules.resample)
    optional.resample = (random: Random) => gameAt(rules, rules.resample?.(state, random) as State);
  const game = {
    players: rules.players,
    get state() {
      return state;
    },
    get grid() {
      return rules.grid?.(state);
    },
    get turn() {
      return rules.turn(state);
    },
    get outcome() {
      return rules.outcome(state);
    },
    moves: () => (rules.outcome(state) ? [] : rules.moves(state)),
    play(move: Move) {
      const next = rules.next(state, move);
      past.push(state);
      state = next;
    },
    undo() {
      if (!past.length) throw new GameError("illegal-move", "there is no move to undo");
      state = past.pop() as State;
    },
  };
  // A search with secrets makes a game for each simulation, and a spread ahead of getters is slow.
  return Object.assign(game, optional);
}
