// A sound call of every public function and method that takes arguments, with all its options given.
import { writeFileSync } from "node:fs";
import * as ai from "@games/ai";
import * as aiElement from "@games/ai/element";
import * as aiLearn from "@games/ai/learn";
import * as aiNode from "@games/ai/node";
import * as aiTesting from "@games/ai/testing";
import * as blocks from "@games/blocks";
import * as blocksElement from "@games/blocks/element";
import * as blockBots from "@games/blocks/bots";
import * as fumen from "@games/blocks/fumen";
import * as blocksNode from "@games/blocks/node";
import * as records from "@games/blocks/records";
import * as blocksTerminal from "@games/blocks/terminal";
import * as grid from "@games/grid";
import * as gridElement from "@games/grid/element";
import * as canvas from "@games/grid/canvas";
import * as gridImage from "@games/grid/image";
import * as svg from "@games/grid/svg";
import * as terminal from "@games/grid/terminal";
import * as life from "@games/life";
import * as lifeElement from "@games/life/element";
import * as image from "@games/life/image";
import * as lifeNode from "@games/life/node";
import * as tictactoe from "@games/tictactoe";
import * as tictactoeElement from "@games/tictactoe/element";
import * as bots from "@games/tictactoe/bots";

export const ENTRIES: Record<string, Record<string, unknown>> = {
  ...{ ai, aiLearn, aiNode, aiTesting, blocks, blockBots, fumen, blocksNode, records, blocksTerminal },
  ...{ grid, canvas, gridImage, svg, terminal, life, image, lifeNode, tictactoe, bots },
  ...{ aiElement, blocksElement, gridElement, lifeElement, tictactoeElement },
};

const nothing = () => undefined;
const board = () => grid.Grid.fromRows(["#.........", ".........."]);
const gomoku = () => tictactoe.loadGame("h8 i9 j7", tictactoe.presets.renju).game;
const game = () => tictactoe.fromPosition("XO./XO./...");
const glider = () => life.Life.from(life.catalog.glider);
const area = () => ({ x: 0, y: 0, width: 1, height: 1 });
const record = () => ({ game: "build", name: "Ada", score: 1, level: 1, lines: 1, difficulty: "easy" });
const rules = () => ({
  initial: 0,
  players: 1,
  moves: () => [1],
  next: (state: number) => state + 1,
  turn: () => 0,
  outcome: (state: number) => (state > 2 ? { winner: 0 } : null),
  key: (state: number) => state,
  evaluate: () => 0,
  priority: () => 0,
});
const guess = () => ai.fromRules({ ...rules(), players: 2, informationKey: (state: number) => state });
const idleWorker = () => ({ postMessage: nothing, addEventListener: nothing, terminate: nothing });
const puzzle = () => ai.fromRules(rules());

const seed = 1;
const watching = () => ({ signal: new AbortController().signal, onProgress: nothing });
const budget = () => ({ timeMs: 1000, nodes: 1000, clock: () => 0 });
const solving = () => ({ ...budget(), tableSize: 64 });
const deepening = () => ({ ...budget(), depth: 2 });
const searching = () => ({ ...solving(), depth: 2 });
const sampling = () => ({ timeMs: 1000, clock: () => 0, seed, simulations: 9, exploration: 1, maxNodes: 99 });
const turn = () => [game(), { history: [], signal: watching().signal }];
const tournament = () => ({ ...watching(), rounds: 1, openingPlies: 0, maxPlies: 2, seed, goal: "win" });
const analysis = () => ({ maxPeriod: 4, maxGenerations: 9 });
const savedCensus = () => {
  writeFileSync("census.json", JSON.stringify(life.census({ soups: 1 })));
  return "census.json";
};
const soup = () => ({ seed, width: 2, height: 2, density: 0.5 });
const soups = () => ({ ...analysis(), ...soup(), soups: 1, rule: "B3/S23" });
const opening = () => ({
  engine: "auto",
  rule: "B3/S23",
  generation: 0,
  maxMemoryMb: 9,
  ruleFiles: {},
  keepMarks: true,
  entry: "glider.rle",
});
const colors = () => ({ palette: ["#000000"] });
const picture = () => ({ ...colors(), cellSize: 1 });
const encoding = () => ({ encoding: "windows-1251" });
const realtime = () => ({ seed, difficulty: "easy" });
const handling = () => ({ das: 8, arr: 1, dasCut: 1, softDrop: 9, initialTurn: "tap", initialHold: "hold" });
const falling = () => ({
  ...realtime(),
  ...{ rules: { ...blocks.rulesets.guideline }, width: 10, height: 20, mode: "sprint", level: 1 },
  ...{ stack: board(), queue: ["T"], hold: "I", ghost: true, gravity: true, handling: handling() },
});
const contest = () => ({ ...falling(), second: { handling: handling(), gravity: false } });
const loop = () => ({ tick: nothing, draw: nothing, ticksPerSecond: 60 });
const firstAction = ({ mask }: blockBots.Observation) => mask.indexOf(1);
const cartridge = () => ({ ...blocks.cartridges[0] });

