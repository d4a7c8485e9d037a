// The words through which the threads of a kernel share out their work. They lie at the same addresses in the memory of the
// tiles kernel and of the range kernel. Their host, src/wasm/crew.ts, reads these numbers too.
//
// Each thread has a seat: 0 is that of the thread which called the kernel, and the helpers have those from 1 on.

type u32 = number;

/** The first three words are written by all threads, so each has a cache line to itself. */
export const CREW: u32 = 512;
/** The seats that take part in this round in its top byte, and below that the chunks that nobody has claimed. */
export const TICKET: u32 = CREW;
export const UNFINISHED_CHUNKS: u32 = 576;
/** For the kernel's own use: a sum over the chunks. */
export const TALLY: u32 = 640;

// What a round is.
export const ITEMS: u32 = 704;
export const ITEMS_A_CHUNK: u32 = 708;
/** The size of the memory. */
export const PAGES: u32 = 712;
/** The host sets this: how long a chunk may take, in milliseconds, before its helper counts as dead. */
export const PATIENCE: u32 = 716;
/** 1 once that has happened. */
export const HAS_STALLED: u32 = 720;
export const CREW_END: u32 = 768;
