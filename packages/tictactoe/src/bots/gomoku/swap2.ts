// The swap2 opening, which makes gomoku fair. One player places X, O, X. The other takes X, or takes O and moves, or
// places O and X and leaves the choice of sides to the first. So each tries to make a position that is even.
import { GameError, Random } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { Meter } from "@games/grid/internal/budget";
import type { TicTacToe } from "../../game/tictactoe";
import type { Position } from "./kernel";
import { ANALYSIS_OPTIONS, effortOf, thinkAsync, type GomokuAnalysisOptions } from "./player";
import { positionOf } from "./position";
import type { Effort } from "./think";

export interface Swap2Choice {
  /** Whether it takes X, so that the other player now moves for O. */
  readonly swap: boolean;
  /** The stones that it places: three on an empty board, and otherwise O's move unless it swaps. */
  readonly moves: readonly number[];
}

/** The openings that it weighs in each round. The most even ones go on to the next, and get more of the budget. */
const ROUNDS = [48, 12, 3];
/** The stones of an opening lie in a square of this side. */
const SPREAD = 5;

/**
 * A turn of the swap2 opening, in a game with 0, 3 or 5 stones. Given three it always picks a side, since placing two
 * more would hand that choice to the other player.
 * @returns Whether to swap sides, and the stones to place.
 * @throws `illegal-move` for another number of stones.
 */
export async function chooseSwap2(
  game: TicTacToe,
  options: GomokuAnalysisOptions = {},
): Promise<Swap2Choice> {
  const { seed = 0 } = requireOptions(options, ANALYSIS_OPTIONS);
  return swap2Turn(positionOf(game), effortOf(options), new Random(seed), options);
}

export async function swap2Turn(
  position: Position,
  effort: Effort,
  random: Random,
  watcher: Pick<GomokuAnalysisOptions, "signal" | "onProgress">,
): Promise<Swap2Choice> {
  const { length } = position.stones;
  if (length === 0)
    return { swap: false, moves: await evenOpening(position, effort, random, watcher.signal) };
  if (length !== 3 && length !== 5)
    throw new GameError("illegal-move", `swap2 has a choice at 0, 3 or 5 stones, found ${length}`);
  const { score, move } = await thinkAsync(position, effort, random, watcher);
  return score < 0 ? { swap: true, moves: [] } : { swap: false, moves: [move] };
}

async function evenOpening(
  empty: Position,
  effort: Effort,
  random: Random,
  signal?: AbortSignal,
): Promise<number[]> {
  if (empty.width * empty.height <= 3)
    throw new GameError("unsupported", "this board is too small for swap2");
  const meter = new Meter(effort);
  let openings = Array.from({ length: ROUNDS[0] }, () => ({
    cells: threeStones(empty, random),
    imbalance: Infinity,
  }));
  for (const [round, count] of ROUNDS.entries()) {
    openings = openings.slice(0, count);
    for (const [index, opening] of openings.entries()) {
      const { timeMs, nodes } = meter.remainder();
      if (timeMs === 0 || nodes === 0) break;
      const share = 1 / (count - index + count * (ROUNDS.length - round - 1));
      const stones = opening.cells.map((cell, ply) => ({ cell, player: ply % 2 }));
      const part = { ...effort, timeMs: share * timeMs, nodes: share * nodes };
      const analysis = await thinkAsync({ ...empty, stones, turn: 1 }, part, random, { signal });
      meter.nodes += analysis.nodes;
      opening.imbalance = Math.abs(analysis.score);
    }
    openings.sort((a, b) => a.imbalance - b.imbalance);
  }
  return openings[0].cells;
}

function threeStones({ width, height }: Position, random: Random): number[] {
  const columns = Math.min(SPREAD, width);
  const rows = Math.min(SPREAD, height);
  const corner = random.int(height - rows + 1) * width + random.int(width - columns + 1);
  const square = Array.from(
    { length: columns * rows },
    (_, at) => corner + Math.floor(at / columns) * width + (at % columns),
  );
  return random.shuffle(square).slice(0, 3);
}