const tiny = () => ai.fromRules({ ...rules(), grid: () => new grid.Grid(1, 1) });
/** Without its budget, `learn` would go on for a minute. So its 200th game is over already, which it refuses. */
const fewGames = ({ seed }: { seed: string }) =>
  seed.endsWith("/200") ? ai.fromRules({ ...rules(), initial: 3 }) : tiny();
const lesson = () => ({ ...watching(), games: 1, timeMs: 1, seed, goal: "win", bestOnAbort: true });
const model = await aiLearn.learn(tiny, { games: 1 });
const evaluator = () => ({
  batchSize: 2,
  encode: nothing,
  evaluate: (inputs: unknown[]) => inputs.map(() => ({ value: 0 })),
});

const CONTEST = `data:text/javascript,${encodeURIComponent(`
  const grid = { width: 1, height: 1, cells: new Uint8Array(1) };
  const game = (options) => ({ grid, turn: 0, outcome: options?.seed?.endsWith("/200") ? {} : null, moves: () => [0], play() {}, undo() {} });
  const player = () => ({ choose: () => 0 });
  export default { game, players: { a: player, b: player } };`)}`;

/** The arguments of functions and constructors, by entry and name. */
export const CALLS: Record<string, () => unknown[]> = {
  "grid.GameError": () => ["io", "message", { line: 1, column: 1 }],
  "grid.Grid": () => [1, 1, [0]],
  "grid.Grid.fromRows": () => [["X"], { X: 1 }, { pad: 0 }],
  "grid.Random": () => [seed],
  "grid.distances": () => [board(), [[0, 0]], { adjacency: "hex", wrap: true, costs: [1] }],
  "grid.findPath": () => [board(), [0, 0], [0, 0], { adjacency: "hex", wrap: true, costs: [1] }],
  "grid.regions": () => [board(), { adjacency: "hex", wrap: true }],
  "grid.visibleFrom": () => [board(), [0, 0], { adjacency: "hex", wrap: true, radius: 1 }],
  "gridImage.toGif": () => [[board()], { ...picture(), adjacency: "hex", delayMs: 20 }],
  "gridImage.toPng": () => [board(), { ...picture(), adjacency: "hex" }],
  "svg.toSvg": () => [board(), { ...picture(), adjacency: "hex", gap: 0, title: "Title" }],
  "canvas.GridCanvas": () => [document.createElement("canvas")],
  "canvas.keyNameOf": () => [{ key: "a", code: "KeyA" }],
  "life.patternsInZip": () => [new Uint8Array(4)],
  "canvas.startLoop": () => [loop()],
  "terminal.paint": () => ["text", "#ffffff"],
  "terminal.printable": () => ["text"],
  "terminal.runCommand": () => [nothing],
  "terminal.sideBySide": () => [["a", "b"], 1],
  "terminal.toBoxedText": () => [board(), ["."], colors()],
  "terminal.toHalfBlocks": () => [board(), { palette: ["#000000"] }],
  "terminal.toTable": () => [[["a", 1]]],
  "terminal.toText": () => [board(), ["."], { ...colors(), frame: true }],
  "terminal.Screen": () => [{ columns: 1, rows: 1 }],
  "terminal.Prompt.run": () => [nothing],

  "ai.arena": () => [{ game, players: { a: ai.randomPlayer, b: ai.randomPlayer } }, tournament()],
  "ai.beamSearch": () => [puzzle(), { ...deepening(), width: 2 }],
  "ai.beamSearchAsync": () => [puzzle(), { ...deepening(), ...watching() }],
  "ai.solvePuzzle": () => [puzzle(), { ...budget(), weight: 1, maxMemoryMb: 1 }],
  "ai.solvePuzzleAsync": () => [puzzle(), { ...budget(), signal: undefined, onProgress: nothing }],
  "ai.equilibrium": () => [guess(), { nodes: 99, goal: "win", iterations: 2, exploitability: 0 }],
  "ai.equilibriumAsync": () => [
    guess(),
    { ...watching(), iterations: 2, exploitability: 0, bestOnAbort: true },
  ],
  "ai.expectedValue": () => [game(), { ...budget(), goal: "win" }],
  "ai.expectedValueAsync": () => [game(), { ...budget(), ...watching() }],
  "ai.playChance": () => [game(), new grid.Random(seed)],
  "ai.servePlayer": () => [{ game, player: ai.randomPlayer() }, idleWorker()],
  "ai.strategyPlayer": () => [ai.equilibrium(guess(), { iterations: 1 }).strategy, { seed }],
  "ai.workerPlayer": () => [idleWorker, { position: nothing }],
  "aiNode.workerPlayer": () => [CONTEST, { position: nothing }],
  "ai.fromRules": () => [rules()],
  "ai.deal": () => [[1, 2], [{ size: 2, allows: () => true }], new grid.Random(seed)],
  "aiLearn.learn": () => [fewGames, { ...lesson(), from: model }],
  "aiLearn.learnedPlayer": () => [model, { timeMs: 1000, clock: () => 0, seed, simulations: 9 }],
  "aiLearn.loadModel": () => [model.toBytes()],
  "aiNode.learn": () => [CONTEST, { timeMs: 0, games: 0, workers: 0 }],
  "ai.Session": () => [{ game, players: [null, ai.randomPlayer()], seed }],
  "ai.levelPlayer": () => ["easy", { seed }],
  "ai.mcts": () => [game(), { ...sampling(), goal: "win", playoutPlies: 2, tree: new ai.MctsTree() }],
  "ai.mctsAsync": () => [
    game(),
    { ...sampling(), ...watching(), tree: new ai.MctsTree(), evaluator: evaluator() },
  ],
  "ai.mctsPlayer": () => [sampling()],
  "ai.perfectPlayer": () => [{ ...solving(), seed }],
  "ai.perft": () => [game(), 2],
  "ai.playMatch": () => [
    game(),
    [ai.randomPlayer(), ai.randomPlayer()],
    { signal: watching().signal, maxPlies: 2, seed, onMove: nothing },
  ],
  "ai.randomPlayer": () => [{ seed }],
  "ai.search": () => [game(), searching()],
  "ai.searchAsync": () => [game(), { ...searching(), ...watching(), goal: "win", bestOnAbort: true }],
  "ai.searchPlayer": () => [{ ...searching(), seed }],
  "ai.solve": () => [game(), solving()],
  "ai.solveAsync": () => [game(), { ...solving(), ...watching() }],
  "ai.winIfYouCanPlayer": () => [{ seed }],
  "aiNode.arena": () => [CONTEST, tournament()],
  "aiTesting.checkGame": () => [game, { games: 1, maxPlies: 2, seed, describe: nothing }],

  "life.Camera": () => [9, 9, { maxZoom: 1 }],
  "life.Life.from": () => [life.catalog.glider, opening()],
  "life.Life.fromCells": () => [[[0, 0, 1]], opening()],
  "life.canonical": () => [glider()],
  "life.statistics": () => [glider(), { maxPeriod: 4 }],
  "life.ruleRange": () => [glider(), { generations: 4 }],
  "life.growth": () => [glider(), { maxGenerations: 9 }],
  "life.nameOf": () => ["xs4_33"],
  "life.census": () => [soups()],
  "life.identify": () => [glider(), { maxPeriod: 4 }],
  "life.mergeCensuses": () => [
    [{ soups: 1, objects: [{ apgcode: "xs4_33", count: 1, seed }], unsettled: [2] }],
  ],
  "life.objects": () => [glider(), { maxPeriod: 4 }],
  "life.soup": () => [soup()],
  "life.stabilize": () => [glider(), analysis()],
  "image.toCensusReport": () => [life.census({ soups: 1, root: "k" })],
  "image.paletteFor": () => [3],
  "image.toGif": () => [[board()], { ...picture(), delayMs: 50 }],
  "image.toPng": () => [board(), picture()],
  "image.toPopulationPlot": () => [[{ generation: 0n, population: 1n }]],
  "lifeNode.census": () => [{ ...soups(), ...watching(), workers: 0 }],
  "lifeNode.loadCensus": () => [savedCensus()],
  "lifeNode.saveLife": () => [glider(), "glider.rle", { format: "rle" }],
  "lifeNode.loadLife": () => ["glider.rle", { ...opening(), ruleFolders: ["."] }],

  "tictactoe.History": () => [game()],
  "tictactoe.TicTacToe": () => [{ width: 3, height: 3, k: 3, gravity: true, misere: true, exact: true }],
  "tictactoe.forbiddenPoints": () => [game().grid],
  "tictactoe.listGames": () => ["(;B[hh])", { k: 5, exact: true }],
  "tictactoe.loadGame": () => ["b2 a1", { k: 3, exact: true }],
  "tictactoe.saveGame": () => [game(), "moves"],
  "tictactoe.fromPosition": () => ["X../...", { k: 3, exact: true }],
  "tictactoe.toPosition": () => [game()],
  "bots.analyze": () => [game(), { ...solving(), eachMove: true, book: true }],
  "bots.analyzeAsync": () => [game(), { ...solving(), ...watching() }],
  "bots.analyzeGomoku": () => [gomoku(), { ...deepening(), ...watching(), seed }],
  "bots.chooseSwap2": () => [gomoku(), { ...deepening(), ...watching(), seed }],
  "bots.reviewGame": () => [game(), { nodes: 100, timeMs: 1000, ...watching() }],
  "bots.blockingPlayer": () => [{ seed }],
  "bots.gomokuPlayer": () => [{ ...deepening(), seed }],
  "bots.tunedPlayer": () => ["expert", { seed }],

  "blocks.Blocks": () => [falling()],
  "blocks.BrickConsole": () => [{ cartridges: [cartridge()], seed, onRecord: nothing, onQuit: nothing }],
  "blocks.Playback": () => [new blocks.Racing().toReplay(), { games: { racing: blocks.Racing } }],
  "blocks.Racing": () => [{ ...realtime(), level: 1 }],
  "blocks.RealtimeGame": () => ["id", ["input"], realtime()],
  "blocks.Tanks": () => [{ ...realtime(), humans: 1, points: 99, health: 1, dashes: 1 }],
  "blocks.Versus": () => [contest()],
  "blocks.blocksCartridge": () => ["id", "Title", falling()],
  "blocks.perft": () => [board(), "T", "classic"],
  "blocks.placements": () => [board(), "T", "classic"],
  "blockBots.Environment": () => [{ width: 10, height: 10, seed }],
  "blockBots.autopilot": () => [blockBots.onePiecePlayer(), 1],
  "blockBots.botCartridge": () => [falling(), blockBots.onePiecePlayer()],
  "blockBots.lookAheadPlayer": () => [{ weights: { holes: -1 }, depth: 1, beamWidth: 1 }],
  "blockBots.onePiecePlayer": () => [{ weights: { holes: -1 } }],
  "blockBots.PlacementEnvironment": () => [{ rules: "league", seed, reward: "lines", garbage: 1 }],
  "blockBots.cover": () => [
    grid.Grid.fromRows(["22..", "22.."]),
    "*p2",
    { hold: "I", rules: "league", timeMs: 1000, clock: () => 0 },
  ],
  "blockBots.perfectClearChance": () => [board(), "*p2", { hold: "I", lines: 2 }],
  "blockBots.perfectClears": () => [board(), "*p2", { hold: "I", lines: 2, minimal: true }],
  "blockBots.perfectClear": () => [
    board(),
    ["T"],
    { hold: "I", lines: 2, rules: "league", timeMs: 1000, clock: () => 0 },
  ],
  "blockBots.playVersus": () => [
    [blockBots.onePiecePlayer(), blockBots.onePiecePlayer()],
    { seed, height: 4, pace: 1, maxPieces: 1, onTurn: nothing },
  ],
  "blockBots.policyPlayer": () => [firstAction],
  "blockBots.versusCartridge": () => [{ ...falling(), strength: 1 }],
  "blockBots.versusPlayer": () => [{ timeMs: 1, nodes: 1, clock: () => 0 }],
  "fumen.fromFumen": () => ["v115@vhAAgH"],
  "fumen.toFumen": () => [
    [{ stack: board(), piece: new blocks.Blocks().piece, comment: "", garbage: [], flags: {} }],
  ],
  "records.appendRecords": () => ["", [record()], encoding()],
  "records.chooseOrder": () => ["name", { column: "name", descending: true }],
  "records.missingRecords": () => [[record()], [record()]],
  "records.parseRecords": () => ["", encoding()],
  "records.sortRecords": () => [[record(), record()], { column: "name", descending: true }],
  "blocksNode.addRecord": () => [record(), "records.dat", encoding()],
  "blocksNode.loadRecords": () => ["records.dat", encoding()],
  "blocksNode.tbpPlayer": () => [
    [process.execPath, "--eval", `console.log('{"type":"info"}')`],
    { timeMs: 1, timeoutMs: 30_000 },
  ],
  "blocksTerminal.runConsole": () => [
    {
      cartridges: [cartridge()],
      recordsPath: "records.dat",
      seed,
      ...encoding(),
      start: { names: ["Ada"], difficulty: "easy" },
    },
  ],
};

