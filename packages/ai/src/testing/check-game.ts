import { Random } from "@games/grid";
import {
  optionalFunction,
  requireFunction,
  requireInteger,
  requireOptions,
} from "@games/grid/internal/arguments";
import { abilitiesOf, hasChance, hasSecrets, playerCount } from "../game/abilities";
import { faultOfOdds, isChanceNext, possibleMoves, randomMove } from "../game/chance";
import { faultOfWinners, requireGame, requireKey } from "../game/contract";
import { after, type Game, type PositionKey } from "../game/game";
import { toJson } from "../game/json";
import { indexOfKey, keyOfMove } from "../game/move-key";
import { SecretsCheck } from "./check-secrets";
import { difference, type Fault, type GameProblem } from "./faults";

export interface CheckOptions<Board> {
  /** Random games to play; 50 by default. */
  readonly games?: number;
  /** Each is left after this many moves; 300 by default. */
  readonly maxPlies?: number;
  /** Of the random games; 0 by default. */
  readonly seed?: number | string;
  /** More of the position, such as the board as text. With it, the checks of `undo` and `key` see more. */
  readonly describe?: (game: Board) => unknown;
}

type Observation = Record<
  "turn" | "outcome" | "moves" | "position" | "key" | "evaluation" | "odds" | "informationKey",
  string
>;

/** In each position, so many moves are played and taken back. */
const MOVES_TRIED = 4;
const RANDOMNESS =
  "the same moves gave another position, so play() draws at random; make that a move with chanceOdds()";

/**
 * Plays random games, and returns what breaks the `Game` contract: the shortest case of each kind. Empty is good. It
 * plays 50 games by default, each on a new one from the function that it is given.
 */
