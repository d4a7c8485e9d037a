// How strong the untrained and the learned player are, on plainly written games with no evaluation. Each match has 100 games
// from random openings, with both colors. All of it takes some hours, so arguments choose games or matches:
//
//   node --import=tsx packages/ai/bench/strength.bench.ts othello/rhino hex
//
// OLD_AI is the path of dist/index.js in a build of @games/ai 0.2.0, and GRHINO that of gtp-rhino. A match without its peer is
// left out. GAMES, MOVE_MS, LEARN_S and RHINO_DEPTH change the size of a run.
import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { arena, mctsPlayer, type ArenaSetup, type Game } from "@games/ai";
import { learn, learnedPlayer, loadModel, type Model } from "@games/ai/learn";
import { printHeader, printRow } from "../../../scripts/bench/measure";
import { Boxes } from "../test/boards/boxes";
import { Breakthrough } from "../test/boards/breakthrough";
import { Domineering } from "../test/boards/domineering";
import { Four } from "../test/boards/four";
import { Hex } from "../test/boards/hex";
import { Kalah } from "../test/boards/kalah";
import { RecordedOthello, rhino } from "./rhino";

type MakePlayer = ArenaSetup<unknown>["players"][string];

const BOARDS: Record<string, () => Game<unknown>> = {
  othello: () => new RecordedOthello(),
  hex: () => new Hex(),
  breakthrough: () => new Breakthrough(),
  kalah: () => new Kalah(),
  four: () => new Four(),
  domineering: () => new Domineering(),
  boxes: () => new Boxes(),
};
const { OLD_AI, GRHINO, GAMES = 100, MOVE_MS = 50, LEARN_S = 60, RHINO_DEPTH = 6 } = process.env;
const timeMs = Number(MOVE_MS);

async function report(
  title: string,
  game: () => Game<unknown>,
  ours: MakePlayer,
  theirs: MakePlayer,
): Promise<void> {
  const { pairings } = await arena(
    { game, players: { ours, theirs } },
    { rounds: Number(GAMES) / 2, openingPlies: 4 },
  );
  const { wins, draws, losses } = pairings[0];
  printRow(title, wins, draws, losses, `${Math.round((100 * (wins + draws / 2)) / Number(GAMES))}%`);
}

async function playMatches(name: string, isWanted: (match: string) => boolean): Promise<void> {
  const game = BOARDS[name];
  const old = OLD_AI && ((await import(pathToFileURL(OLD_AI).href)) as { mctsPlayer: typeof mctsPlayer });
  const older: MakePlayer | "" | undefined = old && (({ seed }) => old.mctsPlayer({ timeMs, seed }));
  const untrained: MakePlayer = ({ seed }) => mctsPlayer({ timeMs, seed });
  let model: Model | undefined;
  async function learned(): Promise<MakePlayer> {
    if (!model) {
      model = loadModel((await learn(game, { timeMs: 1000 * Number(LEARN_S) })).toBytes());
      const kilobytes = Math.round(model.toBytes().length / 1000);
      printRow(
        `${name}: a model of ${model.games} games, ${kilobytes} kB, strength ${model.strength?.toFixed(2)}`,
      );
    }
    return ({ seed }) => learnedPlayer(model as Model, { timeMs, seed });
  }

  if (older && isWanted("untrained"))
    await report(`${name}: untrained against 0.2.0`, game, untrained, older);
  if (older && isWanted("learned"))
    await report(`${name}: learned against 0.2.0`, game, await learned(), older);
  if (isWanted("gain")) await report(`${name}: learned against untrained`, game, await learned(), untrained);
  if (GRHINO && name === "othello" && isWanted("rhino")) {
    const engine = rhino(GRHINO, Number(RHINO_DEPTH));
    await report(
      `${name}: learned against GRhino at depth ${RHINO_DEPTH}`,
      game,
      await learned(),
      () => engine,
    );
    engine.close();
  }
}

const words = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BOARDS);
const names = new Set(words.map((word) => word.split("/")[0]));
for (const name of names) {
  if (!(name in BOARDS))
    throw new Error(`There is no game "${name}", but ${Object.keys(BOARDS).join(", ")}.`);
  // A process that has met several games runs each more slowly than a program of one would.
  if (names.size > 1) {
    const own = words.filter((word) => word.split("/")[0] === name);
    spawnSync(process.execPath, [...process.execArgv, process.argv[1], ...own], { stdio: "inherit" });
    continue;
  }
  printHeader("Match", "Wins", "Draws", "Losses", "Score");
  await playMatches(name, (match) => words.includes(name) || words.includes(`${name}/${match}`));
}
