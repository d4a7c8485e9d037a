// The Super Rotation System (SRS) of the guideline games, SRS+ of TETR.IO, and the rotation of the NES, which has no kicks.
// y runs down, so the kicks have the opposite sign of y to most published tables.
import type { Point } from "@games/grid";
import type { PieceRules, Rotation } from "./pieces";

const points = (text: string): Point[] =>
  text.split(" ").map((pair) => pair.split(",").map(Number) as [number, number]);

const NO_KICKS = [0, 1, 2, 3].map(() => points("0,0"));

function fourTurns(first: Point[], turn: (cell: Point) => Point): Point[][] {
  const shapes = [first];
  while (shapes.length < 4) shapes.push(shapes[shapes.length - 1].map(turn));
  return shapes;
}

/** Turns inside a square box. A turn back tries the same kicks as the turn that it undoes, negated. */
function boxed(box: number, cells: string, clockwise: Point[][]): PieceRules {
  return {
    spawn: [box === 2 ? 4 : 3, -2],
    shapes: fourTurns(points(cells), ([x, y]) => [box - 1 - y, x]),
    clockwise,
    counterclockwise: [3, 0, 1, 2].map((from) => clockwise[from].map(([x, y]) => [0 - x, 0 - y])),
  };
}

export function superRotation(): Rotation {
  const kicks = [
    "0,0 -1,0 -1,-1 0,2 -1,2",
    "0,0 1,0 1,1 0,-2 1,-2",
    "0,0 1,0 1,-1 0,2 1,2",
    "0,0 -1,0 -1,1 0,-2 -1,-2",
  ].map(points);
  const longKicks = [
    "0,0 -2,0 1,0 -2,1 1,-2",
    "0,0 -1,0 2,0 -1,-2 2,1",
    "0,0 2,0 -1,0 2,-1 -1,2",
    "0,0 1,0 -2,0 1,2 -2,-1",
  ].map(points);
  return {
    I: boxed(4, "0,1 1,1 2,1 3,1", longKicks),
    O: boxed(2, "0,0 1,0 0,1 1,1", NO_KICKS),
    T: boxed(3, "1,0 0,1 1,1 2,1", kicks),
    S: boxed(3, "1,0 2,0 0,1 1,1", kicks),
    Z: boxed(3, "0,0 1,0 1,1 2,1", kicks),
    J: boxed(3, "0,0 0,1 1,1 2,1", kicks),
    L: boxed(3, "2,0 0,1 1,1 2,1", kicks),
  };
}

/** SRS+: the I kicks alike to the left and to the right, and every piece can make a half turn. */
export function leagueRotation(): Rotation {
  const { I, O, T, S, Z, J, L } = superRotation();
  const halfTurn = [
    "0,0 0,-1 1,-1 -1,-1 1,0 -1,0",
    "0,0 1,0 1,-2 1,-1 0,-2 0,-1",
    "0,0 0,1 -1,1 1,1 -1,0 1,0",
    "0,0 -1,0 -1,-2 -1,-1 0,-2 0,-1",
  ].map(points);
  const longKicks = {
    clockwise: [
      "0,0 1,0 -2,0 -2,1 1,-2",
      "0,0 -1,0 2,0 -1,-2 2,1",
      "0,0 2,0 -1,0 2,-1 -1,2",
      "0,0 1,0 -2,0 1,2 -2,-1",
    ].map(points),
    counterclockwise: [
      "0,0 -1,0 2,0 2,1 -1,-2",
      "0,0 -1,0 2,0 -1,2 2,-1",
      "0,0 -2,0 1,0 -2,-1 1,2",
      "0,0 1,0 -2,0 1,-2 -2,1",
    ].map(points),
    halfTurn: ["0,0 0,-1", "0,0 1,0", "0,0 0,1", "0,0 -1,0"].map(points),
  };
  const oneRowHigher = (piece: PieceRules, kicks: Partial<PieceRules> = { halfTurn }): PieceRules => ({
    ...piece,
    ...kicks,
    spawn: [piece.spawn[0], piece.spawn[1] - 1],
  });
  return {
    I: oneRowHigher(I, longKicks),
    O: oneRowHigher(O, { halfTurn: NO_KICKS }),
    T: oneRowHigher(T),
    S: oneRowHigher(S),
    Z: oneRowHigher(Z),
    J: oneRowHigher(J),
    L: oneRowHigher(L),
  };
}

export function classicRotation(): Rotation {
  const piece = (shapes: Point[][]): PieceRules => ({
    spawn: [5, 0],
    shapes,
    clockwise: NO_KICKS,
    counterclockwise: NO_KICKS,
  });
  const turning = (cells: string): PieceRules => piece(fourTurns(points(cells), ([x, y]) => [0 - y, x]));
  const toggling = (flat: string, upright = flat): PieceRules =>
    piece([flat, upright, flat, upright].map(points));
  return {
    I: toggling("-2,0 -1,0 0,0 1,0", "0,-2 0,-1 0,0 0,1"),
    O: toggling("-1,0 0,0 -1,1 0,1"),
    T: turning("-1,0 0,0 1,0 0,1"),
    S: toggling("0,0 1,0 -1,1 0,1", "0,-1 0,0 1,0 1,1"),
    Z: toggling("-1,0 0,0 0,1 1,1", "1,-1 0,0 1,0 0,1"),
    J: turning("-1,0 0,0 1,0 1,1"),
    L: turning("-1,0 0,0 1,0 -1,1"),
  };
}