export function checkGame<Move, Board extends Game<Move>>(
  makeGame: () => Board & Game<Move>,
  options: CheckOptions<Board> = {},
): GameProblem<Move>[] {
  const {
    games = 50,
    maxPlies = 300,
    seed = 0,
    describe,
  } = requireOptions(options, ["games", "maxPlies", "seed", "describe"]);
  requireFunction("makeGame", makeGame);
  optionalFunction("describe", describe);
  requireInteger("maxPlies", maxPlies, 1);
  const random = new Random(seed);
  const problems = new Map<string, GameProblem<Move>>();
  const seen = new Map<PositionKey, { observation: Observation; line: string }>();
  const secrets = new SecretsCheck();

  function observe(game: Board): Observation {
    const { key, evaluate, chanceOdds, informationKey } = abilitiesOf(game);
    const odds = chanceOdds && !game.outcome ? chanceOdds() : null;
    return {
      turn: toJson(game.turn),
      outcome: toJson(game.outcome),
      moves: Array.from(game.moves(), (move) => keyOfMove(game, move))
        .sort()
        .join(" "),
      position: toJson(describe?.(game)),
      key: key ? toJson(requireKey(key())) : "",
      evaluation: evaluate && !game.outcome ? toJson(evaluate()) : "",
      odds: odds ? toJson(Array.from(odds).sort()) : "none",
      // Only what a player knows when it is to choose has a meaning.
      informationKey: informationKey && !game.outcome && !odds ? toJson(informationKey()) : "",
    };
  }

  /** Plays one random game, and then takes it all back. `line` always leads to the position that is being checked. */
  function* faults(game: Board, line: Move[]): Generator<Fault> {
    const trail: Observation[] = [];
    const { key, playout } = abilitiesOf(game);
    secrets.newGame();
    while (line.length < maxPlies) {
      const now = observe(game);
      yield* positionFaults(game);
      yield* difference("unstable", "reading the position changed it", now, observe(game));
      if (key && !game.outcome) {
        const first = seen.get(key()) ?? {
          observation: now,
          line: `[${line.map((move) => keyOfMove(game, move)).join()}]`,
        };
        seen.set(key(), first);
        yield* difference(
          "key-collision",
          `the position after ${first.line} has the same key, ${now.key}`,
          first.observation,
          now,
        );
      }
      if (game.outcome) break;
      const isSecretChoice = hasSecrets(game) && !isChanceNext(game);
      if (isSecretChoice) {
        yield* secrets.faults(game, random);
        yield* difference("resample", "resample() changed the game itself", now, observe(game));
      }
      if (playout) {
        playout(random);
        yield* difference("playout", "playout() changed the position", now, observe(game));
      }
      const { moves } = possibleMoves(game);
      for (const move of random.shuffle(moves).slice(0, MOVES_TRIED)) {
        line.push(move);
        const result = after(game, move, () => observe(game));
        yield* difference("undo", "undo() did not restore the position", now, observe(game));
        yield* difference(
          "randomness",
          RANDOMNESS,
          result,
          after(game, move, () => observe(game)),
        );
        const moveKey = keyOfMove(game, move);
        const firstWithKey = moves[indexOfKey(game, moves, moveKey)];
        yield* difference(
          "move-key-collision",
          `two moves have the key ${moveKey}, and lead to different positions`,
          result,
          after(game, firstWithKey, () => observe(game)),
        );
        line.pop();
      }
      trail.push(now);
      const next = randomMove(game, random);
      if (isSecretChoice) secrets.note(game, next);
      line.push(next);
      game.play(next);
    }
    const end = observe(game);
    for (const earlier of [...trail].reverse()) {
      game.undo();
      yield* difference("undo", "undoing several moves did not restore the position", earlier, observe(game));
    }
    // What a move has drawn may show only later.
    for (const [ply, move] of line.entries()) {
      game.play(move);
      yield* difference("randomness", RANDOMNESS, trail[ply + 1] ?? end, observe(game));
    }
  }

  for (let round = requireInteger("games", games, 1); round > 0; round--) {
    const line: Move[] = [];
    let fault: Fault | undefined;
    let kind: Fault["kind"] = "shape";
    try {
      const game = makeGame();
      requireGame(game);
      kind = "throws";
      // After one fault the game cannot be trusted, so the next begins afresh.
      [fault] = faults(game, line);
    } catch (error) {
      fault = { kind, message: error instanceof Error ? error.message : String(error) };
    }
    if (fault && line.length < (problems.get(fault.kind)?.line.length ?? Infinity))
      problems.set(fault.kind, { ...fault, line });
  }
  return [...problems.values()];
}

function* positionFaults(game: Game<unknown>): Generator<Fault> {
  const { turn, outcome } = game;
  const { evaluate } = abilitiesOf(game);
  const isPlayer = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) < playerCount(game);
  const range = `from 0 to ${playerCount(game) - 1}; set players if there are more`;
  if (outcome === null) {
    if (!isPlayer(turn)) yield { kind: "turn", message: `turn is ${toJson(turn)}, but must be ${range}` };
    if (!game.moves().length)
      yield { kind: "no-moves", message: "there are no moves, but outcome is null; a pass must be a move" };
    const odds = hasChance(game) ? game.chanceOdds() : null;
    const oddsFault = odds === null ? null : faultOfOdds(odds, game.moves().length);
    if (oddsFault) yield { kind: "odds", message: oddsFault };
    if (evaluate && !Number.isFinite(evaluate())) {
      yield {
        kind: "evaluate",
        message: `evaluate() gave ${String(evaluate())}, but must give a finite number`,
      };
    }
  } else {
    const isLostAlone = game.players === 1 && outcome?.winner === 1;
    if (outcome?.winner !== null && !isPlayer(outcome?.winner) && !isLostAlone) {
      yield {
        kind: "outcome",
        message: `outcome is ${toJson(outcome)}, but must be null, or have a winner that is null or ${range}`,
      };
    }
    const sharingFault = outcome?.winners === undefined ? null : faultOfWinners(outcome, playerCount(game));
    if (sharingFault) yield { kind: "outcome", message: sharingFault };
    if (game.moves().length)
      yield { kind: "moves-after-end", message: "the game is over, but moves() is not empty" };
  }
}
