// The one-piece bot on 10 by 10, beside the means of Scherrer et al. (2015).
import { Environment, WEIGHTS } from "@games/blocks/bots";
import { printHeader, printRow, timed } from "../../../scripts/bench/measure";

const GAMES = 1000;
const PUBLISHED = { dellacherie: "none", bcts: 3800, dt10: 5000, dt20: 4300 };

printHeader("Weights", "Mean lines", "Standard error", "Published", "Pieces a second");
for (const [name, published] of Object.entries(PUBLISHED)) {
  const environment = new Environment({ width: 10, height: 10 });
  let pieces = 0;
  const { result: lines, seconds } = timed(() =>
    Array.from({ length: GAMES }, (_, seed) => {
      environment.reset(seed);
      pieces += environment.play(WEIGHTS[name as keyof typeof WEIGHTS]);
      return environment.lines;
    }),
  );
  const mean = lines.reduce((sum, count) => sum + count) / GAMES;
  const variance = lines.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (GAMES - 1);
  printRow(name, mean, Math.sqrt(variance / GAMES), published, pieces / seconds);
}
