// How often a generic player's move keeps the value (win, draw or loss) of Pascal Pons' Connect Four positions, untrained and
// after a minute of `learn`. Only positions count in which some move would give the value away.
import { mctsPlayer } from "@games/ai";
import { learn, learnedPlayer } from "@games/ai/learn";
import { presets, TicTacToe } from "@games/tictactoe";
import { analyze } from "@games/tictactoe/bots";
import { printHeader, printRow } from "../../../scripts/bench/measure";
import { referenceLines } from "../../../scripts/test/reference-data";
import { readLine } from "../test/pons";

const SETS = ["L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2"];
const POSITIONS = 200;
const timeMs = 50;

const model = await learn(() => new TicTacToe(presets.connect4));
const players = [mctsPlayer({ timeMs }), learnedPlayer(model, { timeMs })];

printHeader("Set", "Positions", "Untrained keeps", "Learned keeps");
for (const set of SETS) {
  const kept = players.map(() => 0);
  let positions = 0;
  for (const { game } of referenceLines(`connect4/Test_${set}`).slice(0, POSITIONS).map(readLine)) {
    const { value, moves } = analyze(game, { eachMove: true });
    const best = moves.filter((each) => each.value === value).map(({ move }) => move);
    if (best.length === moves.length) continue;
    positions++;
    for (const [index, player] of players.entries())
      kept[index] += Number(best.includes(await player.choose(game)));
  }
  printRow(set, positions, ...kept);
}
