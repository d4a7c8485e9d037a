// One text for all patterns that differ only in where they lie and how they are turned: the least of their texts as RLE.
import { GameError } from "@games/grid";
import { rleSymbol } from "../formats/state-letters";
import type { Pattern } from "../pattern/pattern";
import { tilingOf } from "../rules/model/rule";
import { compareSpots, type Spot } from "../space/spots";
import { evenCorner } from "../space/tilings";
import { isBetter } from "./apgcode";
import { oriented, symmetriesOf } from "./orientations";

const MAX_CELLS = 2n ** 20n;
const MAX_SIDE = 2n ** 50n;

export function canonicalOf(pattern: Pattern): string {
  const { rule, universe } = pattern;
  const box = pattern.bounds();
  if (!box) return "!";
  if (pattern.population() > MAX_CELLS || box.width + box.height > MAX_SIDE)
    throw new GameError("limit", "a canonical form has at most 2^20 cells, within a square of side 2^49");
  // Under B0, the same cells mean another pattern in an odd generation.
  const phase = universe.phase ? " Gen=1" : "";
  // On a bounded grid, a pattern that is moved or turned may have another future.
  if (rule.topology)
    return `#CXRLE Pos=${box.x},${box.y}${phase}\n${runsOf(pattern.spots(box), rule.states)}`;
  const spots = pattern.spots(evenCorner(box));
  const texts = symmetriesOf(rule).map((symmetry) =>
    runsOf(oriented(spots, symmetry, tilingOf(rule)), rule.states),
  );
  const best = texts.reduce((least, text) => (isBetter(text, least) ? text : least));
  return phase ? `#CXRLE${phase}\n${best}` : best;
}

export function runsOf(unsorted: readonly Spot[], states: number): string {
  const run = (count: number, symbol: string): string => (count > 1 ? count + symbol : symbol.repeat(count));
  const symbolOf = (state: number): string => rleSymbol(state, states);
  const spots = unsorted.toSorted(compareSpots);
  let text = "";
  let nextX = 0;
  let lastY = 0;
  for (let first = 0; first < spots.length;) {
    const [x, y, state] = spots[first];
    let length = 1;
    const goesOn = (spot?: Spot): boolean => spot?.[0] === x + length && spot[1] === y && spot[2] === state;
    while (goesOn(spots[first + length])) length++;
    text +=
      run(y - lastY, "$") + run(y === lastY ? x - nextX : x, symbolOf(0)) + run(length, symbolOf(state));
    nextX = x + length;
    lastY = y;
    first += length;
  }
  return `${text}!`;
}
