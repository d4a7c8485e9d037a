// Play Reversi against an opponent that teaches itself the game first. An argument is the seconds that it may learn.
import { playMatch, type Player } from "@games/ai";
import { learn, learnedPlayer } from "@games/ai/learn";
import { GameError } from "@games/grid";
import { Prompt, runCommand, toText } from "@games/grid/terminal";
import { reversi, type Move } from "./reversi";

const game = reversi();
const nameOf = (move: Move): string => (move === "pass" ? move : "abcdefgh"[move % 8] + ((move >> 3) + 1));

function draw(): void {
  const rows = toText(game.state.grid, [" .", " X", " O"]).split("\n");
  console.log(["  a b c d e f g h", ...rows.map((row, y) => `${y + 1}${row}`)].join("\n"));
}

function parseMove(answer: string): Move {
  const move = game.moves().find((each) => nameOf(each) === answer.toLowerCase());
  if (move === undefined) throw new GameError("illegal-move", `"${answer}" is not one of your moves`);
  return move;
}

runCommand(async () => {
  const seconds = Number(process.argv[2] ?? 10);
  console.log(`O is learning the game for ${seconds} s.`);
  const model = await learn(reversi, { timeMs: 1000 * seconds });
  await Prompt.run(async (prompt) => {
    const person: Player<Move> = {
      choose() {
        draw();
        return prompt.ask(`X to move (${game.moves().map(nameOf).join(" ")}): `, parseMove);
      },
    };
    const { scores = [] } = await playMatch(game, [person, learnedPlayer(model, { level: "hard" })], {
      onMove: (move, player) => console.log(`${"XO"[player]} plays ${nameOf(move)}`),
    });
    draw();
    console.log(`X has ${scores[0]}, and O has ${scores[1]}.`);
  });
});
