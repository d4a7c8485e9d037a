// Who sits where in the games of one round. Each player has each seat equally often.

/** Each lineup has a name for each seat. In a game for one there is a single lineup, whose players each play alone. */
export function* lineupsOf(names: readonly string[], seats: number): Generator<string[]> {
  if (seats === 1) {
    yield [...names];
    return;
  }
  for (const group of groupsOf(names, Math.min(seats, names.length))) {
    // With more seats than players, they alternate. Four seats give ABAB and BABA. Three give ABA, BAB and their rotations.
    const patterns = seats % group.length ? group.length : 1;
    const rotations = seats % group.length ? seats : group.length;
    for (let first = 0; first < patterns; first++) {
      const lineup = Array.from({ length: seats }, (_, seat) => group[(first + seat) % group.length]);
      for (let by = 0; by < rotations; by++) yield [...lineup.slice(by), ...lineup.slice(0, by)];
    }
  }
}

/** All combinations. */
function* groupsOf(names: readonly string[], size: number): Generator<string[]> {
  if (size === 0) yield [];
  for (let first = 0; size > 0 && first + size <= names.length; first++)
    for (const rest of groupsOf(names.slice(first + 1), size - 1)) yield [names[first], ...rest];
}