const realtimeMethods = (input: string, make: () => blocks.RealtimeGame) => ({
  press: () => [input],
  release: () => [input],
  tap: () => [input],
  restore: () => [make().snapshot()],
});

/** For each kind of object: how to make one, and the arguments of its methods. */
export const OBJECTS: Record<string, [make: () => unknown, methods: Record<string, () => unknown[]>]> = {
  "grid.Grid": [
    board,
    {
      toRows: () => [{ X: 1 }],
      contains: () => [0, 0],
      get: () => [0, 0],
      set: () => [0, 0, 1],
      equals: () => [board()],
      crop: () => [area()],
      paste: () => [board(), 0, 0, { transparent: true }],
      rotate: () => [1],
      flip: () => ["vertical"],
      lines: () => [0, 0],
      neighbors: () => [0, 0, { adjacency: "hex", wrap: true }],
    },
  ],
  "grid.Random": [() => new grid.Random(seed), { int: () => [2], pick: () => [[1]], shuffle: () => [[1]] }],
  "canvas.GridCanvas": [
    () => new canvas.GridCanvas(document.createElement("canvas")),
    {
      draw: () => [board(), { ...colors(), gap: 0, paintCell: nothing }],
      cellAt: () => [{ clientX: 0, clientY: 0 }],
    },
  ],
  "terminal.Screen": [
    () => new terminal.Screen(),
    { draw: () => ["frame"], onKey: () => [nothing], loop: () => [loop()] },
  ],
  "terminal.Prompt": [
    () => Reflect.construct(terminal.Prompt, []) as unknown,
    { ask: () => ["Question", nothing] },
  ],
  "ai.Session": [
    () => new ai.Session({ game }),
    {
      play: () => [2, 0],
      restart: () => [seed],
      hint: () => [ai.randomPlayer()],
      on: () => ["change", nothing],
      subscribe: () => [nothing],
      load: () => [new ai.Session({ game }).toJSON()],
    },
  ],
  "ai.MctsTree": [() => new ai.MctsTree(), { advance: () => [0] }],
  "life.Camera": [
    () => new life.Camera(9, 9),
    { cellAt: () => [0, 0], pan: () => [1, 1], zoomBy: () => [1, 0, 0], fit: () => [glider().bounds] },
  ],
  "life.Life": [
    glider,
    {
      step: () => [1],
      stepAsync: () => [1, watching()],
      goTo: () => [1],
      view: () => [{ ...area(), scale: 1 }, { states: true }],
      get: () => [0, 0],
      set: () => [0, 0, 1],
      clear: () => [area()],
      paste: () => [board(), 0, 0, { replace: true }],
      copy: () => [area()],
      cut: () => [area()],
      crop: () => [area()],
      shift: () => [1, 1],
      combine: () => [glider(), "xor"],
      equals: () => [glider()],
      find: () => [glider()],
      toMacrocell: () => [{ withRule: true }],
      joinEdits: () => [2],
      rotate: () => [1],
      flip: () => ["vertical"],
    },
  ],
  "tictactoe.History": [
    () => new tictactoe.History(game()),
    { play: () => [2], canTravel: () => [-1], travel: () => [-1] },
  ],
  "tictactoe.TicTacToe": [game, { play: () => [2], moveAt: () => [0, 0] }],
  "blocks.Blocks": [
    () => new blocks.Blocks(),
    {
      ...realtimeMethods("left", () => new blocks.Blocks()),
      on: () => ["lock", nothing],
      stackAfter: () => [new blocks.Blocks().placements()[0]],
      receiveGarbage: () => [1],
      subframe: () => [0.5],
    },
  ],
  "blocks.RealtimeGame": [() => new blocks.Racing(), realtimeMethods("left", () => new blocks.Racing())],
  "blocks.Versus": [
    () => new blocks.Versus(),
    {
      ...realtimeMethods("p1.left", () => new blocks.Versus()),
      input: () => [{ player: 0, tick: 0, input: "left", action: "tap", subframe: 0 }],
    },
  ],
  "blocks.Playback": [() => new blocks.Playback(new blocks.Racing().toReplay()), { seek: () => [0] }],
  "blocks.BrickConsole": [
    () => new blocks.BrickConsole(),
    {
      choose: () => ["build", "easy"],
      start: () => [["Ada"]],
      pause: () => [true],
      key: () => [{ name: "enter", text: "", action: "tap" }],
    },
  ],
  "blockBots.Environment": [
    () => new blockBots.Environment({ height: 4 }),
    {
      reset: () => [seed],
      step: () => [{ orientation: 0, column: 0 }],
      features: () => [{ orientation: 0, column: 0 }],
      play: () => [{ holes: -1 }, 2],
    },
  ],
  "blockBots.PlacementEnvironment": [
    () => new blockBots.PlacementEnvironment(),
    { reset: () => [seed], step: () => [0], placementOf: () => [0], receiveGarbage: () => [1] },
  ],
  "a random player": [ai.randomPlayer, { choose: turn }],
  "a player that wins if it can": [ai.winIfYouCanPlayer, { choose: turn }],
  "a perfect player": [ai.perfectPlayer, { choose: turn }],
  "a searching player": [ai.searchPlayer, { choose: turn }],
  "an MCTS player": [ai.mctsPlayer, { choose: turn }],
  "a learned player": [() => aiLearn.learnedPlayer(model), { choose: () => [tiny(), turn()[1]] }],
  "a player of a level": [() => ai.levelPlayer("easy"), { choose: turn }],
  "a tuned player": [() => bots.tunedPlayer("expert"), { choose: turn }],
  "a blocking player": [bots.blockingPlayer, { choose: turn }],
  "a gomoku player": [
    bots.gomokuPlayer,
    { choose: () => [new tictactoe.TicTacToe(tictactoe.presets.gomoku), turn()[1]] },
  ],
  "a block player": [blockBots.onePiecePlayer, { choose: () => [new blocks.Blocks(), turn()[1]] }],
  "a versus player": [
    () => blockBots.versusPlayer({ nodes: 1 }),
    { choose: () => [new blocks.Blocks(), turn()[1]] },
  ],
  "a policy's player": [
    () => blockBots.policyPlayer(firstAction),
    { choose: () => [new blocks.Blocks(), turn()[1]] },
  ],
  "an autopilot": [
    () => ({ call: blockBots.autopilot(blockBots.onePiecePlayer()) }),
    { call: () => [new blocks.Blocks()] },
  ],
};
