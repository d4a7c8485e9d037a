// The host's side of the placement kernel. kernel/reach.ts has the method, and kernel/layout.ts the memory.
import { compileWasm } from "@games/grid/internal/wasm";
import { columnOf, NO_SPOT, orientationOf, rowOf, toSpot, type Spot } from "../../kernel/spot";
import * as layout from "../../kernel/layout";
import { PIECES, spawnPose, type Piece } from "../rules/pieces";
import type { Ruleset } from "../rules/ruleset";
import { lowBits, type Bitboard } from "./bitboard";
import { geometryOf, spotOfPose, type Geometry, type Shape } from "./geometry";
import { KERNEL } from "./kernel.generated";

interface Exports {
  setWell(width: number, ceiling: number, height: number): void;
  list(piece: number, start: Spot): number;
  perft(depth: number): number;
}

interface Instance {
  readonly kernel: Exports;
  readonly memory: WebAssembly.Memory;
  /** For each piece, the generator whose rules the memory holds. */
  readonly loaded: PlacementGenerator[];
}

const FIRST_PAGES = 2;
const compiled = /* @__PURE__ */ compileWasm(KERNEL);
/** All generators share one instance. */
let shared: Instance | undefined;

function instantiate(): Instance {
  const memory = new WebAssembly.Memory({ initial: FIRST_PAGES });
  const kernel = new WebAssembly.Instance(compiled(), { env: { memory } }).exports as unknown as Exports;
  return { kernel, memory, loaded: [] };
}

/** The instance, with this stack in its memory. */
function open({ width, ceiling, height, rows }: Bitboard): Instance {
  shared ??= instantiate();
  shared.kernel.setWell(width, ceiling, height);
  const Rows = width > layout.MAX_NARROW_WIDTH ? Int32Array : Int16Array;
  new Rows(shared.memory.buffer, layout.BOARDS).set(rows.subarray(0, height));
  return shared;
}

function recordOf(rules: Ruleset, piece: Piece, spawn: Spot): Int32Array {
  const { shapes, turns, leap } = geometryOf(rules.rotation[piece]);
  const record = new Int32Array(layout.PIECE / layout.WORD);
  const write = (offset: number, ...words: number[]): void => record.set(words, offset / layout.WORD);
  write(layout.SPAWN, spawn);
  write(layout.DROP_ON_SPAWN, Number(rules.dropOnSpawn));
  write(layout.MAX_OPEN_HEIGHT, maxOpenHeight(rules, piece));
  write(layout.LEAP, leap);
  shapes.forEach(({ cells, width, twin, masks }, orientation) => {
    const shape = layout.SHAPES + orientation * layout.SHAPE;
    write(shape, ...cells.flat());
    write(shape + layout.COLUMNS, lowBits(rules.width - width + 1));
    write(shape + layout.TWIN, twin);
    write(shape + layout.ROWS, masks.length);
    const arriving = turns.flat().filter(({ to }) => to === orientation);
    arriving.forEach(({ from, kicks }, index) => {
      const turn = shape + layout.TURNS + index * layout.TURN;
      write(turn + layout.TURN_FROM, from);
      write(turn + layout.KICK_COUNT, kicks.length);
      write(turn + layout.KICKS, ...kicks.flat());
    });
  });
  return record;
}

/** Finds the resting places of one piece under one ruleset. */
export class PlacementGenerator {
  readonly geometry: Geometry;
  /** The piece's rules as the kernels read them. */
  readonly record: Int32Array;
  readonly #index: number;
  readonly #spawn: Spot;
  readonly #dropOnSpawn: boolean;

  constructor(rules: Ruleset, piece: Piece) {
    this.geometry = geometryOf(rules.rotation[piece]);
    this.#index = PIECES.indexOf(piece);
    this.#spawn = spotOfPose(this.geometry, spawnPose(rules.rotation, piece, rules.width), rules.height);
    this.#dropOnSpawn = rules.dropOnSpawn;
    this.record = recordOf(rules, piece, this.#spawn);
  }

  /** The number of ways to place these pieces in order. There is at least one, and all are of one ruleset. */
  static perft(board: Bitboard, queue: readonly PlacementGenerator[]): number {
    const instance = open(board);
    const indexes = queue.map((generator) => generator.#load(instance));
    new Int32Array(instance.memory.buffer, layout.QUEUE).set(indexes);
    return instance.kernel.perft(queue.length);
  }

  shapeAt(spot: Spot): Shape {
    return this.geometry.shapes[orientationOf(spot)];
  }

  /** Where a new piece starts, or NO_SPOT if it is blocked. In a clutch it rises to the first place where it fits. */
  startOn(board: Bitboard, isClutch = false): Spot {
    const shape = this.shapeAt(0);
    const column = columnOf(this.#spawn);
    const row = rowOf(this.#spawn);
    if (board.fits(shape, column, row))
      return this.#dropOnSpawn && board.fits(shape, column, row - 1)
        ? toSpot(0, column, row - 1)
        : this.#spawn;
    for (let above = row + 1; isClutch && above < board.ceiling; above++)
      if (board.fits(shape, column, above)) return toSpot(0, column, above);
    return NO_SPOT;
  }

  /** The distinct resting places, each in the first orientation that has its cells. Without `start`, of a new piece. */
  list(board: Bitboard, start: Spot = NO_SPOT): Spot[] {
    // The kernel has a much shorter way for a piece that has not moved.
    const isAtSpawn = start === NO_SPOT || start === this.startOn(board);
    const instance = open(board);
    const count = instance.kernel.list(this.#load(instance), isAtSpawn ? NO_SPOT : start);
    return Array.from(new Int32Array(instance.memory.buffer, layout.SPOTS, count));
  }

  /** Puts the piece's record in the memory unless it is there, and returns its index. */
  #load({ memory, loaded }: Instance): number {
    const index = this.#index;
    if (loaded[index] !== this)
      new Int32Array(memory.buffer, layout.PIECES + index * layout.PIECE).set(this.record);
    loaded[index] = this;
    return index;
  }
}

/**
 * The highest stack above which the piece can get to every place, or -1. A piece that can take every orientation where it
 * spawns gets everywhere below, as long as no turn brings it near the stack.
 */
function maxOpenHeight({ rotation, width, height, buffer, dropOnSpawn }: Ruleset, piece: Piece): number {
  const { shapes, leap, turnsInPlace } = geometryOf(rotation[piece]);
  const pose = spawnPose(rotation, piece, width);
  const y = pose.y + (dropOnSpawn ? 1 : 0);
  const fitsAtSpawn = ({ left, bottom, masks, width: span }: Shape): boolean => {
    const topRow = y + bottom - masks.length + 1;
    return pose.x + left >= 0 && pose.x + left + span <= width && topRow >= -buffer;
  };
  if (!turnsInPlace || !shapes.every(fitsAtSpawn)) return -1;
  const lowestY = y + Math.max(...shapes.map(({ bottom }) => bottom));
  return height - lowestY - leap;
}

const generators = new WeakMap<Ruleset, Partial<Record<Piece, PlacementGenerator>>>();

export function generatorFor(rules: Ruleset, piece: Piece): PlacementGenerator {
  const known = generators.get(rules)?.[piece];
  if (known) return known;
  const generator = new PlacementGenerator(rules, piece);
  generators.set(rules, { ...generators.get(rules), [piece]: generator });
  return generator;
}
