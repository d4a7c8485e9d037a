// Search with dice and cards.
import {
  equilibrium,
  expectedValue,
  fromRules,
  playChance,
  strategyPlayer,
  type Game,
  type Strategy,
} from "@games/ai";
import { Random } from "@games/grid";
import { range, type Programs, type StoredFile } from "./program";

/** Add a die to your sum as often as you like. A sum over 10 scores nothing. */
function tenOrLess(): Game<string | number> {
  return fromRules<{ sum: number; phase: string }, string | number>({
    initial: { sum: 0, phase: "choose" },
    players: 1,
    turn: () => 0,
    moves: ({ phase }) => (phase === "roll" ? [1, 2, 3, 4, 5, 6] : ["roll", "stop"]),
    chanceOdds: ({ phase }) => (phase === "roll" ? range(6).map(() => 1 / 6) : null),
    next: ({ sum }, move) =>
      typeof move === "number" ? { sum: sum + move, phase: "choose" } : { sum, phase: move },
    outcome: ({ sum, phase }) =>
      phase === "stop" || sum > 10 ? { winner: null, scores: [sum > 10 ? 0 : sum] } : null,
  });
}

/** Each hides a coin. The first wins if they match, and double for two heads. */
function pennies(): Game<string> {
  return fromRules<string, string>({
    initial: "",
    turn: (coins) => coins.length % 2,
    moves: () => ["h", "t"],
    next: (coins, coin) => coins + coin,
    outcome(coins) {
      if (coins.length < 2) return null;
      const gain = { hh: 2, tt: 1 }[coins] ?? -1;
      return { winner: gain > 0 ? 0 : 1, scores: [gain, -gain] };
    },
    informationKey: (coins) => coins.length,
    resample: (coins, random) => coins && random.pick(["h", "t"]),
  });
}

export const chancePrograms: Programs = {
  "the exact value of a game of dice": () => {
    const { value, move } = expectedValue(tenOrLess(), { goal: "score" });
    return [value.toFixed(9), move];
  },

  "seeded dice": () =>
    range(12).flatMap((seed) => {
      const game = tenOrLess();
      game.play("roll");
      return playChance(game, new Random(seed));
    }),

  "the value of a game with secrets": () =>
    equilibrium(pennies(), { goal: "score", exploitability: 1e-4 }).value.toFixed(2),
};

export const chanceFiles: Readonly<Record<string, StoredFile>> = {
  "strategy.json": {
    write: () => JSON.stringify(equilibrium(pennies(), { goal: "score" }).strategy),
    open(bytes) {
      const player = strategyPlayer(JSON.parse(String(bytes)) as Strategy, { seed: 1 });
      return range(40)
        .map(() => player.choose(pennies()))
        .join("");
    },
  },
};
