import type { Cartridge } from "../console/cartridge";
import { Round } from "../console/round";
import { BUILT_IN_GAMES, openPlayback, type Playback, type PlaybackOptions } from "../playback/playback";

/** A replay as it is being watched. */
export class Screening {
  readonly source: string | Uint8Array;
  /** The cartridge that has made its game, if that is known. */
  cartridge: Cartridge | undefined;
  /** There is none until the replay is verified. */
  playback: Playback | undefined;
  speed = 1;
  isPlaying = true;
  readonly #opening = new AbortController();

  constructor(source: string | Uint8Array, cartridge?: Cartridge) {
    this.source = source;
    this.cartridge = cartridge;
  }

  /** The replay may be of a built-in game, or of one that these cartridges make. */
  async open(library: readonly Cartridge[]): Promise<void> {
    const made = library.map((cartridge) => ({ cartridge, game: new Round(cartridge, 0, "easy", []).game }));
    const games = Object.fromEntries(made.map(({ game }) => [game.id, game.constructor]));
    const playback = await openPlayback(this.source, { games } as PlaybackOptions, this.#opening.signal);
    const { id } = playback.game;
    // Several cartridges make each built-in game, and its replay does not say which one has.
    if (!Object.hasOwn(BUILT_IN_GAMES, id))
      this.cartridge ??= made.find(({ game }) => game.id === id)?.cartridge;
    this.playback = playback;
  }

  /** At the end, play begins again. */
  toggle(): void {
    const { playback } = this;
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && playback && playback.position === playback.length) playback.seek(0);
  }

  tick(): void {
    const { playback } = this;
    if (!playback || !this.isPlaying) return;
    playback.seek(playback.position + this.speed);
    this.isPlaying = playback.position < playback.length;
  }

  close(): void {
    this.#opening.abort();
  }
}
