import { GameError } from "@games/grid";
import { progressLine } from "@games/grid/internal/command";
import { toTable } from "@games/grid/terminal";
import { analyzeGomoku } from "../bots/gomoku/player";
import type { GomokuAnalysis } from "../bots/gomoku/think";
import type { MoveValue } from "../bots/solver/analysis";
import { analyzeAsync } from "../bots/solver/analyze";
import { isGomoku } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";
import { isBoard } from "../text/formats";
import { describeFoul, nameOf } from "../text/move-list";
import { drawBoard } from "./draw";
import { chosenGame, isPath, textOf, type GameFlags } from "./input";
import { describeReview, review } from "./review";

export interface AnalyzeFlags extends GameFlags {
  readonly eachMove?: boolean;
  readonly estimate?: boolean;
  readonly review?: boolean;
  readonly time?: number;
  readonly json?: boolean;
}

export async function analyze(argument: string | undefined, flags: AnalyzeFlags): Promise<void> {
  const text = await textOf(argument);
  const history = chosenGame(text, flags);
  const { game } = history;
  if (flags.review && isBoard(text))
    throw new GameError(
      "invalid-argument",
      "--review needs a game's moves, and a board does not tell their order",
    );
  if (flags.estimate && !flags.review) return estimate(game, flags);
  const isWholeGame = game.outcome !== null || (isPath(argument ?? "") && !flags.eachMove);
  if (!flags.review && (!isWholeGame || isBoard(text))) return solve(game, flags);

  history.travel(history.moves.length - history.index);
  return reviewWhole(history.game, flags);
}

async function reviewWhole(game: TicTacToe, flags: AnalyzeFlags): Promise<void> {
  const reviewed = await review(game, flags.time);
  // A finished game also has the fields of a solved position.
  const solution = game.outcome && (await analyzeAsync(game));
  if (flags.json) return console.log(JSON.stringify({ ...solution, review: reviewed }));
  console.log(drawBoard(game));
  if (game.outcome) console.log(describeEnd(game));
  console.log(describeReview(game, reviewed));
}

function describeEnd(game: TicTacToe): string {
  if (game.foul) return `The game is over: O has won, since ${describeFoul(game)}.`;
  const winner = game.outcome?.winner ?? null;
  return `The game is over: ${winner === null ? "a draw" : `${"XO"[winner]} has won`}.`;
}

function verdict({ value, plies }: Pick<MoveValue, "value" | "plies">): string {
  return value ? `${value > 0 ? "wins" : "loses"} in ${plies} ${plies === 1 ? "ply" : "plies"}` : "draws";
}

function countNodes(nodes: number): string {
  return `${nodes.toLocaleString("en-US")} nodes`;
}

async function solve(game: TicTacToe, flags: AnalyzeFlags): Promise<void> {
  const progress = progressLine();
  const advice = isGomoku(game.rules)
    ? "; this may never end, but --estimate gives the engine's opinion"
    : "";
  const analysis = await analyzeAsync(game, {
    eachMove: flags.eachMove,
    timeMs: flags.time,
    onProgress: ({ nodes }) => progress.show(() => countNodes(nodes) + advice),
  }).finally(() => progress.clear());
  if (flags.json) return console.log(JSON.stringify(analysis));
  console.log(drawBoard(game));
  const { move, nodes, moves } = analysis;
  if (move === null) return console.log(describeEnd(game));
  console.log(
    `${"XO"[game.turn]} to move ${verdict(analysis)}. Best move: ${nameOf(game, move)} (${countNodes(nodes)})`,
  );
  if (moves.length) console.log(toTable(moves.map((each) => [nameOf(game, each.move), verdict(each)])));
}

async function estimate(game: TicTacToe, { time: timeMs, json }: AnalyzeFlags): Promise<void> {
  if (json) return console.log(JSON.stringify(await analyzeGomoku(game, { timeMs })));
  const opinion = ({ value, plies, score }: GomokuAnalysis): string =>
    value && plies ? verdict({ value, plies }) : `scores about ${score}`;
  const onProgress = (analysis: GomokuAnalysis): void => {
    const line = analysis.line.map((move) => nameOf(game, move)).join(" ");
    console.log(`depth ${analysis.depth}, ${opinion(analysis)}: ${line}`);
  };
  console.log(drawBoard(game));
  const analysis = await analyzeGomoku(game, { timeMs, onProgress });
  console.log(
    `${"XO"[game.turn]} to move ${opinion(analysis)}. Best move: ${nameOf(game, analysis.move)} (${countNodes(analysis.nodes)})`,
  );
}
