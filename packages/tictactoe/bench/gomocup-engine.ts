import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { TicTacToe } from "@games/tictactoe";

export interface Engine {
  choose(game: TicTacToe): Promise<number>;
  /** Ends the process, and gives the most memory that it ever held, in bytes. */
  stop(): number;
}

/** Rapfi drops commands that come right after its move. */
const PAUSE_MS = 5;

/** A program that speaks the Gomocup protocol, as a player on 15×15. `settings` are the keys and values of INFO. */
export async function startEngine(
  [path, ...flags]: string[],
  settings: Record<string, number>,
): Promise<Engine> {
  const child = spawn(path, flags, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(commands: string[]): Promise<string> {
    child.stdin.write(commands.map((command) => `${command}\r\n`).join(""));
    for (;;) {
      const line = await lines.next();
      if (line.done) throw new Error(`${path} has ended`);
      if (!/^(MESSAGE|DEBUG)/.test(line.value)) return line.value;
    }
  }
  const infos = Object.entries({ timeout_match: 0, time_left: 2 ** 31 - 1, ...settings }).map(
    ([key, value]) => `INFO ${key} ${value}`,
  );
  await ask([...infos, "START 15"]);
  return {
    async choose(game) {
      const { width } = game.rules;
      const stones = game.played.map(
        (move, ply) => `${move % width},${Math.floor(move / width)},${ply % 2 === game.turn ? 1 : 2}`,
      );
      await sleep(PAUSE_MS);
      const reply = await ask([...infos, "BOARD", ...stones, "DONE"]);
      if (!/^\d+,\d+$/.test(reply)) throw new Error(`${path} answered: ${reply}`);
      const [x, y] = reply.split(",").map(Number);
      return game.moveAt(x, y);
    },
    stop() {
      const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8")) ?? [];
      child.kill();
      return 1024 * Number(kilobytes);
    },
  };
}
