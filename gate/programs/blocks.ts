import {
  Blocks,
  BrickConsole,
  perft,
  PIECES,
  placements,
  Playback,
  rulesets,
  Versus,
  type RealtimeGame,
  type Snapshot,
} from "@games/blocks";
import { Environment, WEIGHTS } from "@games/blocks/bots";
import { fromFumen, toFumen } from "@games/blocks/fumen";
import { appendRecords, chooseOrder, parseRecords, sortRecords } from "@games/blocks/records";
import { Grid } from "@games/grid";
import { digest, errorCodeOf, range, type Programs, type StoredFile } from "./program";
import { GAME_CLASSES, GAMES, placeLow, playScript, wait } from "./scripted-games";

const RULESET_NAMES = ["guideline", "classic", "brick"] as const;
const OVERHANG = Grid.fromRows(["##........", "#...######", "##.#######"]);

export function factsOf({ ticks, over, stats, grid }: RealtimeGame): unknown {
  return { ticks, over, stats, grid };
}

function scriptedGame(name: string, rounds: number): RealtimeGame {
  const game = GAMES[name]();
  playScript(game, 1, rounds);
  return game;
}

export function playMatch(match: Versus, pieces: number): void {
  for (let piece = 0; piece < pieces; piece++) {
    placeLow(match.players[0]);
    if (piece % 2) placeLow(match.players[1]);
    wait(match, 5);
  }
}

function firstPieces(game: Blocks): string {
  const shown = game.queue.join("");
  let pieces = "";
  while (!game.over && pieces.length < 40) {
    pieces += game.piece?.type;
    placeLow(game);
  }
  return `${pieces}, with ${shown} shown`;
}

export const blocksPrograms: Programs = {
  "the rulesets": () => RULESET_NAMES.map((name) => digest(rulesets[name])),

  "the inputs of each ruleset": () => RULESET_NAMES.map((rules) => String(new Blocks({ rules }).inputs)),

  "the pieces of seeds": () =>
    RULESET_NAMES.flatMap((rules) => [0, 1, "text"].map((seed) => firstPieces(new Blocks({ rules, seed })))),

  ...Object.fromEntries(
    Object.keys(GAMES).map((name) => [`a scripted game: ${name}`, () => factsOf(scriptedGame(name, 150))]),
  ),

  "the events of a game": () => {
    const game = new Blocks({ seed: 9, width: 6 });
    const events: string[] = [];
    game.on("clear", ({ rows, spin, combo, points, attack }) => {
      events.push([rows, spin, combo, points, attack].join(" "));
    });
    game.on("level", ({ level }) => events.push(`level ${level}`));
    game.on("garbage", ({ rows }) => events.push(`garbage ${rows}`));
    game.on("gameOver", ({ ending }) => events.push(ending));
    playScript(game, 2, 40);
    while (!game.over) game.tap("hardDrop");
    return events;
  },

  "a versus match": () => {
    const match = new Versus({ seed: 3, width: 6 });
    playMatch(match, 80);
    return [match.winner, match.players.map(factsOf)];
  },

  "placements under an overhang": () =>
    RULESET_NAMES.map((rules) => {
      const found = PIECES.flatMap((piece) => placements(OVERHANG, piece, rules));
      const names = found.map(({ cells, spin, inputs }) => `${String(cells)} ${spin} ${inputs.length}`);
      return [found.length, digest(names.sort()), perft(OVERHANG, "TIO", rules)].join(" ");
    }),

  "the training environment": () => {
    const environment = new Environment({ height: 10, seed: 1 });
    const pieces = environment.play(WEIGHTS.bcts, 300);
    const [drop] = environment.actions();
    return [pieces, environment.lines, environment.grid, drop, environment.features(drop)];
  },

  "a game on the console": () => {
    const device = new BrickConsole({ seed: 1 });
    device.choose("build", "hard");
    device.start(["Ada"]);
    while (device.view.screen === "playing") device.key({ name: "space" });
    return [device.view.grid, device.records];
  },

  "the error codes of the brick games": () =>
    [
      () => new Blocks({ width: 33 }),
      () => new Blocks({ queue: "Q" }),
      () => new Playback("{}"),
      () => new Blocks().restore(new Blocks({ width: 8 }).snapshot()),
      () => fromFumen("v100@abc"),
    ].map(errorCodeOf),
};

export function openReplay(bytes: Buffer): unknown {
  const playback = new Playback(bytes, { games: GAME_CLASSES });
  return [playback.length, playback.length >> 1].map((position) => {
    playback.seek(position);
    return factsOf(playback.game);
  });
}

/** A field that is lost on opening may show only as the game goes on. */
export function openSnapshot(bytes: Buffer): unknown {
  const snapshot = JSON.parse(String(bytes)) as Snapshot;
  const Game = GAME_CLASSES[snapshot.game as keyof typeof GAME_CLASSES];
  const game = new Game(snapshot.options);
  game.restore(snapshot);
  const restored = factsOf(game);
  wait(game, 40);
  playScript(game, 2, 30);
  return [restored, factsOf(game)];
}

function filesOfGame(name: string): [string, StoredFile][] {
  const game = (): RealtimeGame => scriptedGame(name, 40);
  return [
    [`${name}.replay.json`, { write: () => JSON.stringify(game().toReplay()), open: openReplay }],
    [`${name}.snapshot.json`, { write: () => JSON.stringify(game().snapshot()), open: openSnapshot }],
  ];
}

export const blocksFiles: Readonly<Record<string, StoredFile>> = {
  ...Object.fromEntries(Object.keys(GAMES).flatMap(filesOfGame)),

  "resumed.replay.json": {
    write() {
      const game = GAMES.guideline();
      game.restore(scriptedGame("guideline", 10).snapshot());
      playScript(game, 3, 10);
      return JSON.stringify(game.toReplay());
    },
    open: openReplay,
  },

  "versus.snapshot.json": {
    write() {
      const match = new Versus({ seed: 3, width: 6 });
      playMatch(match, 30);
      return JSON.stringify(match.snapshot());
    },
    open(bytes) {
      const match = new Versus({ seed: 3, width: 6 });
      match.restore(JSON.parse(String(bytes)) as Snapshot);
      playMatch(match, 10);
      return match.players.map(factsOf);
    },
  },

  "records.dat": {
    write: () =>
      appendRecords("", [
        { game: "build", name: "Ada Lovelace", score: 2350, level: 5, lines: 21, difficulty: "medium" },
        { game: "tanks-duel", name: '#1 "fan"', score: -40, level: 3, lines: 3, difficulty: "hard" },
        { game: "racing", name: "小明 2", score: 100, level: 1, lines: 1, difficulty: "easy" },
      ]) + "Nick 4032 7 34 3\n",
    open(bytes) {
      const { records, problems } = parseRecords(bytes);
      return { records, problems, byName: sortRecords(records, chooseOrder("name")).map(({ name }) => name) };
    },
  },

  "fumen.txt": {
    write: () =>
      toFumen(
        range(3).map((page) => {
          const { stack, piece } = scriptedGame("guideline", 4 * page) as Blocks;
          return { stack, piece, comment: `página ${page}` };
        }),
      ),
    open: (bytes) => fromFumen(String(bytes)),
  },
};
