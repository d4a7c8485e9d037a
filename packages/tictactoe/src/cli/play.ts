import { Prompt } from "@games/grid/terminal";
import { tunedPlayer } from "../bots/tuned";
import { loadGame } from "../text/formats";
import { nameOf, parseMove } from "../text/move-list";
import { makerOf } from "./contestants";
import { drawBoard } from "./draw";
import { rulesOf, textOf, type RuleFlags } from "./input";
import { keeperOf } from "./keep";
import { playSwap2 } from "./swap2";

export interface PlayFlags extends RuleFlags {
  readonly x: string;
  readonly o: string;
  readonly time: number;
  readonly seed?: number;
  readonly swap2?: boolean;
  readonly save?: string;
}

export async function play(position: string | undefined, flags: PlayFlags): Promise<void> {
  // Standard input is for the moves, so here "-" is a board of one cell.
  const text = position === "-" ? position : await textOf(position);
  const history = loadGame(text, rulesOf(flags));
  const { game } = history;
  const keep = await keeperOf(game, flags.save, { argument: position ?? "", text, history });
  const seed = flags.seed ?? Date.now();
  const bots = [flags.x, flags.o].map((name, side) =>
    name === "human" ? null : makerOf(name)({ seed: `${seed}/${side}`, timeMs: flags.time }),
  );
  const undoSteps = bots.some(Boolean) ? 2 : 1;
  const parseAnswer = (answer: string): number | "undo" | "hint" | "quit" =>
    answer === "undo" || answer === "hint" || answer === "quit" ? answer : parseMove(game, answer);

  return Prompt.run(async (prompt) => {
    const isHuman = bots.map((bot) => !bot);
    const holderOfX = flags.swap2 ? await playSwap2({ game, prompt, isHuman, seed }) : 0;
    if (holderOfX === null) return;
    if (holderOfX === 1) bots.reverse();
    const first = game.played.length;
    while (!game.outcome) {
      await keep();
      const mark = "XO"[game.turn];
      const bot = bots[game.turn];
      if (!bot) console.log(drawBoard(game));
      const answer = await (bot
        ? bot.choose(game)
        : prompt.ask(`${mark} to move (or undo, hint, quit): `, parseAnswer));
      if (answer === "quit") return;
      if (answer === "hint") console.log(`Try ${nameOf(game, await tunedPlayer("expert").choose(game))}.`);
      else if (answer !== "undo") {
        if (bot) console.log(`${mark} plays ${nameOf(game, answer)}`);
        game.play(answer);
      } else if (game.played.length - undoSteps < first) console.log("There is no move to undo.");
      else for (let step = 0; step < undoSteps; step++) game.undo();
    }
    await keep();
    const { winner } = game.outcome;
    console.log(`${drawBoard(game)}\n${winner === null ? "Draw!" : `${"XO"[winner]} wins!`}`);
  });
}
