import type { Player } from "@games/ai";
import { GameError } from "@games/grid";
import {
  optionalFunction,
  requireArray,
  requireInteger,
  requireOptions,
  wrongArgument,
} from "@games/grid/internal/arguments";
import type { Blocks } from "../falling/blocks";
import { BLOCKS_OPTIONS } from "../falling/options";
import type { BlocksInput } from "../rules/inputs";
import type { Ruleset } from "../rules/ruleset";
import { SIDES, type Side, type VersusOptions } from "../versus/options";
import { Versus } from "../versus/versus";
import { requirePlayer } from "./shared/player";

/** A `Player` of falling blocks, which may answer later. It forfeits if it throws a `GameError`, or if its inputs do not lock just one piece. */
export interface Contestant extends Player<readonly BlocksInput[], Blocks> {
  /** Throws if it cannot play under these rules. The match is then refused, and not forfeited. */
  requireRules?(rules: Ruleset): void;
}

export interface PlayVersusOptions extends Omit<VersusOptions, "gravity" | "second"> {
  /** The ticks from one piece to the next; 30 by default. */
  readonly pace?: number;
  /** The match is a draw when each has played so many; 5,000 by default. */
  readonly maxPieces?: number;
  /** Called after each turn. */
  readonly onTurn?: (match: Versus) => void;
}

export interface VersusResult {
  /** It has the `winner`, the players' `stats`, and `toReplay`. */
  readonly match: Versus;
  /** For each player, why it forfeited; or null. */
  readonly forfeits: readonly (string | null)[];
}

type Answer = readonly BlocksInput[] | GameError;

/**
 * Plays a match between two bots. In each turn both place a piece at the same moment, and no gravity hurries them. The
 * rules are `guideline` by default.
 * @returns The match, and why any player has forfeited. After `maxPieces` it is a draw: `winner` is null, and it is not `over`.
 * @throws What a player throws, unless that is a `GameError`, which is a forfeit; and `unsupported` for rules that a program
 * cannot be told.
 */
export async function playVersus(
  contestants: readonly Contestant[],
  options: PlayVersusOptions = {},
): Promise<VersusResult> {
  if (requireArray("players", contestants).length !== 2) throw wrongArgument("players", "two", contestants);
  contestants.forEach(requirePlayer);
  requireOptions(options, [...BLOCKS_OPTIONS, "pace", "maxPieces", "onTurn"]);
  const { pace = 30, maxPieces = 5000, onTurn, ...gameOptions } = options;
  requireInteger("pace", pace, 1, 3600);
  requireInteger("maxPieces", maxPieces, 1);
  optionalFunction("onTurn", onTurn);
  const match = new Versus({ ...gameOptions, gravity: false });
  for (const contestant of contestants) {
    optionalFunction("a player's requireRules", Reflect.get(contestant, "requireRules"));
    contestant.requireRules?.(match.players[0].rules);
  }
  const ask = askerOf(contestants, match);
  let forfeits: (string | null)[] = [null, null];
  for (let turn = 0; turn < maxPieces && !match.over; turn++) {
    const answers = await ask();
    forfeits = SIDES.map((side) => place(match.players[side], answers[side]));
    for (const side of SIDES) if (forfeits[side] !== null) match.players[side].forfeit();
    match.tick();
    for (let tick = 1; !match.over && (tick < pace || match.players.some(({ piece }) => !piece)); tick++)
      match.tick();
    onTurn?.(match);
  }
  return { match, forfeits };
}

/** Returns what gets both answers. One that has answered by a promise is asked first, so that both think at the same time. */
function askerOf(contestants: readonly Contestant[], match: Versus): () => Promise<Answer[]> {
  const answersLater = [false, false];
  const answerOf = async (side: Side): Promise<Answer> => {
    try {
      const answer = contestants[side].choose(match.players[side]);
      answersLater[side] = answer instanceof Promise;
      return await answer;
    } catch (error) {
      if (error instanceof GameError) return error;
      throw error;
    }
  };
  return () => {
    const answers: Promise<Answer>[] = [];
    for (const side of answersLater[1] ? SIDES.toReversed() : SIDES) answers[side] = answerOf(side);
    return Promise.all(answers);
  };
}

/** Taps an answer. Returns what is wrong with it, or null. */
function place(game: Blocks, answer: Answer): string | null {
  if (answer instanceof GameError) return answer.message;
  const before = game.stats.pieces;
  try {
    game.tap(...requireArray("what choose() returns", answer));
  } catch (error) {
    if (error instanceof GameError) return error.message;
    throw error;
  }
  const placed = game.stats.pieces - before;
  return placed === 1 || game.over ? null : `its inputs must lock one piece, and they locked ${placed}`;
}
