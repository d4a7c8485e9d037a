/** @module @games/ai/node */
export { arena, type ThreadedArenaOptions } from "./arena";
