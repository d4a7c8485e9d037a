import { requireArray, requireInteger, requireOptions } from "@games/grid/internal/arguments";
import { blocksCartridge } from "../console/blocks-cartridge";
import type { Cartridge } from "../console/cartridge";
import type { Blocks } from "../falling/blocks";
import { BLOCKS_OPTIONS, type BlocksOptions } from "../falling/options";
import type { BlocksInput } from "../rules/inputs";
import { lookAheadPlayer } from "./players";
import { requirePlayer, type BlocksPlayer } from "./shared/player";
import { requireBlocks } from "./shared/situation";

/**
 * Plays at a pace that can be watched. Call the result before each tick; it taps one input every `pace` ticks, or all at
 * once when gravity is too fast for that. The pace is 4 by default.
 */
export function autopilot(player: BlocksPlayer, pace = 4): (game: Blocks) => void {
  requirePlayer(player);
  requireInteger("pace", pace, 1);
  let inputs: BlocksInput[] = [];
  // Where the piece was after the last input, and how often gravity has moved it from under this plan.
  let expected = "";
  let falls = 0;
  const placeOf = ({ piece, stats }: Blocks): string => JSON.stringify([stats.pieces, piece]);
  return (game) => {
    if (!requireBlocks(game).piece) return;
    const disturbed = inputs.length > 0 && placeOf(game) !== expected;
    // A new piece is planned at once, before fast gravity can take its choices away.
    if (inputs.length && !disturbed && game.ticks % pace) return;
    if (disturbed) falls++;
    if (!inputs.length) falls = 0;
    if (disturbed || !inputs.length) inputs = [...requireArray("what choose() returns", player.choose(game))];
    // If gravity keeps spoiling the plan, there is no time to go slowly.
    game.tap(...inputs.splice(0, falls > 1 ? inputs.length : 1));
    expected = placeOf(game);
  };
}

/** A cartridge in which a bot plays falling blocks. By default that is `lookAheadPlayer`, under `guideline` rules. */
export function botCartridge(
  options: BlocksOptions = {},
  player: BlocksPlayer = lookAheadPlayer(),
): Cartridge<Blocks> {
  const cartridge = blocksCartridge("bot", "Watch the bot", {
    ghost: true,
    ...requireOptions(options, BLOCKS_OPTIONS),
  });
  return { ...cartridge, players: 0, controls: [], beforeTick: autopilot(player) };
}
