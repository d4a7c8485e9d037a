import { GameError } from "@games/grid";
import { describe, requireFunction, requireObject } from "@games/grid/internal/arguments";
import { movesOf, requireGame } from "../game/contract";
import type { Game } from "../game/game";
import { findMove } from "../game/same-move";
import { labelOf } from "../game/show";
import type { Player, Thought } from "../players/match";
import { probeOf } from "./probe";
import { fingerprintOf, type Question, type Reply } from "./protocol";

export interface WorkerSetup<Move, Board extends Game<Move> = Game<Move>> {
  /** Makes a new game, or if the `workerPlayer` has the option `position`, the game that this describes. */
  game(position: never): Board & Game<Move>;
  readonly player: Player<Move, Board>;
}

/** A worker's `self` in a browser, or its `parentPort` in Node. */
export interface WorkerScope {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: object) => void): void;
}

/** Call it in a browser's worker, to answer the page's `workerPlayer`. */
export function servePlayer<Move, Board extends Game<Move>>(
  setup: WorkerSetup<Move, Board>,
  scope: WorkerScope,
): void {
  requireFunction("game", Reflect.get(requireObject("setup", setup), "game"));
  requireFunction("the player's choose", Reflect.get(requireObject("player", setup.player), "choose"));
  requireFunction(
    "the scope's addEventListener",
    Reflect.get(requireObject("scope", scope), "addEventListener"),
  );
  const send = (reply: Reply): void => scope.postMessage(reply);
  scope.addEventListener("message", (event) => {
    answer(setup, (event as { data: Question }).data, send).catch((error: unknown) => {
      const code = error instanceof GameError ? error.code : undefined;
      send({ kind: "error", message: error instanceof Error ? error.message : String(error), code });
    });
  });
}

async function answer<Move, Board extends Game<Move>>(
  setup: WorkerSetup<Move, Board>,
  { position, history, fingerprint, probe }: Question,
  send: (reply: Reply) => void,
): Promise<void> {
  const game = setup.game(position as never);
  requireGame(game);
  for (const label of history) {
    const named = game.outcome ? [] : Array.from(movesOf(game)).filter((move) => labelOf(move) === label);
    if (named.length !== 1) throw outOfStep();
    game.play(named[0]);
  }
  if (game.outcome || fingerprintOf(game) !== fingerprint) throw outOfStep();
  if (probe !== null && probeOf(game) !== probe) throw outOfStep();

  const moves = Array.from(movesOf(game));
  function indexOf(move: Move): number {
    const { candidates } = findMove(moves, move);
    if (candidates.length === 1) return moves.indexOf(candidates[0]);
    throw new GameError(
      "illegal-move",
      `the worker's player chose ${describe(move)}, which is not just one of moves()`,
    );
  }
  function onProgress({ move, depth, nodes, simulations, score, value }: Thought<Move>): void {
    if (move !== null)
      send({ kind: "progress", index: indexOf(move), figures: { depth, nodes, simulations, score, value } });
  }
  send({ kind: "move", index: indexOf(await setup.player.choose(game, { onProgress })) });
}

function outOfStep(): GameError {
  return new GameError(
    "invalid-argument",
    "the worker cannot reach this position from a new game by the match's history; give workerPlayer the option position",
  );
}
