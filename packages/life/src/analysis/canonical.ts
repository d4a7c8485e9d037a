// One text for all patterns that differ only in where they lie and how they are turned: the least of their texts as RLE.
import { GameError } from "@games/grid";
import { rleSymbol } from "../formats/state-letters";
import type { Pattern } from "../pattern/pattern";
import { tilingOf, type Rule } from "../rules/model/rule";
import type { Spot } from "../space/spots";
import { evenCorner, isShiftOf, type Orientation } from "../space/tilings";
import { isBetter } from "./apgcode";
import { symmetriesOf } from "./orientations";

const MAX_CELLS = 2n ** 20n;
const MAX_SIDE = 2n ** 50n;
const AS_IT_LIES: Orientation = (x, y) => [x, y];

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
    return `#CXRLE Pos=${box.x},${box.y}${phase}\n${runsOf(pattern.spots(box), AS_IT_LIES, rule)}`;
  const spots = pattern.spots(evenCorner(box));
  const texts = symmetriesOf(rule).map((symmetry) => runsOf(spots, symmetry, rule));
  const best = texts.reduce((least, text) => (isBetter(text, least) ? text : least));
  return phase ? `#CXRLE${phase}\n${best}` : best;
}

/**
 * The cells in an orientation as RLE, which begins at the top left of their bounds. On an unbounded grid of triangles, it begins one
 * cell further left if that keeps each triangle pointing the same way. The coordinates are kept in flat arrays, since an object for
 * each cell would take most of the time.
 */
export function runsOf(spots: readonly Spot[], orientation: Orientation, rule: Rule): string {
  if (!spots.length) return "!";
  const xs: number[] = [];
  const ys: number[] = [];
  for (const spot of spots) {
    const image = orientation(spot[0], spot[1]);
    xs.push(image[0]);
    ys.push(image[1]);
  }
  const order = xs.map((_, index) => index).sort((a, b) => ys[a] - ys[b] || xs[a] - xs[b]);
  const top = ys[order[0]];
  const leftmost = xs.reduce((least, x) => Math.min(least, x), Infinity);
  const left = rule.topology || isShiftOf(tilingOf(rule), leftmost, top) ? leftmost : leftmost - 1;

  const dead = rleSymbol(0, rule.states);
  const rows: string[] = [];
  let runs: string[] = [];
  let nextX = left;
  let lastY = top;
  for (let first = 0; first < order.length;) {
    const x = xs[order[first]];
    const y = ys[order[first]];
    const state = spots[order[first]][2];
    let end = first + 1;
    while (
      end < order.length &&
      ys[order[end]] === y &&
      xs[order[end]] === x + end - first &&
      spots[order[end]][2] === state
    )
      end++;
    if (y !== lastY) {
      rows.push(runs.join(""), runOf(y - lastY, "$"));
      runs = [];
      nextX = left;
    }
    runs.push(runOf(x - nextX, dead), runOf(end - first, rleSymbol(state, rule.states)));
    nextX = x + end - first;
    lastY = y;
    first = end;
  }
  return `${rows.join("")}${runs.join("")}!`;
}

function runOf(count: number, symbol: string): string {
  if (count > 1) return count + symbol;
  return count ? symbol : "";
}
