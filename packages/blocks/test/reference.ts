// A plain breadth-first search over single steps: the twin of the bit-parallel generator, and the benchmark's baseline.
import type { Piece, Ruleset } from "../src";

type Cell = [number, number];

export interface PlainPlacement {
  cells: Cell[];
  spin: string;
  /** The fewest inputs, the lock included. */
  length: number;
}

/** `rows` are the visible rows from the top. */
export function plainPlacements(rows: readonly (readonly number[])[], piece: Piece, rules: Ruleset) {
  const { spawn, shapes, clockwise, counterclockwise, halfTurn } = rules.rotation[piece];
  const width = rows[0].length;
  const height = rows.length;
  const solid = (x: number, y: number) =>
    x < 0 || x >= width || y >= height || y < -rules.buffer || (y >= 0 && rows[y][x] > 0);
  function fits(o: number, x: number, y: number) {
    for (const cell of shapes[o]) if (solid(x + cell[0], y + cell[1])) return false;
    return true;
  }
  const found = new Map<string, PlainPlacement>();
  const seen = new Set<number>();
  const landed = new Set<number>();
  const idOf = (o: number, x: number, y: number) => ((y + 200) * 64 + x + 8) * 4 + o;
  const queue: { o: number; x: number; y: number; length: number }[] = [];
  const rank = (spin: string) => ["none", "mini", "full"].indexOf(spin);

  function spinAt(o: number, x: number, y: number, kick: number) {
    if (kick < 0) return "none";
    const stuck = !fits(o, x - 1, y) && !fits(o, x + 1, y) && !fits(o, x, y - 1) && !fits(o, x, y + 1);
    const otherwise = rules.immobileSpins && stuck ? "mini" : "none";
    if (piece !== "T" || !rules.spins) return otherwise;
    const corners = [solid(x, y), solid(x + 2, y), solid(x + 2, y + 2), solid(x, y + 2)];
    if (corners.filter(Boolean).length < 3) return otherwise;
    return (corners[o] && corners[(o + 1) % 4]) || kick === 4 ? "full" : "mini";
  }

  function visit(o: number, x: number, y: number, length: number, kick = -1) {
    if (!fits(o, x, y)) return false;
    const id = idOf(o, x, y);
    if (seen.has(id) && (kick < 0 || (piece !== "T" && !rules.immobileSpins))) return true;
    if (!seen.has(id)) queue.push({ o, x, y, length });
    seen.add(id);
    let floor = y;
    while (fits(o, x, floor + 1)) floor++;
    if (floor > y && !rules.hardDrop) return true;
    const spin = floor === y ? spinAt(o, x, y, kick) : "none";
    if (spin === "none" && landed.has(idOf(o, x, floor))) return true;
    landed.add(idOf(o, x, floor));
    const cells = shapes[o]
      .map(([dx, dy]): Cell => [x + dx, floor + dy])
      .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    const known = found.get(String(cells));
    if (!known || rank(spin) > rank(known.spin))
      found.set(String(cells), { cells, spin, length: length + 1 });
    return true;
  }

  const x = spawn[0] + Math.ceil((width - 10) / 2);
  const y = spawn[1];
  if (fits(0, x, y)) visit(0, x, rules.dropOnSpawn && fits(0, x, y + 1) ? y + 1 : y, 0);
  for (const { o, x, y, length } of queue) {
    visit(o, x - 1, y, length + 1);
    visit(o, x + 1, y, length + 1);
    visit(o, x, y + 1, length + 1);
    clockwise[o].some(([dx, dy], kick) => visit((o + 1) % 4, x + dx, y + dy, length + 1, kick));
    counterclockwise[o].some(([dx, dy], kick) => visit((o + 3) % 4, x + dx, y + dy, length + 1, kick));
    // No kick of a half turn makes a spin full.
    halfTurn?.[o].some(([dx, dy]) => visit((o + 2) % 4, x + dx, y + dy, length + 1, 0));
  }
  return [...found.values()];
}

export function plainPerft(rows: readonly (readonly number[])[], queue: string, rules: Ruleset): number {
  const moves = plainPlacements(rows, queue[0] as Piece, rules);
  if (queue.length === 1) return moves.length;
  return moves.reduce((sum, { cells }) => {
    const placed = rows.map((row) => [...row]);
    for (const [x, y] of cells) placed[y][x] = 1;
    const kept = placed.filter((row) => !row.every(Boolean));
    const fresh = placed.slice(kept.length).map((row) => row.map(() => 0));
    return sum + plainPerft([...fresh, ...kept], queue.slice(1), rules);
  }, 0);
}
