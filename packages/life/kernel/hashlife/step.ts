// Gosper's recursion. A node of level n is 2^n cells wide, and its result is its middle half some generations later.
//
// When slots or the work allowed run out, the recursion gives up and returns NONE. What it had finished is remembered in
// the nodes, so the same call soon gets back to where it was. Squares in use lie in frames, one a level, which the
// collector treats as roots. So collection, growth and pauses all happen outside the recursion.
import { planes } from "../rule";
import { middleLeaf, stepLeaves } from "./base";
import {
  CREEP,
  CREEP_TAG,
  END,
  EXPONENT,
  FRAMES,
  join,
  LEAP,
  MAX_END,
  MAX_WORK,
  NONE,
  SINK,
  SLOT,
  touch,
  STEP_TAG,
  TABLE,
  WORK,
} from "./store";

/** Thirteen inputs, and from RESULTS on their thirteen results. */
export const FRAME: u32 = 128;
const RESULTS: u32 = 64;

function mustStop(): bool {
  const work = load<u32>(WORK) + 1;
  store<u32>(WORK, work);
  return work > load<u32>(MAX_WORK) || load<u32>(END) > load<u32>(MAX_END);
}

/** Joins a 2x2 part of the 3x3 squares from `at` on. */
function joinQuarter(at: u32): u32 {
  return join(load<u32>(at), load<u32>(at, 4), load<u32>(at, 12), load<u32>(at, 16));
}

function touchQuarter(at: u32): u32 {
  return inline.always(touch(load<u32>(at), load<u32>(at, 4), load<u32>(at, 12), load<u32>(at, 16)));
}

/** Leaps inputs `from` up to `to` of a frame. */
function leapAll(frame: u32, from: u32, to: u32, level: u32): bool {
  for (let at = frame + from * 4; at < frame + to * 4; at += 4) {
    const node = load<u32>(at);
    let result = load<u32>(node, LEAP);
    if (result === NONE) {
      result = level === 5 ? leapLeaves(node) : leap(node, level, frame + FRAME);
      if (result === NONE) return false;
    }
    store<u32>(at, result, RESULTS);
  }
  return true;
}

function leapLeaves(node: u32): u32 {
  store<u32>(WORK, load<u32>(WORK) + 1);
  const result = stepLeaves(
    load<u32>(node),
    load<u32>(node, 4),
    load<u32>(node, 8),
    load<u32>(node, 12),
    8,
    0,
  );
  store<u32>(node, result, LEAP);
  return result;
}

/** The result 2^(level - 2) generations on, for a node that has none yet. */
function leap(node: u32, level: u32, frame: u32): u32 {
  if (inline.always(mustStop())) return NONE;
  const nw = load<u32>(node);
  const ne = load<u32>(node, 4);
  const sw = load<u32>(node, 8);
  const se = load<u32>(node, 12);
  store<u32>(
    SINK,
    inline.always(touch(load<u32>(nw, 4), load<u32>(ne), load<u32>(nw, 12), load<u32>(ne, 8))) +
      inline.always(touch(load<u32>(nw, 8), load<u32>(nw, 12), load<u32>(sw), load<u32>(sw, 4))) +
      inline.always(touch(load<u32>(nw, 12), load<u32>(ne, 8), load<u32>(sw, 4), load<u32>(se))) +
      inline.always(touch(load<u32>(ne, 8), load<u32>(ne, 12), load<u32>(se), load<u32>(se, 4))) +
      inline.always(touch(load<u32>(sw, 4), load<u32>(se), load<u32>(sw, 12), load<u32>(se, 8))),
  );
  store<u32>(frame, nw);
  store<u32>(frame, join(load<u32>(nw, 4), load<u32>(ne), load<u32>(nw, 12), load<u32>(ne, 8)), 4);
  store<u32>(frame, ne, 8);
  store<u32>(frame, join(load<u32>(nw, 8), load<u32>(nw, 12), load<u32>(sw), load<u32>(sw, 4)), 12);
  store<u32>(frame, join(load<u32>(nw, 12), load<u32>(ne, 8), load<u32>(sw, 4), load<u32>(se)), 16);
  store<u32>(frame, join(load<u32>(ne, 8), load<u32>(ne, 12), load<u32>(se), load<u32>(se, 4)), 20);
  store<u32>(frame, sw, 24);
  store<u32>(frame, join(load<u32>(sw, 4), load<u32>(se), load<u32>(sw, 12), load<u32>(se, 8)), 28);
  store<u32>(frame, se, 32);
  if (!inline.always(leapAll(frame, 0, 9, level - 1))) return NONE;
  inline.always(joinQuarters(frame));
  if (!inline.always(leapAll(frame, 9, 13, level - 1))) return NONE;
  const result = inline.always(joinLastFour(frame));
  store<u32>(node, result, LEAP);
  return result;
}

