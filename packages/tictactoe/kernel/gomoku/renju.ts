// Renju's forbidden points, as src/game/renju.ts defines them. The tests hold the two to each other.
import { recordAt, turn } from "./board";
import { behindMask, emptyCellsIn, readShapes, stepAlong, toggle, toggleAlong } from "./lines";
import {
  FIVE,
  isOpenThree,
  isSurelyForbidden,
  RECORD_IS_SUSPECT,
  RECORD_THREAT,
  recordOf,
  shapeAlong,
} from "./records";
import { OPEN_FOUR, reach } from "./shapes";

const X_STONE: i32 = 1;

/** For the side to move. Under other rules, and for O, no cell is suspect. */
/* @inline */ export function isForbidden(cell: i32): bool {
  return load<bool>(recordAt(cell, turn), RECORD_IS_SUSPECT) && isForbiddenToX(cell);
}

/** It reads the lines alone, so that it can try stones without the cost of a move. */
function isForbiddenToX(cell: i32): bool {
  const shapes = shapesForX(cell);
  if (!load<bool>(recordOf(shapes, 0), RECORD_IS_SUSPECT)) return false;
  if (isSurelyForbidden(shapes)) return true;
  toggle(cell, X_STONE);
  let threes = 0;
  for (let direction = 0; direction < 4 && threes < 2; direction++)
    threes += i32(isOpenThree(shapeAlong(shapes, direction)) && canBecomeOpenFour(cell, direction));
  toggle(cell, X_STONE);
  return threes > 1;
}

/** A three counts only if X may play a stone that makes it an open four, and that does not end the game. */
function canBecomeOpenFour(cell: i32, direction: i32): bool {
  // Only the nearest empty cell on each side joins this stone. A four further off belongs to another three.
  const empties = emptyCellsIn(toggleAlong(cell, direction, 0));
  const behind = empties & behindMask();
  const ahead = empties & ~behindMask();
  if (behind && makesOpenFour(cell, direction, 31 - clz(behind))) return true;
  return ahead !== 0 && makesOpenFour(cell, direction, ctz(ahead));
}

/** `bit` is one of `emptyCellsIn`. */
function makesOpenFour(cell: i32, direction: i32, bit: i32): bool {
  const other = cell + ((bit >> 1) - reach) * stepAlong(direction);
  const shapes = shapesForX(other);
  if (shapeAlong(shapes, direction) !== OPEN_FOUR) return false;
  return <i32>load<u8>(recordOf(shapes, 0), RECORD_THREAT) !== FIVE && !isForbiddenToX(other);
}

function shapesForX(cell: i32): i32 {
  return <u16>readShapes(cell);
}
