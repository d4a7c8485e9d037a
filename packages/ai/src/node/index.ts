/** @module @games/ai/node */
export { arena, type ThreadedArenaOptions } from "./arena";
export { learn, type ThreadedLearnOptions } from "./learn";
export { workerPlayer } from "./worker-player";
