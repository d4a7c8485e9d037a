// How a piece comes into play: from the queue or from hold, and with the keys that act on it at once.
import { clutch, fits, spawn, turn, type Falling } from "../rules/falling-piece";
import { pieceAfterHold, takenByHold } from "../rules/hold";
import type { Piece } from "../rules/pieces";
import { RANDOMIZERS } from "../rules/randomizers";
import { isTurn, type TurnInput } from "../rules/turning";
import { cutDas } from "./auto-shift";
import type { Ending } from "./events";
import { wellOf, type Round } from "./state";

/** Brings in the next piece of the queue. */
export function enter(round: Round): void {
  fillQueue(round);
  const type = round.state.queue.shift() as Piece;
  if (round.setup.rules.hold && wantsInitialHold(round)) putOnHold(round, type);
  else bringIn(round, type);
}

export function swapHold(round: Round, piece: Falling): void {
  if (round.setup.rules.hold && !round.state.holdUsed) putOnHold(round, piece.pose.type);
}

export function end({ state, events }: Round, ending: Ending): void {
  state.piece = null;
  state.ending = ending;
  events.announce("gameOver", { ending });
}

function putOnHold(round: Round, type: Piece): void {
  const { state } = round;
  fillQueue(round);
  const incoming = pieceAfterHold(state.hold, state.queue[0]);
  state.queue.splice(0, takenByHold(state.hold));
  state.hold = type;
  state.holdUsed = true;
  bringIn(round, incoming);
}

/** Deals until there is one piece more than the previews show. */
function fillQueue({ state, random, setup }: Round): void {
  const { previews, randomizer } = setup.rules;
  while (state.queue.length <= previews) state.queue.push(...RANDOMIZERS[randomizer](random, state.dealer));
}

function wantsInitialHold({ setup, state, held }: Round): boolean {
  const mode = setup.handling.initialHold;
  if (mode === "hold") return held.includes("hold");
  return mode === "tap" && state.timing?.tappedHold === true;
}

function initialTurnOf({ setup, state, held }: Round): TurnInput | null | undefined {
  const mode = setup.handling.initialTurn;
  if (mode === "hold") return held.findLast(isTurn);
  return mode === "tap" ? state.timing?.tappedTurn : null;
}

function bringIn(round: Round, type: Piece): void {
  const { state } = round;
  const well = wellOf(round);
  const piece = spawn(well, type);
  const initialTurn = initialTurnOf(round);
  state.piece = piece;
  if (initialTurn) turn(well, piece, initialTurn);
  clutch(well, piece, state.streaks.clears > 0);
  cutDas(round);
  if (state.timing) Object.assign(state.timing, { tappedTurn: null, tappedHold: false });
  if (state.finesse) Object.assign(state.finesse, { presses: 0, isExempt: false });
  if (well.rules.blockOut === "spawn" && !fits(well, piece.pose)) end(round, "blockOut");
}
