import { GameError } from "@games/grid";
import { requireChoice, requireInteger } from "@games/grid/internal/arguments";
import * as v from "valibot";
import { DIFFICULTIES } from "../data/difficulty";
import { between, conform, deepFreeze, integer } from "../data/plain-data";
import { cellsOf, PIECES, spawnPose, stepsBetween } from "./pieces";
import type { Ruleset } from "./ruleset";
import { rulesets, type RulesetName } from "./rulesets";

export const MAX_LEVEL = 1000;
const MAX_WIDTH = 32;
export const MAX_HEIGHT = 1000;
/** How far from its origin a piece's cell or a kick may be. */
const MAX_OFFSET = 4;
const MAX_KICKS = 16;
/** An I must fit either way. */
const MIN_SIDE = 4;

const list = <Item>(item: v.GenericSchema<Item>, min: number, max: number): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.minLength(min), v.maxLength(max));

function rulesetSchema(): v.GenericSchema<unknown, Ruleset> {
  const flag = v.boolean();
  const ticks = integer(0, 1e9);
  const points = integer(0, 1e9);
  const rows = integer(0, 100);
  const pair = (number: v.GenericSchema<number>): v.GenericSchema<[number, number]> =>
    v.strictTuple([number, number]);
  const offset = pair(integer(-MAX_OFFSET, MAX_OFFSET));
  const kicks = list(list(offset, 0, MAX_KICKS), 4, 4);
  const piece = v.strictObject({
    spawn: pair(integer(-20, 20)),
    shapes: list(list(offset, 4, 4), 4, 4),
    clockwise: kicks,
    counterclockwise: kicks,
    halfTurn: v.optional(kicks),
  });
  const growth = v.optional(v.strictObject({ afterTicks: ticks, perSecond: between(0, 1) }));
  const table = (entry: v.GenericSchema<number>): v.GenericSchema<number[]> => list(entry, 1, MAX_LEVEL);
  const speeds = table(between(0.001, 1e9));
  return v.strictObject({
    width: v.number(),
    height: v.number(),
    buffer: integer(0, 100),
    rotation: v.strictObject(v.entriesFromList(PIECES, piece)),
    dropOnSpawn: flag,
    randomizer: v.picklist(["bag", "nes", "uniform"]),
    previews: integer(0, 100),
    hold: flag,
    hardDrop: flag,
    spins: flag,
    immobileSpins: v.optional(flag),
    gravity: v.lazy((input) =>
      Array.isArray(input) ? speeds : v.strictObject(v.entriesFromList(DIFFICULTIES, speeds)),
    ),
    gravityGrowth: growth,
    softDrop: v.strictObject({ factor: between(1, 1e6), ticks: between(0.001, 1e9) }),
    lockDelay: v.nullable(v.strictObject({ ticks, resets: ticks, countsInAir: v.optional(flag) })),
    das: ticks,
    arr: ticks,
    shifting: v.picklist(["modern", "nes", "timed"]),
    entryDelay: table(ticks),
    clearDelay: table(ticks),
    blockOut: v.picklist(["spawn", "lock"]),
    lockOut: flag,
    clutch: v.optional(flag),
    finesse: v.optional(flag),
    firstLevel: integer(0, 1),
    startLevels: v.strictObject(v.entriesFromList(DIFFICULTIES, integer(0, MAX_LEVEL))),
    levelUps: v.picklist(["steady", "nes"]),
    scoring: v.strictObject({
      clears: v.strictObject(v.entriesFromList(["none", "mini", "full"], table(points))),
      perfectClear: table(points),
      backToBackPerfectClear: points,
      backToBack: between(0, 1000),
      combo: points,
      softDrop: points,
      hardDrop: points,
      softDropAtLock: flag,
      levelAfterClear: flag,
    }),
    garbage: v.strictObject({
      clears: v.strictObject(v.entriesFromList(["none", "mini", "full"], table(rows))),
      backToBack: rows,
      combo: table(rows),
      perfectClear: rows,
      maxAtOnce: rows,
      gapChange: between(0, 1),
      comboFactor: v.optional(between(0, 10)),
      comboFloor: v.optional(between(0, 100)),
      perfectClearAdds: v.optional(flag),
      digBonus: v.optional(rows),
      surgeFrom: v.optional(integer(1, 1e9)),
      growth,
      travelTicks: v.optional(ticks),
      blocking: v.optional(flag),
      openingPieces: v.optional(integer(0, 1e9)),
    }),
  });
}

/** Frozen rulesets that need no second check. */
const checked = new WeakSet<Ruleset>(Object.values(rulesets));

/** A checked, frozen ruleset of the given size. */
export function resolveRules(
  rules: RulesetName | Ruleset = "guideline",
  size: { readonly width?: number; readonly height?: number } = {},
): Ruleset {
  const base = rulesetFor(rules);
  const width = requireInteger("width", size.width ?? base.width, MIN_SIDE, MAX_WIDTH);
  const height = requireInteger("height", size.height ?? base.height, MIN_SIDE, MAX_HEIGHT);
  if (checked.has(base) && width === base.width && height === base.height) return base;
  const resolved = { ...base, width, height };
  requireSoundPieces(resolved);
  checked.add(checked.has(base) ? Object.freeze(resolved) : deepFreeze(resolved));
  return resolved;
}

function rulesetFor(rules: RulesetName | Ruleset): Ruleset {
  if (typeof rules !== "object")
    return rulesets[requireChoice("rules", rules, Object.keys(rulesets) as RulesetName[])];
  return checked.has(rules)
    ? rules
    : conform(rulesetSchema(), rules, "invalid-argument", "the ruleset is wrong");
}

function requireSoundPieces({ rotation, width, height, buffer }: Ruleset): void {
  for (const piece of PIECES) {
    const wrong = (fault: string): GameError =>
      new GameError("invalid-argument", `the ruleset is wrong: ${piece} ${fault}`);
    const spawned = cellsOf(rotation, spawnPose(rotation, piece, width));
    if (spawned.some(([x, y]) => x < 0 || x >= width || y < -buffer || y >= height))
      throw wrong(`spawns outside a well of ${width}x${height} with a buffer of ${buffer} rows`);
    for (const cells of rotation[piece].shapes) {
      const gaps = cells.flatMap((cell) => cells.map((other) => stepsBetween(cell, other)));
      // Four distinct cells with three shared edges are connected; each edge is seen from both sides.
      if (gaps.filter((gap) => gap === 0).length > 4 || gaps.filter((gap) => gap === 1).length < 6)
        throw wrong("has a shape that is not four connected cells");
    }
  }
}
