/** A position whose value is not yet known. Its value for a player is kept at `id * players + player` of one long list. */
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
