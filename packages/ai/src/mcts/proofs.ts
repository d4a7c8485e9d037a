// Finished games are proofs, which travel up the tree as in minimax. The method is MCTS-Solver, here for any number of
// players, scores and chance. Source: open_spiel/algorithms/mcts.h of OpenSpiel.
import type { Goal } from "../game/goal";
import { PROVEN, ROW, SLOT, type Node, type Proof } from "./tree-node";

const WIN = 1;

/** Notes the proof of one move, and proves the node if that settles it. */
export function proveMove(node: Node<unknown>, index: number, proof: Proof, goal: Goal): void {
  node.proofs ??= new Array<Proof | undefined>(node.moves.length);
  node.proofs[index] = proof;
  node.stats[ROW * index + SLOT] = PROVEN;
  if (!node.bestProof || compareProofs(proof, node.bestProof, node.turn) < 0) node.bestProof = proof;
  const best = node.bestProof;
  // A shared win does not settle the node, since another move may share it with other players.
  const winsAlone = (): boolean =>
    best.values.every((value, player) => (value === WIN) === (player === node.turn));
  const isWon = !node.isChance && goal === "win" && winsAlone();
  if (isWon || isSettled(node, best)) node.proof = { values: best.values, plies: best.plies + 1 };
}

/** Negative if the first is better for the player. Of two that are worth the same, a gain is better soon and a loss late. */
export function compareProofs(one: Proof, other: Proof, player: number): number {
  const value = one.values[player];
  return other.values[player] - value || Math.sign(value) * (one.plies - other.plies);
}

/** Chance may take any move that can happen, and a player any of its best. All players' values must agree in those. */
function isSettled(node: Node<unknown>, best: Proof): boolean {
  for (let index = 0; index < node.moves.length; index++) {
    if (node.isChance && node.priorOf(index) === 0) continue;
    const values = node.proofs?.[index]?.values;
    if (!values) return false;
    const mayBeTaken = node.isChance || values[node.turn] === best.values[node.turn];
    if (mayBeTaken && values.some((value, player) => value !== best.values[player])) return false;
  }
  return true;
}
