// Shortest inputs to resting places, by breadth-first search over single steps.
import type { Point } from "@games/grid";
import { columnOf, orientationOf, rowOf, toSpot, type Spot } from "../../kernel/spot";
import { lockingInput, type BlocksInput } from "../rules/inputs";
import type { Piece } from "../rules/pieces";
import type { Ruleset } from "../rules/ruleset";
import { canSpin, isFullKick, spinOf, SPINS, type Spin } from "../rules/spin";
import { kickTaken, NO_KICK, type FitTest } from "../rules/turning";
import type { Bitboard } from "./bitboard";
import { geometryOf } from "./geometry";

export interface Route {
  readonly spin: Spin;
  readonly inputs: BlocksInput[];
  /** Where it ends, in the orientation that it really has there. */
  readonly end: Spot;
}

interface Step {
  readonly spot: Spot;
  readonly before: Step | null;
  readonly input: BlocksInput;
}

/**
 * Returns the route, with the best spin, to any spot that the generator lists from `start`. It searches only until it
 * has the route that is asked for, or to the end if that place might take a spin.
 */
export function findRoutes(
  rules: Ruleset,
  board: Bitboard,
  piece: Piece,
  start: { spot: Spot; spin: Spin },
): (target: Spot) => Route {
  const { shapes, turns } = geometryOf(rules.rotation[piece]);
  // By resting place, in the first orientation that has its cells.
  const best = new Map<Spot, { spin: Spin; last: Step; end: Spot }>();
  const seen = new Uint8Array(toSpot(0, 0, board.ceiling));
  const queue: Step[] = [];
  const fits: FitTest = (orientation, column, row) => board.fits(shapes[orientation], column, row);
  let expanded = 0;

  function spinAt(spot: Spot, byFullKick: boolean): Spin {
    if (!canSpin(rules, piece)) return "none";
    const cells = shapes[orientationOf(spot)].cells.map(([x, y]): Point => [
      columnOf(spot) + x,
      rowOf(spot) + y,
    ]);
    return spinOf(rules, piece, cells, byFullKick, (x, y) => board.isFilled(x, y));
  }

  /** Notes where a lock after this step would put the piece. */
  function noteLock(last: Step, spinHere: Spin): void {
    const orientation = orientationOf(last.spot);
    const column = columnOf(last.spot);
    const row = board.landingRow(shapes[orientation], column, rowOf(last.spot));
    const rests = row === rowOf(last.spot);
    if (!rests && !rules.hardDrop) return;
    const spin = rests ? spinHere : "none";
    const key = toSpot(shapes[orientation].twin, column, row);
    const known = best.get(key);
    if (!known || SPINS.indexOf(spin) > SPINS.indexOf(known.spin))
      best.set(key, { spin, last, end: toSpot(orientation, column, row) });
  }

  /** Takes a step to a spot where the piece fits. A spot that was reached before matters again only for a spin. */
  function reach(before: Step, input: BlocksInput, spot: Spot, spin: Spin): void {
    if (seen[spot] && spin === "none") return;
    const step = { spot, before, input };
    if (!seen[spot]) queue.push(step);
    seen[spot] = 1;
    // A hard drop after a soft one ends where it would have ended before.
    if (input !== "softDrop" || !rules.hardDrop) noteLock(step, spin);
  }

  function expand(step: Step): void {
    const from = orientationOf(step.spot);
    const column = columnOf(step.spot);
    const row = rowOf(step.spot);
    for (const turn of turns[from]) {
      const kick = kickTaken(turn, column, row, fits);
      if (kick === NO_KICK) continue;
      const spot = toSpot(turn.to, column + turn.kicks[kick][0], row + turn.kicks[kick][1]);
      // A spin counts only where the piece rests.
      const rests = !fits(turn.to, columnOf(spot), rowOf(spot) - 1);
      reach(step, turn.input, spot, rests ? spinAt(spot, isFullKick(turn.input, kick)) : "none");
    }
    if (fits(from, column - 1, row)) reach(step, "left", toSpot(from, column - 1, row), "none");
    if (fits(from, column + 1, row)) reach(step, "right", toSpot(from, column + 1, row), "none");
    if (fits(from, column, row - 1)) reach(step, "softDrop", toSpot(from, column, row - 1), "none");
  }

  // The first step has no input, and the one given here is never read.
  queue.push({ spot: start.spot, before: null, input: "softDrop" });
  seen[start.spot] = 1;
  noteLock(queue[0], start.spin);

  return (target) => {
    // The first route found is a shortest one, but a longer one may end in a better spin.
    // Which kick is taken tells only how good a spin is, so any will do for asking whether there is one.
    const mightSpin = spinAt(target, false) !== "none";
    while (expanded < queue.length && (mightSpin || !best.has(target))) expand(queue[expanded++]);
    const found = best.get(target);
    if (!found) throw new Error("the generator listed a place that no inputs reach");
    const inputs: BlocksInput[] = [lockingInput(rules)];
    for (let step = found.last; step.before; step = step.before) inputs.push(step.input);
    return { spin: found.spin, inputs: inputs.reverse(), end: found.end };
  };
}
