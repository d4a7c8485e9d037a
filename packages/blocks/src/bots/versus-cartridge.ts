// A match against the versus bot, for the console.
import { requireInteger, requireOptions } from "@games/grid/internal/arguments";
import { blocksCartridge } from "../console/blocks-cartridge";
import type { Cartridge } from "../console/cartridge";
import { VERSUS_LOOK } from "../console/versus-look";
import type { Difficulty } from "../data/difficulty";
import type { Blocks } from "../falling/blocks";
import { BLOCKS_OPTIONS, type BlocksOptions } from "../falling/options";
import type { BlocksInput } from "../rules/inputs";
import type { VersusInput } from "../versus/steps";
import { Versus } from "../versus/versus";
import type { BlocksPlayer } from "./shared/player";
import { STRENGTHS } from "./strengths";
import { versusPlayer } from "./versus-player";

export interface VersusCartridgeOptions extends BlocksOptions {
  /** From 1 to 6. By default the console's three difficulties give 1, 3 and 5. */
  readonly strength?: number;
}

const USUAL_STRENGTHS: Record<Difficulty, number> = { easy: 1, medium: 3, hard: 5 };

/** A cartridge in which the player, on the left, meets `versusPlayer`. The rules are `league` by default. */
export function versusCartridge(options: VersusCartridgeOptions = {}): Cartridge<Versus> {
  const {
    strength,
    rules = "league",
    ghost = true,
    ...rest
  } = requireOptions(options, [...BLOCKS_OPTIONS, "strength"]);
  if (strength !== undefined) requireInteger("strength", strength, 1, STRENGTHS.length);
  const gameOptions = { ...rest, rules, ghost };
  const single = blocksCartridge("versus", "Versus", gameOptions);
  const opponents = new WeakMap<Versus, Opponent>();
  const namesOf = (game: Versus, names: readonly string[]): string[] => [
    names[0],
    names[1] ?? `Bot ${opponents.get(game)?.strength}`,
  ];
  return {
    id: single.id,
    title: single.title,
    controls: single.controls.map((control) => ({ ...control, input: `p1.${control.input}` })),
    ...VERSUS_LOOK,
    create(chosen) {
      const seed = options.seed ?? chosen.seed;
      const game = new Versus({ ...gameOptions, seed, second: { gravity: false } });
      opponents.set(game, new Opponent(strength ?? USUAL_STRENGTHS[chosen.difficulty]));
      return game;
    },
    beforeTick(game) {
      const inputs = opponents.get(game)?.inputsNow(game.players[1]) ?? [];
      game.tap(...inputs.map((input): VersusInput => `p2.${input}`));
    },
    names: namesOf,
    panel: (game, names) => VERSUS_LOOK.panel(game, namesOf(game, names)),
    result(game, names) {
      const { winner, score, lines } = game.stats;
      const level = opponents.get(game)?.strength ?? 0;
      return {
        message: VERSUS_LOOK.result(game, namesOf(game, names)).message,
        // Otherwise a long defeat would outscore a quick win.
        stats: [{ score: winner === 0 ? score : 0, level, lines }],
      };
    },
  };
}

/** The bot at a person's pace: it plans when a piece appears, and spreads the inputs over the piece's time. */
class Opponent {
  readonly strength: number;
  readonly #pace: number;
  readonly #player: BlocksPlayer;
  #plan: readonly BlocksInput[] = [];
  /** Since the plan was made. */
  #ticks = 0;
  #tapped = 0;

  constructor(strength: number) {
    const { pace, nodes } = STRENGTHS[strength - 1];
    this.strength = strength;
    this.#pace = pace;
    this.#player = versusPlayer({ nodes });
  }

  /** Call it once a tick. */
  inputsNow(game: Blocks): BlocksInput[] {
    if (this.#tapped === this.#plan.length) {
      this.#plan = this.#player.choose(game);
      this.#ticks = 0;
      this.#tapped = 0;
    }
    this.#ticks++;
    const due = Math.floor((this.#plan.length * this.#ticks) / this.#pace);
    const inputs = this.#plan.slice(this.#tapped, due);
    this.#tapped = due;
    return inputs;
  }
}
