import { GameError } from "@games/grid";
import { requireOptions, requireText } from "@games/grid/internal/arguments";
import { printable, Screen } from "@games/grid/terminal";
import type { Cartridge } from "../console/cartridge";
import { BrickConsole } from "../console/console";
import type { Difficulty } from "../data/difficulty";
import { addRecord, defaultRecordsPath, loadRecords, requireRecordsFile } from "../node/records";
import type { RealtimeGame } from "../realtime/game";
import { encodingOf, type RecordsOptions } from "../records/decoding";
import type { GameRecord } from "../records/record";
import { drawView, roomFor } from "./draw";

export interface RunConsoleOptions extends RecordsOptions {
  /** By default the built-in `cartridges`. */
  readonly cartridges?: readonly Cartridge[];
  /** By default `records.dat` in the user's data folder. */
  readonly recordsPath?: string;
  /** By default a new one on each run. */
  readonly seed?: number | string;
  /** Skips the menu, and starts the first cartridge. */
  readonly start?: { readonly names?: readonly string[]; readonly difficulty?: Difficulty };
}

const SHOWN_PROBLEMS = 10;

/** Runs the console in this terminal until the player quits. Returns the last game, if there was one. */
export async function runConsole(options: RunConsoleOptions = {}): Promise<RealtimeGame | null> {
  const {
    cartridges,
    recordsPath: path = defaultRecordsPath(),
    seed = Date.now(),
    start,
    encoding,
  } = requireOptions(options, ["cartridges", "recordsPath", "encoding", "seed", "start"]);
  requireText("recordsPath", path);
  if (start) requireOptions(start, ["names", "difficulty"], "options of start");
  // Where the usual file cannot be written, the games can still be played, and their records are printed.
  if (options.recordsPath !== undefined) await requireRecordsFile(path, { encoding });
  const unsaved: string[] = [];
  let notice = "";
  let saving = Promise.resolve();
  const report = (error: unknown): void => {
    if (!(error instanceof GameError)) throw error;
    notice = printable(error.message);
  };
  const save = (record: GameRecord): Promise<void> =>
    addRecord(record, path, { encoding }).then(
      () => {
        notice = "The record is saved.";
      },
      (error: unknown) => {
        report(error);
        unsaved.push(
          `${notice}\nnot saved: ${record.name} ${record.score} ${record.level} ${record.lines} ${record.difficulty} ${record.game}`,
        );
      },
    );
  const device = new BrickConsole({
    cartridges,
    seed,
    onRecord(record) {
      saving = saving.then(() => save(record));
    },
    onQuit: () => screen.close(),
  });
  await loadRecords(path, { encoding: encodingOf({ encoding }) }).then(({ records, problems }) => {
    device.records = records;
    if (!problems.length) return;
    const numbers = problems.slice(0, SHOWN_PROBLEMS).map(({ line }) => line);
    notice = `Lines of the records that cannot be read: ${numbers.join(", ")}\n${printable(problems[0].message)}`;
  }, report);

  const grids = device.cartridges.map((cartridge) => cartridge.create({ seed: 0, difficulty: "easy" }).grid);
  const largest = (side: "width" | "height"): number => Math.max(...grids.map((grid) => grid[side]));
  if (start) {
    device.choose(device.cartridges[0].id, start.difficulty);
    device.start(start.names);
  }
  const screen = new Screen(roomFor({ width: largest("width"), height: largest("height") }));
  const draw = (): void => {
    const { view } = device;
    if (view.screen === "playing") notice = "";
    screen.draw(`${drawView(view)}\n${notice}`);
  };
  screen.onKey((key) => {
    // Shortcuts are not for the console. But a key may be let go while Ctrl or Alt is down, and must not stay held.
    if (key.action === "release" || !(key.ctrl || key.alt)) device.key(key);
  });
  await screen.loop({ tick: () => device.tick(), draw });
  // Ctrl-C closes the screen without a word to the console.
  device.stop();
  await saving;
  if (unsaved.length) {
    process.stderr.write(`${unsaved.join("\n")}\n`);
    process.exitCode = 1;
  }
  return device.game;
}
