import { botCartridge } from "../bots/autopilot";
import { versusCartridge } from "../bots/versus-cartridge";
import { blocksCartridge } from "../console/blocks-cartridge";
import type { Cartridge } from "../console/cartridge";
import { cartridges } from "../console/cartridges";
import type { BlocksOptions } from "../falling/options";
import type { Handling } from "../rules/handling";
import type { RulesetName } from "../rules/rulesets";
import { runConsole, type RunConsoleOptions } from "../terminal/run-console";
import { Versus } from "../versus/versus";
import { makeBot, type BotFlags } from "./bots";
import { requireReplayPath, saveReplay } from "./saving";

export interface GameFlags extends Pick<
  BlocksOptions,
  "mode" | "difficulty" | "level" | "width" | "height" | "seed"
> {
  readonly rules?: RulesetName;
  readonly save?: string;
}

export interface PlayFlags extends GameFlags, Handling {
  readonly name?: string;
  readonly records?: string;
  readonly encoding?: string;
}

function optionsOf({ rules, mode, level, width, height, seed }: GameFlags): BlocksOptions {
  const ghost = !rules || rules === "guideline" || rules === "league";
  return { rules, mode, level, width, height, seed, ghost };
}

function handlingOf({ das, arr, dasCut, softDrop, initialTurn, initialHold }: Handling): Handling {
  return { das, arr, dasCut, softDrop, initialTurn, initialHold };
}

async function run(options: RunConsoleOptions, save: string | undefined): Promise<void> {
  await requireReplayPath(save, options.recordsPath);
  const game = await runConsole(options);
  if (!game) return;
  const { score, level, lines } = game.stats;
  if (game instanceof Versus)
    console.log(`You sent ${game.stats.sent[0]} rows, and the bot ${game.stats.sent[1]}`);
  else console.log(`Score ${score}, level ${level}, lines ${lines}`);
  if (save) await saveReplay(save, game);
}

export async function play(flags: PlayFlags): Promise<void> {
  const { rules = "guideline", mode = "endless" } = flags;
  // Games under other terms keep records of their own.
  const size = flags.width || flags.height ? "custom" : "";
  const id = [rules === "brick" ? "build" : rules, mode === "endless" ? "" : mode, size]
    .filter(Boolean)
    .join("-");
  const title = id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");
  await start(blocksCartridge(id, title, { ...optionsOf(flags), handling: handlingOf(flags) }), flags);
}

export async function versus(flags: PlayFlags & { readonly strength: number }): Promise<void> {
  const { rules = "league", strength } = flags;
  const cartridge = versusCartridge({
    ...optionsOf({ ...flags, rules }),
    handling: handlingOf(flags),
    strength,
  });
  await start({ ...cartridge, id: rules === "league" ? "versus" : `versus-${rules}` }, flags);
}

async function start(
  cartridge: Cartridge,
  { name, difficulty, records, encoding, save }: PlayFlags,
): Promise<void> {
  await run(
    {
      cartridges: [cartridge],
      recordsPath: records,
      encoding,
      start: { names: name ? [name] : [], difficulty },
    },
    save,
  );
}

export async function watch(flags: GameFlags & BotFlags): Promise<void> {
  const cartridge = botCartridge(optionsOf(flags), makeBot(flags));
  await run({ cartridges: [cartridge], start: { difficulty: flags.difficulty } }, flags.save);
}

export async function openConsole({ records, encoding, seed, save }: PlayFlags): Promise<void> {
  const league = blocksCartridge("league", "League", { rules: "league", ghost: true });
  await run(
    {
      cartridges: [...cartridges, botCartridge(), league, versusCartridge()],
      recordsPath: records,
      encoding,
      seed,
    },
    save,
  );
}
