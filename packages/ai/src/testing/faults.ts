export interface GameProblem<Move> {
  readonly kind:
    | "shape"
    | "throws"
    | "turn"
    | "outcome"
    | "no-moves"
    | "moves-after-end"
    | "unstable"
    | "undo"
    | "key-collision"
    | "move-key-collision"
    | "evaluate"
    | "playout"
    | "odds"
    | "randomness"
    | "resample"
    | "information";
  readonly message: string;
  /** The moves that lead from a new game to the fault. */
  readonly line: readonly Move[];
}

export type Fault = Pick<GameProblem<unknown>, "kind" | "message">;

export function* difference(
  kind: Fault["kind"],
  summary: string,
  expected: Readonly<Record<string, string>>,
  found: Readonly<Record<string, string>>,
): Generator<Fault> {
  for (const field of Object.keys(expected)) {
    if (expected[field] !== found[field])
      yield { kind, message: `${summary}: ${field} was ${expected[field]}, and is now ${found[field]}` };
  }
}
