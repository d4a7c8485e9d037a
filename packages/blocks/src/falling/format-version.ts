import type { Setup } from "./options";

/** Whether the game uses a rule or an option that version 1 of replays and snapshots does not have. */
export function needsVersion2({ rules, stored, handling }: Setup): boolean {
  const { garbage } = rules;
  const optionalFields = [
    stored.gravity,
    rules.immobileSpins,
    rules.gravityGrowth,
    rules.lockDelay?.countsInAir,
    rules.clutch,
    rules.finesse,
    ...Object.values(rules.rotation).map(({ halfTurn }) => halfTurn),
    garbage.comboFactor,
    garbage.comboFloor,
    garbage.perfectClearAdds,
    garbage.digBonus,
    garbage.surgeFrom,
    garbage.growth,
    garbage.travelTicks,
    garbage.blocking,
    garbage.openingPieces,
  ];
  return handling.shifting === "timed" || optionalFields.some((field) => field !== undefined);
}
