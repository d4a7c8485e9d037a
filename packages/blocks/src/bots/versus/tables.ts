// A ruleset as the versus kernel reads it. The attacks are worked out by the engine's own code.
import * as placement from "../../../kernel/layout";
import * as layout from "../../../kernel/versus/layout";
import { generatorFor } from "../../placements/generator";
import { attacksOf, isDifficult, surgeOf } from "../../rules/attack";
import { PIECES } from "../../rules/pieces";
import type { GarbageRules, Ruleset } from "../../rules/ruleset";
import { cornersOf, hasCornerRule, SPINS } from "../../rules/spin";

/** Below this height a stack is safe from any likely attack. */
const SAFE_ROWS = 8;
/** Each piece on a stack of 18 rows costs 1.5 rows: an estimate of the chance to lose there, times the worth of a match. */
const DANGER_SCALE = 0.0015;
const MAX_ATTACK = layout.DIFFICULT - 1;
const BOTH = [0, 1];

export function writeRules(buffer: ArrayBuffer, rules: Ruleset): void {
  const words = new Int32Array(buffer);
  const write = (offset: number, values: ArrayLike<number>): void =>
    words.set(values, offset / placement.WORD);
  PIECES.forEach((piece, index) =>
    write(placement.PIECES + index * placement.PIECE, generatorFor(rules, piece).record),
  );
  const corners = generatorFor(rules, "T").geometry.shapes.map(({ cells }) => cornersOf(cells));
  const hasCorners = hasCornerRule(rules, "T") && corners.every(Boolean);
  write(
    layout.CORNERS,
    corners.flatMap((each) => (each ? [...each.front, ...each.back].flat() : [])),
  );
  write(layout.RULES + layout.CORNER_PIECE, [hasCorners ? PIECES.indexOf("T") : layout.NO_PIECE]);
  write(layout.RULES + layout.VISIBLE_ROWS, [rules.height]);
  write(layout.RULES + layout.CEILING, [rules.height + rules.buffer]);
  write(layout.RULES + layout.HAS_LOCK_OUT, [Number(rules.lockOut)]);
  write(layout.RULES + layout.HAS_BLOCKING, [Number(rules.garbage.blocking ?? false)]);
  write(layout.RULES + layout.HAS_IMMOBILE_SPINS, [Number(rules.immobileSpins ?? false)]);
  write(layout.RULES + layout.LONGEST_CHAIN, [rules.garbage.surgeFrom === undefined ? 1 : layout.MAX_CHAIN]);
  const dangers = new Float32Array(buffer, layout.DANGERS, layout.MAX_ROWS + 1);
  for (let height = SAFE_ROWS; height < dangers.length; height++) {
    const excess = height - SAFE_ROWS;
    dangers[height] = DANGER_SCALE * excess * excess * excess;
  }
}

export function writeAttacks(buffer: ArrayBuffer, rules: GarbageRules, multiplier: number): void {
  const bytes = new Uint8Array(buffer);
  for (let chain = 0; chain <= layout.MAX_CHAIN; chain++)
    bytes[layout.SURGES + chain] = Math.min(surgeOf(rules, chain, multiplier), MAX_ATTACK);
  const flags = BOTH.flatMap((chain) =>
    BOTH.flatMap((perfect) => BOTH.map((digs) => ({ chain, perfect, digs }))),
  );
  for (let combo = 0; combo <= layout.MAX_COMBO; combo++) {
    for (const [spinIndex, spin] of SPINS.entries()) {
      for (let lines = 0; lines < layout.LINE_COUNTS; lines++) {
        for (const { chain, perfect, digs } of flags) {
          const clear = { lines, spin, combo, chain, perfectClear: perfect === 1, digs: digs === 1 };
          const rows = attacksOf(rules, clear, multiplier).reduce((sum, attack) => sum + attack, 0);
          const index = layout.clearIndex(combo, spinIndex, lines, chain, perfect, digs);
          bytes[layout.ATTACKS + index] =
            Math.min(rows, MAX_ATTACK) + (isDifficult(rules, clear) ? layout.DIFFICULT : 0);
        }
      }
    }
  }
}
