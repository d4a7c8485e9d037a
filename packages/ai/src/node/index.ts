/** @module @games/ai/node */
export { arena, type ThreadedArenaOptions } from "./arena";
export { workerPlayer } from "./worker-player";
