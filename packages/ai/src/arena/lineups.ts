// Who sits where in the games of one round. Each player has each seat equally often.

/** Each lineup has a name for each seat. In a game for one there is a single lineup, whose players each play alone. */
export function* lineupsOf(names: readonly string[], seats: number): Generator<string[]> {
  if (seats === 1) {
    yield [...names];
    return;
  }
  for (const group of groupsOf(names, Math.min(seats, names.length))) {
    // Too few players take the seats in turn. If that does not come out even, each is the first to do so once.
    const firsts = seats % group.length ? group.length : 1;
    const turns = seats % group.length ? seats : group.length;
    for (let first = 0; first < firsts; first++) {
      const lineup = Array.from({ length: seats }, (_, seat) => group[(first + seat) % group.length]);
      for (let turn = 0; turn < turns; turn++) yield [...lineup.slice(turn), ...lineup.slice(0, turn)];
    }
  }
}

/** All combinations. */
function* groupsOf(names: readonly string[], size: number): Generator<string[]> {
  if (size === 0) yield [];
  for (let first = 0; size > 0 && first + size <= names.length; first++)
    for (const rest of groupsOf(names.slice(first + 1), size - 1)) yield [names[first], ...rest];
}
