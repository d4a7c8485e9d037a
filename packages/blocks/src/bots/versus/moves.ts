// Puts a situation to the versus search, and reads the moves off its last ply.
import { NO_SPOT, type Spot } from "../../../kernel/spot";
import { FORBIDDEN, MAX_ROWS, WIDTH } from "../../../kernel/versus/layout";
import { startOf, type Move, type VersusSituation } from "../shared/situation";
import { networkFor, weightsOf, type NetworkName } from "./networks";
import { Search, type Budget, type Question } from "./search";

/** A search that no player is using, since a new one takes megabytes. It keeps nothing from one move to the next. */
let idle: { search: Search; network: NetworkName } | undefined;

/**
 * Returns the moves, best first. There are none if the kernel cannot hold the well, or if every move loses at once. Every
 * few milliseconds it yields the best so far.
 */
export function* searchMoves(situation: VersusSituation, budget: Budget): Generator<Move[], Move[], void> {
  const { rules, board } = situation;
  if (board.width !== WIDTH || board.height > MAX_ROWS) return [];
  const search = idle?.search ?? new Search();
  const network = networkFor(rules);
  if (network !== idle?.network) search.setWeights(weightsOf(network));
  idle = undefined;

  const moveOf = (index: number): Move => {
    const { spot, usesReserve } = search.rootMove(index);
    return { spot, holds: usesReserve !== isReserveInPlay(situation) };
  };
  let ranked: number[] = [];
  try {
    for (const kept of search.plies(rules, questionOf(situation), budget)) {
      // Of a later ply only the best node counts. The first ply has a node for every move.
      if (kept)
        ranked = [search.nodeOfRank(0).rootMove, ...(ranked.length ? ranked : search.rootMovesByRank(kept))];
      if (ranked.length) yield [moveOf(ranked[0])];
    }
    return [...new Set(ranked)].map(moveOf);
  } finally {
    idle = { search, network };
  }
}

/** With nothing on hold, the choice is between the piece in play and the next, just as if the first were on hold. */
function isReserveInPlay({ hold, canHold, pieces }: VersusSituation): boolean {
  return canHold && !hold && pieces.length > 1;
}

export function questionOf(situation: VersusSituation): Question {
  const { board, pieces, hold, combo, chain, bag, isGarbage, pending, arrived, multiplier, rules } =
    situation;
  const inPlay = isReserveInPlay(situation);
  const start = (holds: boolean): Spot => {
    const spot = startOf(situation, holds);
    return spot === NO_SPOT ? FORBIDDEN : spot;
  };
  const columns = new Array<number>(WIDTH).fill(0);
  let garbageRows = 0;
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < WIDTH; x++) if (board.isFilled(x, y)) columns[x] |= 1 << y;
    if (isGarbage[y]) garbageRows |= 1 << y;
  }
  const held = rules.hold ? hold : null;
  return {
    position: { columns, garbageRows, reserve: inPlay ? pieces[0] : held, chain, combo, pending, buried: 0 },
    queue: inPlay ? pieces.slice(1) : pieces,
    bag,
    queuedStart: start(inPlay),
    reserveStart: start(!inPlay),
    arrived,
    multiplier,
  };
}
