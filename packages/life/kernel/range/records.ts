// The records that the kernel keeps in its memory. Coordinates have a floating point, so that no ship outruns them.
import { VECTOR_BYTES } from "../scratch";

/** Right and bottom lie just outside. */
/* @unmanaged */ export class Box {
  left: f64;
  top: f64;
  right: f64;
  bottom: f64;

  /* @inline */ get isEmpty(): bool {
    return this.left >= this.right || this.top >= this.bottom;
  }

  /* @inline */ get width(): u32 {
    return u32(this.right - this.left);
  }

  /* @inline */ get height(): u32 {
    return u32(this.bottom - this.top);
  }

  /* @inline */ set(left: f64, top: f64, right: f64, bottom: f64): void {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  /* @inline */ clear(): void {
    this.set(Infinity, Infinity, -Infinity, -Infinity);
  }

  /** Grows to hold these edges too. */
  /* @inline */ hold(left: f64, top: f64, right: f64, bottom: f64): void {
    this.set(
      lesser(this.left, left),
      lesser(this.top, top),
      greater(this.right, right),
      greater(this.bottom, bottom),
    );
  }

  /** Shrinks to lie within these edges. */
  /* @inline */ cut(left: f64, top: f64, right: f64, bottom: f64): void {
    this.set(
      greater(this.left, left),
      greater(this.top, top),
      lesser(this.right, right),
      lesser(this.bottom, bottom),
    );
  }
}

/** A rectangle of cells. Its edges are those of its cells that are not empty. */
/* @unmanaged */ export class Patch extends Box {
  /** Of the top left cell, counted from the start of the generation. */
  cells: u32;
  stride: u32;

  /* @inline */ copy(other: Patch): void {
    this.set(other.left, other.top, other.right, other.bottom);
    this.cells = other.cells;
    this.stride = other.stride;
  }
}

/** A patch that a job can see. On a torus it may be seen across a seam, and is then moved. */
/* @unmanaged */ export class Source {
  dx: f64;
  dy: f64;
  patch: Patch;
  next: usize;
}

/** The work on one square of the plane. Its own edges hold the cells that it can see. */
/* @unmanaged */ export class Job extends Box {
  /** The top left corner of its square. */
  x: f64;
  y: f64;
  /** The first of its sources, the next job with the same hash, and the next job of all. Each is 0 at the end. */
  sources: usize;
  nextInBucket: usize;
  next: usize;
  /** Where its cells go, counted from the end of the next generation's patches, and how many of them are not empty. */
  cells: u32;
  population: u32;
  /** Its window, in cells. */
  size: u32;
}

/** WebAssembly's own `min` and `max` look out for NaN, and take several times as long. */
/* @inline */ export function lesser(a: f64, b: f64): f64 {
  return a < b ? a : b;
}

/* @inline */ export function greater(a: f64, b: f64): f64 {
  return a > b ? a : b;
}

/* @inline */ export function inWholeVectors(bytes: u32): u32 {
  return (bytes + VECTOR_BYTES - 1) & ~(VECTOR_BYTES - 1);
}

/** All ones in the first so many of 16 bytes. */
/* @inline */ export function firstBytes(count: u32): v128 {
  const numbers = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return i8x16.gt_s(i8x16.splat(i8(min(count, VECTOR_BYTES))), numbers);
}
