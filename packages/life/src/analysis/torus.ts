// On a torus a pattern has no bounds to speak of: a glider on a seam lies at both edges at once. So it recurs when some
// displacement, taken around the seams, lays all its cells on those that it had before.
import type { Spot } from "../space/spots";
import type { Topology } from "../space/topology";

export interface Displacement {
  readonly dx: number;
  readonly dy: number;
}

/** Recognizes the cells that it was made from, wherever on the torus they have moved to. */
export class TorusShape {
  readonly #torus: Topology;
  readonly #first: Spot;
  /** By row and then by column. */
  readonly #states = new Map<number, Map<number, number>>();

  constructor(torus: Topology, spots: readonly Spot[]) {
    this.#torus = torus;
    this.#first = spots[0];
    for (const [x, y, state] of spots) {
      const row = this.#states.get(y) ?? new Map<number, number>();
      this.#states.set(y, row.set(x, state));
    }
  }

  /** How far the shape has moved, by `farthest` at most, to become `spots`, which are as many, or null if they are not it. */
  displacementTo(spots: readonly Spot[], farthest: number): Displacement | null {
    const fits = ({ dx, dy }: Displacement): boolean =>
      spots.every(([x, y, state]) => {
        const [fromX, fromY] = this.#wrap(x - dx, y - dy);
        return this.#states.get(fromY)?.get(fromX) === state;
      });
    if (fits({ dx: 0, dy: 0 })) return { dx: 0, dy: 0 };
    // The first cell has become one of these.
    const candidates = spots
      .map(([x, y]) => this.#wrap(x - this.#first[0], y - this.#first[1]))
      .map(([dx, dy]) => ({ dx, dy }))
      .filter(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)) <= farthest);
    const found = candidates.sort(shortestFirst).find(fits);
    // What fits as well the opposite way has no direction. It is an oscillator, halfway through its period.
    return found && !fits({ dx: -found.dx, dy: -found.dy }) ? found : null;
  }

  /** The same place within the grid. The grid lies around 0,0, so this also finds the short way for a displacement. */
  #wrap(x: number, y: number): [x: number, y: number] {
    const { width, height, left, top, shiftX, shiftY } = this.#torus;
    const lapsOf = (offset: number, size: number): number => (size ? Math.floor(offset / size) : 0);
    // Crossing a shifted edge moves a cell along that edge, so it is counted before the other.
    const down = lapsOf(y + lapsOf(x - left, width) * shiftY - top, height);
    const across = lapsOf(x + down * shiftX - left, width);
    return [x + down * shiftX - across * width, y + across * shiftY - down * height];
  }
}

function shortestFirst(a: Displacement, b: Displacement): number {
  const length = ({ dx, dy }: Displacement): number => dx * dx + dy * dy;
  return length(a) - length(b) || a.dy - b.dy || a.dx - b.dx;
}
