import { GameError, type Grid } from "@games/grid";
import { requireChoice } from "@games/grid/internal/arguments";
import { perfectClearChance, perfectClears, pictureOf } from "../bots/perfect-clear/over-orders";
import { stepsOf } from "../bots/perfect-clear/perfect-clear";
import {
  PerfectClearSolver,
  type PerfectClearOptions,
  type QueueOptions,
  type Solution,
} from "../bots/perfect-clear/solver";
import type { FumenPage } from "../fumen/fumen";
import { quizAfter, type Quiz } from "../fumen/quiz";
import { PIECES, requireQueue, type Piece } from "../rules/pieces";
import { rulesets, type RulesetName } from "../rules/rulesets";
import { lookOf, pagesOf } from "./pages";
import { drawDiagrams, fumensOf, percentOf, printFailures } from "./solutions";

export interface QueueFlags {
  /** A piece, or false for a game without hold. */
  readonly hold?: string | false;
  readonly rules?: RulesetName;
  /** In milliseconds. */
  readonly time: number;
  readonly json?: boolean;
}

export interface PerfectClearFlags extends QueueFlags {
  readonly lines?: number;
  /** What is left in the bag, or true for a new one. */
  readonly bag?: string | true;
  readonly all?: boolean;
  readonly minimal?: boolean;
  readonly limit: number;
}

/** What a pattern has, and a plain queue lacks. */
const PATTERN_SIGN = /[*[\];#\r\n]/;

export function perfectClear(fumen: string, typed: string | undefined, flags: PerfectClearFlags): void {
  const [page] = pagesOf(fumen);
  const stack = lookOf(page);
  const quiz = quizToFollow(page, typed);
  const queue = typed ?? quiz?.queue ?? "";
  const options = { ...queueOptionsOf(flags, quiz), lines: flags.lines };
  const newSolver = (): PerfectClearSolver => new PerfectClearSolver(stack, options);
  const pattern = flags.bag || !queue.trim() ? withBags(queue, flags.bag, newSolver().reach) : queue;
  if (flags.all || flags.minimal) printShared(stack, pattern, options, flags);
  else if (PATTERN_SIGN.test(pattern) || flags.bag) printChance(stack, pattern, options, flags);
  else printSolutions(newSolver(), stack, piecesIn(pattern), flags);
}

export function queueOptionsOf({ hold, rules = "guideline", time }: QueueFlags, quiz?: Quiz): QueueOptions {
  if (hold === false) return { rules: { ...rulesets[rules], hold: false }, timeMs: time };
  const held = hold === undefined ? quiz?.hold : requireChoice("--hold", hold.toUpperCase(), PIECES);
  return { hold: held, rules, timeMs: time };
}

/** The page's piece counts as placed. A queue that was typed takes the place of the whole quiz. */
function quizToFollow({ quiz, piece }: FumenPage, typed: string | undefined): Quiz | undefined {
  if (!quiz) return undefined;
  if (typed !== undefined) {
    console.error("The fumen's quiz is not used, since a queue was given.");
    return undefined;
  }
  const left = piece ? quizAfter(quiz, piece.type) : quiz;
  const held = left.hold ? `, and ${left.hold} on hold` : "";
  console.error(`The fumen's quiz has the queue ${left.queue || "of a new bag"}${held}.`);
  return left;
}

/** People write `TIOS`, `tios` and `T,I,O,S`. */
function piecesIn(text: string): Piece[] {
  return requireQueue(text.toUpperCase().replace(/[\s,]/g, ""));
}

/** The pattern of a queue, then what is left in the bag, and then new bags, up to `length` pieces. */
function withBags(queue: string, bag: string | true | undefined, length: number): string {
  if (PATTERN_SIGN.test(queue))
    throw new GameError(
      "invalid-argument",
      '--bag follows a plain queue; in a pattern, write it as in "[OSZ]p2"',
    );
  const draws: string[] = piecesIn(queue);
  let left = typeof bag === "string" ? piecesIn(bag) : [];
  if (new Set(left).size < left.length)
    throw new GameError("invalid-argument", `a bag has each piece once, and --bag has ${left.join("")}`);
  let missing = Math.max(length, 1) - draws.length;
  while (missing > 0) {
    if (!left.length) left = [...PIECES];
    draws.push(`[${left.join("")}]p${Math.min(missing, left.length)}`);
    missing -= left.length;
    left = [];
  }
  return draws.join();
}

function printSolutions(
  solver: PerfectClearSolver,
  stack: Grid,
  queue: Piece[],
  flags: PerfectClearFlags,
): void {
  const found: Solution[] = [];
  let hasMore = false;
  try {
    for (const solution of solver.solutions(queue)) {
      hasMore = found.length === flags.limit;
      if (hasMore) break;
      found.push(solution);
    }
  } catch (error) {
    // What was found in time is still worth having.
    if (!found.length || !(error instanceof GameError) || error.code !== "budget") throw error;
    hasMore = true;
  }
  const diagrams = found.map(({ lines, steps }) => {
    const tiles = steps.map(({ tile }) => tile);
    return { stack: pictureOf(solver.well, lines, tiles), comment: tiles.map(({ piece }) => piece).join("") };
  });
  const fumen = fumensOf(diagrams);
  if (flags.json) {
    const solutions = found.map((solution) => stepsOf(solution, solver.rules, stack.height));
    return console.log(JSON.stringify({ solved: fumen ? 1 : 0, orders: 1, solutions, hasMore, fumen }));
  }
  if (!fumen) return console.log(`There is no perfect clear with ${queue.join("")}.`);
  drawDiagrams(diagrams);
  const more = hasMore ? "; a higher --limit or --time may find more" : "";
  console.log(`${countSolutions(found.length)}, one on each page${more}:\n${fumen}`);
}

function printChance(
  stack: Grid,
  pattern: string,
  options: PerfectClearOptions,
  { json }: PerfectClearFlags,
): void {
  const chance = perfectClearChance(stack, pattern, options);
  if (json) return console.log(JSON.stringify(chance));
  // If no number of lines will do, no piece comes into play.
  if (chance.failures[0] === "")
    return console.log("There is no perfect clear: the empty cells do not make whole pieces.");
  console.log(describeChance(chance));
  printFailures(chance.failures);
}

function printShared(
  stack: Grid,
  pattern: string,
  options: PerfectClearOptions,
  flags: PerfectClearFlags,
): void {
  const found = perfectClears(stack, pattern, { ...options, minimal: flags.minimal });
  const diagrams = found.solutions.map(({ stack: filled, pieces, solved }) => ({
    stack: filled,
    comment: `${pieces} ${percentOf(solved, found.orders)}`,
  }));
  const fumen = fumensOf(diagrams);
  if (flags.json) {
    const solutions = found.solutions.map(({ stack: filled, ...rest }) => ({
      ...rest,
      rows: filled.toRows(),
    }));
    return console.log(JSON.stringify({ ...found, solutions, fumen }));
  }
  drawDiagrams(diagrams);
  console.log(describeChance(found));
  if (!fumen) return;
  const proof = found.isSmallest ? ", and no fewer would" : ", and none can be left out";
  const reach = flags.minimal ? ` will do for all of those${proof}` : " in all";
  console.log(
    `${countSolutions(diagrams.length)}${reach}. Each is on a page, with its share of the orders:\n${fumen}`,
  );
}

function describeChance({ solved, orders }: { solved: number; orders: number }): string {
  return `${solved} of ${orders} orders have a perfect clear: ${percentOf(solved, orders)}`;
}

function countSolutions(count: number): string {
  return count === 1 ? "1 solution" : `${count} solutions`;
}
