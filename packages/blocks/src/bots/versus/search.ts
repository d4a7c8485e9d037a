// The host's side of the versus kernel: it shares out the budget among the plies. kernel/versus/index.ts has the method.
import { compileWasm, PAGE_BYTES } from "@games/grid/internal/wasm";
import { WORD } from "../../../kernel/layout";
import { NO_SPOT, type Spot } from "../../../kernel/spot";
import * as layout from "../../../kernel/versus/layout";
import { PIECES } from "../../rules/pieces";
import type { Ruleset } from "../../rules/ruleset";
import { SPINS, type Spin } from "../../rules/spin";
import { KERNEL } from "./kernel.generated";
import { readNode, writeNode, type Position, type SearchNode } from "./search-node";
import { writeAttacks, writeRules } from "./tables";
import { distanceTo, type Upcoming } from "../shared/upcoming";

interface Exports {
  openPly(index: number, width: number, seenEntries: number, discount: number, storedSurge: number): void;
  expandUntil(nodes: number): number;
  closePly(): number;
  nodeOfRank(rank: number): number;
  listFeatures(node: number, ply: number): number;
}

export interface Question extends Upcoming {
  readonly position: Position;
  /** Where the first piece of the queue and the reserve start, if not at the spawn. Either may be FORBIDDEN. */
  readonly queuedStart?: Spot;
  readonly reserveStart?: Spot;
  /** The pending rows that may enter after the first lock; all by default. */
  readonly arrived?: number;
  /** Of all attacks. */
  readonly multiplier?: number;
}

export interface Budget {
  readonly nodes: number;
  readonly msLeft?: () => number;
}

export interface RootMove {
  readonly spot: Spot;
  readonly usesReserve: boolean;
  readonly spin: Spin;
}

/** An attack one piece later is worth so much of one now. */
export const DISCOUNT = 0.97;
/** A row of surge that is saved up is worth so much of one that is sent, so that a long chain is broken at last. */
export const STORED_SURGE = 0.85;

/** A parent has at least about so many children, so a wider beam would hold nodes that are never expanded. */
const FEW_CHILDREN = 24;
const NODES_BETWEEN_CLOCKS = 256;
const NODES_BETWEEN_PAUSES = 16_384;
/** Working out the attacks takes time, so a multiplier that grows is followed in steps. */
const MULTIPLIER_STEPS = 16;

const compiled = /* @__PURE__ */ compileWasm(KERNEL);

function powerOfTwoAbove(count: number): number {
  return 2 ** (32 - Math.clz32(count));
}

export class Search {
  readonly #kernel: Exports;
  readonly #buffer: ArrayBuffer;
  readonly #memory: DataView;
  #rules: Ruleset | undefined;
  #multiplier = 0;

