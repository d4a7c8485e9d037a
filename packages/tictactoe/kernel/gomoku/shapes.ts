// What a stone would make along one line: its shape. All are worked out in advance, and looked up by the line's code.
// Source of the method: Rapfi/game/pattern.cpp of https://github.com/dhbloo/rapfi
//
// A code is the cells on both sides of the stone, two bits each, from the farthest behind to the farthest ahead.
import { EXACTLY_FIVE, FREESTYLE, LINE_SHAPES, RENJU } from "./layout";

// What the two bits of a cell say. 0 is empty, and a player's stone is 1 + player.
export const WALL: i32 = 3;

// A shape is named for the stones in its best window of five cells. It is open if it can become an open four, which has
// both ends free, and wide if it can in several ways. A closed three is wide if it has several windows.
export const DEAD: i32 = 0;
/** Six or more in a row, where that is forbidden. */
export const OVERLINE: i32 = 1;
export const CLOSED_ONE: i32 = 2;
export const OPEN_ONE: i32 = 3;
export const CLOSED_TWO: i32 = 4;
export const OPEN_TWO: i32 = 5;
export const WIDE_TWO: i32 = 6;
export const WIDEST_TWO: i32 = 7;
export const CLOSED_THREE: i32 = 8;
export const WIDE_CLOSED_THREE: i32 = 9;
export const OPEN_THREE: i32 = 10;
export const WIDE_THREE: i32 = 11;
export const CLOSED_FOUR: i32 = 12;
/** In one line, as in X.XXX.X */
export const TWO_FOURS: i32 = 13;
export const OPEN_FOUR: i32 = 14;
export const FIVE_IN_A_ROW: i32 = 15;
export const SHAPE_BITS: i32 = 4;
export const SHAPE_MASK: i32 = 15;

/** The cells that a code has on each side. To tell five from six takes one more than four. */
export let reach: i32 = 0;
export const MAX_REACH: i32 = 5;

// While a line is judged, it is two masks with a bit a cell, and the stone is at bit MAX_REACH.
const WINDOW: i32 = 0b11111;
/** The cells just outside a window that begins at bit 1. */
const BESIDE_WINDOW: i32 = 0b1000001;
const SIX: i32 = 0b111111;
/** The ends of six cells. If both are free, the four between can become an open four. */
const ENDS: i32 = 0b100001;

export function learnShapes(rule: i32): void {
  reach = rule === FREESTYLE ? MAX_REACH - 1 : MAX_REACH;
  const halves = 1 << (2 * reach);
  for (let behind = 0; behind < halves; behind++) {
    if (!isPossible(behind, 0, 2)) continue;
    for (let ahead = 0; ahead < halves; ahead++) {
      if (!isPossible(ahead, 2 * reach - 2, -2)) continue;
      const code = behind | (ahead << (2 * reach));
      const xs = maskOf(code, 0);
      const os = maskOf(code, 1);
      const forX = shapeOf(xs & ~os, os, rule !== FREESTYLE, rule === RENJU);
      const forO = shapeOf(os & ~xs, xs, rule === EXACTLY_FIVE, false);
      store<u8>(LINE_SHAPES + code, forX | (forO << SHAPE_BITS));
    }
  }
}

/** Half a code, read from the outside in, has walls only at its beginning. */
function isPossible(half: i32, outermost: i32, step: i32): bool {
  for (let index = 1; index < reach; index++) {
    const shift = outermost + index * step;
    if (((half >> shift) & WALL) === WALL && ((half >> (shift - step)) & WALL) !== WALL) return false;
  }
  return true;
}

/** The player's stones, and the walls. */
function maskOf(code: i32, player: i32): i32 {
  let mask = 0;
  for (let index = 0; index < 2 * reach; index++) {
    const place = MAX_REACH - reach + index + i32(index >= reach);
    mask |= ((code >> (2 * index + player)) & 1) << place;
  }
  return mask;
}

function shapeOf(neighbors: i32, blocked: i32, isExact: bool, forbidsOverline: bool): i32 {
  const mine = neighbors | (1 << MAX_REACH);
  let most = 0;
  /** A bit for the first cell of each window that has the most stones. */
  let best = 0;
  for (let first = 1; first <= MAX_REACH; first++) {
    if (forbidsOverline && (((mine >> first) & SIX) === SIX || ((mine >> (first - 1)) & SIX) === SIX))
      return OVERLINE;
    if ((blocked >> first) & WINDOW) continue;
    if (isExact && (mine >> (first - 1)) & BESIDE_WINDOW) continue;
    const stones = popcnt((mine >> first) & WINDOW);
    if (stones > most) best = 0;
    if (stones >= most) best |= 1 << first;
    most = max(most, stones);
  }
  let openWays = 0;
  /** The empty cells of the best windows. */
  let gaps = 0;
  for (let first = 1; first <= MAX_REACH; first++) {
    if ((best >> first) & 1) gaps |= (WINDOW << first) & ~mine;
    if (((best >> first) & 0b11) === 0b11 && !((mine >> first) & ENDS)) openWays++;
  }
  return nameShape(most, openWays, popcnt(gaps));
}

function nameShape(stones: i32, openWays: i32, gaps: i32): i32 {
  if (stones === 0) return DEAD;
  if (stones === 1) return openWays ? OPEN_ONE : CLOSED_ONE;
  if (stones === 2) return min(CLOSED_TWO + openWays, WIDEST_TWO);
  if (stones === 3 && openWays) return openWays > 1 ? WIDE_THREE : OPEN_THREE;
  if (stones === 3) return gaps > 2 ? WIDE_CLOSED_THREE : CLOSED_THREE;
  if (stones === 4 && openWays) return OPEN_FOUR;
  if (stones === 4) return gaps > 1 ? TWO_FOURS : CLOSED_FOUR;
  return FIVE_IN_A_ROW;
}

/** The shapes for both players in the middle of a stretch of line, whose lowest bits are `reach` cells behind that. */
/* @inline */ export function shapesIn(stretch: u32, behindMask: u32, aheadMask: u32): u32 {
  return load<u8>((stretch & behindMask) | ((stretch >> 2) & aheadMask), LINE_SHAPES);
}
