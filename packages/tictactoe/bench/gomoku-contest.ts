import { playMatch, type Player } from "@games/ai";
import { TicTacToe, type TicTacToeOptions } from "@games/tictactoe";
import { printHeader, printRow } from "../../../scripts/bench/measure";
import { referenceLines } from "../../../scripts/test/reference-data";

export type Contestant = Player<number, TicTacToe> & { stop?(): number };

/** Each opening is played from both sides. GOMOKU_OPENINGS can ask for fewer. */
const OPENINGS = referenceLines("gomoku/openings.txt").slice(
  0,
  Number(process.env.GOMOKU_OPENINGS ?? Infinity),
);

export function printContestHeader(): void {
  printHeader("Against", "Wins", "Draws", "Losses", "Our mean ms", "Its mean ms", "Our longest ms", "Our MB");
}

/** Prints a row of the results of the first contestant. Both are made anew for each game. An illegal move throws. */
export async function contest(
  name: string,
  rules: TicTacToeOptions,
  makers: ((seed: number) => Contestant | Promise<Contestant>)[],
): Promise<void> {
  const results = { wins: 0, draws: 0, losses: 0 };
  const times: number[][] = [[], []];
  let bytes = 0;
  for (let round = 0; round < 2 * OPENINGS.length; round++) {
    const game = new TicTacToe(rules);
    for (const [, x, y] of OPENINGS[Math.floor(round / 2)].matchAll(/(\d+),(\d+)/g))
      game.play(game.moveAt(Number(x), Number(y)));
    const contestants = [await makers[0](round), await makers[1](round)];
    const players = contestants.map((contestant, index) => ({
      async choose(): Promise<number> {
        const start = performance.now();
        const move = await contestant.choose(game);
        times[index].push(performance.now() - start);
        return move;
      },
    }));
    const ourSide = round % 2;
    const { winner } = await playMatch(game, ourSide ? players.reverse() : players);
    const [ourBytes = 0] = contestants.map((contestant) => contestant.stop?.());
    bytes = Math.max(bytes, ourBytes);
    if (winner === null) results.draws++;
    else results[winner === ourSide ? "wins" : "losses"]++;
  }
  const means = times.map((list) => list.reduce((sum, ms) => sum + ms) / list.length);
  printRow(name, ...Object.values(results), ...means, Math.max(...times[0]), bytes ? bytes / 1e6 : "-");
}
