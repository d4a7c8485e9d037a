// Fail-soft alpha-beta with principal variation search: the first move of a node is searched with the full window, and
// each later one only with a null window, to show that it is no better. If it is better, it is searched again.
// Source: https://www.chessprogramming.org/Principal_Variation_Search
//
// It runs on a stack of its own in place of recursion. So it can stop at any node, take its moves back, and later replay
// them and go on: between slices the game stands where the caller left it.
// A score is for the side to move; a win `n` plies from the root scores WIN - n.
import { GameError } from "@games/grid";
import type { Meter } from "@games/grid/internal/budget";
import { abilitiesOf, playerCount, type Abilities } from "../game/abilities";
import { endless, movesOf, requireEvaluation, requireKey, turnOf, valueFor } from "../game/contract";
import { MAX_PLIES, type Game } from "../game/game";
import { movesAlong, type Line } from "../game/path";
import { Frame } from "./frame";
import { Ordering } from "./ordering";
import { COMPLETE, detailsOf, hashKey, LOWER, NOT_FOUND, UPPER, type Table } from "./table";

export const WIN = 1_000_000_000;
/** The most that the search can tell apart: what is good for one is bad for the other. */
const PLAYERS = 2;
const MAX_EVALUATION = 100_000_000;
/** Narrow enough to be a null window for evaluations that are not whole numbers. */
const NARROW = 2 ** -12;

export function isDecisive(score: number): boolean {
  return Math.abs(score) > MAX_EVALUATION;
}

const NO_HINT = -1;

export class AlphaBeta<Move> {
  /** How often the search has met its depth limit. If never, its score is proven. */
  horizons = 0;
  readonly #game: Game<Move>;
  readonly #table: Table;
  readonly #meter: Meter;
  readonly #ordering: Ordering<Move>;
  readonly #key: Abilities<Move>["key"];
  readonly #evaluate: Abilities<Move>["evaluate"];
  readonly #frames: Frame<Move>[] = [];
  #depth = 0;
  /** Of the node that is being searched, and how many moves of the way there stand on the board. */
  #ply = 0;
  #played = 0;

  constructor(game: Game<Move>, table: Table, meter: Meter, evaluates: boolean) {
    if (playerCount(game) > PLAYERS) throw tooManyPlayers();
    this.#game = game;
    this.#table = table;
    this.#meter = meter;
    const abilities = abilitiesOf(game);
    this.#ordering = new Ordering(abilities);
    this.#key = abilities.key;
    this.#evaluate = evaluates ? abilities.evaluate : undefined;
  }

  /** The root's best score so far, or -Infinity before its first move is searched. */
  get score(): number {
    return this.#frames[0].best;
  }

