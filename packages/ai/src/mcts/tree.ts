// The nodes of a search, and what it has learned on the way. All of it can last from move to move.
import type { Random } from "@games/grid";
import { hasSecrets, playerCount } from "../game/abilities";
import { oddsOf } from "../game/chance";
import { movesOf } from "../game/contract";
import type { Game, PositionKey } from "../game/game";
import { moverOf, resultCount, type Goal } from "../game/goal";
import { informationKeyOf } from "../game/secrets";
import { Experience } from "./experience";
import { CHANCE } from "./move-slots";
import { AMAF_MEAN, AMAF_VISITS, Node, PRIOR, ROW, SLOT } from "./tree-node";
import { RaveTrust } from "./rave";

/** In a new node, experience counts as so many AMAF results. It is a first guess that has held up. */
const EXPERIENCE_WEIGHT = 8;

export class Tree<Move> {
  root: Node<Move>;
  /** The sum of the nodes' sizes. */
  size = 0;
  /** False while an evaluator gives the values. */
  usesPlayouts = true;
  readonly goal: Goal;
  readonly players: number;
  /** The length of a list of results. */
  readonly sides: number;
  readonly experience: Experience;
  readonly trust = new RaveTrust();
  /** With secrets: for each player, the nodes by what it knows there. */
  readonly byKnowledge: Map<PositionKey, Node<Move>>[];

  constructor(game: Game<Move>, goal: Goal, random: Random) {
    this.goal = goal;
    this.players = playerCount(game);
    this.sides = resultCount(game, goal);
    this.experience = new Experience(game, this.sides);
    this.byKnowledge = Array.from({ length: this.sides }, () => new Map<PositionKey, Node<Move>>());
    this.root = this.plant(game, random);
  }

  /** Drops all nodes, and returns a new root. */
  plant(game: Game<Move>, random: Random): Node<Move> {
    for (const nodes of this.byKnowledge) nodes.clear();
    this.root = this.newNode(game, random);
    this.size = this.root.size;
    if (hasSecrets(game)) this.byKnowledge[this.root.turn].set(informationKeyOf(game), this.root);
    return this.root;
  }

  /** It is not yet part of the tree. */
  newNode(world: Game<Move>, random: Random): Node<Move> {
    // A game may fill the same array on each call.
    const moves = [...movesOf(world)];
    const odds = oddsOf(world, moves);
    const node = new Node(moves, moverOf(world, this.sides), odds !== null, random.float());
    for (let index = 0; index < moves.length; index++) {
      node.stats[ROW * index + SLOT] = this.experience.slotOf(moves[index], odds ? CHANCE : node.turn);
      if (odds) node.stats[ROW * index + PRIOR] = odds[index];
    }
    return node;
  }

  /** Gives a new node's moves a first estimate: `usual`, and what each has gained elsewhere. */
  seedAmaf({ stats }: Node<Move>, usual: number): void {
    for (let row = 0; row < stats.length; row += ROW) {
      stats[row + AMAF_VISITS] = EXPERIENCE_WEIGHT;
      stats[row + AMAF_MEAN] = usual + this.experience.gainOf(stats[row + SLOT]);
    }
  }

  /** Keeps what lies below one of the nodes, and drops the rest. */
  moveRootTo(root: Node<Move>): void {
    this.root = root;
    root.parent = undefined;
    this.size = 0;
    const below = [root];
    for (const node of below) {
      this.size += node.size;
      node.children?.forEach((child) => child && below.push(child));
    }
    for (const nodes of this.byKnowledge) {
      for (const [key, node] of nodes) {
        if (!descendsFrom(node, root)) nodes.delete(key);
        else if (node !== root) this.size += node.size;
      }
    }
  }
}

function descendsFrom(node: Node<unknown> | undefined, root: Node<unknown>): boolean {
  while (node && node !== root) node = node.parent;
  return node === root;
}
