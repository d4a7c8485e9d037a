import { botCartridge } from "../bots/autopilot";
import { blocksCartridge } from "../console/blocks-cartridge";
import { cartridges } from "../console/cartridges";
import type { BlocksOptions } from "../falling/options";
import type { RulesetName } from "../rules/rulesets";
import { runConsole, type RunConsoleOptions } from "../terminal/run-console";
import { makeBot, type BotFlags } from "./bots";
import { requireWritable, saveReplay } from "./saving";

export interface GameFlags extends Pick<
  BlocksOptions,
  "mode" | "difficulty" | "level" | "width" | "height" | "seed"
> {
  readonly rules?: RulesetName;
  readonly save?: string;
}

export interface PlayFlags extends GameFlags {
  readonly name?: string;
  readonly records?: string;
}

function optionsOf({ rules, mode, level, width, height, seed }: GameFlags): BlocksOptions {
  return { rules, mode, level, width, height, seed, ghost: !rules || rules === "guideline" };
}

async function run(options: RunConsoleOptions, save: string | undefined): Promise<void> {
  await requireWritable(save);
  const game = await runConsole(options);
  if (!game) return;
  const { score, level, lines } = game.stats;
  console.log(`Score ${score}, level ${level}, lines ${lines}`);
  if (save) await saveReplay(save, game);
}

export async function play(flags: PlayFlags): Promise<void> {
  const { rules = "guideline", mode = "endless", name, difficulty, records, save } = flags;
  // Games under other terms keep records of their own.
  const size = flags.width || flags.height ? "custom" : "";
  const id = [rules === "brick" ? "build" : rules, mode === "endless" ? "" : mode, size]
    .filter(Boolean)
    .join("-");
  const title = id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");
  const cartridge = blocksCartridge(id, title, optionsOf(flags));
  await run(
    { cartridges: [cartridge], recordsPath: records, start: { names: name ? [name] : [], difficulty } },
    save,
  );
}

export async function watch(flags: GameFlags & BotFlags): Promise<void> {
  const cartridge = botCartridge(optionsOf(flags), makeBot(flags));
  await run({ cartridges: [cartridge], start: { difficulty: flags.difficulty } }, flags.save);
}

export async function openConsole({ records, seed, save }: PlayFlags): Promise<void> {
  await run({ cartridges: [...cartridges, botCartridge()], recordsPath: records, seed }, save);
}
