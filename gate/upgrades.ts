// What has been broken on purpose since the last release. `name` must stand in an upgrade step of the changelog.

/** Each is its upgrade step, as edits to the examples of the released manual. A new release empties this list. */
export const UPGRADES: readonly { name: string; edits: readonly [from: string, to: string][] }[] = [];

/** Recorded results that no longer hold, by the name of their program. One with an `edit` holds after that edit. */
export const CHANGED_RESULTS: readonly {
  name: string;
  program: string;
  edit?: [from: string, to: string];
}[] = [
  { name: "life watch", program: "exit codes", edit: ["life watch", "life play"] },
  { name: "as version 3", program: "replays and snapshots as they are written" },
];
