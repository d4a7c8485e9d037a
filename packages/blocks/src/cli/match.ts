import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { progressLine } from "@games/grid/internal/command";
import { toTable } from "@games/grid/terminal";
import { playVersus, type Contestant, type VersusResult } from "../bots/play-versus";
import { DEFAULT_TIME_MS } from "../bots/versus-player";
import { tbpPlayer } from "../node/tbp-player";
import type { RulesetName } from "../rules/rulesets";
import { SIDES } from "../versus/options";
import { BOTS } from "./bot-names";
import { makeBot } from "./bots";
import { requireReplayPath, saveReplay } from "./saving";

export interface MatchFlags {
  readonly rules?: RulesetName;
  readonly seed?: number;
  readonly games: number;
  readonly pieces: number;
  readonly nodes?: number;
  /** Both in milliseconds. */
  readonly time?: number;
  readonly timeout: number;
  readonly save?: string;
  readonly json?: boolean;
}

interface Entrant extends Contestant {
  readonly name: string;
  close?(): Promise<void>;
}

interface Game {
  readonly seed: number;
  readonly winner: number | null;
  readonly pieces: number;
  readonly sent: readonly number[];
  readonly forfeits: VersusResult["forfeits"];
}

/** A forfeit ends the series, since the program that has failed is closed. */
export async function match(first: string, second: string, flags: MatchFlags): Promise<void> {
  await requireReplayPath(flags.save);
  const entrants: Entrant[] = [];
  const games: Game[] = [];
  const progress = progressLine();
  let last: VersusResult | undefined;
  try {
    for (const player of [first, second]) entrants.push(await enter(player, flags));
    while (games.length < flags.games && !last?.forfeits.some(Boolean)) {
      const seed = (flags.seed ?? 1) + games.length;
      last = await playVersus(entrants, {
        rules: flags.rules,
        seed,
        maxPieces: flags.pieces,
        onTurn: ({ players }) => progress.show(() => `seed ${seed}: ${players[0].stats.pieces} pieces`),
      });
      const { winner, players } = last.match;
      const pieces = Math.max(...players.map(({ stats }) => stats.pieces));
      games.push({
        seed,
        winner,
        pieces,
        sent: players.map(({ stats }) => stats.sent),
        forfeits: last.forfeits,
      });
    }
  } finally {
    progress.clear();
    await Promise.all(entrants.map(async (entrant) => entrant.close?.()));
  }
  const names = entrants.map(({ name }) => name);
  console.log(flags.json ? JSON.stringify({ players: names, games }) : report(names, games));
  if (flags.save && last) await saveReplay(flags.save, last.match, flags.json);
}

/** One of our bots by its name, or a program. */
async function enter(player: string, { time, nodes, timeout }: MatchFlags): Promise<Entrant> {
  const bot = BOTS.find((name) => name === player);
  if (bot) return { ...makeBot({ bot, time, nodes }), name: bot };
  try {
    return await tbpPlayer(wordsOf(player), { timeMs: time ?? DEFAULT_TIME_MS, timeoutMs: timeout });
  } catch (cause) {
    if (!(cause instanceof GameError)) throw cause;
    const message = `${describe(player)} cannot play: ${cause.message}`;
    throw new GameError(cause.code, `${message}. A player is ${BOTS.join(", ")} or a program`, { cause });
  }
}

/** A path is one word, whatever it has in it. Anything else is split at the spaces that are not in quotes. */
function wordsOf(command: string): string[] {
  if (existsSync(command)) return [resolve(command)];
  return Array.from(command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g), (word) => word[1] ?? word[2] ?? word[3]);
}

function report(names: readonly string[], games: readonly Game[]): string {
  const labels = SIDES.map((side) => (names[0] === names[1] ? `${names[side]} ${side + 1}` : names[side]));
  const headings = ["seed", "winner", "pieces", ...labels.map((label) => `${label} sent`)];
  const rows = games.map(({ seed, winner, pieces, sent }) => [
    seed,
    winner === null ? "a draw" : labels[winner],
    pieces,
    ...sent,
  ]);
  const forfeits = games.flatMap((game) =>
    SIDES.flatMap((side) =>
      game.forfeits[side] ? [`${labels[side]} forfeits: ${game.forfeits[side]}`] : [],
    ),
  );
  const wins = SIDES.map((side) => `${labels[side]} ${games.filter(({ winner }) => winner === side).length}`);
  return [toTable([headings, ...rows]), ...forfeits, `Wins: ${wins.join(", ")}`].join("\n");
}
