import { Blocks } from "./blocks";
import type { BlocksOptions } from "./options";

/** Two games with the same pieces, which send each other garbage. Their snapshots are all of its state. */
export class Versus {
  readonly players: readonly [Blocks, Blocks];

  constructor(options: BlocksOptions = {}) {
    this.players = [new Blocks(options), new Blocks(options)];
  }

  get over(): boolean {
    return this.players.some((player) => player.over);
  }

  /** Who reached the goal or outlasted the other. Null until the end, and for a draw. */
  get winner(): number | null {
    const [first, second] = this.players.map(({ ending }) => (ending === "goal" ? 1 : ending ? -1 : 0));
    return first === second ? null : first > second ? 0 : 1;
  }

  /** Ticks both games, and then delivers what each has sent. */
  tick(): void {
    if (this.over) return;
    for (const player of this.players) player.tick();
    this.players.forEach((player, index) => {
      const owed = this.players[1 - index].stats.sent - player.stats.received;
      for (let row = 0; row < owed; row++) player.receiveGarbage(1);
    });
  }
}
