// The search of the versus bot: a beam search over the queue and hold, one ply for each piece. The nodes of a ply are
// expanded from the best down, for as long as the host allows. layout.ts draws the memory.
//
// Hold is a reserve: at each ply, either the queue's piece is played, or the reserve is and that piece takes its place.
import { BOARDS, FREE, PIECE, PIECES, REACHED, ROWS, TWIN, WORD } from "../layout";
import { ORIENTATIONS, planeOf, reach, shapeOf } from "../reach";
import { columnOf, rowOf, Spot, toSpot } from "../spot";
import { closeBeam, nodeOfRank, offer, openBeam } from "./beam";
import { listFeatures, riskHeight } from "./features";
import * as at from "./layout";
import { valueOf } from "./network";
import { cornerSpin, isImmobile } from "./spins";
import { addCells, copyNode, removeRows, usedRows, writeRows } from "./stack";

export { listFeatures, nodeOfRank };

/** The golden ratio in 64 bits, which mixes well. */
const MIXER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
const SEEN_ENTRY: i32 = 8;

let depth = 0;
let ply: usize = 0;
let parents = 0;
let expanded = 0;
let nodes = 0;
let seenMask: u32 = 0;
/** The worth of this ply's attack, of the next ply's, and of a row of surge that is not yet sent. */
let worthNow: f32 = 1;
let worthNext: f32 = 1;
let surgeWorth: f32 = 1;

/** `seenEntries` is a power of two. */
export function openPly(index: i32, width: i32, seenEntries: i32, discount: f32, storedSurge: f32): void {
  depth = index;
  ply = at.PLIES + at.PLY * index;
  if (!index) parents = 1;
  expanded = 0;
  nodes = 0;
  seenMask = seenEntries - 1;
  worthNow = index ? worthNext : 1;
  worthNext = worthNow * discount;
  surgeWorth = storedSurge;
  memory.fill(at.SEEN, 0, SEEN_ENTRY * seenEntries);
  openBeam(width);
}

/** Expands until the ply has so many nodes, or no parent is left. Returns how many it has. */
export function expandUntil(limit: i32): i32 {
  for (; expanded < parents && nodes < limit; expanded++) expand(depth ? nodeOfRank(expanded) : at.ROOT);
  return nodes;
}

/** Returns how many nodes it has kept. With none, every way is lost, and `nodeOfRank` still tells of the ply before. */
export function closePly(): i32 {
  parents = closeBeam();
  return parents;
}

function expand(parent: usize): void {
  const height = writeRows(parent, load<u8>(parent, at.BURIED));
  const queued = load<i32>(ply, at.QUEUED_PIECE);
  const reserve = <i32>load<u8>(parent, at.RESERVE);
  const before = nodes;
  placeEverywhere(parent, height, queued, reserve, false);
  // A piece that cannot come in ends the game before hold can be pressed.
  if (depth && (nodes === before || reserve === queued)) return;
  if (reserve !== at.NO_PIECE) placeEverywhere(parent, height, reserve, queued, true);
}

function placeEverywhere(parent: usize, height: i32, index: i32, kept: i32, usesReserve: bool): void {
  const start = usesReserve ? load<Spot>(ply, at.RESERVE_START) : load<Spot>(ply, at.QUEUED_START);
  if (start === at.FORBIDDEN) return;
  const piece = PIECES + <usize>index * PIECE;
  const hasCornerRule = index === load<i32>(at.RULES, at.CORNER_PIECE);
  const hasImmobileSpins = load<bool>(at.RULES, at.HAS_IMMOBILE_SPINS);
  reach<u16>(BOARDS, height, load<i32>(at.RULES, at.CEILING), piece, start);
  for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
    const shape = shapeOf(piece, orientation);
    if (load<i32>(shape, TWIN) !== orientation) continue;
    let freeBelow: u32 = 0;
    for (let row = 0; row <= height; row++) {
      const places = planeOf(orientation) + 2 * row;
      for (let resting = (<u32>load<u16>(places, REACHED)) & ~freeBelow; resting; resting &= resting - 1) {
        const spot = toSpot(orientation, ctz(resting), row);
        let spin = hasCornerRule ? cornerSpin(parent, piece, spot) : at.NO_SPIN;
        if (hasImmobileSpins && spin === at.NO_SPIN && isImmobile(spot)) spin = at.MINI_SPIN;
        copyNode(at.CHILD, parent);
        store<u8>(at.CHILD, kept, at.RESERVE);
        if (!depth) noteRootMove(spot, usesReserve, spin);
        nodes++;
        if (lock(at.CHILD, shape, spot, spin) && isWorthALook(at.CHILD)) judge(at.CHILD);
      }
      freeBelow = load<u16>(places, FREE);
    }
  }
}

