import { readBytes } from "@games/grid/internal/files";
import { Screen, toTable } from "@games/grid/terminal";
import { basicPanel, type Panel } from "../console/cartridge";
import { namesIn, viewOfReplay } from "../console/replay-view";
import { TICKS_PER_SECOND, toClock } from "../data/time";
import { Playback } from "../playback/playback";
import { MAX_REPLAY_BYTES } from "../realtime/replay";
import { drawView, roomFor } from "../terminal/draw";
import { Versus } from "../versus/versus";

const JUMP_TICKS = 5 * TICKS_PER_SECOND;
const HELP = [
  ["space", "pause"],
  ["← →", "5 seconds"],
  [", .", "one tick"],
  ["↑ ↓", "speed"],
  ["q", "quit"],
] as const;

export async function replay(
  path: string,
  { verify, json }: { verify?: boolean; json?: boolean },
): Promise<void> {
  const playback = new Playback(await readBytes(path, MAX_REPLAY_BYTES));
  if (!verify && !json && process.stdout.isTTY && process.stdin.isTTY) return show(playback);
  playback.seek(playback.length);
  const { game } = playback;
  const { id, ticks, over, stats } = game;
  if (json) return console.log(JSON.stringify({ game: id, ticks, over, stats }));
  const summary = game instanceof Versus ? matchSummary(game, namesIn(playback)) : basicPanel(game);
  const rows = [["Time", toClock(ticks)], ...summary] as [string, string | number][];
  console.log(`A replay of ${id === "versus" ? "a match" : id} that ends as it says.\n${toTable(rows)}`);
}

function matchSummary({ stats: { winner, pieces, sent } }: Versus, names: readonly string[]): Panel {
  return [
    ["Winner", winner === null ? "none" : names[winner]],
    ["Pieces", pieces.join(" and ")],
    ["Sent", sent.join(" and ")],
  ];
}

function show(playback: Playback): Promise<void> {
  const { game } = playback;
  const screen = new Screen(roomFor(game.grid));
  let paused = false;
  let speed = 1;
  screen.onKey(({ name, action }) => {
    if (action === "release") return;
    const jump = { left: -JUMP_TICKS, right: JUMP_TICKS, ",": -1, ".": 1 }[name];
    if (jump) playback.seek(playback.position + jump);
    if (name === "," || name === ".") paused = true;
    if (name === "space") paused = !paused;
    if (name === "up" || name === "down")
      speed = Math.max(1, Math.min(name === "up" ? speed * 2 : speed / 2, 64));
    if (name === "q" || name === "escape") screen.close();
  });
  return screen.loop({
    tick: () => playback.seek(playback.position + (paused ? 0 : speed)),
    draw() {
      const view = viewOfReplay(playback);
      const place = `${toClock(playback.position)} of ${toClock(playback.length)}, ${paused ? "paused" : `${speed}x`}`;
      const cartridge = { ...view.cartridge, title: "Replay" };
      const panel = view.panel.filter(([label]) => label !== "Time");
      const lines = [place, ...view.lines];
      screen.draw(
        drawView({ screen: "playing", cartridge, grid: view.grid, panel, lines, help: HELP, table: [] }),
      );
    },
  });
}
