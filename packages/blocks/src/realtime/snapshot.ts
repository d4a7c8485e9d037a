import { GameError, type RandomState } from "@games/grid";
import { checksum, copy, FORMAT_VERSION, requireFormat } from "../data/plain-data";
import { migratedMatch, migratedState } from "./migration";

/** A game at one moment, as plain JSON. Only `restore` reads its `state`. */
export interface Snapshot {
  readonly format: "games-snapshot";
  readonly version: number;
  readonly game: string;
  /** What the game's constructor needs, to open a saved game. */
  readonly options: object;
  readonly ticks: number;
  readonly random: RandomState;
  readonly held: readonly string[];
  readonly state: unknown;
  readonly checksum: string;
}

export function sealSnapshot(content: Omit<Snapshot, "format" | "version" | "checksum">): Snapshot {
  const body = copy({ format: "games-snapshot", version: FORMAT_VERSION, ...content } as const);
  return { ...body, checksum: checksum(body) };
}

/** A copy, in today's form, of a snapshot that is whole and made by such a game. The seed may differ: the snapshot holds the chance to come. */
export function openSnapshot(snapshot: Snapshot, game: string, options: object): Snapshot {
  const isUnmarkedMatch = game === "versus" && "players" in Object(snapshot);
  if (isUnmarkedMatch) return sealSnapshot({ game, options, ...migratedMatch(snapshot) });
  requireFormat(snapshot, "snapshot");
  if (checksum({ ...snapshot, checksum: undefined }) !== snapshot.checksum)
    throw new GameError("malformed", "the snapshot is damaged: its checksum does not match");
  if (snapshot.game !== game)
    throw new GameError("invalid-argument", `this is a snapshot of ${snapshot.game}, not of ${game}`);
  if (checksum({ ...snapshot.options, seed: 0 }) !== checksum({ ...options, seed: 0 })) {
    throw new GameError(
      "invalid-argument",
      "the snapshot is of a game with other options; make the game from snapshot.options",
    );
  }
  if (snapshot.version === FORMAT_VERSION) return copy(snapshot);
  const { ticks, random, held, state } = snapshot;
  return sealSnapshot({
    game,
    options: snapshot.options,
    ticks,
    random,
    held,
    state: migratedState(game, state),
  });
}
