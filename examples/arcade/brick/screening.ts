import type { Helper } from "../shared/helper";
import type { Picture } from "./picture";
import type { Projector } from "./projector";

/** A replay as it is being watched. */
export class Screening {
  /** In ticks. Null until the replay is verified. */
  length: number | null = null;
  position = 0;
  speed = 1;
  isPlaying = true;
  /** It follows `position` as fast as the worker answers. */
  picture: Picture | null = null;
  readonly #projector: Helper<Projector>;
  #pictured: number | null = null;
  #isAsking = false;

  constructor(projector: Helper<Projector>) {
    this.#projector = projector;
  }

  async open(replay: string | Uint8Array): Promise<void> {
    this.length = await this.#projector.ask((projector) => projector.open(replay));
  }

  /** At the end, play begins again. */
  toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.position === this.length) this.position = 0;
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(Math.round(position), this.length ?? 0));
  }

  tick(): void {
    if (this.length === null) return;
    if (this.isPlaying) this.seek(this.position + this.speed);
    if (this.position === this.length) this.isPlaying = false;
    if (this.#isAsking || this.#pictured === this.position) return;
    const { position } = this;
    this.#isAsking = true;
    this.#projector
      .ask((projector) => projector.pictureAt(position))
      .then((picture) => {
        this.picture = picture;
        this.#pictured = position;
        this.#isAsking = false;
      })
      // A replay that has opened can be shown at any tick, so this fails only once it is closed.
      .catch(() => undefined);
  }

  close(): void {
    this.#projector.close();
  }
}
