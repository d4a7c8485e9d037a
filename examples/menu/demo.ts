// A short look at all three games, for when there is no terminal to play in.
import { perfectPlayer, playMatch } from "@games/ai";
import { Blocks } from "@games/blocks";
import { onePiecePlayer } from "@games/blocks/bots";
import { toBoxedText, toText } from "@games/grid/terminal";
import { catalog, Life } from "@games/life";
import { TicTacToe } from "@games/tictactoe";

export async function demonstrate(): Promise<void> {
  const game = new TicTacToe();
  const { winner } = await playMatch(game, [perfectPlayer(), perfectPlayer()]);
  console.log(
    `Tic-tac-toe between two perfect players: ${winner === null ? "a draw" : `${"XO"[winner]} wins`}`,
  );
  console.log(toBoxedText(game.grid, [" ", "X", "O"]));

  const life = Life.from(catalog["gosper-gun"]);
  life.step(60);
  console.log(`\nLife: the ${life.name} at generation ${life.generation}`);
  console.log(toText(life.view({ x: 0, y: 0, width: 38, height: 20 })));
  life.step(10n ** 12n - life.generation);
  console.log(`At generation ${life.generation} it has ${life.population} cells.`);

  const blocks = new Blocks({ rules: "brick", seed: 1 });
  const bot = onePiecePlayer();
  while (!blocks.over && blocks.stats.pieces < 100) blocks.tap(...bot.choose(blocks));
  const { pieces, lines, score } = blocks.stats;
  console.log(
    `\nFalling blocks: a bot has cleared ${lines} lines with ${pieces} pieces, for ${score} points`,
  );
  console.log(toText(blocks.grid, [" .", "[]"], { frame: true }));
}
