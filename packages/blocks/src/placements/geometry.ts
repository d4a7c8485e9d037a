// A rotation system in the terms of bitboards: a piece's place is the column of its leftmost cell and the row of its
// lowest, with rows counted from the floor up.
import type { Point } from "@games/grid";
import { toSpot, type Spot } from "../../kernel/spot";
import type { PieceRules, Pose } from "../rules/pieces";
import { ORIENTATIONS, TURN_INPUTS, turnOf, type Turn } from "../rules/turning";

export interface Shape {
  /** Right and up from the piece's place. */
  readonly cells: readonly Point[];
  /** One mask a row, from the lowest; bit x is column x. */
  readonly masks: readonly number[];
  readonly width: number;
  /** The first orientation that has the same cells. */
  readonly twin: number;
  /** The ruleset's offsets of the leftmost and the lowest cell. */
  readonly left: number;
  readonly bottom: number;
}

export interface Geometry {
  readonly shapes: readonly Shape[];
  /** By the orientation that they begin in. A kick here is the change of the piece's column and row. */
  readonly turns: readonly (readonly Turn[])[];
  /** The most rows by which a turn moves the piece's place. */
  readonly leap: number;
  /** Every turn first tries to stay where it is. */
  readonly turnsInPlace: boolean;
}

export function spotOfPose({ shapes }: Geometry, { orientation, x, y }: Pose, height: number): Spot {
  const { left, bottom } = shapes[orientation];
  return toSpot(orientation, x + left, height - 1 - y - bottom);
}

const cache = new WeakMap<PieceRules, Geometry>();

export function geometryOf(piece: PieceRules): Geometry {
  const geometry = cache.get(piece) ?? measure(piece);
  cache.set(piece, geometry);
  return geometry;
}

function measure(piece: PieceRules): Geometry {
  const outlines = piece.shapes.map(outlineOf);
  const shapes = outlines.map((outline) => ({
    ...outline,
    twin: outlines.findIndex(({ masks }) => String(masks) === String(outline.masks)),
  }));
  const inputs = TURN_INPUTS.filter((input) => piece[input]);
  const given = ORIENTATIONS.map((from) => inputs.map((input) => turnOf(piece, input, from)));
  const turns = given.map((ofOne) => ofOne.map((turn) => inPlaces(turn, shapes)));
  const rowChanges = turns.flat().flatMap(({ kicks }) => kicks.map(([, rows]) => Math.abs(rows)));
  return {
    shapes,
    turns,
    leap: Math.max(1, ...rowChanges),
    turnsInPlace: given.flat().every(({ kicks: [first] }) => first?.[0] === 0 && first[1] === 0),
  };
}

function outlineOf(offsets: readonly Point[]): Omit<Shape, "twin"> {
  const left = Math.min(...offsets.map(([x]) => x));
  const bottom = Math.max(...offsets.map(([, y]) => y));
  const cells = offsets.map(([x, y]): Point => [x - left, bottom - y]);
  const masks = new Array<number>(1 + Math.max(...cells.map(([, y]) => y))).fill(0);
  for (const [x, y] of cells) masks[y] |= 1 << x;
  return { cells, masks, width: 1 + Math.max(...cells.map(([x]) => x)), left, bottom };
}

/** A ruleset's kick moves the piece's origin, with y down. This adds how the shape's bottom left corner changes, with y up. */
function inPlaces(turn: Turn, shapes: readonly Shape[]): Turn {
  const before = shapes[turn.from];
  const after = shapes[turn.to];
  const kicks = turn.kicks.map(([x, y]): Point => [
    x + after.left - before.left,
    before.bottom - after.bottom - y,
  ]);
  return { ...turn, kicks };
}
