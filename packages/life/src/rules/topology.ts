/** A bounded grid, as in the suffix of Golly's rules. A size of 0 is infinite. */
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

const MAX_SIZE = 2_000_000_000;

/** Reads what follows the colon. Null if the grid is infinite both ways. */
export function parseTopology(suffix: string, refuse: (reason: string) => Error): Topology | null {
  const parts = /^([PTKCS])(\d+)(\*?)([+-]\d+)?(?:,(\d+)(\*?)([+-]\d+)?)?$/.exec(suffix.toUpperCase());
  if (!parts) throw refuse("a bounded grid is written like :T30,20, with P, T, K, C or S");
  const kind = parts[1] as Topology["kind"];
  const [width, height] = [Number(parts[2]), Number(parts[5] ?? parts[2])];
  const [twistsX, twistsY] = [Boolean(parts[3]), Boolean(parts[6])];
  let [shiftX, shiftY] = [Number(parts[4] ?? 0), Number(parts[7] ?? 0)];

  if (Math.max(width, height, Math.abs(shiftX), Math.abs(shiftY)) > MAX_SIZE)
    throw refuse(`a bounded grid is at most ${MAX_SIZE} cells a side`);
  if ((twistsX || twistsY) && kind !== "K") throw refuse("only a Klein bottle has a twist");
  if (twistsX && twistsY)
    throw refuse("a Klein bottle has one pair of twisted edges; with two it is a cross-surface, C");
  if ((!width || !height) && kind !== "P" && kind !== "T")
    throw refuse("only a plane or a torus can be infinite one way");
  if (kind === "S" && width !== height) throw refuse("a sphere must be square");
  if (shiftX || shiftY) {
    if (kind !== "T" && kind !== "K") throw refuse("only a torus or a Klein bottle can have a shift");
    if (!width || !height) throw refuse("an infinite grid cannot have a shift");
    if (kind === "K" && (twistsX ? shiftY : shiftX))
      throw refuse("a Klein bottle can only have a shift on its twisted edges");
    [shiftX, shiftY] = [shiftX % width, shiftY % height];
    if (shiftX && shiftY) throw refuse("only one pair of edges can have a shift");
    // As in Golly, a twisted edge shifts by one if its length is even, and otherwise not at all.
    if (kind === "K") [shiftX, shiftY] = [shiftX && 1 - (width % 2), shiftY && 1 - (height % 2)];
  }
  if (!width && !height) return null;
  return { kind, width, height, left: 0 - (width >> 1), top: 0 - (height >> 1), twistsX, shiftX, shiftY };
}

export function formatTopology({ kind, width, height, twistsX, shiftX, shiftY }: Topology): string {
  const side = (size: number, twisted: boolean, shift: number): string =>
    `${size}${kind === "K" && twisted ? "*" : ""}${shift > 0 ? "+" : ""}${shift || ""}`;
  return kind === "S"
    ? `:S${width}`
    : `:${kind}${side(width, twistsX, shiftX)},${side(height, !twistsX, shiftY)}`;
}