/** The last four inputs, from the first nine results. */
function joinQuarters(frame: u32): void {
  const at = frame + RESULTS;
  store<u32>(
    SINK,
    inline.always(touchQuarter(at)) +
      inline.always(touchQuarter(at + 4)) +
      inline.always(touchQuarter(at + 12)) +
      inline.always(touchQuarter(at + 16)),
  );
  store<u32>(frame, joinQuarter(frame + RESULTS), 36);
  store<u32>(frame, joinQuarter(frame + RESULTS + 4), 40);
  store<u32>(frame, joinQuarter(frame + RESULTS + 12), 44);
  store<u32>(frame, joinQuarter(frame + RESULTS + 16), 48);
}

function joinLastFour(frame: u32): u32 {
  return join(
    load<u32>(frame, RESULTS + 36),
    load<u32>(frame, RESULTS + 40),
    load<u32>(frame, RESULTS + 44),
    load<u32>(frame, RESULTS + 48),
  );
}

/** The square, as large as these four, at the point where they meet. */
function middle(nw: u32, ne: u32, sw: u32, se: u32, level: u32): u32 {
  return level === 4
    ? middleLeaf(nw, ne, sw, se)
    : join(load<u32>(nw, 12), load<u32>(ne, 8), load<u32>(sw, 4), load<u32>(se));
}

function grandchild(node: u32, x: u32, y: u32): u32 {
  return load<u32>(load<u32>(node + (y >> 1) * 8 + (x >> 1) * 4) + (y & 1) * 8 + (x & 1) * 4);
}

/** The result 2^EXPONENT generations on. For a step shorter than a leap, only the second half of the recursion takes time. */
function advance(node: u32, level: u32, frame: u32): u32 {
  const exponent = load<u32>(EXPONENT);
  if (level === exponent + 2) {
    const known = load<u32>(node, LEAP);
    return known !== NONE ? known : level === 5 ? leapLeaves(node) : leap(node, level, frame);
  }
  const tag = load<u32>(STEP_TAG);
  if (!node || load<u32>(node, CREEP_TAG) === tag) return load<u32>(node, CREEP);
  let result: u32;
  if (level === 5) {
    result = stepLeaves(
      load<u32>(node),
      load<u32>(node, 4),
      load<u32>(node, 8),
      load<u32>(node, 12),
      1 << exponent,
      tag & 1,
    );
  } else {
    if (mustStop()) return NONE;
    for (let y: u32 = 0; y < 3; y++) {
      for (let x: u32 = 0; x < 3; x++) {
        const square = middle(
          grandchild(node, x, y),
          grandchild(node, x + 1, y),
          grandchild(node, x, y + 1),
          grandchild(node, x + 1, y + 1),
          level - 2,
        );
        store<u32>(frame + (y * 3 + x) * 4, square, RESULTS);
      }
    }
    joinQuarters(frame);
    for (let at = frame + 36; at < frame + 52; at += 4) {
      const quarter = advance(load<u32>(at), level - 1, frame + FRAME);
      if (quarter === NONE) return NONE;
      store<u32>(at, quarter, RESULTS);
    }
    result = joinLastFour(frame);
  }
  store<u32>(node, result, CREEP);
  store<u32>(node, tag, CREEP_TAG);
  return result;
}

/** The slots that may be taken between two checks for room. */
export function reserveFor(level: u32): u32 {
  return 32 * planes + 16 * level;
}

/** The root's result, or NONE. Memory must hold a frame for each level. Only a step of one generation has a phase. */
export function step(root: u32, level: u32, exponent: u32, phase: u32, maxWork: u32): u32 {
  store<u32>(EXPONENT, exponent);
  store<u32>(STEP_TAG, (exponent + 1) * 2 + phase);
  store<u32>(WORK, 0);
  store<u32>(MAX_WORK, maxWork);
  store<u32>(MAX_END, u32(max<i64>(i64(load<u32>(TABLE)) - reserveFor(level) * SLOT, 0)));
  memory.fill(load<u32>(FRAMES), 0, level * FRAME);
  return advance(root, level, load<u32>(FRAMES));
}
