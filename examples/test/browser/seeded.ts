// Seeded work whose results must be the same on every platform.
import { mcts, search } from "@games/ai";
import { learn } from "@games/ai/learn";
import { Blocks } from "@games/blocks";
import { autopilot, lookAheadPlayer } from "@games/blocks/bots";
import { Life, soup } from "@games/life";
import { TicTacToe } from "@games/tictactoe";
import { analyze, gomokuPlayer } from "@games/tictactoe/bots";

export async function seededResults() {
  const life = Life.from(soup({ width: 200, seed: 7 }));
  life.step(2n ** 30n);
  const four = new TicTacToe({ width: 5, height: 4, k: 4, gravity: true });
  const five = new TicTacToe({ width: 15, height: 15, k: 5 });
  for (const move of [112, 113, 97]) five.play(move);
  const model = await learn(() => new TicTacToe(four.rules), { games: 200, seed: 7 });
  const blocks = new Blocks({ seed: 7, level: 12 });
  const pilot = autopilot(lookAheadPlayer());
  for (let tick = 0; tick < 600; tick++) {
    pilot(blocks);
    blocks.tick();
  }
  return JSON.stringify([
    String(life.population),
    search(four, { nodes: 20_000 }),
    mcts(four, { simulations: 5000, seed: 7 }),
    analyze(four),
    model.toBytes().reduce((hash, byte) => (31 * hash + byte) | 0),
    await gomokuPlayer({ nodes: 20_000, seed: 7 }).choose(five),
    blocks.toReplay(),
  ]);
}
