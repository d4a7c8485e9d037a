// Bounded grids, as the suffix of a rule gives them: `:T30,20`. Source: Help/bounded.html of Golly.
import type { Bounds } from "./bounds";

/** A size of 0 is infinite. */
export interface Topology {
  /** Plane, torus, Klein bottle, cross-surface or sphere. */
  readonly kind: "P" | "T" | "K" | "C" | "S";
  readonly width: number;
  readonly height: number;
  /** The top left cell. */
  readonly left: number;
  readonly top: number;
  /** Of a Klein bottle: the top and bottom edges are twisted, and not the sides. */
  readonly twistsX: boolean;
  /** Along the top and bottom edges, and along the sides. */
  readonly shiftX: number;
  readonly shiftY: number;
}

/** One of the two sizes with what follows it, as in `30*+1`. */
interface Side {
  readonly size: number;
  readonly isTwisted: boolean;
  readonly shift: number;
}

const MAX_SIZE = 2_000_000_000;
const SIDE = /^(\d+)(\*?)([+-]\d+)?$/;

/** Reads what follows the colon. Null if the grid is infinite both ways. */
export function parseTopology(suffix: string, refuse: (reason: string) => Error): Topology | null {
  const [, letter, first, second] = /^([PTKCS])([^,]*)(?:,(.*))?$/.exec(suffix.toUpperCase()) ?? [];
  const across = parseSide(first);
  const down = parseSide(second ?? String(across?.size));
  if (!across || !down) throw refuse("a bounded grid is written like :T30,20, with P, T, K, C or S");
  const kind = letter as Topology["kind"];
  const fault = faultOfSides(kind, across, down) ?? faultOfShifts(kind, across, down);
  if (fault) throw refuse(fault);
  if (!across.size && !down.size) return null;
  return {
    kind,
    width: across.size,
    height: down.size,
    left: 0 - Math.floor(across.size / 2),
    top: 0 - Math.floor(down.size / 2),
    twistsX: across.isTwisted,
    shiftX: shiftOf(kind, across),
    shiftY: shiftOf(kind, down),
  };
}

function parseSide(text = ""): Side | null {
  const [, size, twist, shift = 0] = SIDE.exec(text) ?? [];
  return size ? { size: Number(size), isTwisted: Boolean(twist), shift: Number(shift) } : null;
}

function faultOfSides(kind: Topology["kind"], across: Side, down: Side): string | null {
  if (Math.max(across.size, down.size, Math.abs(across.shift), Math.abs(down.shift)) > MAX_SIZE)
    return `a bounded grid is at most ${MAX_SIZE} cells a side`;
  if ((across.isTwisted || down.isTwisted) && kind !== "K") return "only a Klein bottle has a twist";
  if (across.isTwisted && down.isTwisted)
    return "a Klein bottle has one pair of twisted edges; with two it is a cross-surface, C";
  if ((!across.size || !down.size) && kind !== "P" && kind !== "T")
    return "only a plane or a torus can be infinite one way";
  if (kind === "S" && across.size !== down.size) return "a sphere must be square";
  return null;
}

function faultOfShifts(kind: Topology["kind"], across: Side, down: Side): string | null {
  if (!across.shift && !down.shift) return null;
  if (kind !== "T" && kind !== "K") return "only a torus or a Klein bottle can have a shift";
  if (!across.size || !down.size) return "an infinite grid cannot have a shift";
  const untwisted = across.isTwisted ? down : across;
  if (kind === "K" && untwisted.shift) return "a Klein bottle can only have a shift on its twisted edges";
  if (shiftOf("T", across) && shiftOf("T", down)) return "only one pair of edges can have a shift";
  return null;
}

function shiftOf(kind: Topology["kind"], { size, shift }: Side): number {
  if (!shift || shift % size === 0) return 0;
  // As in Golly, a twisted edge shifts by one if its length is even, and otherwise not at all.
  return kind === "K" ? 1 - (size % 2) : shift % size;
}

export function formatTopology({ kind, width, height, twistsX, shiftX, shiftY }: Topology): string {
  if (kind === "S") return `:S${width}`;
  const across = { size: width, isTwisted: kind === "K" && twistsX, shift: shiftX };
  const down = { size: height, isTwisted: kind === "K" && !twistsX, shift: shiftY };
  return `:${kind}${formatSide(across)},${formatSide(down)}`;
}

function formatSide({ size, isTwisted, shift }: Side): string {
  const twist = isTwisted ? "*" : "";
  const sign = shift > 0 ? "+" : "";
  return `${size}${twist}${sign}${shift || ""}`;
}

export function isInside({ left, top, width, height }: Topology, area: Bounds): boolean {
  const fitsAcross = !width || (area.x >= left && area.x + area.width <= left + width);
  const fitsDown = !height || (area.y >= top && area.y + area.height <= top + height);
  return fitsAcross && fitsDown;
}

/** The outermost columns and rows of a grid. Both ends of a direction are null if it is infinite. */
export interface Edges {
  readonly left: bigint | null;
  readonly right: bigint | null;
  readonly top: bigint | null;
  readonly bottom: bigint | null;
}

export function edgesOf(topology: Topology | null): Edges {
  const { left = 0, top = 0, width = 0, height = 0 } = topology ?? {};
  return {
    left: width ? BigInt(left) : null,
    right: width ? BigInt(left + width - 1) : null,
    top: height ? BigInt(top) : null,
    bottom: height ? BigInt(top + height - 1) : null,
  };
}
