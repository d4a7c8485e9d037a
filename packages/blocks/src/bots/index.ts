/** @module @games/blocks/bots */
export { autopilot, botCartridge } from "./autopilot";
export { Environment, type Drop, type EnvironmentOptions } from "./environment";
export { WEIGHTS, type Features, type Weights } from "./features";
export { lookAheadPlayer, onePiecePlayer, type LookAheadOptions } from "./players";
export type { BlocksBot, BlocksPlayer } from "./shared/player";
export { perfectClear, type PerfectClearStep } from "./perfect-clear/perfect-clear";
export { cover, type Cover, type Setup } from "./perfect-clear/cover";
export {
  perfectClearChance,
  perfectClears,
  type PerfectClearChance,
  type PerfectClears,
  type PerfectClearsOptions,
} from "./perfect-clear/over-orders";
export type { PerfectClearOptions, QueueOptions } from "./perfect-clear/solver";
export { playVersus, type Contestant, type VersusResult, type PlayVersusOptions } from "./play-versus";
export type { Observation } from "./training/observation";
export {
  PlacementEnvironment,
  policyPlayer,
  type PlacementEnvironmentOptions,
  type PlacementStep,
  type Policy,
} from "./training/placement-environment";
export { versusCartridge, type VersusCartridgeOptions } from "./versus-cartridge";
export { versusPlayer, type VersusPlayerOptions } from "./versus-player";
