// The element loads this when a bot is to play. It is a fifth of all that the element would otherwise be.
export { autopilot } from "../bots/autopilot";
export { lookAheadPlayer } from "../bots/players";
