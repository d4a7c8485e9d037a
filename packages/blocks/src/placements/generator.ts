// Finds where a piece can rest, for all columns of a row at once.
//
// `free` and `reached` hold a mask of columns for each row and orientation, at (row + PADDING) * 4 + orientation. A piece
// is first let slide and fall, which on most stacks reaches every free place. Only what is then left over is asked
// whether some turn ends there. Where the stack is well below the spawn, all places above it are known to be reached,
// and the work begins at its top.
import { spawnPose, type Piece } from "../falling/pieces";
import { MAX_OFFSET } from "../falling/resolve-rules";
import type { Ruleset } from "../falling/ruleset";
import { countBits, lowBits, type Bitboard } from "./bitboard";
import {
  columnOf,
  geometryOf,
  orientationOf,
  rowOf,
  spotOfPose,
  toSpot,
  type Geometry,
  type Shape,
  type Spot,
  type Turn,
} from "./geometry";

/** A turn moves a place by at most three offsets, and a row looks two turns away. */
const PADDING = 6 * MAX_OFFSET;

export class Generator {
  readonly geometry: Geometry;
  readonly #spawn: Spot;
  readonly #dropOnSpawn: boolean;
  /** The highest stack above which the piece moves as in an empty well. */
  readonly #maxOpenHeight: number;
  /** The orientations that have no earlier twin. */
  readonly #distinct: Int32Array;
  /** For each orientation, the x and y of its four cells. */
  readonly #cells: Int32Array;
  /** For each orientation, the columns between the walls. */
  readonly #columns: Int32Array;
  readonly #turnsInto: Turn[][];
  readonly #free: Int32Array;
  readonly #reached: Int32Array;
  /** The highest row in which the piece may rest. */
  #top = 0;

  constructor({ rotation, width, height, buffer, dropOnSpawn }: Ruleset, piece: Piece) {
    const geometry = (this.geometry = geometryOf(rotation[piece]));
    const { shapes, turns, leap, turnsInPlace } = geometry;
    const pose = spawnPose(rotation, piece, width);
    this.#spawn = spotOfPose(geometry, pose, height);
    this.#dropOnSpawn = dropOnSpawn;
    const y = pose.y + (dropOnSpawn ? 1 : 0);
    const turnsAtSpawn =
      turnsInPlace &&
      shapes.every(
        (shape) =>
          pose.x + shape.left >= 0 &&
          pose.x + shape.left + shape.width <= width &&
          y + shape.bottom - shape.masks.length >= -buffer - 1,
      );
    this.#maxOpenHeight = turnsAtSpawn
      ? height - y - Math.max(...shapes.map(({ bottom }) => bottom)) - leap
      : -1;
    this.#distinct = Int32Array.from(new Set(shapes.map(({ twin }) => twin)));
    this.#cells = Int32Array.from(shapes.flatMap(({ cells }) => cells.flat()));
    this.#columns = Int32Array.from(shapes, (shape) => lowBits(width - shape.width + 1));
    this.#turnsInto = shapes.map((_, orientation) => turns.filter(({ to }) => to === orientation));
    this.#free = new Int32Array(4 * (height + buffer + 2 * PADDING));
    this.#reached = new Int32Array(this.#free.length);
  }

  shapeAt(spot: Spot): Shape {
    return this.geometry.shapes[orientationOf(spot)];
  }

