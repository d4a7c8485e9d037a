// What a bot knows when it must place a piece, and which moves that leaves it.
import { wrongArgument } from "@games/grid/internal/arguments";
import { NO_SPOT, type Spot } from "../../../kernel/spot";
import { chainOf, type Blocks } from "../../falling/blocks";
import type { Bitboard } from "../../placements/bitboard";
import { generatorFor } from "../../placements/generator";
import { geometryOf, spotOfPose } from "../../placements/geometry";
import { boardOf } from "../../placements/placements";
import { findRoutes, type Route } from "../../placements/routes";
import { multiplierAt } from "../../rules/attack";
import { pieceAfterHold } from "../../rules/hold";
import { lockingInput, type BlocksInput } from "../../rules/inputs";
import { GARBAGE_CELL, type Piece } from "../../rules/pieces";
import type { Ruleset } from "../../rules/ruleset";
import { gridToStack } from "../../rules/stack";
import { bagAfter } from "./upcoming";

export interface Situation {
  readonly rules: Ruleset;
  readonly board: Bitboard;
  /** The piece in play, and then the previews. */
  readonly pieces: readonly Piece[];
  /** Where the piece in play is, if it may have left its spawn. */
  readonly start?: Spot;
  readonly hold: Piece | null;
  readonly canHold: boolean;
  /** Consecutive locks that have cleared lines. */
  readonly combo: number;
  /** The length of the back-to-back chain. */
  readonly chain: number;
}

/** What matters beyond that in a match. */
export interface VersusSituation extends Situation {
  /** What the bag holds after the previews, if that is known. */
  readonly bag: readonly Piece[] | null;
  /** For each row from the floor, whether it is garbage. */
  readonly isGarbage: readonly boolean[];
  /** The rows of garbage that wait, and those of them that may enter at once. */
  readonly pending: number;
  readonly arrived: number;
  /** Of all attacks. */
  readonly multiplier: number;
}

/** Where a piece locks, and whether hold is used first. */
export interface Move {
  readonly spot: Spot;
  readonly holds: boolean;
}

export interface Plan extends Route {
  readonly piece: Piece;
  readonly holds: boolean;
}

/** By shape, so that a game from another copy of this package is welcome. */
export function requireBlocks(game: Blocks): Blocks {
  if (game?.rules?.rotation && "stack" in game) return game;
  throw wrongArgument("game", "a Blocks", game);
}

/** What a person sees of a game. Null while no piece is falling. */
export function situationOf(game: Blocks): Situation | null {
  const { rules, piece, stack, queue, hold, canHold, stats } = requireBlocks(game);
  if (!piece) return null;
  return {
    rules,
    board: boardOf({ rules, stack: gridToStack(stack) }),
    pieces: [piece.type, ...queue],
    start: spotOfPose(geometryOf(rules.rotation[piece.type]), piece, rules.height),
    hold,
    canHold,
    combo: stats.clearStreak,
    chain: chainOf({ rules, stats }),
  };
}

export function versusSituationOf(game: Blocks): VersusSituation | null {
  const situation = situationOf(game);
  if (!situation) return null;
  const { rules, pieces, hold, canHold } = situation;
  const dealt = game.stats.pieces + pieces.length + (hold ? 1 : 0);
  // A piece that has come out of hold was dealt at some other time.
  const dealtLast = rules.hold && !canHold ? pieces.slice(1) : pieces;
  return {
    ...situation,
    bag: rules.randomizer === "bag" ? bagAfter(dealtLast, dealt) : null,
    isGarbage: gridToStack(game.stack).map((row) => row.includes(GARBAGE_CELL)),
    pending: game.stats.pending,
    arrived: arrivedRows(game),
    multiplier: multiplierAt(rules.garbage, game.ticks),
  };
}

/** The pending rows that may enter at once. */
export function arrivedRows({ incoming }: Blocks): number {
  return incoming.reduce((sum, { rows, ticks }) => sum + (ticks ? 0 : rows), 0);
}

/** Undefined if hold is not allowed, or brings a piece that the queue does not show. */
export function pieceToPlace({ pieces, hold, canHold }: Situation, holds: boolean): Piece | undefined {
  if (!holds) return pieces[0];
  return canHold && pieces.length ? pieceAfterHold(hold, pieces[1]) : undefined;
}

/** Where that piece begins, or NO_SPOT if there is none or it is blocked. */
export function startOf(situation: Situation, holds: boolean): Spot {
  const { rules, board, start, combo } = situation;
  const piece = pieceToPlace(situation, holds);
  if (!piece) return NO_SPOT;
  if (!holds && start !== undefined) return start;
  return generatorFor(rules, piece).startOn(board, rules.clutch === true && combo > 0);
}

/** Every place where that piece can come to rest. */
export function spotsOf(situation: Situation, holds: boolean): Spot[] {
  const start = startOf(situation, holds);
  if (start === NO_SPOT) return [];
  return generatorFor(situation.rules, pieceToPlace(situation, holds) as Piece).list(situation.board, start);
}

/** Returns what finds the way to any legal move. */
export function plannerFor(situation: Situation): (move: Move) => Plan {
  // One search for routes with hold, and one without. Each is begun when it is first needed.
  const routers = new Map<boolean, (target: Spot) => Route>();
  return ({ spot, holds }) => {
    const piece = pieceToPlace(situation, holds) as Piece;
    const start = { spot: startOf(situation, holds), spin: "none" } as const;
    const routeTo = routers.get(holds) ?? findRoutes(situation.rules, situation.board, piece, start);
    routers.set(holds, routeTo);
    return { ...routeTo(spot), piece, holds };
  };
}

/** Without a plan the piece overlaps the stack, and these inputs lock it there, which ends the game. */
export function inputsFor(plan: Plan | undefined, rules: Ruleset): BlocksInput[] {
  if (!plan) return rules.lockDelay ? ["softDrop", lockingInput(rules)] : ["softDrop"];
  return plan.holds ? ["hold", ...plan.inputs] : plan.inputs;
}
