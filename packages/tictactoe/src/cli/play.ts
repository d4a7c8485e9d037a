import { Prompt } from "@games/grid/terminal";
import { tunedPlayer } from "../bots/tuned";
import { describeFoul, nameOf } from "../text/move-list";
import { makerOf } from "./contestants";
import { drawBoard } from "./draw";
import { chosenGame, textOf, type GameFlags } from "./input";
import { keeperOf } from "./keep";
import { playSwap2 } from "./swap2";
import { describeTyping, parseTypedMove } from "./typed-move";

export interface PlayFlags extends GameFlags {
  readonly x: string;
  readonly o: string;
  readonly time: number;
  readonly seed?: number;
  readonly swap2?: boolean;
  readonly save?: string;
}

const WORDS = ["undo", "hint", "help", "quit"] as const;
const HELP_WITH_WORDS = "undo takes your last move back, hint suggests one, and quit ends the game.";

export async function play(position: string | undefined, flags: PlayFlags): Promise<void> {
  // Standard input is for the moves, so here "-" is a board of one cell.
  const text = position === "-" ? position : await textOf(position);
  const history = chosenGame(text, flags);
  const { game } = history;
  const keep = await keeperOf(game, flags.save, { argument: position ?? "", text, history });
  const seed = flags.seed ?? Date.now();
  const bots = [flags.x, flags.o].map((name, side) =>
    name === "human" ? null : makerOf(name)({ seed: `${seed}/${side}`, timeMs: flags.time }),
  );
  const undoSteps = bots.some(Boolean) ? 2 : 1;
  const parseAnswer = (answer: string): number | (typeof WORDS)[number] =>
    answer === "?"
      ? "help"
      : (WORDS.find((word) => word === answer.toLowerCase()) ?? parseTypedMove(game, answer));

  return Prompt.run(async (prompt) => {
    const isHuman = bots.map((bot) => !bot);
    const holderOfX = flags.swap2 ? await playSwap2({ game, prompt, isHuman, seed }) : 0;
    if (holderOfX === null) return;
    if (holderOfX === 1) bots.reverse();
    const first = game.played.length;
    let hasAsked = false;
    while (!game.outcome) {
      await keep();
      const mark = "XO"[game.turn];
      const bot = bots[game.turn];
      if (!bot) console.log(drawBoard(game));
      if (!bot && !hasAsked) console.log(describeTyping(game));
      hasAsked ||= !bot;
      const answer = await (bot
        ? bot.choose(game)
        : prompt.ask(`${mark} to move (or undo, hint, help, quit): `, parseAnswer));
      if (answer === "quit") return;
      if (answer === "help") console.log(`${describeTyping(game)}\n${HELP_WITH_WORDS}`);
      else if (answer === "hint")
        console.log(`Try ${nameOf(game, await tunedPlayer("expert").choose(game))}.`);
      else if (answer !== "undo") {
        if (bot) console.log(`${mark} plays ${nameOf(game, answer)}`);
        game.play(answer);
      } else if (game.played.length - undoSteps < first) console.log("There is no move to undo.");
      else for (let step = 0; step < undoSteps; step++) game.undo();
    }
    await keep();
    const { winner } = game.outcome;
    console.log(drawBoard(game));
    if (game.foul) console.log(`${describeFoul(game)}.`);
    console.log(winner === null ? "Draw!" : `${"XO"[winner]} wins!`);
  });
}
