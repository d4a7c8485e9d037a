// Connect Four with the opening book: random positions of 0 to 12 stones, and the harder sets of Pons' benchmark in full.
import { Random } from "@games/grid";
import { presets, TicTacToe } from "@games/tictactoe";
import { analyze, type Analysis } from "@games/tictactoe/bots";
import { printHeader, printRow, timed } from "../../../scripts/bench/measure";
import { referenceLines } from "../../../scripts/test/reference-data";
import { ponsScore, readLine } from "../test/pons";

const MAX_STONES = 12;
const POSITIONS = 200 * (MAX_STONES + 1);

function measure(name: string, games: TicTacToe[]): Analysis[] {
  const runs = games.map((game) => timed(() => analyze(game), 1));
  const nodes = runs.map(({ result }) => result.nodes);
  const times = runs.map(({ seconds }) => 1000 * seconds);
  const mean = (list: number[]): number => list.reduce((sum, each) => sum + each) / list.length;
  const slow = times.filter((ms) => ms > 100).length;
  printRow(name, games.length, mean(nodes), Math.max(...nodes), mean(times), Math.max(...times), slow);
  return runs.map(({ result }) => result);
}

const random = new Random("book");
const early = Array.from({ length: POSITIONS }, (_, index) => {
  const game = new TicTacToe(presets.connect4);
  while (game.played.length < index % (MAX_STONES + 1)) {
    game.play(random.pick(game.moves()));
    if (game.outcome) game.undo();
  }
  return game;
});

printHeader("Set", "Positions", "Mean nodes", "Most nodes", "Mean ms", "Most ms", "Over 100 ms");
measure("random", early);
for (const set of ["L1_R2", "L1_R3"]) {
  const lines = referenceLines(`connect4/Test_${set}`).map(readLine);
  const results = measure(
    set,
    lines.map(({ game }) => game),
  );
  lines.forEach(({ game, columns, score }, index) => {
    if (ponsScore(game, results[index]) !== score) throw new Error(`wrong score for ${columns}`);
  });
}
