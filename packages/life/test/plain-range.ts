// Seeded HROT rules in every neighborhood, each with its plain twin, which counts the neighbors of a cell one by one.
import type { Random } from "@games/grid";
import { randomSoup } from "./random-rules";
import type { Cells } from "./reference";

const { abs, hypot, max } = Math;

/** The weight of a place other than the middle, for a triangle that points down. */
const SHAPES: Record<string, (x: number, y: number, range: number) => boolean | number> = {
  M: () => true,
  N: (x, y, range) => abs(x) + abs(y) <= range,
  C: (x, y, range) => hypot(x, y) < range + 0.5,
  2: (x, y, range) => hypot(x, y) <= range + 1e-9,
  B: (x, y) => abs(x + y) % 2,
  D: (x, y) => 1 - (abs(x + y) % 2),
  "+": (x, y) => x * y === 0,
  X: (x, y) => x * x === y * y,
  "*": (x, y) => x * y * (x * x - y * y) === 0,
  "#": (x, y) => x * x === 1 || y * y === 1,
  H: (x, y, range) => (x * y >= 0 ? max(abs(x), abs(y)) : abs(x) + abs(y)) <= range,
  A: (x, y) => x * y * (x - y) === 0,
  3: (x, y) => (x * y === 0 ? x + y < 0 : x === y && x > 0),
  L: (x, y, range) => abs(x) + (y < 0 ? -y - 1 : y) <= 2 * range,
  G: (x, y, range) => (range + 1 - abs(x)) * (range + 1 - abs(y)),
};

export const SHAPE_NAMES = [...Object.keys(SHAPES), "@", "@L", "W", "WL", "WW", "WS"];

function randomNeighbors(random: Random, shape: string, range: number, states: number) {
  const across = shape === "L" ? 2 * range : range;
  const places: [x: number, y: number][] = [];
  for (let y = -range; y <= range; y++) for (let x = -across; x <= across; x++) places.push([x, y]);
  const hex = (value: number, digits = 1) => value.toString(16).padStart(digits, "0");
  const suffix = shape.endsWith("L") ? "L" : "";
  if (shape[0] === "W") {
    const [digits, sign] = shape === "WW" ? [2, 128] : [1, 8];
    const weights = places.map(() => random.int(sign) * (random.int(5) ? 1 : -1));
    const byState =
      shape === "WS" ? Array.from({ length: states }, (_, state) => state && random.int(16)) : null;
    const text = weights.map((weight) => hex(weight < 0 ? sign - weight : abs(weight), digits)).join("");
    return {
      places,
      weights,
      byState,
      text: `W${text}${byState ? `,${byState.map((each) => hex(each)).join("")}` : suffix}`,
    };
  }
  const weights = places.map(([x, y]) => {
    if (shape[0] === "@") return x || y ? random.int(2) : 0;
    return x || y || shape === "G" ? Number(SHAPES[shape](x, y, range)) : 0;
  });
  const bits = weights.toSpliced(weights.length >> 1, 1).join("");
  const text =
    shape[0] === "@" ? `@${bits.replace(/.{4}/g, (four) => hex(parseInt(four, 2)))}${suffix}` : shape;
  return { places, weights, byState: null, text };
}

export function randomHrot(random: Random, shape: string, maxRange: number, maxSide = 24) {
  const range = 1 + random.int(maxRange);
  const states = random.pick([2, 2, 3, 20]);
  const { places, weights, byState, text } = randomNeighbors(random, shape, range, states);
  const most = weights.reduce((sum, weight) => sum + max(weight, 0), 0) * max(...(byState ?? [1]));
  const randomList = (least: number) =>
    Array.from({ length: most < least ? 0 : random.pick([0, 1, 1, 1, 1, 4]) }, () => {
      const first = Math.min(least + random.int(1 + Math.floor(most * 0.5)), most);
      return [first, Math.min(first + random.int(1 + Math.floor(most * 0.3)), most)];
    });
  const hasB0 = states === 2 && shape[0] !== "W" && !random.int(4);
  const birth = [...randomList(1), ...(hasB0 ? [[0, 0]] : [])];
  const survival = [...randomList(0), ...(hasB0 && random.int(2) ? [[most, most]] : [])];
  const kind = random.pick(["", "", "T", "P"]);
  const [width, height] = [0, 1].map(() => (shape === "L" ? 4 : 2) * range + 2 * random.int(maxSide / 2));
  const spell = (list: number[][]) => list.map((interval) => interval.join("-")).join();
  const rule = `R${range},C${states},S${spell(survival)},B${spell(birth)},N${text}${kind && `:${kind}${width},${height}`}`;
  const soup = randomSoup(random, width, height, [0, 0, 0, 1, 1, 1, random.int(states)]);
  const has = (list: number[][], count: number) =>
    list.some(([first, last]) => count >= first && count <= last);
  const background = (generation: number) => Number(hasB0 && (has(survival, most) || generation % 2 === 1));

  /** As Golly shows them: inverted while the background is alive. */
  function step(cells: Cells, generation: number): Cells {
    const [left, top] = kind ? [-width / 2, -height / 2] : [0, 0];
    const margin = kind ? 0 : 2 * range * (generation + 1);
    const wrap = (value: number, start: number, side: number) =>
      kind === "T" ? ((value - start + side) % side) + start : value;
    const stateAt = (x: number, y: number) =>
      (cells.get(`${wrap(x, left, width)},${wrap(y, top, height)}`) ?? 0) ^ background(generation);
    const next: Cells = new Map();
    for (let y = top - margin; y < top + height + margin; y++) {
      for (let x = left - margin; x < left + width + margin; x++) {
        const flip = shape.endsWith("L") && (x - left + y - top) % 2 ? -1 : 1;
        let count = 0;
        places.forEach(([dx, dy], index) => {
          const seen = weights[index] && stateAt(x + dx, y + flip * dy);
          count += weights[index] * (byState ? byState[seen] : Number(seen === 1));
        });
        const state = stateAt(x, y);
        const result = state <= 1 && has(state ? survival : birth, count) ? 1 : state && (state + 1) % states;
        if (result ^ background(generation + 1)) next.set(`${x},${y}`, result ^ background(generation + 1));
      }
    }
    return next;
  }
  return { rule, soup, step };
}
