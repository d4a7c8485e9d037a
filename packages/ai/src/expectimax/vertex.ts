/** A position whose value is not yet known. Positions go by number, and their values are `players` in a row. */
export interface Vertex {
  readonly id: number;
  readonly turn: number;
  /** The positions after each move. */
  readonly children: number[];
  /** Null where a player chooses. */
  readonly odds: readonly number[] | null;
  /** The index of the move that the player makes. */
  choice: number;
}
