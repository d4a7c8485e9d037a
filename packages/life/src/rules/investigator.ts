// The Investigator form of a rule of two states. The rule runs on states 0 and 1, among 19 kinds of fixed cells that count as
// neighbors or not, and may kill or give birth. Source: "Investigator mode" in Help/Algorithms/Super.html of Golly 5.
import { stemOf } from "./marks";
import { arrangementOf, bitOfPlace, Place } from "./model/neighborhood";
import { defineByStates, type LifeLikeRule, type Refuse, type Rule } from "./model/rule";

export const INVESTIGATOR = /(?<=\S)\s*Investigator$/i;

const OFF = 0;
const ON = 1;
/** Each turns off the live cells beside it. */
const KILLERS = [2, 3, 6, 7, 14, 16];
/** Each turns on the dead cells beside it. */
const EGGS = [8, 9, 12, 13, 14];
/** A birth beside one of these needs a neighbor in state 1 too. */
const CATALYSTS = [15, 16];
const ALWAYS_ALIVE = [ON, 2, 4, 6, 8, 10, 12, ...CATALYSTS];
const ALIVE_FOR_BIRTH = [...ALWAYS_ALIVE, 17, 19];
const ALIVE_FOR_SURVIVAL = [...ALWAYS_ALIVE, 18, 20];
/** Each of these and the state after it take turns. */
const BLINKING = [6, 10, 12, 19];

/** By state. They are Golly's. */
const COLORS =
  "000000 00ec5b 00c0fe fe0000 fefefe 4b4b4b ef29fe 400080 fee600 968000 82c800 007828 fe8c00 8c4600 0000fe c0c0c0 808080 fe708c ae00a8 00987f 00493b";

export function withInvestigator({ name, transition }: LifeLikeRule, refuse: Refuse): Rule {
  const { neighborhood, tables } = transition;
  if (tables.length > 1)
    throw refuse("with B0, an Investigator rule needs survival with all neighbors", "unsupported");
  const next = (cells: Uint8Array): number => {
    const state = cells[Place.center];
    if (BLINKING.includes(state)) return state + 1;
    if (state > ON) return BLINKING.includes(state - 1) ? state - 1 : state;
    const isBeside = (states: readonly number[]): boolean =>
      cells.some((each, place) => neighborhood & bitOfPlace(place) && states.includes(each));
    if (state === ON && isBeside(KILLERS)) return OFF;
    if (state === OFF && isBeside(EGGS)) return ON;
    if (state === OFF && isBeside(CATALYSTS) && !isBeside([ON])) return OFF;
    const alive = state === ON ? ALIVE_FOR_SURVIVAL : ALIVE_FOR_BIRTH;
    return tables[0][arrangementOf(cells, (each) => alive.includes(each))];
  };
  const colors = COLORS.split(" ").map((digits) => `#${digits}`);
  return defineByStates(
    { name: `${stemOf(name)}Investigator`, states: colors.length, neighborhood, next, colors },
    refuse,
  );
}
