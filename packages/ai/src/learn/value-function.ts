// Turns a network's outputs into what positions and moves are worth. The network judges the position right after a player's
// move, before any luck that follows: the afterstate. So one evaluation for each move finds the best.
import type { Game } from "../game/game";
import { moverOf, resultCount, takePayoffs } from "../game/goal";
import { cellsOf } from "./board";
import type { Design } from "./design";
import { Network } from "./network";

export class ValueFunction {
  readonly design: Design;
  readonly network: Network;
  /** With the goal "score": by player and cell value, what such a cell has earned. */
  worths: readonly Float64Array[] = [];
  /** By player, what the last position that was judged is worth. */
  readonly values: Float64Array;
  /** The same for the best move that `weigh` has found. */
  readonly bestValues: Float64Array;
  /** By move, what `weigh` has found each to be worth to the mover. */
  readonly moveValues: number[] = [];

  constructor(design: Design) {
    this.design = design;
    this.network = new Network(design);
    this.values = new Float64Array(resultCount(design, design.goal));
    this.bestValues = this.values.slice();
  }

  /** Sets `values` for a position that is not the end. */
  evaluate(cells: Uint8Array, turn: number): void {
    const { values, worths } = this;
    const outputs = this.network.evaluate(cells, turn);
    if (this.design.goal === "win") {
      for (let player = 0; player < outputs.length; player++) values[player] = squash(outputs[player]);
      if (outputs.length === 1) values[1] = -values[0];
      return;
    }
    for (let player = 0; player < values.length; player++) {
      let value = outputs[player];
      for (let cell = 0; cell < cells.length; cell++) value += worths[player][cells[cell]];
      values[player] = value;
    }
  }

  /** Judges the position after each move, and returns the index of the mover's best. */
  weigh<Move>(game: Game<Move>, moves: readonly Move[]): number {
    const { values, moveValues, design } = this;
    const mover = moverOf(game, design.players);
    let best = 0;
    this.network.startAfresh();
    moveValues.length = moves.length;
    for (let index = 0; index < moves.length; index++) {
      game.play(moves[index]);
      try {
        const { outcome } = game;
        if (outcome) takePayoffs(game, outcome, design.goal, values);
        else this.evaluate(cellsOf(game, design), moverOf(game, design.players));
      } finally {
        game.undo();
      }
      moveValues[index] = values[mover];
      if (index > 0 && values[mover] <= moveValues[best]) continue;
      best = index;
      for (let player = 0; player < values.length; player++) this.bestValues[player] = values[player];
    }
    return best;
  }
}

/** Into -1 to 1, like `Math.tanh`, whose last bits differ between platforms. */
function squash(output: number): number {
  return output / Math.sqrt(1 + output * output);
}
