import { requireOptions } from "@games/grid/internal/arguments";
import { BUDGET_OPTIONS, finish, finishOrSettle, Meter, type Watching } from "@games/grid/internal/budget";
import { plansByPreference } from "./plan";
import { effortOf } from "./players";
import { planningBot, type BlocksBot } from "./shared/player";
import {
  plannerFor,
  versusSituationOf,
  type Move,
  type Plan,
  type VersusSituation,
} from "./shared/situation";
import { searchMoves } from "./versus/moves";

export interface VersusPlayerOptions {
  /** For each piece. It is 20 unless `nodes` is given. */
  readonly timeMs?: number;
  /** Placements to try for each piece. With this budget alone, a position always gets the same move. */
  readonly nodes?: number;
  /** In milliseconds; `performance.now` by default. */
  readonly clock?: () => number;
}

export const DEFAULT_TIME_MS = 20;
/** What is kept back from the search for finding the inputs. */
const ROUTE_MS = 1;

/**
 * Plays to attack: it builds spins, keeps back-to-back, digs, and answers the garbage that is coming. It thinks for 20
 * ms a piece by default.
 * @returns A player whose `choose` gives no inputs while no piece is falling.
 */
export function versusPlayer(options: VersusPlayerOptions = {}): BlocksBot {
  const budget = requireBudget(requireOptions(options, BUDGET_OPTIONS));
  async function inSlices(situation: VersusSituation, watching: Watching<Plan>): Promise<Plan | undefined> {
    const bestOf = (moves: readonly Move[]): Plan | undefined =>
      plansOf(situation, moves).next().value ?? undefined;
    const onProgress = (moves: readonly Move[]): void => watching.onProgress?.(bestOf(moves) as Plan);
    return bestOf(await finishOrSettle(searchWithin(situation, budget), { ...watching, onProgress }));
  }
  return planningBot(versusSituationOf, (situation) => versusPlans(situation, budget), inSlices);
}

export function requireBudget(options: VersusPlayerOptions): VersusPlayerOptions {
  const { nodes, clock, timeMs = nodes === undefined ? DEFAULT_TIME_MS : Infinity } = options;
  // A meter refuses a wrong budget, which is better done now than at the first move.
  new Meter({ nodes, timeMs, clock });
  return { nodes, timeMs, clock };
}

/** Best first. */
export function versusPlans(situation: VersusSituation, budget: VersusPlayerOptions): Generator<Plan, void> {
  return plansOf(situation, finish(searchWithin(situation, budget)));
}

function searchWithin(
  situation: VersusSituation,
  budget: VersusPlayerOptions,
): Generator<Move[], Move[], void> {
  const meter = new Meter(budget);
  const msLeft = budget.timeMs === Infinity ? undefined : (): number => meter.remainder().timeMs - ROUTE_MS;
  return searchMoves(situation, { nodes: budget.nodes ?? Infinity, msLeft });
}

/** Where the versus search has no move, the plans are those of the look-ahead bot. */
function* plansOf(situation: VersusSituation, moves: readonly Move[]): Generator<Plan, void> {
  if (!moves.length) yield* plansByPreference(situation, effortOf({}));
  const planOf = plannerFor(situation);
  for (const move of moves) yield planOf(move);
}
