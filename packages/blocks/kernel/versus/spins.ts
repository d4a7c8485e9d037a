// The best spin with which a piece can come to a resting place. It is `spinOf` of src/rules, read off the planes that the
// search for resting places has left.
import { bandOf } from "../bands";
import { FREE, KICK_COUNT, POINT, POINT_Y, TURN, TURN_FROM, TURNS } from "../layout";
import { arrivalsBy, completePlanes, planeOf, shapeOf, turnedInto } from "../reach";
import { columnOf, orientationOf, rowOf, Spot } from "../spot";
import { BURIED, CORNERS, FULL_SPIN, MINI_SPIN, NO_SPIN } from "./layout";
import { isFilled } from "./stack";

const FIFTH_KICK: i32 = 4;
const HALF_TURN: i32 = 2;

/** A piece that cannot move can have come there only by a turn. */
/* @inline */ export function isImmobile(spot: Spot): bool {
  const row = FREE + planeOf(orientationOf(spot)) + 2 * rowOf(spot);
  const place = (<u32>1) << columnOf(spot);
  const canSlide = ((<u32>load<u16>(row)) & ((place << 1) | (place >> 1))) !== 0;
  return !canSlide && !((<u32>load<u16>(row, 2)) & place);
}

/* @inline */ function filledOfPair(node: usize, pair: usize, x: i32, y: i32): i32 {
  const first = isFilled(node, x + load<i32>(pair), y + load<i32>(pair, POINT_Y));
  const second = isFilled(node, x + load<i32>(pair, POINT), y + load<i32>(pair, POINT + POINT_Y));
  return <i32>first + <i32>second;
}

/** By the three-corner rule. */
export function cornerSpin(node: usize, piece: usize, spot: Spot): i32 {
  const orientation = orientationOf(spot);
  const corners = CORNERS + 4 * POINT * orientation;
  const y = rowOf(spot) - <i32>load<u8>(node, BURIED);
  const front = filledOfPair(node, corners, columnOf(spot), y);
  if (!front || front + filledOfPair(node, corners + 2 * POINT, columnOf(spot), y) < 3) return NO_SPIN;

  completePlanes<u16>(piece);
  const turns = shapeOf(piece, orientation) + TURNS;
  const plane = planeOf(orientation);
  const band = bandOf<u16>(rowOf(spot));
  const isItsRow = i16x8.eq(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(rowOf(spot) & 7)));
  const wanted = v128.and(isItsRow, i16x8.shl(i16x8.splat(1), columnOf(spot)));
  if (!v128.any_true(turnedInto<u16>(turns, plane, band, wanted))) return NO_SPIN;
  if (front === 2) return FULL_SPIN;
  for (let turn = turns; turn < turns + 3 * TURN; turn += TURN) {
    const isHalfTurn = (load<i32>(turn, TURN_FROM) ^ orientation) === HALF_TURN;
    if (isHalfTurn || load<i32>(turn, KICK_COUNT) <= FIFTH_KICK) continue;
    if (v128.any_true(arrivalsBy<u16>(turn, FIFTH_KICK, FIFTH_KICK + 1, plane, band, wanted)))
      return FULL_SPIN;
  }
  return MINI_SPIN;
}
