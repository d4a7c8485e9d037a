import { GameError, Random } from "@games/grid";
import {
  describe,
  requireChoice,
  requireFunction,
  requireOptions,
  wrongArgument,
} from "@games/grid/internal/arguments";
import { instantPlayer } from "@games/grid/internal/budget";
import { Blocks } from "../../falling/blocks";
import type { BlocksOptions } from "../../falling/options";
import { generatorFor } from "../../placements/generator";
import { cellsAt, type Placement } from "../../placements/placements";
import type { Ruleset } from "../../rules/ruleset";
import type { Award } from "../../rules/scoring";
import type { BlocksBot } from "../shared/player";
import {
  inputsFor,
  plannerFor,
  situationOf,
  type Move,
  type Plan,
  type Situation,
} from "../shared/situation";
import { actionCountOf, actionsOf, observe, type Actions, type Observation } from "./observation";

export interface PlacementEnvironmentOptions extends Pick<
  BlocksOptions,
  "rules" | "width" | "height" | "mode" | "seed" | "stack" | "queue" | "hold"
> {
  /** What a step is rewarded with: the rows of its attack (the default), its lines, or its points. */
  readonly reward?: "attack" | "lines" | "points";
  /** The rows that come in for each piece, on average, in attacks of 1 to 4. From 0 (the default) to 2.5. */
  readonly garbage?: number;
}

export interface PlacementStep {
  readonly observation: Observation;
  readonly reward: number;
  readonly done: boolean;
  /** All that the lock has earned, for a reward of your own. */
  readonly award: Award;
}

const OPTIONS = [
  "rules",
  "width",
  "height",
  "mode",
  "seed",
  "stack",
  "queue",
  "hold",
  "reward",
  "garbage",
] as const;
/** Two pieces a second. It matters for garbage that travels, and for attacks that grow with time. */
const TICKS_A_STEP = 30;
const MAX_ATTACK = 4;
const MEAN_ATTACK = (1 + MAX_ATTACK) / 2;

/** For training agents under any rules. A step locks one piece at any place that it can reach, with its best spin. */
export class PlacementEnvironment {
  readonly #options: BlocksOptions;
  readonly #reward: "attack" | "lines" | "points";
  readonly #garbage: number;
  #episode: Episode;

  constructor(options: PlacementEnvironmentOptions = {}) {
    const { reward = "attack", garbage = 0, seed = 0, ...game } = requireOptions(options, OPTIONS);
    if (typeof garbage !== "number" || !(garbage >= 0 && garbage <= MEAN_ATTACK))
      throw wrongArgument("garbage", `from 0 to ${MEAN_ATTACK} rows a piece`, garbage);
    this.#options = { ...game, gravity: false };
    this.#reward = requireChoice("reward", reward, ["attack", "lines", "points"]);
    this.#garbage = garbage;
    this.#episode = new Episode({ ...this.#options, seed });
  }

  /** For looking at, and for its `toReplay`. Each reset makes a new one. */
  get game(): Blocks {
    return this.#episode.game;
  }

  /** The length of an observation's `mask`. */
  get actionCount(): number {
    return actionCountOf(this.game.rules);
  }

  get observation(): Observation {
    return this.#episode.observe();
  }

  /**
   * Begins a new game. Without a seed, it draws one from the last game's.
   * @returns Its first observation.
   */
  reset(seed: number | string = this.#episode.random.int(2 ** 32)): Observation {
    this.#episode = new Episode({ ...this.#options, seed });
    return this.observation;
  }

  /**
   * Locks the piece, and lets half a second of the game pass.
   * @returns The next observation, the reward, and whether the game is done.
   * @throws `illegal-move` if the action is not in the mask. Nothing has then changed.
   */
  step(action: number): PlacementStep {
    const episode = this.#episode;
    const { game, random } = episode;
    const award = episode.lock(action);
    if (random.float() < this.#garbage / MEAN_ATTACK) game.receiveGarbage(1 + random.int(MAX_ATTACK));
    episode.awaitPiece(TICKS_A_STEP);
    return { observation: episode.observe(), reward: award[this.#reward], done: game.over, award };
  }

  /**
   * What a legal action would do.
   * @throws `illegal-move` if the action is not in the mask.
   */
  placementOf(action: number): Placement {
    return placementBy(this.#episode.planOf(action), this.game.rules);
  }

  /** An attack comes in, such as that of an agent in another environment. */
  receiveGarbage(rows: number): void {
    this.game.receiveGarbage(rows);
  }
}

/** Returns a legal action. `placementOf` tells what any such action would do, as the environment's method does. */
export type Policy = (observation: Observation, placementOf: (action: number) => Placement) => number;

/**
 * Makes a player of an agent, for matches and for watching.
 * @returns A player whose `choose` throws with the code `illegal-move` if the policy's action is not in the mask.
 */
export function policyPlayer(policy: Policy): BlocksBot {
  requireFunction("policy", policy);
  return instantPlayer((game: Blocks) => {
    const situation = situationOf(game);
    if (!situation) return [];
    const actions = actionsOf(situation);
    if (!actions.size) return inputsFor(undefined, game.rules);
    const planOf = plannerFor(situation);
    const placementOf = (action: number): Placement =>
      placementBy(planOf(requireLegal(actions, action)), game.rules);
    return placementOf(policy(observe(game, situation, actions), placementOf)).inputs;
  });
}

function placementBy(plan: Plan, rules: Ruleset): Placement {
  const cells = cellsAt(generatorFor(rules, plan.piece), plan.end, rules.height);
  return { cells, spin: plan.spin, inputs: inputsFor(plan, rules) };
}

function requireLegal(actions: Actions, action: number): Move {
  const move = actions.get(action);
  if (move) return move;
  throw new GameError("illegal-move", `action ${describe(action)} is not in the mask of legal actions`);
}

/** One game, which always waits with a new piece until it is over. */
class Episode {
  readonly game: Blocks;
  /** For incoming attacks, and the next game's seed. */
  readonly random: Random;
  #situation: Situation | null = null;
  #actions: Actions = new Map();
  /** Its search for routes serves all actions of one piece. */
  #planner: ((move: Move) => Plan) | null = null;

  constructor(options: BlocksOptions) {
    this.game = new Blocks(options);
    this.random = new Random(`attacks ${options.seed}`);
    this.awaitPiece(0);
  }

  observe(): Observation {
    return observe(this.game, this.#situation, this.#actions);
  }

  planOf(action: number): Plan {
    if (!this.#situation) throw new GameError("illegal-move", "the game is done; reset begins a new one");
    this.#planner ??= plannerFor(this.#situation);
    return this.#planner(requireLegal(this.#actions, action));
  }

  lock(action: number): Award {
    const inputs = inputsFor(this.planOf(action), this.game.rules);
    const awards: Award[] = [];
    const stopListening = this.game.on("lock", (award) => awards.push(award));
    this.game.tap(...inputs);
    stopListening();
    return awards[0];
  }

  /** Lets so many ticks pass, and more if the rules delay the next piece. */
  awaitPiece(ticks: number): void {
    const { game } = this;
    for (let tick = 0; tick < ticks; tick++) game.tick();
    this.#planner = null;
    for (;;) {
      this.#situation = situationOf(game);
      this.#actions = this.#situation ? actionsOf(this.#situation) : new Map();
      if (this.#actions.size || game.over) return;
      // Under some rules a piece that appears inside the stack ends the game only when it locks.
      if (this.#situation) game.tap(...inputsFor(undefined, game.rules));
      else game.tick();
    }
  }
}
