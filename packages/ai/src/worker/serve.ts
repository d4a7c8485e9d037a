import { GameError, Random } from "@games/grid";
import { describe, requireFunction, requireObject } from "@games/grid/internal/arguments";
import { replying } from "@games/grid/internal/replies";
import { expose, wrap, type Endpoint } from "comlink";
import { hasSecrets } from "../game/abilities";
import { movesOf, requireGame } from "../game/contract";
import type { Game } from "../game/game";
import { indexOfKey, indexOfMove } from "../game/move-key";
import { viewOf } from "../game/secrets";
import type { Player, Thought } from "../players/player";
import { probeOf } from "./probe";
import { fingerprintOf, type Listener, type Question, type Thinker } from "./protocol";
import { setupFor } from "./setup";

export interface WorkerSetup<Move, Board extends Game<Move> = Game<Move>, Position = unknown> {
  /** Makes a new game, or if the `workerPlayer` has the option `position`, the game that this describes. */
  game(position: Position): Board & Game<Move>;
  readonly player: Player<Move, Board>;
}

/** A worker's `self` in a browser, or its `parentPort` in Node. */
export interface WorkerScope {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: object) => void): void;
}

/**
 * Call it in a browser's worker, to answer the page's `workerPlayer`. `setup` may be a function of that player's option
 * `data`, such as a level. The function may be async, to load a model first.
 */
export function servePlayer<Move, Board extends Game<Move>, Data = unknown>(
  setup:
    WorkerSetup<Move, Board> | ((data: Data) => WorkerSetup<Move, Board> | Promise<WorkerSetup<Move, Board>>),
  scope: WorkerScope,
): void {
  if (typeof setup !== "function") requireSetup(setup);
  for (const name of ["addEventListener", "postMessage"])
    requireFunction(`the scope's ${name}`, Reflect.get(requireObject("scope", scope), name));
  const listener = wrap<Listener>(scope as Endpoint);
  let ready: Promise<WorkerSetup<Move, Board>>;
  const viewRandom = new Random("view");
  let controller = new AbortController();
  const thinker: Thinker = {
    setUp: replying(async (data) => {
      ready = setupFor(setup, data as Data).then(requireSetup);
      await ready;
    }),
    choose: replying(async (question) => {
      controller = new AbortController();
      const { signal } = controller;
      return answer(await ready, question, viewRandom, signal, (thought) => void listener.report(thought));
    }),
    hurry: () => controller.abort(),
  };
  expose(thinker, scope as Endpoint);
}

function requireSetup<Setup extends { player: object }>(setup: Setup): Setup {
  requireFunction("game", Reflect.get(requireObject("setup", setup), "game"));
  requireFunction("the player's choose", Reflect.get(requireObject("player", setup.player), "choose"));
  return setup;
}

async function answer<Move, Board extends Game<Move>>(
  setup: WorkerSetup<Move, Board>,
  question: Question,
  viewRandom: Random,
  signal: AbortSignal,
  report: Listener["report"],
): Promise<number> {
  const game = setup.game(question.position);
  catchUp(game, question);
  const moves = Array.from(movesOf(game));
  function indexOf(move: Move): number {
    const index = indexOfMove(game, moves, move);
    if (index >= 0) return index;
    throw new GameError(
      "illegal-move",
      `the worker's player chose ${describe(move)}, which is not among moves()`,
    );
  }
  function onProgress({ move, depth, nodes, simulations, score, value }: Thought<Move>): void {
    report({ move: move === null ? null : indexOf(move), depth, nodes, simulations, score, value });
  }
  const shown = hasSecrets(game) ? (viewOf(game, viewRandom) as Board) : game;
  return indexOf(await setup.player.choose(shown, { signal, bestOnAbort: true, onProgress }));
}

/** Brings the worker's game to the caller's position. */
function catchUp(game: Game<unknown>, { history, fingerprint, probe }: Question): void {
  requireGame(game);
  for (const key of history) {
    const moves = game.outcome ? [] : movesOf(game);
    const index = indexOfKey(game, moves, key);
    if (index < 0) throw outOfStep();
    game.play(moves[index]);
  }
  if (game.outcome || fingerprintOf(game) !== fingerprint) throw outOfStep();
  if (probe !== null && probeOf(game) !== probe) throw outOfStep();
}

function outOfStep(): GameError {
  return new GameError(
    "invalid-argument",
    "the worker cannot reach this position from a new game by the match's history, which in a game with secrets only reaches a workerPlayer that sits in the match itself; give workerPlayer the option position",
  );
}
