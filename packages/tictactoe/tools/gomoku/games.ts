// What the gomoku tools share: the rules by name, and random openings.
import type { Random } from "@games/grid";
import { presets, TicTacToe } from "../../src";

export const RULES = { freestyle: presets.gomoku, renju: presets.renju };
export type RuleName = keyof typeof RULES;
/** A game that gets this long is a draw in all but name. */
export const MAX_PLIES = 130;

const CLOSE_SHARE = 0.7;

export function ruleNamed(name: string): RuleName {
  if (name === "freestyle" || name === "renju") return name;
  throw new Error(`expected the rule freestyle or renju, found ${name}`);
}

/** Three to eight stones in a square of random size, anywhere on the board. */
export function randomOpening(rule: RuleName, random: Random): TicTacToe {
  const game = new TicTacToe(RULES[rule]);
  // Most are close together, as in play. The others teach what lone stones are worth.
  const side = 4 + random.int(random.float() < CLOSE_SHARE ? 5 : 12);
  const left = random.int(game.rules.width - side + 1);
  const top = random.int(game.rules.height - side + 1);
  const plies = 3 + random.int(6);
  while (game.played.length < plies) {
    const move = game.moveAt(left + random.int(side), top + random.int(side));
    if (game.moves().includes(move)) game.play(move);
  }
  return game;
}
