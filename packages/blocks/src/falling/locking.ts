// What follows when a piece locks: lines, score, attack, garbage, and the next piece or the end.
import { attacksOf, multiplierAt } from "../rules/attack";
import { bottomOf, fits, type Falling } from "../rules/falling-piece";
import { finesseFaults } from "../rules/finesse";
import { raiseStack, sendAttack } from "../rules/garbage";
import { cellsOf, cellValue, GARBAGE_CELL } from "../rules/pieces";
import { entryAt } from "../rules/ruleset";
import { award, continueStreaks, levelAfter } from "../rules/scoring";
import { lockCells } from "../rules/stack";
import { end, enter } from "./dealing";
import { wellOf, type Round } from "./state";

export function lock(round: Round, { pose, spin, softRows }: Falling): void {
  const { state, events, ticks } = round;
  const { rules, goal, startLevel, stored } = round.setup;
  if (!fits(wellOf(round), pose)) return end(round, "blockOut");
  const cells = cellsOf(rules.rotation, pose);
  const rowsBefore = [...state.stack];
  const rows = lockCells(state.stack, rules, cells, cellValue(pose.type));
  const lines = rows.length;
  const levelBefore = state.level;
  state.piece = null;
  state.holdUsed = false;
  state.pieces++;
  state.lines += lines;
  if (stored.mode !== "sprint") state.level = levelAfter(rules, startLevel, state.lines);
  if (state.finesse && !state.finesse.isExempt)
    state.finesse.faults += finesseFaults(rules, pose, state.finesse.presses);

  const { levelAfterClear, softDropAtLock, softDrop } = rules.scoring;
  const perfectClear = state.stack.length === 0;
  const digs = rows.some((y) => rowsBefore[rules.height - 1 - y]?.includes(GARBAGE_CELL));
  const clear = continueStreaks(rules, state.streaks, { lines, spin, perfectClear, digs });
  const attacks = attacksOf(rules.garbage, clear, multiplierAt(rules.garbage, ticks));
  const earned = award(rules, clear, levelAfterClear ? state.level : levelBefore, attacks);
  state.score += earned.points + (softDropAtLock ? softRows * softDrop : 0);
  events.announce("lock", { ...earned, piece: pose.type, cells });
  if (lines) events.announce("clear", { ...earned, rows });
  if (state.level > levelBefore) events.announce("level", { level: state.level });
  if (state.lines >= goal) return end(round, "goal");
  if (rules.lockOut && bottomOf(cells) < 0) return end(round, "lockOut");

  exchangeGarbage(round, attacks, lines);
  if (state.stack.length > rules.height + rules.buffer) return end(round, "pushOut");

  state.wait = entryAt(rules.entryDelay, rules.height - 1 - bottomOf(cells));
  if (lines) state.wait += rules.clearDelay[ticks % rules.clearDelay.length];
  if (!state.wait) enter(round);
}

function exchangeGarbage({ setup, state, events, ticks }: Round, attacks: number[], lines: number): void {
  const { rules } = setup;
  for (const attack of attacks) {
    const sent = sendAttack(state.garbage, rules, attack, state.pieces);
    if (sent) events.announceAttack(sent);
  }
  if (lines && rules.garbage.blocking) return;
  const risen = raiseStack(state.garbage, state.stack, rules, ticks);
  if (risen) events.announce("garbage", { rows: risen });
}
