// Shortest inputs to resting places, by breadth-first search over single steps.
import type { Point } from "@games/grid";
import type { BlocksInput } from "../falling/inputs";
import type { Piece } from "../falling/pieces";
import type { Ruleset } from "../falling/ruleset";
import { spinOf, type Spin } from "../falling/spin";
import type { Bitboard } from "./bitboard";
import { columnOf, geometryOf, orientationOf, rowOf, toSpot, type Spot } from "./geometry";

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

const SPIN_RANK = { none: 0, mini: 1, full: 2 };

/** Returns the route, with the best spin, to any spot that the generator lists from `start`. */
export function findRoutes(
  rules: Ruleset,
  board: Bitboard,
  piece: Piece,
  start: { spot: Spot; spin: Spin },
): (target: Spot) => Route {
  const { shapes, turns } = geometryOf(rules.rotation[piece]);
  const spins = rules.spins && piece === "T";
  const best = new Map<Spot, { spin: Spin; last: Step; end: Spot }>();
  const seen = new Uint8Array(toSpot(0, 0, board.ceiling));
  const queue: Step[] = [];

  const visit = (step: Step, spinHere?: () => Spin): void => {
    const { spot } = step;
    const isNew = !seen[spot];
    if (isNew) queue.push(step);
    else if (!spinHere) return;
    seen[spot] = 1;
    // A hard drop from here ends where one from the row above does.
    if (rules.hardDrop && step.before && step.input === "softDrop") return;
    const [orientation, column] = [orientationOf(spot), columnOf(spot)];
    let row = Math.min(rowOf(spot), board.height);
    while (board.fits(shapes[orientation], column, row - 1)) row--;
    const rests = row === rowOf(spot);
    if (!rests && !rules.hardDrop) return;
    const spin = rests && spinHere ? spinHere() : "none";
    const key = toSpot(shapes[orientation].twin, column, row);
    const known = best.get(key);
    if (!known || SPIN_RANK[spin] > SPIN_RANK[known.spin])
      best.set(key, { spin, last: step, end: toSpot(orientation, column, row) });
  };

  visit({ spot: start.spot, before: null, input: "softDrop" }, () => start.spin);
  for (const before of queue) {
    const [from, column, row] = [orientationOf(before.spot), columnOf(before.spot), rowOf(before.spot)];
    const move = (input: BlocksInput, x: number, y: number): void => {
      if (board.fits(shapes[from], x, y)) visit({ spot: toSpot(from, x, y), before, input });
    };
    for (const { to, input, kicks } of [turns[2 * from], turns[2 * from + 1]]) {
      for (let kick = 0; kick < kicks.length; kick += 2) {
        const [x, y] = [column + kicks[kick], row + kicks[kick + 1]];
        if (!board.fits(shapes[to], x, y)) continue;
        const cells = (): Point[] => shapes[to].cells.map(([dx, dy]) => [x + dx, y + dy]);
        const spinHere = spins
          ? (): Spin => spinOf(cells(), kick / 2, (u, v) => board.isFilled(u, v))
          : undefined;
        visit({ spot: toSpot(to, x, y), before, input }, spinHere);
        break;
      }
    }
    move("left", column - 1, row);
    move("right", column + 1, row);
    move("softDrop", column, row - 1);
  }

  return (target) => {
    const found = best.get(target);
    if (!found) throw new Error("the generator listed a place that no inputs reach");
    const inputs: BlocksInput[] = [rules.hardDrop ? "hardDrop" : "softDrop"];
    for (let step = found.last; step.before; step = step.before) inputs.push(step.input);
    return { spin: found.spin, inputs: inputs.reverse(), end: found.end };
  };
}
