import { wrongArgument } from "@games/grid/internal/arguments";
import type { Goal } from "../game/goal";
import { strengthOf } from "./strength";
import { readModel } from "./model-file";
import type { Trainer } from "./trainer";

/** What `learn` has learned about one game. It never changes. */
export interface Model {
  /** Of the grid that it is for. */
  readonly width: number;
  readonly height: number;
  readonly players: number;
  readonly goal: Goal;
  /** The games that it has played against itself. */
  readonly games: number;
  /**
   * Its score from 0 to 1, without any search, against `mcts` with a few simulations for each legal move. It is of up to 32
   * games, and null if there was no time for one.
   */
  readonly strength: number | null;
  /** Its file, which is compressed already. `loadModel` reads it. */
  toBytes(this: void): Uint8Array<ArrayBuffer>;
}

/** All players of one model share its network, which is safe since none keeps anything in it between two evaluations. */
const unpacked = new WeakMap<Model, Trainer>();

/**
 * Reads what a model's `toBytes` has written.
 * @throws `malformed` if the bytes are damaged or no model, `unsupported` for a newer version, and `limit` past 64 MB.
 */
export function loadModel(bytes: Uint8Array | ArrayBuffer): Model {
  if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer))
    throw wrongArgument("a model's bytes", "a Uint8Array or an ArrayBuffer", bytes);
  const copy = Uint8Array.from(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes));
  const trainer = readModel(copy);
  const { width, height, players, goal } = trainer.valueFunction.design;
  const { games, points } = trainer.state;
  const model = Object.freeze({
    width,
    height,
    players,
    goal,
    games,
    strength: strengthOf(points),
    toBytes: () => copy.slice(),
  });
  unpacked.set(model, trainer);
  return model;
}

export function bytesOf(name: string, model: Model): Uint8Array {
  const bytes = typeof model?.toBytes === "function" ? model.toBytes() : undefined;
  if (bytes instanceof Uint8Array) return bytes;
  throw wrongArgument(name, "a model, from learn or from loadModel(bytes)", model);
}

/** The network is shared by all of the model's players, and so must not be trained. */
export function unpack(model: Model): Trainer {
  // A model from another copy of this package is known only by its bytes.
  return unpacked.get(model) ?? readModel(bytesOf("model", model));
}
