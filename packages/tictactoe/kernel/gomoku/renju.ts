// Renju's forbidden points, as src/game/renju.ts defines them. The tests hold the two to each other.
import { rowAt, turn } from "./board";
import { emptyCellsIn, readShapes, stepAlong, toggle, toggleAlong } from "./lines";
import { FIVE, isOpenThree, isSurelyForbidden, ROW_IS_SUSPECT, ROW_THREAT, rowOf, shapeAlong } from "./rows";
import { OPEN_FOUR, reach } from "./shapes";

const X_STONE: i32 = 1;

/** For the side to move. Under other rules, and for O, no cell is suspect. */
/* @inline */ export function isForbidden(cell: i32): bool {
  return load<bool>(rowAt(cell, turn), ROW_IS_SUSPECT) && isForbiddenToX(cell);
}

/** It reads the lines alone, so that it can try stones without the cost of a move. */
function isForbiddenToX(cell: i32): bool {
  const shapes = shapesForX(cell);
  if (!load<bool>(rowOf(shapes, 0), ROW_IS_SUSPECT)) return false;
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
  for (let empties = emptyCellsIn(toggleAlong(cell, direction, 0)); empties; empties &= empties - 1) {
    const steps = <i32>(ctz(empties) >> 1) - reach;
    const other = cell + steps * stepAlong(direction);
    const shapes = shapesForX(other);
    if (abs(steps) > 3 || shapeAlong(shapes, direction) !== OPEN_FOUR) continue;
    if (<i32>load<u8>(rowOf(shapes, 0), ROW_THREAT) !== FIVE && !isForbiddenToX(other)) return true;
  }
  return false;
}

function shapesForX(cell: i32): i32 {
  return <u16>readShapes(cell);
}
