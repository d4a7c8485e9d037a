import type { Random } from "@games/grid";
import { PIECES, type Piece } from "./pieces";
import type { Ruleset } from "./ruleset";

export interface DealerState {
  /** The NES's 16-bit shift register; never 0. */
  register: number;
  dealt: number;
  previous: Piece | null;
}

const NES_ORDER = ["T", "J", "Z", "O", "S", "L", "I"] as const;
const NES_IDS = { T: 2, J: 7, Z: 8, O: 10, S: 11, L: 14, I: 18 };

function shift(register: number): number {
  return (register >> 1) | ((((register >> 1) ^ (register >> 9)) & 1) << 15);
}

export function rollNes(dealer: DealerState): Piece {
  let piece: Piece | undefined = NES_ORDER[((dealer.register >> 8) + ++dealer.dealt) & 7];
  if (!piece || piece === dealer.previous) {
    dealer.register = shift(dealer.register);
    piece = NES_ORDER[(((dealer.register >> 8) & 7) + (dealer.previous ? NES_IDS[dealer.previous] : 0)) % 7];
  }
  return (dealer.previous = piece);
}

export function newDealer(random: Random): DealerState {
  // The lowest bit is shifted out unread, so a register of 1 would die.
  return { register: 2 + random.int(0xfffe), dealt: 0, previous: null };
}

/** Each deals one piece or more. */
export const RANDOMIZERS: Record<Ruleset["randomizer"], (random: Random, dealer: DealerState) => Piece[]> = {
  bag: (random) => random.shuffle(PIECES),
  uniform: (random) => [random.pick(PIECES)],
  nes(random, dealer) {
    // The NES shifts once a frame. A seeded count stands in for that, so that the pieces do not depend on the player's pace.
    for (let frames = 16 + random.int(64); frames > 0; frames--) dealer.register = shift(dealer.register);
    return [rollNes(dealer)];
  },
};
