import { requireInteger, requireOptions } from "@games/grid/internal/arguments";
import type { Blocks } from "../falling/blocks";
import { allWeights, WEIGHTS, type Weights } from "./features";
import { bestPlanAsync, plansByPreference, type Effort } from "./plan";
import { planningBot, type BlocksBot } from "./shared/player";
import { situationOf, type Situation } from "./shared/situation";

export interface LookAheadOptions {
  /** DT-20 by default. */
  readonly weights?: Weights;
  /** Pieces to look ahead, as far as the queue shows them; 3 by default. */
  readonly depth?: number;
  /** Stacks kept at each depth; 6 by default. */
  readonly beamWidth?: number;
}

export function effortOf(options: LookAheadOptions): Effort {
  const { weights = WEIGHTS.dt20, depth = 3, beamWidth = 6 } = options;
  return {
    weights: allWeights(weights),
    depth: requireInteger("depth", depth, 1, 100),
    width: requireInteger("beamWidth", beamWidth, 1, 1_000_000),
  };
}

/**
 * Takes the placement with the highest weighted sum of features. It uses neither the queue nor hold. The weights are
 * DT-20 by default.
 */
export function onePiecePlayer(options: Pick<LookAheadOptions, "weights"> = {}): BlocksBot {
  const { weights } = requireOptions(options, ["weights"]);
  return botOf(fallingPieceOf, effortOf({ weights, depth: 1, beamWidth: 1 }));
}

/**
 * Searches the queue with a beam, and uses hold. It plays to survive, and by default looks 3 pieces ahead.
 * @returns A player whose `choose` gives no inputs while no piece is falling.
 */
export function lookAheadPlayer(options: LookAheadOptions = {}): BlocksBot {
  return botOf(situationOf, effortOf(requireOptions(options, ["weights", "depth", "beamWidth"])));
}

function botOf(look: (game: Blocks) => Situation | null, effort: Effort): BlocksBot {
  return planningBot(
    look,
    (situation) => plansByPreference(situation, effort),
    (situation, watching) => bestPlanAsync(situation, effort, watching),
  );
}

function fallingPieceOf(game: Blocks): Situation | null {
  const seen = situationOf(game);
  return seen && { ...seen, pieces: [seen.pieces[0]], canHold: false };
}
