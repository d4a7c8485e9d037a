import { levelPlayer, type ArenaSetup } from "../src";
import { ConnectFour } from "./games";

const setup: ArenaSetup<number> = {
  game: () => new ConnectFour(),
  players: {
    beginner: (options) => levelPlayer("beginner", options),
    easy: (options) => levelPlayer("easy", options),
    medium: (options) => levelPlayer("medium", options),
    hard: (options) => levelPlayer("hard", options),
  },
};

export default setup;
