// Every player of every package keeps the one contract of `Player`.
import * as ai from "@games/ai";
import * as aiLearn from "@games/ai/learn";
import * as aiNode from "@games/ai/node";
import { Blocks, type BlocksInput } from "@games/blocks";
import * as blockBots from "@games/blocks/bots";
import * as blocksNode from "@games/blocks/node";
import { presets, TicTacToe } from "@games/tictactoe";
import * as bots from "@games/tictactoe/bots";
import { describe, expect, onTestFinished, test } from "vitest";
import { servedPlayer } from "../../packages/ai/test/served-player";
import { sourceCommand } from "../../scripts/test/run-source";

interface Table {
  game: unknown;
  /** All that a player could have changed. */
  look(): unknown;
  isLegal(move: unknown): boolean;
}

function tableOf(game: ai.Game<unknown>): Table {
  return {
    game,
    look: () => [game.turn, game.key?.(), game.moves()],
    isLegal: (move) => game.moves().includes(move),
  };
}

const board = (rules = {}) => tableOf(new TicTacToe(rules));
/** Too large to solve. */
const wideBoard = () => board({ width: 8, height: 7, k: 4, gravity: true });

function well(): Table {
  const game = new Blocks();
  function isLegal(inputs: unknown) {
    const trial = game.clone();
    trial.tap(...(inputs as BlocksInput[]));
    return trial.stats.pieces === 1;
  }
  return { game, look: () => game.toReplay(), isLegal };
}

const guess = () =>
  ai.fromRules<number[], number>({
    initial: [],
    turn: (shown) => shown.length % 2,
    moves: () => [0, 1],
    next: (shown, move) => [...shown, move],
    outcome: (shown) => (shown.length < 2 ? null : { winner: shown[0] ^ shown[1] }),
    informationKey: () => "",
  });

function inWorker(player: ai.Player<number>) {
  return servedPlayer({ game: () => wideBoard().game as TicTacToe, player });
}

async function learned(table: () => Table, options: aiLearn.LearnedPlayerOptions) {
  return aiLearn.learnedPlayer(await aiLearn.learn(() => table().game as TicTacToe, { games: 0 }), options);
}

type Asked = ai.Player<unknown, never> & { close?(): unknown };
/** `slow` is the same player with more work than any test has time for. */
type Case = [
  make: () => Asked | Promise<Asked>,
  table: () => Table,
  slow?: [() => Asked | Promise<Asked>, () => Table],
];

const FOR_EVER = { timeMs: 3_600_000 };
const program = (options = {}) =>
  blocksNode.tbpPlayer([...sourceCommand("packages/blocks/src/bin.ts"), "tbp"], {
    timeoutMs: 60_000,
    ...options,
  });

const PLAYERS: Record<string, Case> = {
  randomPlayer: [ai.randomPlayer, board],
  winIfYouCanPlayer: [ai.winIfYouCanPlayer, board],
  perfectPlayer: [ai.perfectPlayer, board, [ai.perfectPlayer, wideBoard]],
  searchPlayer: [() => ai.searchPlayer({ depth: 2 }), board, [() => ai.searchPlayer(FOR_EVER), wideBoard]],
  mctsPlayer: [() => ai.mctsPlayer({ simulations: 9 }), board, [() => ai.mctsPlayer(FOR_EVER), wideBoard]],
  levelPlayer: [
    () => ai.levelPlayer("beginner"),
    board,
    [() => ai.levelPlayer("expert"), () => board(presets.gomoku)],
  ],
  learnedPlayer: [
    () => learned(board, { simulations: 9 }),
    board,
    [() => learned(wideBoard, FOR_EVER), wideBoard],
  ],
  strategyPlayer: [() => ai.strategyPlayer(ai.equilibrium(guess()).strategy), () => tableOf(guess())],
  workerPlayer: [
    () => inWorker(ai.randomPlayer()),
    wideBoard,
    [() => inWorker(ai.perfectPlayer()), wideBoard],
  ],
  blockingPlayer: [bots.blockingPlayer, board],
  tunedPlayer: [() => bots.tunedPlayer("expert"), board, [() => bots.tunedPlayer("expert"), wideBoard]],
  gomokuPlayer: [
    () => bots.gomokuPlayer({ depth: 1 }),
    openGomoku,
    [() => bots.gomokuPlayer(FOR_EVER), openGomoku],
  ],
  onePiecePlayer: [blockBots.onePiecePlayer, well],
  lookAheadPlayer: [
    blockBots.lookAheadPlayer,
    well,
    [() => blockBots.lookAheadPlayer({ depth: 5, beamWidth: 1e6 }), well],
  ],
  versusPlayer: [blockBots.versusPlayer, well, [() => blockBots.versusPlayer(FOR_EVER), well]],
  policyPlayer: [() => blockBots.policyPlayer(({ mask }) => mask.indexOf(1)), well],
  tbpPlayer: [program, well],
};

