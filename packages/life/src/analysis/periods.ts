// One period of a pattern that recurs, a cell at a time, for the questions that need each of its cells.
import { GameError } from "@games/grid";
import type { Pattern } from "../pattern/pattern";
import type { Bounds } from "../space/bounds";
import { SPAN } from "../space/places";
import type { Spot } from "../space/spots";
import { evenCorner } from "../space/tilings";

/** Live cells times generations: some seconds of work. */
const MAX_CELL_STEPS = 2 ** 24;

export function canFollow(box: Bounds | null): boolean {
  return !box || box.width + box.height <= SPAN / 4;
}

/** The cells of the pattern now, and after each of so many generations, until there are none. They are all counted from one corner. */
export function* generationsOf(pattern: Pattern, generations: number): Generator<readonly Spot[]> {
  const copy = pattern.copy();
  const corner = evenCorner(pattern.bounds() ?? { x: 0n, y: 0n });
  let cellSteps = 0;
  for (let elapsed = 0; elapsed <= generations; elapsed++) {
    if (elapsed) copy.step(1);
    const population = Number(copy.population());
    cellSteps += population;
    if (Math.max(cellSteps, elapsed ? 0 : population * generations) > MAX_CELL_STEPS)
      throw new GameError(
        "budget",
        `${population} cells for ${generations} generations are too many to follow one by one; the most is 2^24 in all`,
      );
    if (!canFollow(copy.bounds()))
      throw new GameError(
        "budget",
        "the cells lie too far apart to follow one by one; width and height may add up to 2^24",
      );
    yield copy.spots(corner);
    if (!population) return;
  }
}
