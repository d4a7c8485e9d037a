// The module of a worker in worker.test.ts.
import { mctsPlayer, type WorkerSetup } from "../src";
import { pig } from "./chance-games";

type Pig = ReturnType<typeof pig>;
const thinker = mctsPlayer({ simulations: 50 });
const dreamer = mctsPlayer({ timeMs: 1e9 });

/** The points in hand say what it does. */
export default {
  game: (points = 0) => pig(20, [0, 0], points),
  player: {
    choose(game, context) {
      const command = game.state.points;
      if (command === 0.1) return dreamer.choose(game, context);
      if (command === 0.2) for (;;);
      if (command === 0.3) process.exit(3);
      if (command === 0.4) throw new Error("a bug in the player");
      return thinker.choose(game, context);
    },
  },
} satisfies WorkerSetup<ReturnType<Pig["moves"]>[number], Pig, number>;
