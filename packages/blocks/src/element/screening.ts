import type { Cartridge } from "../console/cartridge";
import { openPlayback, type Playback, type PlaybackOptions } from "../playback/playback";

/** A replay as it is being watched. */
export class Screening {
  readonly source: string | Uint8Array;
  /** The cartridge that has made its game, if that is known. */
  readonly cartridge: Cartridge | undefined;
  /** There is none until the replay is verified. */
  playback: Playback | undefined;
  speed = 1;
  isPlaying = true;
  readonly #opening = new AbortController();

  constructor(source: string | Uint8Array, cartridge?: Cartridge) {
    this.source = source;
    this.cartridge = cartridge;
  }

  async open(options: PlaybackOptions): Promise<void> {
    this.playback = await openPlayback(this.source, options, this.#opening.signal);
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
