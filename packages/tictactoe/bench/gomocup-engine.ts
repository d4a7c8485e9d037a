import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { TicTacToe } from "@games/tictactoe";

/** Another program that speaks the Gomocup protocol, as a player. */
export function startEngine(
  path: string,
  timeMs: number,
): { choose(game: TicTacToe): Promise<number>; stop(): void } {
  const child = spawn(path, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(commands: string[]): Promise<string> {
    child.stdin.write(commands.map((command) => `${command}\r\n`).join(""));
    for (;;) {
      const line = await lines.next();
      if (line.done) throw new Error(`${path} has ended`);
      if (!/^(MESSAGE|DEBUG)/.test(line.value)) return line.value;
    }
  }
  let started = false;
  return {
    async choose(game) {
      const { width } = game.rules;
      if (!started) await ask([`START ${width}`]);
      started = true;
      const stones = game.played.map(
        (move, ply) => `${move % width},${Math.floor(move / width)},${ply % 2 === game.turn ? 1 : 2}`,
      );
      const settings = [`INFO timeout_turn ${timeMs}`, "INFO timeout_match 0", "INFO time_left 2147483647"];
      const [x, y] = (await ask([...settings, "BOARD", ...stones, "DONE"])).split(",").map(Number);
      return game.moveAt(x, y);
    },
    stop: () => void child.kill(),
  };
}
