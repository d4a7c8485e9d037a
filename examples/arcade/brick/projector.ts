// Plays a replay in a worker, since opening one plays it through, and it may be hours long.
import {
  Blocks,
  blocksCartridge,
  cartridges,
  Playback,
  Versus,
  type Cartridge,
  type RealtimeGame,
} from "@games/blocks";
import { versusCartridge } from "@games/blocks/bots";
import { pictureOf, type Picture } from "./picture";

const NAMES = ["Player 1", "Player 2"];

function cartridgeFor(game: RealtimeGame): Cartridge {
  if (game instanceof Versus) return versusCartridge();
  if (game instanceof Blocks) return blocksCartridge("replay", "Replay");
  return cartridges.find(({ id }) => id === game.id) as Cartridge;
}

export class Projector {
  #shown: { playback: Playback; cartridge: Cartridge } | null = null;

  /** Returns its length in ticks. */
  open(replay: string | Uint8Array): number {
    const playback = new Playback(replay);
    this.#shown = { playback, cartridge: cartridgeFor(playback.game) };
    return playback.length;
  }

  pictureAt(tick: number): Picture {
    if (!this.#shown) throw new Error("No replay is open.");
    const { playback, cartridge } = this.#shown;
    const { game } = playback;
    playback.seek(tick);
    const colors = game instanceof Versus || game instanceof Blocks ? cartridge.colors : undefined;
    return pictureOf(cartridge.grid?.(game) ?? game.grid, cartridge.panel?.(game, NAMES) ?? [], {
      colors,
      ghost: cartridge.ghost,
    });
  }
}
