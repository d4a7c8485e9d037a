// Each level against the one below it.
import { arena, LEVELS } from "@games/ai";
import { TicTacToe } from "@games/tictactoe";
import { tunedPlayer } from "@games/tictactoe/bots";
import { printHeader, printRow } from "../../../scripts/bench/measure";

const GAMES = {
  "Connect Four": { width: 7, height: 6, k: 4, gravity: true },
  Gomoku: { width: 15, height: 15, k: 5 },
};

printHeader("Wins-draws-losses", ...LEVELS.slice(1).map((level, index) => `${level} : ${LEVELS[index]}`));
for (const [name, rules] of Object.entries(GAMES)) {
  const scores: string[] = [];
  for (let index = 1; index < LEVELS.length; index++) {
    const { pairings } = await arena({
      game: () => new TicTacToe(rules),
      players: {
        upper: (options) => tunedPlayer(LEVELS[index], options),
        lower: (options) => tunedPlayer(LEVELS[index - 1], options),
      },
    });
    const [{ wins, draws, losses }] = pairings;
    scores.push(`${wins}-${draws}-${losses}`);
  }
  printRow(name, ...scores);
}
