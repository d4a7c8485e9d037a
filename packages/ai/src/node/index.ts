export { arena, type ThreadedArenaOptions } from "./arena";
