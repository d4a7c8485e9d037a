// The host's side of the Tetris Bot Protocol, without the process: what a bot must be told, and which of its moves is played.
import { GameError } from "@games/grid";
import * as v from "valibot";
import { columnOf, rowOf } from "../../kernel/spot";
import { pieceToPlace, plannerFor, spotsOf, type Plan, type VersusSituation } from "../bots/shared/situation";
import { checksum, integer } from "../data/plain-data";
import { Bitboard } from "../placements/bitboard";
import { generatorFor } from "../placements/generator";
import { takenByHold } from "../rules/hold";
import { PIECES, type Piece } from "../rules/pieces";
import type { Ruleset } from "../rules/ruleset";
import { rulesets } from "../rules/rulesets";
import type { Stack } from "../rules/stack";
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  locationSchema,
  placeOf,
  readFields,
  type Location,
  type Message,
} from "./messages";

/** What a bot takes the game to be after its last move. */
export interface Belief {
  readonly board: Bitboard;
  readonly pieces: readonly Piece[];
  readonly hold: Piece | null;
  readonly combo: number;
}

// A move outside the board is well formed, and is passed over like any other that is illegal.
const COORDINATE = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const SUGGESTION = v.object({
  moves: v.array(v.object({ location: locationSchema(COORDINATE, COORDINATE) })),
});

/** The protocol has no word for these, so a correct bot would make moves that the rules forbid. */
export function requireTellable({ width, height, buffer, hold, rotation }: Ruleset): void {
  const refuse = (fault: string): GameError =>
    new GameError("unsupported", `the Tetris Bot Protocol ${fault}`);
  if (width !== BOARD_WIDTH || height + buffer > BOARD_HEIGHT) {
    const limit = `a well ${BOARD_WIDTH} wide and up to ${BOARD_HEIGHT} high, hidden rows included`;
    throw refuse(`has ${limit}; this one is ${width}x${height + buffer}`);
  }
  if (!hold) throw refuse("cannot tell a program that there is no hold; play under guideline or league");
  const isKnown = [rulesets.guideline, rulesets.league].some(
    (known) => checksum(known.rotation) === checksum(rotation),
  );
  if (!isKnown)
    throw refuse("cannot tell a program how these pieces turn; use the rotation of guideline or league");
}

export function rulesMessage(situation: VersusSituation): object {
  return { type: "rules", randomizer: randomizerOf(situation).type };
}

/** A bag is named only where its state is known, since `start` must give that. */
function randomizerOf({ rules, bag }: VersusSituation): { type: string; bag_state?: readonly Piece[] } {
  if (bag) return { type: "seven_bag", bag_state: bag };
  return { type: rules.randomizer === "uniform" ? "uniform" : "unknown" };
}

/** Only the new pieces if the bot is right about the rest, so that it keeps its search. Garbage makes it start again. */
export function updatesFor(belief: Belief | null, situation: VersusSituation, stack: Stack): object[] {
  if (belief && isRight(belief, situation))
    return situation.pieces.slice(belief.pieces.length).map((piece) => ({ type: "new_piece", piece }));
  const start = startMessage(situation, stack);
  return belief ? [{ type: "stop" }, start] : [start];
}

function isRight({ board, pieces, hold, combo }: Belief, situation: VersusSituation): boolean {
  return (
    hold === situation.hold &&
    combo === situation.combo &&
    pieces.every((piece, index) => piece === situation.pieces[index]) &&
    board.rows.every((row, y) => row === situation.board.rows[y])
  );
}

function startMessage(situation: VersusSituation, stack: Stack): object {
  const { pieces, hold, combo, chain } = situation;
  const letterOf = (cell: number): string | null => (cell ? (PIECES[cell - 1] ?? "G") : null);
  const board = Array.from({ length: BOARD_HEIGHT }, (_, y) =>
    Array.from({ length: BOARD_WIDTH }, (_, x) => letterOf(stack[y]?.[x] ?? 0)),
  );
  const randomizer = randomizerOf(situation);
  return { type: "start", hold, queue: pieces, combo, back_to_back: chain > 0, board, randomizer };
}

/** The first move of a suggestion that the game's rules allow. It gets the best spin that its cells can have. */
export function firstLegal(
  suggestion: Message,
  situation: VersusSituation,
): { location: Location; plan: Plan } {
  const { moves } = readFields(SUGGESTION, suggestion);
  const spots = { withHold: spotsOf(situation, true), without: spotsOf(situation, false) };
  for (const { location } of moves) {
    const holds = location.type !== situation.pieces[0];
    if (location.type !== pieceToPlace(situation, holds)) continue;
    const { shape, column, row } = placeOf(location);
    const generator = generatorFor(situation.rules, location.type);
    const spot = spots[holds ? "withHold" : "without"].find(
      (each) =>
        columnOf(each) === column &&
        rowOf(each) === row &&
        String(generator.shapeAt(each).masks) === String(shape.masks),
    );
    if (spot !== undefined) return { location, plan: plannerFor(situation)({ spot, holds }) };
  }
  throw new GameError(
    "illegal-move",
    moves.length ? faultOf(moves[0].location, situation) : "it suggested no move",
  );
}

function faultOf({ type, orientation, x, y }: Location, situation: VersusSituation): string {
  const choices = [...new Set([pieceToPlace(situation, false), pieceToPlace(situation, true)])].filter(
    Boolean,
  );
  const reason = choices.includes(type)
    ? "the piece cannot come to rest there"
    : `the piece to play is ${choices.join(" or ")}`;
  return `it suggested no legal move; the first was ${type} facing ${orientation} at ${x},${y}, but ${reason}`;
}

export function beliefAfter(situation: VersusSituation, location: Location, { holds }: Plan): Belief {
  const { pieces, hold, combo } = situation;
  const { shape, column, row } = placeOf(location);
  const board = new Bitboard(situation.board.width, situation.board.ceiling);
  const lines = board.setPlaced(situation.board, shape, column, row);
  return {
    board,
    pieces: pieces.slice(1 + (holds ? takenByHold(hold) : 0)),
    hold: holds ? pieces[0] : hold,
    combo: lines ? combo + 1 : 0,
  };
}
