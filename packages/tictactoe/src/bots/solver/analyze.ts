// Solves a position exactly. The kernel only answers whether the score is at least some number (a null-window search), so
// the score is closed in by several such tests. In kernel/solver, board.ts says what a score is, and four.ts has the search.
import { solve, solveAsync, type AsyncOptions } from "@games/ai";
import { requireInteger, requireOptions, wrongArgument } from "@games/grid/internal/arguments";
import { ASYNC_OPTIONS, BUDGET_OPTIONS, finish, finishAsync, Meter } from "@games/grid/internal/budget";
import { requireTicTacToe, type TicTacToe } from "../../game/tictactoe";
import { centerFirst } from "../shared/games";
import type { Analysis, AnalyzeOptions, MoveValue } from "./analysis";
import { isConnectFour, keyOf, type Book } from "./book";
import { analyzeGenerically } from "./generic";
import { Kernel } from "./kernel";
import { openingBook } from "./opening-book";

type Progress = { nodes: number };

const ANALYZE_OPTIONS = [...BUDGET_OPTIONS, "tableSize", "eachMove", "book"] as const;
/** In entries, which make 128 MB. The table grows to this only as a search needs it. */
const TABLE_SIZE = 2 ** 24;
const MAX_TABLE_SIZE = 2 ** 27;
/** The nodes that each move first gets to show that it is a best one, and by what factor they grow each round. */
const FIRST_NODES = 16;
const GROWTH = 8;

/**
 * As `solve`, in WebAssembly where the board fits 64 bits: width × (height + 1) up to 64, and without gravity at most 40
 * empty cells. It has no budget by default, and uses the opening book for Connect Four.
 * @returns The exact value for the side to move (1, 0 or -1), a best move, and the length of best play.
 * @throws `budget` if one is given, and ends first.
 */
export function analyze(game: TicTacToe, options: AnalyzeOptions = {}): Analysis {
  requireOptions(options, ANALYZE_OPTIONS);
  if (isForKernel(game)) return finish(prove(game, options, bookFor(game, options), false));
  const work = analyzeGenerically(game, options);
  let step = work.next();
  while (!step.done) step = work.next(solve(...step.value));
  return step.value;
}

/**
 * As `analyze`, in slices of a few milliseconds.
 * @throws Also `aborted`, when the signal is.
 */
export async function analyzeAsync(
  game: TicTacToe,
  options: AnalyzeOptions & AsyncOptions<{ nodes: number }> = {},
): Promise<Analysis> {
  requireOptions(options, [...ANALYZE_OPTIONS, ...ASYNC_OPTIONS]);
  if (isForKernel(game))
    return finishAsync(prove(game.clone(), options, bookFor(game, options), true), options);
  const work = analyzeGenerically(game, options);
  let step = work.next();
  while (!step.done) step = work.next(await solveAsync(...step.value));
  return step.value;
}

function isForKernel(game: TicTacToe): boolean {
  return !requireTicTacToe(game).outcome && Kernel.fits(game);
}

function bookFor(game: TicTacToe, options: AnalyzeOptions): Book | null {
  const { book = true } = options;
  if (typeof book !== "boolean") throw wrongArgument("book", "true or false", book);
  return book && isConnectFour(game) ? openingBook() : null;
}

/** The analysis of a position that fits the kernel. If it is `sliced`, it yields every few milliseconds. */
export function* prove(
  game: TicTacToe,
  options: AnalyzeOptions,
  book: Book | null,
  sliced: boolean,
): Generator<Progress, Analysis, void> {
  const { width, height, misere } = game.rules;
  const cells = width * height;
  const stones = game.played.length;
  // The score of a win with the very next stone, and of one that comes when half the empty cells are filled.
  const bestPossible = Math.floor((cells + 1 - stones) / 2);
  const quick = Math.max(1, Math.floor((cells - stones) / 4));
  const meter = new Meter(options);
  const kernel = Kernel.open(
    game,
    meter,
    requireInteger("tableSize", options.tableSize ?? TABLE_SIZE, 1, MAX_TABLE_SIZE),
    book,
  );

  /** A bound on the score, as `Kernel.test` gives it. Null if `maxNodes` were not enough. */
  function* test(
    move: number | null,
    beta: number,
    maxNodes = Infinity,
  ): Generator<Progress, number | null, void> {
    const end = meter.nodes + maxNodes;
    for (;;) {
      const bound = kernel.test(move, beta, end);
      if (bound !== null || meter.nodes >= end) return bound;
      meter.throwIfSpent();
      // The search begins again, and the table leads it back to where it was.
      yield { nodes: meter.nodes };
      meter.startSlice();
    }
  }

  /** The exact score of the position or of a move, which is known to be at most `upper`. */
  function* scoreOf(move: number | null, upper: number): Generator<Progress, number, void> {
    let lower = -bestPossible;
    while (lower < upper) {
      const beta = nextTest(lower, upper, quick);
      const bound = (yield* test(move, beta)) as number;
      if (bound >= beta) lower = bound;
      else upper = bound;
    }
    return lower;
  }

  function valueOf(score: number): Pick<MoveValue, "value" | "plies"> {
    if (score === 0) return { value: 0, plies: 0 };
    // The score falls by one for each pair of stones before the end. So it stands for two lengths, and who makes the
    // line tells which: on 42 empty cells, a score of 1 means a line made by stone 41 or 42.
    const longer = cells + 2 - 2 * Math.abs(score) - stones;
    const moverMakesLine = misere ? score < 0 : score > 0;
    const moverIsLast = longer % 2 === 1;
    return { value: score > 0 ? 1 : -1, plies: moverIsLast === moverMakesLine ? longer : longer - 1 };
  }

  /** Small searches come first: the table already proves the best move's bound, while refuting another may take long. */
  function* moveThatGets(score: number): Generator<Progress, number, void> {
    const candidates = centerFirst(game);
    for (let limit = FIRST_NODES; candidates.length > 1; limit *= GROWTH) {
      for (const move of [...candidates]) {
        const bound = yield* test(move, score, limit);
        if (bound === null) continue;
        if (bound >= score) return move;
        candidates.splice(candidates.indexOf(move), 1);
      }
    }
    return candidates[0];
  }

  try {
    meter.startSlice(sliced ? undefined : Infinity);
    const known = book?.find(keyOf(game.played));
    const score = known?.score ?? (yield* scoreOf(null, bestPossible));
    const moves: MoveValue[] = [];
    for (const move of options.eachMove ? game.moves() : []) {
      const reply = book?.find(keyOf([...game.played, move]));
      moves.push({ move, ...valueOf(reply ? -reply.score : yield* scoreOf(move, score)) });
    }
    const move = known?.move ?? (yield* moveThatGets(score));
    return { ...valueOf(score), move, nodes: meter.nodes, moves };
  } finally {
    kernel.close();
  }
}

/**
 * A test beyond ±`quick` asks for an early win, and need look no further than that, so those come first. Deep ones walk out
 * from 0, where the table helps them most.
 */
function nextTest(lower: number, upper: number, quick: number): number {
  if (lower >= quick || upper <= -quick) return 1 + Math.floor((lower + upper) / 2);
  if (upper >= quick) return quick;
  if (lower <= -quick) return 1 - quick;
  return Math.max(lower + 1, Math.min(1, upper));
}
