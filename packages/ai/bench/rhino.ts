// GRhino, an Othello engine, as a player. It speaks the Go Text Protocol.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Player } from "@games/ai";
import { Othello, PASS } from "../test/boards/othello";

/** It remembers its moves, since the engine must be told of an arena's opening too. */
export class RecordedOthello extends Othello {
  readonly played: number[] = [];

  override play(square: number): void {
    super.play(square);
    this.played.push(square);
  }

  override undo(): void {
    super.undo();
    this.played.pop();
  }
}

const COLORS = ["black", "white"];
const LETTERS = "abcdefgh";

/** Without its opening book, and with one depth for the middle game and the ending. */
export function rhino(program: string, depth: number): Player<number, RecordedOthello> & { close(): void } {
  const engine = spawn(program, ["-b", 0, "-m", depth, "-e", depth, "-w", depth].map(String));
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  async function ask(command: string): Promise<string> {
    engine.stdin.write(`${command}\n`);
    let line = "";
    while (line === "") line = (await lines.next()).value as string;
    if (!line?.startsWith("=")) throw new Error(`GRhino answered "${command}" with ${line}`);
    return line.slice(1).trim().toLowerCase();
  }
  return {
    async choose(game) {
      if (game.moves()[0] === PASS) return PASS;
      await ask("boardsize 8");
      await ask("clear_board");
      for (const [ply, square] of game.played.entries())
        if (square !== PASS) await ask(`play ${COLORS[ply % 2]} ${LETTERS[square % 8]}${(square >> 3) + 1}`);
      const [letter, row] = await ask(`genmove ${COLORS[game.turn]}`);
      return LETTERS.indexOf(letter) + 8 * (Number(row) - 1);
    },
    close: () => void engine.kill(),
  };
}
