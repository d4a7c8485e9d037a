// A search tree that lasts from one call to the next.
import type { Random } from "@games/grid";
import { requireObject } from "@games/grid/internal/arguments";
import { abilitiesOf, hasSecrets } from "../game/abilities";
import { isChanceNext } from "../game/chance";
import { movesOf, requireKey } from "../game/contract";
import type { Game, PositionKey } from "../game/game";
import { moverOf, type Goal } from "../game/goal";
import { indexOfMove, keyOfMove } from "../game/move-key";
import { informationKeyOf } from "../game/secrets";
import type { Node } from "./tree-node";
import { Tree } from "./tree";

/** A tree is kept only for a search with the same goal, playouts and kind of evaluator, which give its figures their meaning. */
interface Settings {
  readonly goal: Goal;
  readonly playoutPlies: number;
  readonly evaluator: unknown;
  readonly random: Random;
}

interface Memory<Move> {
  readonly tree: Tree<Move>;
  readonly game: Game<Move>;
  readonly purpose: string;
  /** Of the present position, if the tree has one. */
  node: Node<Move> | undefined;
  /** Of that position, unless the tree has been advanced since. */
  key: PositionKey | undefined;
}

/** What each `MctsTree` holds, by seat. It is kept here, since the class is public and this is not. */
const memories = new WeakMap<object, Map<number, Memory<unknown>>>();
/** Without secrets, all seats know the same, and share one tree. */
const ALL_SEATS = -1;

/** A search tree that lasts from move to move. Tell it of every move that is played, chance's too, unless the game has secrets. */
export class MctsTree<Move> {
  /** Keeps what lies below this move, and drops the rest. */
  advance(move: Move): void {
    const memory = memories.get(this)?.get(ALL_SEATS);
    if (!memory?.node) return;
    const { game, node } = memory;
    memory.node = undefined;
    memory.key = undefined;
    memory.node = node.children?.[indexOfMove(game, node.moves, move)];
  }
}

/** A tree whose root is the game's position, with as much of the kept one as fits. */
export function recall<Move>(
  game: Game<Move>,
  keeper: MctsTree<Move> | undefined,
  settings: Settings,
): Tree<Move> {
  const { goal, playoutPlies, evaluator, random } = settings;
  if (!keeper) return new Tree(game, goal, random);
  const bySeat = memories.get(requireObject("tree", keeper)) ?? new Map<number, Memory<unknown>>();
  memories.set(keeper, bySeat);
  // One seat's tree was grown in worlds that hold its real cards, so no other seat may see it.
  const seat = hasSecrets(game) ? game.turn : ALL_SEATS;
  const abilities = abilitiesOf(game);
  const keyOfGame = seat === ALL_SEATS ? abilities.key : undefined;
  const key = keyOfGame && requireKey(keyOfGame());
  const purpose = [goal, playoutPlies, typeof evaluator, abilities.players].join();
  const kept = bySeat.get(seat) as Memory<Move> | undefined;
  const tree =
    kept?.purpose === purpose ? carriedOver(game, kept, key, random) : new Tree(game, goal, random);
  bySeat.set(seat, { tree, game, purpose, node: tree.root, key });
  return tree;
}

function carriedOver<Move>(
  game: Game<Move>,
  kept: Memory<Move>,
  key: PositionKey | undefined,
  random: Random,
): Tree<Move> {
  const { tree, key: keptKey = key } = kept;
  const node = hasSecrets(game)
    ? tree.byKnowledge[moverOf(game, tree.sides)].get(informationKeyOf(game))
    : kept.node;
  if (node !== tree.root) tree.experience.fade();
  if (node && keptKey === key && looksLike(game, node)) tree.moveRootTo(node);
  else tree.plant(game, random);
  return tree;
}

function looksLike<Move>(game: Game<Move>, node: Node<Move>): boolean {
  const moves = movesOf(game);
  const isSame = (move: Move, index: number): boolean =>
    move === moves[index] || keyOfMove(game, move) === keyOfMove(game, moves[index]);
  return (
    node.turn === game.turn &&
    node.isChance === isChanceNext(game) &&
    node.moves.length === moves.length &&
    node.moves.every(isSame)
  );
}
