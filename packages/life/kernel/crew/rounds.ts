// A parallel loop over shared memory, by self-scheduling: the items of a round are cut into chunks, and each thread claims the
// next chunk whenever it is free. It is the "dynamic" schedule of OpenMP. The calling thread works too, and waits only for chunks
// that have been claimed. So a helper may come late, or never.
//
// A helper reads what a round is only after it has claimed a chunk of it, and the round cannot end before that chunk does.
import { HAS_STALLED, ITEMS, ITEMS_A_CHUNK, PAGES, PATIENCE, TICKET, UNFINISHED_CHUNKS } from "./layout";

const SEATS_SHIFT: u32 = 24;
const CHUNKS_MASK: u32 = (1 << SEATS_SHIFT) - 1;
/** More chunks even out the threads' shares, and fewer take less claiming. */
const CHUNKS_A_SEAT: u32 = 16;
/** Waking a thread takes longer than many a round. So a thread looks this often, for about 0.2 ms, before it sleeps. */
const SPINS: u32 = 400_000;
const NANOSECONDS_A_MS: i64 = 1_000_000;
const NAPS_A_MS: u32 = 10;
/** After so long without a round, a helper ends. */
const IDLE_MS: i64 = 250;

/** The items of the chunk that this thread has claimed. */
export let chunkStart: u32 = 0;
export let chunkEnd: u32 = 0;

export function openRound(items: u32, leastAChunk: u32, seats: u32): void {
  const itemsAChunk = max(leastAChunk, items / (seats * CHUNKS_A_SEAT));
  const chunks = (items + itemsAChunk - 1) / itemsAChunk;
  store<u32>(ITEMS, items);
  store<u32>(ITEMS_A_CHUNK, itemsAChunk);
  store<u32>(PAGES, memory.size());
  atomic.store<u32>(UNFINISHED_CHUNKS, chunks);
  atomic.store<u32>(TICKET, (seats << SEATS_SHIFT) | chunks);
  atomic.notify(TICKET, seats);
}

/* @inline */ function hasChunkFor(ticket: u32, seat: u32): bool {
  return (ticket & CHUNKS_MASK) !== 0 && seat < ticket >> SEATS_SHIFT;
}

/** False if none is left. */
export function claimChunk(seat: u32): bool {
  let ticket: u32;
  do {
    ticket = atomic.load<u32>(TICKET);
    if (!hasChunkFor(ticket, seat)) return false;
  } while (atomic.cmpxchg<u32>(TICKET, ticket, ticket - 1) !== ticket);
  // A thread may not yet have heard that another has grown the memory. This tells it.
  if (u32(memory.size()) < load<u32>(PAGES)) memory.grow(0);
  chunkStart = ((ticket & CHUNKS_MASK) - 1) * load<u32>(ITEMS_A_CHUNK);
  chunkEnd = min(chunkStart + load<u32>(ITEMS_A_CHUNK), load<u32>(ITEMS));
  return true;
}

export function finishChunk(): void {
  atomic.sub<u32>(UNFINISHED_CHUNKS, 1);
}

/** Waits for the helpers' last chunks. False if one never ends. Naps are counted, so a machine that was asleep loses no patience. */
export function closeRound(): bool {
  for (let spin: u32 = 0; spin < SPINS; spin++) if (!atomic.load<u32>(UNFINISHED_CHUNKS)) return true;
  for (let nap: u32 = 0; nap / NAPS_A_MS < load<u32>(PATIENCE); nap++) {
    const unfinished = atomic.load<u32>(UNFINISHED_CHUNKS);
    if (!unfinished) return true;
    atomic.wait<u32>(UNFINISHED_CHUNKS, unfinished, NANOSECONDS_A_MS / NAPS_A_MS);
  }
  store<u32>(HAS_STALLED, 1);
  return false;
}

/** For a helper. False if it is to end. */
export function awaitRound(seat: u32): bool {
  for (let spin: u32 = 0; spin < SPINS; spin++) if (hasChunkFor(atomic.load<u32>(TICKET), seat)) return true;
  const ticket = atomic.load<u32>(TICKET);
  if (hasChunkFor(ticket, seat)) return true;
  return atomic.wait<u32>(TICKET, ticket, IDLE_MS * NANOSECONDS_A_MS) !== AtomicWaitResult.TIMED_OUT;
}
