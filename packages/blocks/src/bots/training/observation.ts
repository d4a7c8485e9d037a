// A game as numbers, for an agent, and its legal moves as numbered actions.
import { hasBit } from "@games/grid/internal/bits";
import { columnOf, orientationOf, rowOf } from "../../../kernel/spot";
import { chainOf, type Blocks } from "../../falling/blocks";
import { boardOf } from "../../placements/placements";
import { PIECES, type Piece } from "../../rules/pieces";
import type { Ruleset } from "../../rules/ruleset";
import { ORIENTATIONS } from "../../rules/turning";
import { gridToStack } from "../../rules/stack";
import { arrivedRows, spotsOf, type Move, type Situation } from "../shared/situation";

/** The arrays are new each time, and the agent's to keep. Their lengths depend on the rules alone. */
export interface Observation {
  /** 1 for a filled cell, at `row * width + column`. Rows count from the floor, up through the buffer. */
  readonly board: Uint8Array;
  /** The piece on hold, the falling one, and the previews. 1 to 7 are I, O, T, S, Z, J and L, and 0 is none. */
  readonly pieces: Uint8Array;
  /** The combo, the back-to-back chain, the rows of garbage that wait, and those of them that may enter at this lock. */
  readonly counters: Int32Array;
  /**
   * 1 for a legal action. An action is `((hold * 4 + orientation) * rows + row) * width + column`, for the piece's lowest
   * row and leftmost column, with `hold` 1 to use hold first. Of orientations with the same cells, only the first is legal.
   */
  readonly mask: Uint8Array;
}

/** The legal moves, by action. */
export type Actions = ReadonlyMap<number, Move>;

export function actionCountOf({ width, height, buffer }: Ruleset): number {
  return 2 * ORIENTATIONS.length * (height + buffer) * width;
}

export function actionsOf(situation: Situation): Actions {
  const { width, height, buffer } = situation.rules;
  const actions = new Map<number, Move>();
  for (const holds of [false, true]) {
    for (const spot of spotsOf(situation, holds)) {
      const plane = Number(holds) * ORIENTATIONS.length + orientationOf(spot);
      actions.set((plane * (height + buffer) + rowOf(spot)) * width + columnOf(spot), { spot, holds });
    }
  }
  return actions;
}

/** A game that is over has no situation. */
export function observe(game: Blocks, situation: Situation | null, actions: Actions): Observation {
  const { rules, stats, hold, queue } = game;
  const { width, height, buffer, previews } = rules;
  const stack =
    situation?.board ?? boardOf({ rules, stack: gridToStack(game.stack).slice(0, height + buffer) });
  const board = new Uint8Array(width * (height + buffer));
  for (let row = 0; row < stack.height; row++)
    for (let column = 0; column < width; column++)
      if (hasBit(stack.rows[row], column)) board[row * width + column] = 1;

  const pieces = new Uint8Array(2 + previews);
  pieces.set([hold, situation?.pieces[0], ...queue].map(numberOf));

  const counters = Int32Array.of(stats.clearStreak, chainOf(game), stats.pending, arrivedRows(game));

  const mask = new Uint8Array(actionCountOf(rules));
  for (const action of actions.keys()) mask[action] = 1;
  return { board, pieces, counters, mask };
}

function numberOf(piece: Piece | null | undefined): number {
  return piece ? 1 + PIECES.indexOf(piece) : 0;
}
