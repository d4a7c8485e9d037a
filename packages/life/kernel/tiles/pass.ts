// Steps chaotic patterns by bit-parallel logic on sparse tiles, of which those that do not change sleep. The idea is that
// of QuickLife; source: Help/Algorithms/QuickLife.html and gollybase/qlifealgo.h of Golly. layout.ts draws a tile.
//
// A pass steps every awake tile by up to eight generations, on as many threads as there are. Results go to the spare buffers,
// and count only once the whole pass is done and known to fit. A strip that a pass leaves as it was sleeps until something
// changes near it: under passes of eight, that covers periods 1, 2, 4 and 8.
import { TALLY } from "../crew/layout";
import {
  awaitRound,
  chunkEnd,
  chunkStart,
  claimChunk,
  closeRound,
  finishChunk,
  openRound,
} from "../crew/rounds";
import { stepBands } from "./bands";
import {
  ALL_STRIPS,
  AWAKE,
  AWAKE_COUNT,
  CACHE_LINE,
  CAPACITY,
  CHANGED,
  CHANGED_EAST,
  CHANGED_WEST,
  DESERTED,
  DESK,
  DIRTY,
  END,
  FIRST,
  GENERATIONS,
  IN_USE,
  LAST_KIND,
  LEAST_SHARED,
  PHASE,
  QUIET,
  WORD,
  WORK,
} from "./layout";
import { enqueue, hasRoom, remove, wake } from "./map";
import { swapBuffers, tileBytes } from "./tile";

/** In a smaller chunk, too few bands would find a partner of their height. */
const LEAST_A_CHUNK: u32 = 24;

function deskOf(seat: u32): u32 {
  const endOfList = load<u32>(AWAKE) + load<u32>(CAPACITY) * WORD;
  return seat ? (endOfList + (seat - 1) * DESK + CACHE_LINE) & -CACHE_LINE : 0;
}

function takePart(seat: u32): void {
  while (claimChunk(seat)) {
    atomic.add<u32>(TALLY, stepBands(deskOf(seat), chunkStart, chunkEnd));
    finishChunk();
  }
}

/** All that a helper thread does. */
export function help(seat: u32): void {
  while (awaitRound(seat)) takePart(seat);
}

/** Steps every awake tile into its spare buffer. Returns whether that can be committed. */
function compute(seats: u32): bool {
  const count = load<u32>(AWAKE_COUNT);
  store<u32>(WORK, load<u32>(WORK) + count);
  // Tiles that the pass removes may be needed again at once, so they do not count as room.
  if (seats === 1 || count < LEAST_SHARED) return hasRoom(stepBands(0, 0, count));
  store<u32>(TALLY, 0);
  openRound(count, LEAST_A_CHUNK, seats);
  takePart(0);
  return closeRound() && hasRoom(load<u32>(TALLY));
}

/** Makes the results of a pass the truth, and decides which tiles are awake for the next. */
function commit(kind: u32): void {
  // Changed tiles stay awake, and keep their order. The neighbors that they wake go behind them.
  const list = load<u32>(AWAKE);
  const end = list + load<u32>(AWAKE_COUNT) * WORD;
  let endOfChanged = list;
  for (let at = list; at < end; at += WORD) {
    const tile = load<u32>(at);
    const changed = u32(load<u16>(tile, CHANGED));
    store<u16>(tile, changed, DIRTY);
    if (changed) {
      swapBuffers(tile);
      store<u32>(endOfChanged, tile);
      endOfChanged += WORD;
    } else {
      store<u32>(tile, load<u32>(tile, QUIET) | kind, QUIET);
      if (load<u8>(tile, DESERTED)) remove(tile);
    }
  }
  store<u32>(AWAKE_COUNT, (endOfChanged - list) / WORD);
  for (let at = list; at < endOfChanged; at += WORD) {
    const tile = load<u32>(at);
    wake(tile, load<u16>(tile, CHANGED), load<u16>(tile, CHANGED_WEST), load<u16>(tile, CHANGED_EAST));
  }
}

/**
 * Runs passes until `passes` are done, `maxWork` tiles are stepped, all sleep, STATUS is set, or a helper has stalled.
 * Returns how many. Memory must hold a desk for each seat but the first.
 */
export function run(generations: u32, phase: u32, passes: u32, maxWork: u32, seats: u32): u32 {
  store<u32>(GENERATIONS, generations);
  store<u32>(PHASE, phase);
  const kind: u32 = 1 << (generations * 2 + phase);
  // A tile that sleeps through passes of eight may well change in a pass of three.
  if (kind !== load<u32>(LAST_KIND)) {
    store<u32>(LAST_KIND, kind);
    for (let tile = FIRST; tile < load<u32>(END); tile += tileBytes()) {
      if (load<u8>(tile, IN_USE) && !(load<u32>(tile, QUIET) & kind)) enqueue(tile, ALL_STRIPS);
    }
  }
  let done: u32 = 0;
  for (; done < passes && load<u32>(AWAKE_COUNT) && load<u32>(WORK) < maxWork && compute(seats); done++)
    commit(kind);
  return done;
}