  get line(): Move[] {
    return movesAlong(this.#frames[0].line);
  }

  /** Sets up a search of an unfinished game. The best move of the search before is tried first. */
  begin(depth: number, alpha: number, beta: number): void {
    const hint = this.#frames[0]?.bestIndex ?? NO_HINT;
    this.#depth = depth;
    this.horizons = 0;
    this.#open(0, alpha, beta, hint);
  }

  /** Searches until it is done (true), or until the meter or `maxNodes` stops it (false). */
  run(maxNodes = Infinity): boolean {
    const game = this.#game;
    const frames = this.#frames;
    try {
      for (; this.#played < this.#ply; this.#played++) {
        const { moves, current } = frames[this.#played];
        game.play(moves[current]);
      }
      for (;;) {
        const frame = frames[this.#ply];
        if (frame.hasMoveToSearch) {
          if (this.#meter.nodes >= maxNodes || !this.#meter.allows()) return false;
          this.#descend(frame);
        } else if (this.#ply === 0) {
          return true;
        } else {
          this.#close(frame);
          this.#ply--;
          this.#backUp(frames[this.#ply], frame.turn, frame.best, frame.line);
        }
      }
    } finally {
      for (; this.#played > 0; this.#played--) game.undo();
    }
  }

  /** Plays the frame's next move, and either scores it at once or opens a frame for it. */
  #descend(frame: Frame<Move>): void {
    const game = this.#game;
    const ply = this.#ply + 1;
    if (!frame.again) frame.pickNext();
    frame.scouting = !frame.again && frame.tried > 1 && frame.beta - frame.alpha > 1 && ply < this.#depth;
    frame.again = false;
    game.play(frame.moves[frame.current]);
    this.#played++;

    const { outcome } = game;
    if (outcome) {
      frame.scouting = false;
      return this.#backUp(
        frame,
        frame.turn,
        valueFor(game, frame.turn, outcome, PLAYERS) * (WIN - ply),
        null,
      );
    }
    const turn = turnOf(game);
    if (turn >= PLAYERS) throw tooManyPlayers();
    const ceiling = frame.scouting ? frame.alpha + NARROW : frame.beta;
    // The window is turned round only if the other player moves next.
    const alpha = turn === frame.turn ? frame.alpha : -ceiling;
    const beta = turn === frame.turn ? ceiling : -frame.alpha;
    // Mate distance pruning: nothing here can end sooner than the next ply.
    const quickest = WIN - ply - 1;
    if (alpha >= quickest) return this.#backUp(frame, turn, quickest, null);
    if (beta <= -quickest) return this.#backUp(frame, turn, -quickest, null);
    if (ply >= this.#depth) return this.#backUp(frame, turn, this.#horizon(ply), null);
    if (!this.#key) return this.#open(ply, alpha, beta, NO_HINT);

    const table = this.#table;
    const key = requireKey(this.#key());
    const hash = hashKey(key);
    const slot = table.find(key, hash);
    if (slot !== NOT_FOUND && table.depthAt(slot) >= this.#depth - ply) {
      const score = shift(table.scoreAt(slot), -ply);
      const bound = table.boundAt(slot);
      // An exact score inside the window is searched again, to get its line.
      if ((bound & LOWER && score >= beta) || (bound & UPPER && score <= alpha)) {
        if (table.depthAt(slot) !== COMPLETE) this.horizons++;
        return this.#backUp(frame, turn, score, null);
      }
    }
    this.#open(ply, alpha, beta, slot === NOT_FOUND ? NO_HINT : table.bestIndexAt(slot));
    this.#frames[ply].key = key;
    this.#frames[ply].hash = hash;
  }

  /** The score of a position at the depth limit. */
  #horizon(ply: number): number {
    if (ply >= MAX_PLIES) throw endless();
    this.horizons++;
    if (!this.#evaluate) return 0;
    const value = requireEvaluation(this.#evaluate());
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, value));
  }

  #open(ply: number, alpha: number, beta: number, hint: number): void {
    this.#ply = ply;
    this.#frames[ply] ??= new Frame();
    const frame = this.#frames[ply];
    // A copy, because a game may hand out a list that it changes later.
    const moves = movesOf(this.#game);
    for (let i = 0; i < moves.length; i++) frame.moves[i] = moves[i];
    frame.count = moves.length;
    frame.turn = this.#game.turn;
    if (frame.turn >= PLAYERS) throw tooManyPlayers();
    frame.tried = 0;
    frame.again = false;
    frame.alpha = alpha;
    frame.firstAlpha = alpha;
    frame.beta = Math.min(beta, WIN - ply - 1);
    frame.best = -Infinity;
    frame.line = null;
    frame.horizonsBefore = this.horizons;
    frame.nodesBefore = this.#meter.nodes;
    this.#ordering.rank(moves, frame.ranks, ply, frame.turn, hint);
  }

  #close(frame: Frame<Move>): void {
    const nodes = this.#meter.nodes - frame.nodesBefore;
    if (frame.best >= frame.beta)
      this.#ordering.reward(frame.moves[frame.bestIndex], frame.bestIndex, this.#ply, frame.turn, nodes);
    if (!this.#key) return;
    const depth = this.horizons === frame.horizonsBefore ? COMPLETE : this.#depth - this.#ply;
    const details = detailsOf(frame.bound, depth, frame.bestIndex);
    this.#table.store(frame.key, frame.hash, shift(frame.best, this.#ply), details, nodes);
  }

  /** Takes back the frame's current move, which is worth `value` to the player `owner`. */
  #backUp(frame: Frame<Move>, owner: number, value: number, rest: Line<Move> | null): void {
    this.#played--;
    this.#game.undo();
    const score = owner === frame.turn ? value : -value;
    if (frame.scouting && score > frame.alpha && score < frame.beta) {
      frame.again = true;
    } else if (score > frame.best) {
      frame.best = score;
      frame.bestIndex = frame.current;
      if (score > frame.alpha || this.#ply === 0) frame.line = { move: frame.moves[frame.current], rest };
      if (score > frame.alpha) frame.alpha = score;
    }
  }
}

/** The table counts a win's distance from its own position, and the search from the root. */
function shift(score: number, plies: number): number {
  return isDecisive(score) ? score + Math.sign(score) * plies : score;
}

function tooManyPlayers(): GameError {
  return new GameError(
    "unsupported",
    "search and solve are for one or two players, whose turns are 0 and 1; mcts takes more",
  );
}
