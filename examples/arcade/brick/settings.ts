// What the player has chosen, which the browser remembers.
import { DIFFICULTIES, type Difficulty, type Handling } from "@games/blocks";
import * as v from "valibot";
import { GAME_IDS, type GameId } from "./games";

export interface Settings {
  readonly version: 1;
  readonly game: GameId;
  readonly difficulty: Difficulty;
  readonly strength: number;
  readonly names: readonly string[];
  readonly handling: Required<Handling>;
  /** By input, the keys of falling blocks that are not the usual ones. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
}

export const STRENGTHS = [1, 2, 3, 4, 5, 6];

export const FIRST_SETTINGS: Settings = {
  version: 1,
  game: "build",
  difficulty: "easy",
  strength: 1,
  names: ["", ""],
  handling: { das: 10, arr: 2, dasCut: 0, softDrop: 6, initialTurn: "off", initialHold: "off" },
  keys: {},
};

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const INITIAL_MODE = v.picklist(["off", "tap", "hold"]);

export const KEPT_SETTINGS: v.GenericSchema<unknown, Settings> = v.object({
  version: v.literal(1),
  game: v.picklist(GAME_IDS),
  difficulty: v.picklist(DIFFICULTIES),
  strength: v.picklist(STRENGTHS),
  names: v.pipe(v.array(v.string()), v.length(2)),
  handling: v.object({
    das: between(1, 20),
    arr: between(0, 5),
    dasCut: between(0, 20),
    softDrop: between(5, 41),
    initialTurn: INITIAL_MODE,
    initialHold: INITIAL_MODE,
  }),
  keys: v.record(v.string(), v.array(v.string())),
});
