/** @module @games/blocks/bots */
export { autopilot, botCartridge } from "./autopilot";
export { Environment, type Drop, type EnvironmentOptions } from "./environment";
export { WEIGHTS, type Features, type Weights } from "./features";
export { lookAheadPlayer, onePiecePlayer, type BlocksPlayer, type LookAheadOptions } from "./players";
export { playVersus, type Contestant, type PlayedVersus, type PlayVersusOptions } from "./play-versus";
export { versusPlayer, type VersusPlayerOptions } from "./versus-player";
