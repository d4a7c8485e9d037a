// Play Hex against an opponent that teaches itself the game first. An argument is the seconds that it may learn.
import { playMatch, type Player } from "@games/ai";
import { learn, learnedPlayer } from "@games/ai/learn";
import { GameError } from "@games/grid";
import { Prompt, runCommand, toText } from "@games/grid/terminal";
import { Hex } from "./hex";

const LETTERS = "abcdefg";
const game = new Hex(LETTERS.length);
const nameOf = (cell: number): string =>
  LETTERS[cell % LETTERS.length] + (Math.floor(cell / LETTERS.length) + 1);

function draw(): void {
  const rows = toText(game.grid, [".", "X", "O"], { adjacency: "hex" }).split("\n");
  const numbered = rows.map((row, y) => row.replace(/^ */, (indent) => `${indent}${y + 1}  `));
  console.log([`  ${[...LETTERS].join(" ")}`, ...numbered].join("\n"));
}

function parseMove(answer: string): number {
  const move = game.moves().find((each) => nameOf(each) === answer.toLowerCase());
  if (move === undefined)
    throw new GameError(
      "illegal-move",
      `"${answer}" is not an empty cell, such as ${nameOf(game.moves()[0])}`,
    );
  return move;
}

runCommand(async () => {
  const seconds = Number(process.argv[2] ?? 5);
  console.log(`O is learning the game for ${seconds} s. You are X, and must join the top to the bottom.`);
  const model = await learn(() => new Hex(LETTERS.length), { timeMs: 1000 * seconds });
  await Prompt.run(async (prompt) => {
    const person: Player<number> = {
      choose() {
        draw();
        return prompt.ask("X to move: ", parseMove);
      },
    };
    const { winner } = await playMatch(game, [person, learnedPlayer(model, { level: "hard" })], {
      onMove: (move, player) => console.log(`${"XO"[player]} plays ${nameOf(move)}`),
    });
    draw();
    console.log(winner ? "O has won." : "You have won.");
  });
});
