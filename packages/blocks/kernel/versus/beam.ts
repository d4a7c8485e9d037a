// The best nodes of a ply. They are kept in a heap with the worst on top, so that most others are refused at a glance.
// An entry of the heap is a node's value and its address.
import { WORD } from "../layout";
import { BEAM, BEAMS, HEAP, HEAPS, NODE, VALUE } from "./layout";
import { copyNode } from "./stack";

const ENTRY: i32 = 8;

/** Which of the two heaps and beams is being filled. */
let filling: usize = 0;
let capacity: i32 = 0;
let size: i32 = 0;

/* @inline */ function entryAt(index: i32): usize {
  return HEAPS + filling * HEAP + ENTRY * index;
}

/** The beam that was closed last stays readable. */
export function openBeam(width: i32): void {
  capacity = width;
  size = 0;
}

/* @inline */ export function offer(node: usize): void {
  if (size < capacity || load<f32>(node, VALUE) > load<f32>(entryAt(0))) keep(node);
}

function keep(node: usize): void {
  const value = load<f32>(node, VALUE);
  const isFull = size === capacity;
  const place = isFull ? load<usize>(entryAt(0), WORD) : BEAMS + filling * BEAM + NODE * size;
  const entry = entryAt(isFull ? sink(value, size) : rise(value));
  copyNode(place, node);
  store<f32>(entry, value);
  store<usize>(entry, place, WORD);
}

/** Makes room for a value in a heap that grows by one. Returns its index. */
function rise(value: f32): i32 {
  let index = size++;
  while (index > 0 && load<f32>(entryAt((index - 1) >> 1)) > value) {
    store<u64>(entryAt(index), load<u64>(entryAt((index - 1) >> 1)));
    index = (index - 1) >> 1;
  }
  return index;
}

/** Makes room for a value in place of the worst of the first `count`. Returns its index. */
function sink(value: f32, count: i32): i32 {
  let index = 0;
  for (let child = 1; child < count; child = 2 * index + 1) {
    if (child + 1 < count && load<f32>(entryAt(child + 1)) < load<f32>(entryAt(child))) child++;
    if (load<f32>(entryAt(child)) >= value) break;
    store<u64>(entryAt(index), load<u64>(entryAt(child)));
    index = child;
  }
  return index;
}

/** Sorts the nodes, the best first (heapsort), and returns their number. An empty beam leaves the last one in its place. */
export function closeBeam(): i32 {
  for (let last = size - 1; last > 0; last--) {
    const moved = load<u64>(entryAt(last));
    const value = load<f32>(entryAt(last));
    store<u64>(entryAt(last), load<u64>(entryAt(0)));
    store<u64>(entryAt(sink(value, last)), moved);
  }
  if (size) filling ^= 1;
  return size;
}

/** In the beam that was closed last. */
export function nodeOfRank(rank: i32): usize {
  return load<usize>(HEAPS + (filling ^ 1) * HEAP + ENTRY * rank, WORD);
}
