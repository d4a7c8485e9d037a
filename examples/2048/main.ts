// Play 2048, ask for a hint, or watch a search that has never heard of the game.
import { playChance, search } from "@games/ai";
import { Grid, Random } from "@games/grid";
import { runCommand, Screen, toBoxedText } from "@games/grid/terminal";
import { game2048, type Move } from "./game";
import { cellsOf } from "./lines";

const TILES = Array.from({ length: 16 }, (_, power) => (power ? String(2 ** power).padStart(5) : ""));
const PALETTE = TILES.map(
  (_, power) => ["#909090", "#4878f0", "#30a060", "#e08020", "#f04848"][Math.min(4, Math.floor(power / 3))],
);
const HINT_MS = 200;
const WATCH_MS = 10;

runCommand(() => {
  const screen = new Screen({ columns: 50, rows: 13 });
  const random = new Random(process.argv[2] ?? Date.now());
  const game = game2048();
  const bestMove = (timeMs: number): Move => search(game, { goal: "score", timeMs }).move as Move;
  let isWatching = false;
  let hint = "";

  function play(move: Move): void {
    game.play(move);
    playChance(game, random);
    hint = "";
  }

  function draw(): void {
    const grid = new Grid(4, 4);
    grid.cells.set(game.state.rows.flatMap(cellsOf));
    const keys = `Arrows slide.  h: hint  b: ${isWatching ? "stop the" : "watch the"} bot  q: quit`;
    const board = toBoxedText(grid, TILES, { palette: PALETTE });
    screen.draw([`Score ${game.state.score}`, board, game.outcome ? "Game over." : hint, keys].join("\n"));
  }

  screen.onKey(({ name, action }) => {
    if (name === "q") screen.close();
    if (action === "release" || game.outcome) return;
    if (name === "b") isWatching = !isWatching;
    if (name === "h") hint = `Try ${bestMove(HINT_MS)}.`;
    if (game.moves().includes(name as Move)) play(name as Move);
  });
  playChance(game, random);
  return screen.loop({
    tick() {
      if (isWatching && !game.outcome) play(bestMove(WATCH_MS));
    },
    draw,
  });
});