  constructor() {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(layout.END / PAGE_BYTES) });
    this.#kernel = new WebAssembly.Instance(compiled(), { env: { memory } }).exports as unknown as Exports;
    this.#buffer = memory.buffer;
    this.#memory = new DataView(memory.buffer);
  }

  setWeights(weights: Int8Array): void {
    new Int16Array(this.#buffer, layout.WEIGHTS).set(weights);
  }

  /**
   * Searches one ply for each piece of the queue, or until every way is lost. It yields the number of nodes that each ply
   * has kept, which `nodeOfRank` then gives. Within a long ply it yields null every few milliseconds.
   */
  *plies(rules: Ruleset, question: Question, { nodes, msLeft }: Budget): Generator<number | null, void> {
    const depth = Math.min(question.queue.length, layout.MAX_PLIES);
    this.#pose(rules, question, depth);
    let nodesLeft = nodes;
    for (let ply = 0; ply < depth; ply++) {
      const pliesLeft = depth - ply;
      const share = Math.min(Math.max(1, Math.floor(nodesLeft / pliesLeft)), layout.MAX_BEAM * FEW_CHILDREN);
      const width = ply ? Math.ceil(share / FEW_CHILDREN) + 1 : layout.MAX_ROOT_MOVES;
      const seenEntries = Math.min(powerOfTwoAbove(share), layout.MAX_SEEN);
      this.#kernel.openPly(ply, Math.min(width, layout.MAX_BEAM), seenEntries, DISCOUNT, STORED_SURGE);
      nodesLeft -= yield* this.#expand(share, msLeft, pliesLeft);
      const kept = this.#kernel.closePly();
      if (!kept) return;
      yield kept;
    }
  }

  nodeOfRank(rank: number): SearchNode {
    return readNode(this.#memory, this.#kernel.nodeOfRank(rank));
  }

  /** The first move that led to each of the best nodes. */
  rootMovesByRank(count: number): number[] {
    return Array.from({ length: count }, (_, rank) =>
      this.#memory.getUint16(this.#kernel.nodeOfRank(rank) + layout.ROOT_MOVE, true),
    );
  }

  rootMove(index: number): RootMove {
    const read = (field: number): number =>
      this.#memory.getInt32(layout.ROOT_MOVES + index * layout.MOVE + field, true);
    return {
      spot: read(layout.MOVE_SPOT),
      usesReserve: read(layout.MOVE_USES_RESERVE) === 1,
      spin: SPINS[read(layout.MOVE_SPIN)],
    };
  }

  /** For training: the number of each feature of the position, followed by that of its mirror image. */
  featuresOf(rules: Ruleset, question: Question): Uint16Array {
    this.#pose(rules, question, 0);
    const end = this.#kernel.listFeatures(layout.ROOT, layout.PLIES);
    const offsets = new Int32Array(this.#buffer, layout.FEATURES, (end - layout.FEATURES) / WORD);
    return new Uint16Array(offsets.map((offset) => offset / (2 * layout.UNITS)));
  }

  /** Expands a ply until its share of the nodes or of the time is spent. Returns the nodes. */
  *#expand(share: number, msLeft: Budget["msLeft"], pliesLeft: number): Generator<null, number> {
    const msForLaterPlies = msLeft ? (msLeft() * (pliesLeft - 1)) / pliesLeft : 0;
    const stride = msLeft ? NODES_BETWEEN_CLOCKS : NODES_BETWEEN_PAUSES;
    let nodes = 0;
    let nextPause = NODES_BETWEEN_PAUSES;
    for (;;) {
      const limit = Math.min(nodes + stride, share);
      nodes = this.#kernel.expandUntil(limit);
      if (nodes < limit || nodes >= share || (msLeft && msLeft() <= msForLaterPlies)) return nodes;
      if (nodes < nextPause) continue;
      nextPause = nodes + NODES_BETWEEN_PAUSES;
      yield null;
    }
  }

  #pose(rules: Ruleset, question: Question, depth: number): void {
    const {
      position,
      queue,
      queuedStart = NO_SPOT,
      reserveStart = NO_SPOT,
      arrived = position.pending,
    } = question;
    this.#follow(rules, Math.floor((question.multiplier ?? 1) * MULTIPLIER_STEPS) / MULTIPLIER_STEPS);
    writeNode(this.#memory, layout.ROOT, position);
    for (let ply = 0; ply <= depth; ply++) {
      const write = (field: number, value: number): void =>
        this.#memory.setInt32(layout.PLIES + ply * layout.PLY + field, value, true);
      write(layout.QUEUED_PIECE, PIECES.indexOf(queue[ply]));
      write(layout.QUEUED_START, ply ? NO_SPOT : queuedStart);
      write(layout.RESERVE_START, ply ? NO_SPOT : reserveStart);
      write(layout.MAX_ENTERING, Math.min(rules.garbage.maxAtOnce, ply ? Infinity : arrived));
      write(layout.T_DISTANCE, distanceTo("T", question, ply));
      write(layout.I_DISTANCE, distanceTo("I", question, ply));
    }
  }

  #follow(rules: Ruleset, multiplier: number): void {
    if (rules === this.#rules && multiplier === this.#multiplier) return;
    writeRules(this.#buffer, rules);
    writeAttacks(this.#buffer, rules.garbage, multiplier);
    this.#rules = rules;
    this.#multiplier = multiplier;
  }
}
