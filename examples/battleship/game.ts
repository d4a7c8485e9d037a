// Battleship for one: sink a hidden fleet in the fewest shots. The rules say what the player knows, and can imagine other
// fleets that fit it. That is all that a search may use.
import { fromRules, type Game } from "@games/ai";
import type { Random } from "@games/grid";

export const SIZE = 10;
const LENGTHS = [5, 4, 3, 3, 2];
const SHIP_CELLS = LENGTHS.reduce((sum, length) => sum + length);
const SQUARES = [...Array(SIZE * SIZE).keys()];
/** About as many shots as it takes to find one more cell of a ship. */
const SHOTS_A_HIT = 3;

/** Its squares, each as `y * SIZE + x`. */
type Ship = readonly number[];

export interface Sea {
  readonly fleet: readonly Ship[];
  /** In order. Each is told as a miss or a hit, and a ship that sinks is shown. */
  readonly shots: readonly { readonly square: number; readonly isHit: boolean }[];
}

/** By length, every place where a ship can lie. */
const BERTHS = [...Array(SIZE).keys()].map((length) =>
  SQUARES.flatMap((first) => {
    const shipAlong = (step: number): Ship => Array.from({ length }, (_, index) => first + index * step);
    const fitsAcross = (first % SIZE) + length <= SIZE;
    const fitsDown = Math.floor(first / SIZE) + length <= SIZE;
    return [...(fitsAcross ? [shipAlong(1)] : []), ...(fitsDown ? [shipAlong(SIZE)] : [])];
  }),
);

export function sunkShips({ fleet, shots }: Sea): Ship[] {
  return fleet.filter((ship) => ship.every((part) => shots.some(({ square }) => square === part)));
}

/** What draws fleets for a sea is kept, since a search resamples the same sea thousands of times. */
const imaginers = new WeakMap<Sea, (random: Random) => Ship[]>();

/** Draws fleets that would have given the same answers. Hits are explained first, since a blind draw seldom covers them. */
function imaginerOf(sea: Sea): (random: Random) => Ship[] {
  const sunk = sunkShips(sea);
  const hits = sea.shots
    .filter(({ square, isHit }) => isHit && !sunk.flat().includes(square))
    .map(({ square }) => square);
  const closed = new Set(sea.shots.map(({ square }) => square).filter((square) => !hits.includes(square)));
  const canFloat = (ship: Ship): boolean =>
    !ship.some((part) => closed.has(part)) && !ship.every((part) => hits.includes(part));
  const lengths = sea.fleet.filter((ship) => !sunk.includes(ship)).map(({ length }) => length);
  const berths = lengths.sort().map((length) => BERTHS[length].filter(canFloat));
  const through = hits.map((hit) =>
    berths.flatMap((ships, index) =>
      ships.filter((ship) => ship.includes(hit)).map((ship) => ({ ship, index })),
    ),
  );

  function attempt(random: Random): Ship[] | null {
    const placed = new Map<number, Ship>();
    const taken: number[] = [];
    const isTaken = (square: number): boolean => taken.includes(square);
    for (const [place, hit] of hits.entries()) {
      if (isTaken(hit)) continue;
      const choices = through[place].filter(({ ship, index }) => !placed.has(index) && !ship.some(isTaken));
      if (!choices.length) return null;
      const { ship, index } = random.pick(choices);
      placed.set(index, ship);
      taken.push(...ship);
    }
    for (const [index, ships] of berths.entries()) {
      if (placed.has(index)) continue;
      const ship = random.pick(ships);
      if (ship.some(isTaken)) return null;
      placed.set(index, ship);
      taken.push(...ship);
    }
    return [...placed.values()];
  }

  return (random) => {
    let afloat = attempt(random);
    while (!afloat) afloat = attempt(random);
    return [...sunk, ...afloat];
  };
}

function resample(sea: Sea, random: Random): Sea {
  const imagine = imaginers.get(sea) ?? imaginerOf(sea);
  imaginers.set(sea, imagine);
  return { fleet: imagine(random), shots: sea.shots };
}

export function battleship(random: Random): Game<number> & { readonly state: Sea } {
  const hitsLeft = ({ shots }: Sea): number => SHIP_CELLS - shots.filter(({ isHit }) => isHit).length;
  return fromRules<Sea, number>({
    // Before any shot, every fleet fits.
    initial: resample({ fleet: LENGTHS.map((length) => BERTHS[length][0]), shots: [] }, random),
    players: 1,
    turn: () => 0,
    moves: ({ shots }) => SQUARES.filter((each) => !shots.some(({ square }) => square === each)),
    next: ({ fleet, shots }, square) => ({
      fleet,
      shots: [...shots, { square, isHit: fleet.some((ship) => ship.includes(square)) }],
    }),
    outcome: (sea) => (hitsLeft(sea) ? null : { winner: 0, scores: [-sea.shots.length] }),
    evaluate: (sea) => -sea.shots.length - SHOTS_A_HIT * hitsLeft(sea),
    informationKey: (sea) =>
      `${sea.shots.map(({ square, isHit }) => (isHit ? `${square}!` : square)).join()} ${sunkShips(sea).sort().join(" ")}`,
    resample,
  });
}