  /** Where a new piece starts, or -1 if it is blocked. */
  startOn(board: Bitboard): Spot {
    const [shape, column, row] = [this.shapeAt(0), columnOf(this.#spawn), rowOf(this.#spawn)];
    if (!board.fits(shape, column, row)) return -1;
    return this.#dropOnSpawn && board.fits(shape, column, row - 1) ? toSpot(0, column, row - 1) : this.#spawn;
  }

  /** The number of distinct resting places of a new piece. */
  count(board: Bitboard): number {
    this.#search(board, undefined);
    const free = this.#free;
    const reached = this.#reached;
    const end = (this.#top + PADDING + 1) * 4;
    let count = 0;
    for (let index = 0; index < this.#distinct.length; index++) {
      for (let at = PADDING * 4 + this.#distinct[index]; at < end; at += 4) {
        const resting = reached[at] & ~free[at - 4];
        if (resting !== 0) count += countBits(resting);
      }
    }
    return count;
  }

  /** The distinct resting places, each in the first orientation that has its cells. */
  list(board: Bitboard, start?: Spot): Spot[] {
    this.#search(board, start);
    const spots: Spot[] = [];
    for (const orientation of this.#distinct) {
      for (let row = 0; row <= this.#top; row++) {
        const at = (row + PADDING) * 4 + orientation;
        for (let resting = this.#reached[at] & ~this.#free[at - 4]; resting !== 0; resting &= resting - 1)
          spots.push(toSpot(orientation, 31 - Math.clz32(resting & -resting), row));
      }
    }
    return spots;
  }

  #search(board: Bitboard, start: Spot | undefined): void {
    const top = (this.#top = board.height);
    if (start === undefined && top <= this.#maxOpenHeight) {
      let missed = 0;
      for (let index = 0; index < this.#distinct.length; index++)
        missed |= this.#dropIn(board, this.#distinct[index]);
      if (missed === 0) return;
      this.#fillTwinsAndSky(top);
      this.#followTurns(top - 1);
    } else {
      this.#startAt(board, start ?? this.startOn(board));
      this.#followTurns(board.ceiling - 1);
    }
    this.#mergeTwins();
  }

  /** Slides and drops the piece from above the stack. Returns nonzero if a free place was not reached. */
  #dropIn({ rows, height }: Bitboard, orientation: number): number {
    const free = this.#free;
    const reached = this.#reached;
    const cells = this.#cells;
    const first = orientation * 8;
    const x0 = cells[first],
      y0 = cells[first + 1],
      x1 = cells[first + 2],
      y1 = cells[first + 3];
    const x2 = cells[first + 4],
      y2 = cells[first + 5],
      x3 = cells[first + 6],
      y3 = cells[first + 7];
    const columns = this.#columns[orientation];
    let at = (height + PADDING) * 4 + orientation;
    let here = (free[at] = reached[at] = columns);
    let missed = 0;
    for (let row = height - 1; row >= 0; row--) {
      const open =
        columns &
        ~(
          (rows[row + y0] >>> x0) |
          (rows[row + y1] >>> x1) |
          (rows[row + y2] >>> x2) |
          (rows[row + y3] >>> x3)
        );
      here &= open;
      if (here !== open) {
        here = slide(here, open);
        missed |= here ^ open;
      }
      at -= 4;
      free[at] = open;
      reached[at] = here;
    }
    return missed;
  }

  #fillTwinsAndSky(top: number): void {
    const free = this.#free;
    const reached = this.#reached;
    const { shapes, leap } = this.geometry;
    const sky = (top + PADDING) * 4;
    for (let orientation = 0; orientation < 4; orientation++) {
      const offset = shapes[orientation].twin - orientation;
      for (let at = PADDING * 4 + orientation; offset !== 0 && at < sky; at += 4) {
        free[at] = free[at + offset];
        reached[at] = reached[at + offset];
      }
      const columns = this.#columns[orientation];
      for (let at = sky + orientation; at < sky + 8 * leap; at += 4) free[at] = reached[at] = columns;
    }
  }

  #startAt(board: Bitboard, start: Spot): void {
    this.#free.fill(0);
    this.#reached.fill(0);
    if (start < 0 || !board.fits(this.shapeAt(start), columnOf(start), rowOf(start))) return;
    this.geometry.shapes.forEach(({ cells, masks }, orientation) => {
      for (let row = 0; row + masks.length <= board.ceiling; row++) {
        let open = this.#columns[orientation];
        if (row < board.height) for (const [x, y] of cells) open &= ~(board.rows[row + y] >>> x);
        this.#free[(row + PADDING) * 4 + orientation] = open;
      }
    });
    this.#spread((rowOf(start) + PADDING) * 4 + orientationOf(start), 1 << columnOf(start));
  }

  /** Marks new places as reached, with all that sliding and falling lead to. */
  #spread(at: number, places: number): void {
    const free = this.#free;
    const reached = this.#reached;
    for (; places !== 0; at -= 4) {
      const slid = slide(places, free[at]);
      reached[at] |= slid;
      places = slid & free[at - 4] & ~reached[at - 4];
    }
  }

  #followTurns(highestRow: number): void {
    const free = this.#free;
    const reached = this.#reached;
    for (let grew = true; grew;) {
      grew = false;
      for (let at = (highestRow + PADDING) * 4 + 3; at >= PADDING * 4; at--) {
        const wanted = free[at] & ~reached[at];
        if (wanted === 0) continue;
        const turns = this.#turnsInto[at & 3];
        const arrivals = this.#arrivals(turns[0], at, wanted) | this.#arrivals(turns[1], at, wanted);
        if (arrivals === 0) continue;
        this.#spread(at, arrivals);
        grew = true;
      }
    }
  }

  /** Those of the wanted places where a turn from a reached place ends. */
  #arrivals({ from, to, kicks }: Turn, at: number, wanted: number): number {
    const free = this.#free;
    let arrivals = 0;
    for (let kick = 0; kick < kicks.length; kick += 2) {
      const sourceRow = at - to - 4 * kicks[kick + 1];
      let sources = shifted(wanted, -kicks[kick]) & this.#reached[sourceRow + from];
      // A place takes this kick only if none before it fits.
      for (let earlier = 0; earlier < kick && sources !== 0; earlier += 2)
        sources &= ~shifted(free[sourceRow + 4 * kicks[earlier + 1] + to], -kicks[earlier]);
      arrivals |= shifted(sources, kicks[kick]);
    }
    return arrivals;
  }

  #mergeTwins(): void {
    const reached = this.#reached;
    const end = (this.#top + PADDING + 1) * 4;
    for (let orientation = 1; orientation < 4; orientation++) {
      const offset = this.geometry.shapes[orientation].twin - orientation;
      for (let at = PADDING * 4 + orientation; offset !== 0 && at < end; at += 4)
        reached[at + offset] |= reached[at];
    }
  }
}

function shifted(mask: number, columns: number): number {
  return columns >= 0 ? mask << columns : (mask >>> -columns) | 0;
}

/** All of `open` that is joined sideways to `places`. */
function slide(places: number, open: number): number {
  for (;;) {
    const wider = (places | (places << 1) | (places >>> 1)) & open;
    if (wider === places) return places;
    places = wider;
  }
}

const generators = new WeakMap<Ruleset, Partial<Record<Piece, Generator>>>();

export function generatorFor(rules: Ruleset, piece: Piece): Generator {
  let byPiece = generators.get(rules);
  if (!byPiece) generators.set(rules, (byPiece = {}));
  return (byPiece[piece] ??= new Generator(rules, piece));
}
