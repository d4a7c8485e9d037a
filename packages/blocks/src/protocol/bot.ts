// The bot's side of the Tetris Bot Protocol: it follows a game through the host's messages, and suggests moves.
import { GameError } from "@games/grid";
import * as v from "valibot";
import { pieceToPlace, type Plan, type VersusSituation } from "../bots/shared/situation";
import { integer } from "../data/plain-data";
import { boardOf } from "../placements/placements";
import { takenByHold } from "../rules/hold";
import { PIECES, type Piece } from "../rules/pieces";
import { rulesets } from "../rules/rulesets";
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  locationOf,
  locationSchema,
  PIECE,
  placeOf,
  readFields,
  type Message,
} from "./messages";

const rules = rulesets.guideline;

const ROW = v.pipe(v.array(v.nullable(v.string())), v.length(BOARD_WIDTH));
// A game can be played without the fields that have a fallback.
const START = v.object({
  hold: v.nullish(PIECE, null),
  queue: v.array(PIECE),
  board: v.pipe(v.array(ROW), v.maxLength(BOARD_HEIGHT)),
  combo: v.fallback(integer(0, Number.MAX_SAFE_INTEGER), 0),
  back_to_back: v.fallback(v.boolean(), false),
  randomizer: v.fallback(v.nullable(v.object({ bag_state: v.array(PIECE) })), null),
});
const NEW_PIECE = v.object({ piece: PIECE });
const PLAY = v.object({ move: v.object({ location: locationSchema(), spin: v.optional(v.unknown()) }) });

export class ProtocolBot {
  readonly #plansFor: (situation: VersusSituation) => Iterable<Plan>;
  #situation: VersusSituation | null = null;

  /** `plansFor` gives the moves, the best first. */
  constructor(plansFor: (situation: VersusSituation) => Iterable<Plan>) {
    this.#plansFor = plansFor;
  }

  /** Returns the answer, if the message has one. A message that cannot be followed throws, and changes nothing. */
  receive(message: Message): object | undefined {
    const situation = this.#situation;
    if (message.type === "rules") return { type: "ready" };
    if (message.type === "suggest") return { type: "suggestion", moves: this.#suggest() };
    if (message.type === "start") this.#situation = started(readFields(START, message));
    if (message.type === "stop") this.#situation = null;
    if (message.type === "new_piece" && situation)
      this.#situation = withPiece(situation, readFields(NEW_PIECE, message).piece);
    if (message.type === "play" && situation) this.#situation = played(situation, readFields(PLAY, message));
    return undefined;
  }

  /** All moves, since a host takes the first that its own rules allow, and a bot that has none forfeits. */
  #suggest(): object[] {
    const plans = this.#situation?.pieces.length ? this.#plansFor(this.#situation) : [];
    return Array.from(plans, ({ piece, end, spin }) => ({ location: locationOf(piece, end), spin }));
  }
}

function started(start: v.InferOutput<typeof START>): VersusSituation {
  const stack = start.board.map((row) => row.map((cell) => (cell ? 1 : 0)));
  stack.length = 1 + stack.findLastIndex((row) => row.includes(1));
  return {
    rules,
    board: boardOf({ rules, stack }),
    pieces: start.queue,
    hold: start.hold,
    canHold: true,
    combo: start.combo,
    chain: Number(start.back_to_back),
    bag: start.randomizer?.bag_state ?? null,
    // The protocol tells of no garbage before it has entered, and the guideline rules have no bonus for digging.
    isGarbage: [],
    pending: 0,
    arrived: 0,
    multiplier: 1,
  };
}

function withPiece(situation: VersusSituation, piece: Piece): VersusSituation {
  const { pieces, bag } = situation;
  const drawnFrom = bag?.length === 0 ? PIECES : bag;
  return {
    ...situation,
    pieces: [...pieces, piece],
    bag: drawnFrom?.filter((each) => each !== piece) ?? null,
  };
}

function played(situation: VersusSituation, { move }: v.InferOutput<typeof PLAY>): VersusSituation {
  const { board, pieces, hold, combo, chain } = situation;
  const { type, x, y } = move.location;
  const { shape, column, row } = placeOf(move.location);
  const holds = type !== pieces[0];
  if (type !== pieceToPlace(situation, holds))
    throw new GameError("illegal-move", `${type} is neither the piece in play nor one that hold gives`);
  if (!board.fits(shape, column, row))
    throw new GameError("illegal-move", `${type} does not fit at ${x},${y}`);
  const lines = board.setPlaced(board, shape, column, row);
  const isDifficult = lines === 4 || move.spin === "mini" || move.spin === "full";
  return {
    ...situation,
    pieces: pieces.slice(1 + (holds ? takenByHold(hold) : 0)),
    hold: holds ? pieces[0] : hold,
    combo: lines ? combo + 1 : 0,
    chain: lines ? Number(isDifficult) : chain,
  };
}
