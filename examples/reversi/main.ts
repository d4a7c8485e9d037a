// Play Reversi against an opponent that has never heard of the game.
import { playMatch, searchPlayer, type Player } from "@games/ai";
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

runCommand(() =>
  Prompt.run(async (prompt) => {
    const person: Player<Move> = {
      choose() {
        draw();
        return prompt.ask(`X to move (${game.moves().map(nameOf).join(" ")}): `, parseMove);
      },
    };
    const { scores = [] } = await playMatch(game, [person, searchPlayer({ timeMs: 500 })], {
      onMove: (move, player) => console.log(`${"XO"[player]} plays ${nameOf(move)}`),
    });
    draw();
    console.log(`X has ${scores[0]}, and O has ${scores[1]}.`);
  }),
);