function openGomoku() {
  const game = new TicTacToe(presets.gomoku);
  for (const move of [112, 113, 128]) game.play(move);
  return tableOf(game);
}

async function seat(make: Case[0], makeTable: Case[1]) {
  const player = await make();
  onTestFinished(async () => void (await player.close?.()));
  const table = makeTable();
  const before = table.look();
  async function ask(context: ai.TurnContext<unknown>) {
    try {
      return table.isLegal(await player.choose(table.game as never, context));
    } finally {
      expect(table.look()).toEqual(before);
    }
  }
  return { ask, table };
}

test("no player is left out", () => {
  const names = [ai, aiLearn, aiNode, bots, blockBots, blocksNode].flatMap(Object.keys);
  const players = names.filter((name) => name.endsWith("Player") && name !== "servePlayer");
  expect(new Set(players)).toEqual(new Set(Object.keys(PLAYERS)));
});

describe.each(Object.entries(PLAYERS))("%s", (_, [make, makeTable, slow]) => {
  test("fails if it is aborted beforehand, unless its best move is wanted, and can be asked again", async () => {
    const { ask } = await seat(make, makeTable);
    const signal = AbortSignal.abort();
    await expect(ask({ signal })).rejects.toHaveProperty("code", "aborted");
    expect(await ask({ signal, bestOnAbort: true })).toBe(true);
    await expect(ask({ singal: signal } as object)).rejects.toThrow('"singal" is not known');
    expect(await ask({ history: [] })).toBe(true);
  });

  if (!slow) return;
  test.each([false, true])(
    "tells of its progress, and stops in the middle, with bestOnAbort %s",
    async (bestOnAbort) => {
      const { ask, table } = await seat(...slow);
      const controller = new AbortController();
      const reportedMoves: unknown[] = [];
      const onProgress = ({ move }: ai.Thought<unknown>) =>
        reportedMoves.push(move) === 2 && controller.abort();
      const answer = ask({ signal: controller.signal, bestOnAbort, onProgress });
      expect(await answer.catch(({ code }: { code: string }) => code)).toBe(bestOnAbort || "aborted");
      expect(controller.signal.aborted).toBe(true);
      expect(reportedMoves.filter((move) => move !== null && !table.isLegal(move))).toEqual([]);
    },
  );
});

test("a program stops thinking at an abort, and is in step afterward", async () => {
  const { ask } = await seat(() => program(FOR_EVER), well);
  await expect(ask({ signal: AbortSignal.timeout(50) })).rejects.toHaveProperty("code", "aborted");
  expect(await ask({ signal: AbortSignal.timeout(50), bestOnAbort: true })).toBe(true);
});

test("bots that think at the same time choose as they do alone", async () => {
  const games = [new Blocks({ seed: 1 }), new Blocks({ seed: 2, rules: "league" })];
  for (const bot of [
    blockBots.versusPlayer({ nodes: 200_000 }),
    blockBots.lookAheadPlayer({ beamWidth: 300 }),
  ]) {
    const together = await Promise.all(games.map(async (game) => bot.choose(game, {})));
    expect(together).toEqual(games.map((game) => bot.choose(game)));
  }
});

test("a worker can be asked again right after an abort", async () => {
  const { ask } = await seat(() => inWorker(ai.randomPlayer()), wideBoard);
  const controller = new AbortController();
  const first = ask({ signal: controller.signal }).catch(({ code }: { code: string }) => code);
  controller.abort();
  expect(await Promise.all([first, ask({})])).toEqual(["aborted", true]);
});
