// The console's games. Those with a bot are loaded when they are chosen, since the bots outweigh all else on the page.
import {
  blocksCartridge,
  cartridges,
  DIFFICULTIES,
  type Cartridge,
  type Difficulty,
  type Handling,
} from "@games/blocks";

export const GAMES = {
  build: "Build",
  guideline: "Guideline",
  league: "League",
  versus: "Versus the bot",
  tanks: "Tanks",
  "tanks-duel": "Tanks for two",
  racing: "Racing",
  bot: "Watch the bot",
} as const;

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

const STRENGTHS_A_DIFFICULTY = 2;

export function isFallingBlocks(id: GameId): boolean {
  return id === "build" || id === "guideline" || hasHandling(id);
}

/** The other games are played with the handling of their rules, so that their records compare. */
export function hasHandling(id: GameId): boolean {
  return id === "league" || id === "versus";
}

/** League plays alike at any difficulty, and a match is as hard as its bot. So their records do not go by the field for it. */
export function difficultyOf(id: GameId, chosen: Difficulty, strength: number): Difficulty {
  if (id === "versus") return DIFFICULTIES[Math.ceil(strength / STRENGTHS_A_DIFFICULTY) - 1];
  return id === "league" ? "easy" : chosen;
}

export async function cartridgeOf(
  id: GameId,
  options: { handling: Handling; strength: number },
): Promise<Cartridge> {
  const { handling, strength } = options;
  if (id === "league") return blocksCartridge(id, GAMES[id], { rules: "league", ghost: true, handling });
  if (id === "versus") return (await import("./bots")).versusCartridge({ handling, strength });
  if (id === "bot") return (await import("./bots")).botCartridge();
  return cartridges.find((cartridge) => cartridge.id === id) as Cartridge;
}
