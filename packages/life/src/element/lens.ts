// Where a viewer looks, and how closely. Unlike a `Camera`, it moves by pixels and not by whole cells, has cells of any whole number
// of pixels, and knows hexagons. On Golly's hexagonal grid each row lies half a cell to the left of the one above.
import { ROW_PITCH } from "@games/grid/internal/painting";
import { bitLength, type Bounds } from "../space/bounds";
import type { Place } from "./engine/edges";
import type { View } from "./engine/world";

export type Pixel = readonly [x: number, y: number];

/** The center is kept in these parts of a cell. */
const FINE_BITS = 10n;
const FINE = 1024;
const MAX_ZOOM = 6;
/** No pattern is wider than 2^4096 cells. */
const MIN_ZOOM = -4096;
/** A fitted pattern takes at most this share of the screen. */
const FIT_SHARE = 0.9;

export class Lens {
  width = 1;
  height = 1;
  isHexagonal = false;
  /** A cell is about 2^zoom pixels wide. */
  #zoom = 0;
  #x = 0n;
  #y = 0n;

  /** A spot is a cell, or where cells are smaller than a pixel, the 2^shift by 2^shift that share one. */
  get shift(): bigint {
    return BigInt(Math.max(0, -Math.round(this.#zoom)));
  }

  /** The pixels across a spot. */
  get spotSize(): number {
    return Math.max(1, Math.round(2 ** this.#zoom));
  }

  /** The cell in the middle. */
  get center(): Place {
    return [this.#x >> FINE_BITS, this.#y >> FINE_BITS];
  }

  /** The spots that cover the screen. */
  get view(): View {
    const { shift } = this;
    const [across, down] = this.#spotsTo(this.width / 2, this.height / 2);
    const reachX = BigInt(Math.ceil(across) + 1);
    const reachY = BigInt(Math.ceil(down) + 1);
    const [x, y] = this.center;
    return {
      x: ((x >> shift) - reachX) << shift,
      y: ((y >> shift) - reachY) << shift,
      width: (2n * reachX + 1n) << shift,
      height: (2n * reachY + 1n) << shift,
      scale: 1n << shift,
    };
  }

  /** How many spots lie from the middle of the screen to the top left corner of a cell. Far off, it may be infinite. */
  spotsOf([x, y]: Place): Pixel {
    const along = (cell: bigint, center: bigint): number =>
      Number(((cell << FINE_BITS) - center) >> this.shift) / FINE;
    return [along(x, this.#x), along(y, this.#y)];
  }

  /** The matrix of a canvas that takes such spots to pixels. */
  get matrix(): [number, number, number, number, number, number] {
    const size = this.spotSize;
    const [shear, pitch] = this.isHexagonal ? [-size / 2, size * ROW_PITCH] : [0, size];
    return [size, 0, shear, pitch, this.width / 2, this.height / 2];
  }

  /** The cell at a pixel, which is counted from the screen's top left corner. Of a spot, it is the first. */
  cellAt(pixel: Pixel): Place {
    const [x, y] = this.#placeOf(pixel);
    const bits = FINE_BITS + this.shift;
    const cell: Place = [(x >> bits) << this.shift, (y >> bits) << this.shift];
    if (!this.isHexagonal || this.shift) return cell;
    // A hexagon is all that lies nearest to its center, which near a corner of the sheared square is a neighbor's.
    const [size, , shear, pitch, middleX, middleY] = this.matrix;
    const distanceTo = (other: Place): number => {
      const [across, down] = this.spotsOf(other).map((spots) => spots + 0.5);
      return Math.hypot(middleX + size * across + shear * down - pixel[0], middleY + pitch * down - pixel[1]);
    };
    const around = [-1n, 0n, 1n].flatMap((dx) =>
      [-1n, 0n, 1n].map((dy): Place => [cell[0] + dx, cell[1] + dy]),
    );
    return around.sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }

  /** Moves it, by pixels. */
  pan(dx: number, dy: number): void {
    const [x, y] = this.#placeOf([this.width / 2 + dx, this.height / 2 + dy]);
    this.#x = x;
    this.#y = y;
  }

  /** Moves it, by cells. */
  move(dx: number, dy: number): void {
    this.#x += BigInt(Math.round(dx * FINE));
    this.#y += BigInt(Math.round(dy * FINE));
  }

  /** Each step in doubles the size of cells. What is under the given pixel stays there. */
  zoomBy(steps: number, pixel: Pixel = [this.width / 2, this.height / 2]): void {
    const [x, y] = this.#placeOf(pixel);
    this.zoomTo(this.#zoom + steps);
    const [movedX, movedY] = this.#placeOf(pixel);
    this.#x += x - movedX;
    this.#y += y - movedY;
  }

  zoomTo(zoom: number): void {
    this.#zoom = Math.max(MIN_ZOOM, Math.min(zoom, MAX_ZOOM));
  }

  /** Shows all of `bounds`, with cells of at most `maxSize` pixels. */
  fit({ x, y, width, height }: Bounds, maxSize: number): void {
    this.#x = ((2n * x + width) << FINE_BITS) / 2n;
    this.#y = ((2n * y + height) << FINE_BITS) / 2n;
    const across = this.isHexagonal ? width + height / 2n : width;
    const fitting = Math.min(
      Math.log2(FIT_SHARE * this.width) - log2(across),
      Math.log2(FIT_SHARE * this.height) - log2(height),
    );
    this.zoomTo(fitting < 0 ? Math.floor(fitting) : Math.log2(Math.min(Math.floor(2 ** fitting), maxSize)));
  }

  #spotsTo(dx: number, dy: number): Pixel {
    const [size, , shear, pitch] = this.matrix;
    const down = dy / pitch;
    return [(dx - shear * down) / size, down];
  }

  /** In parts of a cell. */
  #placeOf([x, y]: Pixel): Place {
    const [across, down] = this.#spotsTo(x - this.width / 2, y - this.height / 2);
    const fine = (spots: number): bigint => BigInt(Math.round(spots * FINE)) << this.shift;
    return [this.#x + fine(across), this.#y + fine(down)];
  }
}

/** Also of what is too large for a number. */
function log2(value: bigint): number {
  const dropped = Math.max(0, bitLength(value) - 52);
  return Math.log2(Number(value >> BigInt(dropped))) + dropped;
}
