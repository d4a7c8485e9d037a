// Play Battleship, ask for a hint, or watch a search that cannot see the fleet either.
import { setTimeout as sleep } from "node:timers/promises";
import { playMatch, type Player } from "@games/ai";
import { GameError, Grid, Random } from "@games/grid";
import { Prompt, runCommand, toText } from "@games/grid/terminal";
import { battleshipBot } from "./bot";
import { battleship, SIZE, sunkShips } from "./game";

const COLUMNS = "abcdefghij";
/** Open water, a miss, a hit, and a ship that has sunk. */
const SYMBOLS = [" .", " o", " X", " #"];
const PALETTE = ["#808080", "#4878f0", "#f04848", "#e08020"];
const PAUSE_MS = 400;

const seed = process.argv[2] ?? Date.now();
const game = battleship(new Random(seed));
const bot = battleshipBot(`bot ${seed}`);
const nameOf = (square: number): string => COLUMNS[square % SIZE] + (1 + Math.floor(square / SIZE));

function draw(): void {
  const grid = new Grid(SIZE, SIZE);
  for (const { square, isHit } of game.state.shots) grid.cells[square] = isHit ? 2 : 1;
  for (const square of sunkShips(game.state).flat()) grid.cells[square] = 3;
  const rows = toText(grid, SYMBOLS, { palette: PALETTE }).split("\n");
  console.log(
    [`   ${[...COLUMNS].join(" ")}`, ...rows.map((row, y) => String(y + 1).padStart(2) + row)].join("\n"),
  );
}

function report(square: number): void {
  const sunk = sunkShips(game.state).find((ship) => ship.includes(square));
  const result = game.state.shots.at(-1)?.isHit ? "a hit" : "a miss";
  console.log(`${nameOf(square)}: ${sunk ? `a ship of ${sunk.length} sinks` : result}`);
}

function parse(answer: string): number | "hint" | "watch" {
  if (answer === "hint" || answer === "watch") return answer;
  const square = game.moves().find((each) => nameOf(each) === answer.toLowerCase());
  if (square === undefined)
    throw new GameError("illegal-move", "expected a square from a1 to j10 that you have not tried");
  return square;
}

runCommand(() =>
  Prompt.run(async (prompt) => {
    console.log("Ships of 5, 4, 3, 3 and 2 squares lie across or down, and may touch.");
    let isWatching = false;
    const person: Player<number> = {
      async choose() {
        draw();
        while (!isWatching) {
          const answer = await prompt.ask("Fire at (or hint, watch): ", parse);
          if (typeof answer === "number") return answer;
          if (answer === "hint") console.log(`Try ${nameOf(await bot.choose(game))}.`);
          isWatching = answer === "watch";
        }
        if (process.stdout.isTTY) await sleep(PAUSE_MS);
        return bot.choose(game);
      },
    };
    await playMatch(game, [person], { onMove: report });
    draw();
    console.log(`The fleet is sunk, with ${game.state.shots.length} shots.`);
  }),
);
