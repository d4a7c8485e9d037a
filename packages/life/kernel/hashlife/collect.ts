// Garbage collection: mark, then slide the survivors down in order. The table, which is rebuilt afterward, meanwhile
// holds a word for each slot: its mark, and then its new address.
import { planes } from "../rule";
import { FRAME } from "./step";
import { CREEP, CREEP_TAG, END, FIRST, FRAMES, kindOf, LEAP, NONE, rebuildTable, SLOT, TABLE } from "./store";

function wordOf(square: u32): u32 {
  return load<u32>(TABLE) + ((square - FIRST) >> 3);
}

function mark(square: u32, withResults: bool): void {
  if (square <= NONE || load<u32>(wordOf(square))) return;
  store<u32>(wordOf(square), 1);
  if (load<u8>(kindOf(square))) return;
  for (let at = square; at < square + (withResults ? CREEP_TAG : LEAP); at += 4)
    mark(load<u32>(at), withResults);
}

/** NONE for a square that is gone. */
function moved(square: u32): u32 {
  return square <= NONE ? square : max(load<u32>(wordOf(square)), NONE);
}

function sizeOf(square: u32): u32 {
  return load<u8>(kindOf(square)) ? planes * SLOT : SLOT;
}

/** Keeps the root and what the first `frames` frames hold, with or without their results. Returns the root's new address. */
export function collect(root: u32, frames: u32, withResults: bool): u32 {
  const end = load<u32>(END);
  memory.fill(load<u32>(TABLE), 0, (end - FIRST) >> 3);
  mark(root, withResults);
  for (let at = load<u32>(FRAMES); at < load<u32>(FRAMES) + frames * FRAME; at += 4)
    mark(load<u32>(at), withResults);

  let free = FIRST;
  for (let square = FIRST; square < end; square += sizeOf(square)) {
    if (!load<u32>(wordOf(square))) continue;
    store<u32>(wordOf(square), free);
    free += sizeOf(square);
  }
  for (let next = FIRST; next < end;) {
    const square = next;
    const size = sizeOf(square);
    next += size;
    const target = load<u32>(wordOf(square));
    if (!target) continue;
    const isLeaf = load<u8>(kindOf(square));
    store<u8>(kindOf(target), isLeaf);
    for (let at: u32 = 0; at < size; at += 16) v128.store(target + at, v128.load(square + at));
    if (isLeaf) continue;
    for (let at = target; at < target + CREEP_TAG; at += 4) store<u32>(at, moved(load<u32>(at)));
    if (load<u32>(target, CREEP) === NONE) store<u32>(target, 0, CREEP_TAG);
  }
  for (let at = load<u32>(FRAMES); at < load<u32>(FRAMES) + frames * FRAME; at += 4)
    store<u32>(at, moved(load<u32>(at)));
  const newRoot = moved(root);
  store<u32>(END, free);
  rebuildTable();
  return newRoot;
}
