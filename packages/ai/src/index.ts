/** @module @games/ai */
export { search, searchAsync, type SearchOptions, type SearchResult } from "./alpha-beta/search";
export { solve, solveAsync, type ScoreSolution, type Solution, type SolveOptions } from "./alpha-beta/solve";
export { arena, type ArenaOptions, type ArenaSetup } from "./arena/arena";
export type { ArenaResult, Pairing, Standing, Tally } from "./arena/standings";
export { beamSearch, beamSearchAsync, type BeamOptions, type BeamResult } from "./beam/beam";
export {
  equilibrium,
  equilibriumAsync,
  type Equilibrium,
  type EquilibriumOptions,
  type EquilibriumProgress,
} from "./equilibrium/equilibrium";
export { strategyPlayer, type Strategy } from "./equilibrium/strategy";
export {
  expectedValue,
  expectedValueAsync,
  type Expectation,
  type ExpectedValueOptions,
} from "./expectimax/expected-value";
export type { AnytimeOptions, AsyncOptions, Budget } from "./game/budget";
export { playChance } from "./game/chance";
export { deal, type HandToDeal } from "./game/deal";
export { fromRules, type Rules } from "./game/from-rules";
export type { Game, Outcome, PositionKey } from "./game/game";
export type { Goal, GoalOptions } from "./game/goal";
export { solvePuzzle, solvePuzzleAsync, type PuzzleOptions, type PuzzleSolution } from "./graph/puzzle";
export type { BatchEvaluator, Evaluation, Evaluator } from "./mcts/evaluator";
export { mcts, mctsAsync, type MctsOptions } from "./mcts/mcts";
export { MctsTree } from "./mcts/memory";
export type { MctsResult } from "./mcts/result";
export { perft } from "./game/perft";
export { LEVELS, type Level } from "./players/level-names";
export { levelPlayer } from "./players/levels";
export { playMatch, type MatchOptions } from "./players/match";
export { perfectPlayer } from "./players/perfect";
export type {
  InstantPlayer,
  InstantPlayerOf,
  Player,
  ThinkingPlayer,
  Thought,
  TurnContext,
} from "./players/player";
export { mctsPlayer, searchPlayer } from "./players/searching";
export { randomPlayer, winIfYouCanPlayer, type SeedOptions } from "./players/simple";
export type { SavedSession } from "./session/saved";
export { Session, type SessionOptions } from "./session/session";
export type { WorkerLike } from "./worker/connection";
export { servePlayer, type WorkerScope, type WorkerSetup } from "./worker/serve";
export { workerPlayer, type WorkerPlayer, type WorkerPlayerOptions } from "./worker/worker-player";
