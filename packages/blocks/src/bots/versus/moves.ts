// Puts a situation to the versus search, and reads the moves off its last ply.
import { NO_SPOT, type Spot } from "../../../kernel/spot";
import { FORBIDDEN, MAX_ROWS, WIDTH } from "../../../kernel/versus/layout";
import { startOf, type Move, type VersusSituation } from "../shared/situation";
import { networkFor, weightsOf, type NetworkName } from "./networks";
import { Search, type Budget, type Question } from "./search";

/** All players share one search, which keeps nothing from one move to the next. */
let search: Search | undefined;
let loaded: NetworkName | undefined;

/** Best first. There are none if the kernel cannot hold the well, or if every move loses at once. */
export function searchMoves(situation: VersusSituation, budget: Budget): Move[] {
  const { rules, board } = situation;
  if (board.width !== WIDTH || board.height > MAX_ROWS) return [];
  search ??= new Search();
  const network = networkFor(rules);
  if (network !== loaded) search.setWeights(weightsOf(network));
  loaded = network;

  const question = questionOf(situation);
  let ranked: number[] = [];
  for (const kept of search.plies(rules, question, budget)) {
    // Of a later ply only the best node counts. The first ply has a node for every move.
    ranked = [search.nodeOfRank(0).rootMove, ...(ranked.length ? ranked : search.rootMovesByRank(kept))];
  }
  return [...new Set(ranked)].map((index) => {
    const { spot, usesReserve } = (search as Search).rootMove(index);
    return { spot, holds: usesReserve !== isReserveInPlay(situation) };
  });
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
