// The versus bot at 20 ms a piece: alone, and in matches against the program that TBP_BOT names.
import { Blocks, type RulesetName } from "@games/blocks";
import { lookAheadPlayer, playVersus, versusPlayer, type Contestant } from "@games/blocks/bots";
import { tbpPlayer } from "@games/blocks/node";
import { printHeader, printRow } from "../../../scripts/bench/measure";

const TIME_MS = 20;
const PIECES = 1000;
const SEEDS = [1, 2, 3];
const MATCHES = 100;

async function printAttack(name: string, player: Contestant, rules: RulesetName): Promise<void> {
  const rates: number[] = [];
  const start = performance.now();
  for (const seed of SEEDS) {
    const game = new Blocks({ rules, seed });
    while (!game.over && game.stats.pieces < PIECES) game.tap(...(await player.choose(game)));
    rates.push(game.stats.sent / PIECES);
  }
  const msAPiece = (performance.now() - start) / SEEDS.length / PIECES;
  const mean = rates.reduce((sum, rate) => sum + rate) / SEEDS.length;
  printRow(name, rules, mean, Math.min(...rates), msAPiece);
}

async function printMatches(name: string, opponent: Contestant): Promise<void> {
  const winners: (number | null)[] = [];
  for (let seed = 1; seed <= MATCHES; seed++) {
    const { match, forfeits } = await playVersus([ours, opponent], { seed });
    // One that has no move left has lost. Any other forfeit would spoil the count.
    if (forfeits.some((reason) => reason && !reason.includes("no move"))) throw new Error(forfeits.join(" "));
    winners.push(match.winner);
  }
  printHeader("Against", "Won", "Drawn", "Lost");
  printRow(name, ...[0, null, 1].map((side) => winners.filter((winner) => winner === side).length));
}

const ours = versusPlayer({ timeMs: TIME_MS });
const peer = process.env.TBP_BOT ? await tbpPlayer([process.env.TBP_BOT], { timeMs: TIME_MS }) : undefined;

printHeader("Bot", "Rules", "Rows a piece", "In the worst game", "Milliseconds a piece");
await printAttack("`versusPlayer`", ours, "guideline");
await printAttack("`versusPlayer`", ours, "league");
await printAttack("`lookAheadPlayer`", lookAheadPlayer(), "guideline");
if (peer) {
  await printAttack(peer.name, peer, "guideline");
  console.log();
  await printMatches(peer.name, peer);
  await peer.close();
}
