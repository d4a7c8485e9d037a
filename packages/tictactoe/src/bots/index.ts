export { blockingPlayer } from "./blocking";