function noteRootMove(spot: Spot, usesReserve: bool, spin: i32): void {
  const move = at.ROOT_MOVES + at.MOVE * nodes;
  store<Spot>(move, spot, at.MOVE_SPOT);
  store<i32>(move, usesReserve, at.MOVE_USES_RESERVE);
  store<i32>(move, spin, at.MOVE_SPIN);
  store<u16>(at.CHILD, nodes, at.ROOT_MOVE);
}

/** Locks a piece, with all that follows. Returns whether the game goes on. */
/* @inline */ function lock(node: usize, shape: usize, spot: Spot, spin: i32): bool {
  const isLockOut =
    rowOf(spot) >= load<i32>(at.RULES, at.VISIBLE_ROWS) && load<bool>(at.RULES, at.HAS_LOCK_OUT);
  if (isLockOut || rowOf(spot) + load<i32>(shape, ROWS) > at.MAX_ROWS) return false;
  const full = addCells(node, shape, columnOf(spot), rowOf(spot) - <i32>load<u8>(node, at.BURIED));
  const attack = clear(node, full, spin);
  store<f32>(node, load<f32>(node, at.REWARD) + worthNow * <f32>attack, at.REWARD);
  if (!load<u8>(node, at.PENDING)) return true;

  const pending = max(0, <i32>load<u8>(node, at.PENDING) - attack);
  const isBlocked = full !== 0 && load<bool>(at.RULES, at.HAS_BLOCKING);
  const entering = isBlocked ? 0 : min(pending, load<i32>(ply, at.MAX_ENTERING));
  const buried = <i32>load<u8>(node, at.BURIED) + entering;
  store<u8>(node, pending - entering, at.PENDING);
  store<u8>(node, buried, at.BURIED);
  const room = min(at.MAX_ROWS, load<i32>(at.RULES, at.CEILING)) - buried;
  return room >= 0 && usedRows(node) >> room === 0;
}

/** Removes the full rows, moves the streaks on, and returns the attack. */
/* @inline */ function clear(node: usize, full: u32, spin: i32): i32 {
  if (!full) {
    store<u8>(node, 0, at.COMBO);
    return load<u8>(at.ATTACKS + at.clearIndex(0, spin, 0, 0, 0, 0));
  }
  const combo = <i32>load<u8>(node, at.COMBO);
  const chain = <i32>load<u8>(node, at.CHAIN);
  const digs = (full & load<u32>(node, at.GARBAGE_ROWS)) !== 0;
  removeRows(node, full);
  const isPerfect = !usedRows(node) && !load<u8>(node, at.BURIED);
  const kind = at.clearIndex(combo, spin, popcnt(full), <i32>(chain > 0), <i32>isPerfect, <i32>digs);
  const entry = <i32>load<u8>(at.ATTACKS + kind);
  const isDifficult = (entry & at.DIFFICULT) !== 0;
  store<u8>(node, min(combo + 1, at.MAX_COMBO), at.COMBO);
  store<u8>(node, isDifficult ? min(chain + 1, <i32>load<u8>(at.RULES, at.LONGEST_CHAIN)) : 0, at.CHAIN);
  return isDifficult ? entry - at.DIFFICULT : entry + <i32>load<u8>(at.SURGES + chain);
}

/**
 * Not if another order of moves has led to the same node with as much reward. The first moves are all kept.
 * `SEEN` is a transposition table: the top bits of a node's hash choose the entry, and lower ones are kept in it as a check.
 */
/* @inline */ function isWorthALook(node: usize): bool {
  if (!depth) return true;
  let hash = load<u64>(node, at.RESERVE) * MIXER;
  // The rotation brings the high bits, which a product mixes best, down among the low ones.
  for (let pair = node; pair < node + at.GARBAGE_ROWS; pair += 2 * WORD)
    hash = (rotl(hash, 29) ^ load<u64>(pair)) * MIXER;
  hash = (hash ^ (hash >> 32)) * MIXER;
  const entry = at.SEEN + SEEN_ENTRY * ((<u32>(hash >> 40)) & seenMask);
  // It is odd, so that it differs from an empty entry's.
  const check = (<u32>(hash >> 8)) | 1;
  const reward = load<f32>(node, at.REWARD);
  if (load<u32>(entry) === check && load<f32>(entry, WORD) >= reward) return false;
  store<u32>(entry, check);
  store<f32>(entry, reward, WORD);
  return true;
}

/* @inline */ function judge(node: usize): void {
  const surge = surgeWorth * <f32>load<u8>(at.SURGES + load<u8>(node, at.CHAIN));
  const promise = valueOf(listFeatures(node, ply + at.PLY)) + surge;
  const danger = load<f32>(at.DANGERS + WORD * min(riskHeight, at.MAX_ROWS));
  const reward = load<f32>(node, at.REWARD) - worthNow * danger;
  store<f32>(node, reward, at.REWARD);
  store<f32>(node, reward + worthNext * promise, at.VALUE);
  offer(node);
}
