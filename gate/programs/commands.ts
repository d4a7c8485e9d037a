// The commands as scripts call them. Exit codes, JSON, files and protocol replies are promised; prose is not.
import { readFileSync, writeFileSync } from "node:fs";
import { Life } from "@games/life";
import { inScratchFolder, runCommand } from "../run-command";
import type { Programs } from "./program";
import { GAMES, playScript } from "./scripted-games";

/** What a command prints as JSON. */
function jsonOf<Printed>(line: string, input?: string): Printed {
  const { status, stdout, stderr } = runCommand(`${line} --json`, input);
  if (status !== 0) throw new Error(`${line} failed: ${stderr}`);
  return JSON.parse(stdout) as Printed;
}

function exitCodesOf(lines: readonly string[]): string[] {
  return lines.map((line) => {
    const { status, stderr } = runCommand(line);
    return `${line}: ${status}, ${stderr ? "with" : "without"} a message`;
  });
}

function solverValuesOf(line: string, input?: string): unknown {
  const { value, plies, moves } = jsonOf<Record<string, unknown>>(line, input);
  return { value, plies, moves };
}

export const commandPrograms: Programs = {
  "life, as JSON": () => [
    jsonOf("life run acorn -g 1e3 -r B36/S23 --engine tiles --max-memory 64"),
    jsonOf("life run xq4_153 --generations 2^70 --engine hashlife"),
    jsonOf("life info - --rule 23/3 -g 1,000", "#N Name\n#O Author\n#C Note\n3o!"),
    jsonOf("life identify pulsar --max-period 3"),
    jsonOf("life identify acorn --max-period 5"),
    jsonOf("life identify diehard --settle --max-generations 1000"),
    jsonOf("life census -n 5 --seed 7 --width 10 --workers 1"),
  ],

  "life, writing files": () =>
    inScratchFolder((folder) => {
      const lines = {
        "a.rle": "life run acorn -g 100 -o",
        "b.mc.gz": "life run acorn -g 100 --output",
        "c.txt": "life convert acorn --format cells",
      };
      const patterns = Object.entries(lines).map(([name, line]) => {
        runCommand(`${line} ${folder}/${name}`);
        const { generation, bounds, population } = Life.from(readFileSync(`${folder}/${name}`));
        return { generation, bounds, population };
      });
      const pictures = { "d.png": "--size 64", "e.gif": "--frames 2 --step 3 --delay 10", "f.svg": "--plot" };
      const signatures = Object.entries(pictures).map(([name, flags]) => {
        runCommand(`life render glider ${flags} -o ${folder}/${name}`);
        return readFileSync(`${folder}/${name}`, "latin1").slice(1, 4);
      });
      return { patterns, signatures, printed: runCommand("life convert glider").stdout };
    }),

  "tictactoe, as JSON": () => [
    solverValuesOf("tictactoe analyze b2,b1 --each-move"),
    solverValuesOf("tictactoe analyze --game connect4 44444433333352 --time 60000"),
    solverValuesOf("tictactoe analyze --width 4 --height 4 -k 3 --gravity --misere --exact"),
    solverValuesOf("tictactoe analyze -", "XX.\nOO.\n...\n"),
    jsonOf("tictactoe arena random blocking --rounds 5 --opening 1 --seed 2 --workers 1"),
  ],

  "tictactoe, as a Gomocup brain": () => {
    const four = [0, 1, 2, 3].map((x) => `${x},9,2`);
    const lines = ["INFO timeout_turn 0", "START 20", "BOARD", ...four, "DONE", "RESTART", "TURN 99,0", "HI"];
    const { status, stdout } = runCommand("tictactoe gomocup", [...lines, "END", ""].join("\r\n"));
    const replies = stdout.split("\n").filter((line) => !/^(MESSAGE|DEBUG)/.test(line));
    return { status, replies: replies.map((line) => line.split(" ")[0]) };
  },

  "blocks, as JSON": () =>
    inScratchFolder((folder) => {
      const game = GAMES.classic();
      playScript(game, 1, 20);
      writeFileSync(`${folder}/records.dat`, "Bo 5 1 9 1\nAl 7 1 2 3\nCy 1 1 1 easy racing\n");
      const bench = "blocks bench --bot one-piece --weights bcts --rules brick --games 2 --pieces 9 --seed 4";
      return [
        jsonOf("blocks replay - --verify", JSON.stringify(game.toReplay())),
        jsonOf(`blocks records ${folder}/records.dat --game build --sort lines --reverse`),
        jsonOf<Record<string, unknown>[]>(bench).map(({ seed, pieces, ending }) => [seed, pieces, ending]),
      ];
    }),

  "blocks, as a bot of the Tetris Bot Protocol": () => {
    const start = { type: "start", hold: null, queue: ["T"], board: [], combo: 0, back_to_back: false };
    const messages = [{ type: "rules" }, start, { type: "suggest" }, { type: "quit" }];
    const input = messages.map((message) => `${JSON.stringify(message)}\n`).join("");
    const { status, stdout } = runCommand("blocks tbp --depth 2 --beam-width 3", input);
    const replies = stdout.trim().split("\n");
    return { status, types: replies.map((line) => (JSON.parse(line) as { type: string }).type) };
  },

  "blocks, finding perfect clears and holding matches": () => {
    const chance = jsonOf<{ failures: string[] }>(
      "blocks perfect-clear v115@9gC8EeE8DeF8CeG8DeC8JeAgH T --hold I --bag OSZJL",
    );
    const { players, games } = jsonOf<{ players: string[]; games: Record<string, unknown>[] }>(
      "blocks match versus one-piece --nodes 100 --pieces 3 --seed 4",
    );
    return [
      chance,
      players,
      games.map(({ seed, winner, pieces, forfeits }) => ({ seed, winner, pieces, forfeits })),
    ];
  },

  "blocks, over queue patterns": () => [
    jsonOf("blocks perfect-clear v115@RhF8DeF8NeAgH I,*p1 --lines 2"),
    jsonOf("blocks cover v115@vhCKJJzEJ+KJ v115@vhC2OJzEJi/I [LJOI]!"),
  ],

  "exit codes": () =>
    exitCodesOf([
      "life --version",
      "life",
      "life fly",
      "life run acorn",
      "life run nowhere.rle",
      "life run acorn --fast",
      "life run acorn -g many",
      "life run acorn -r B9",
      "life identify acorn --max-period 2",
      "life render acorn",
      "life play acorn",
      "tictactoe play -x random -o blocking --seed 1 --time 5",
      "tictactoe play",
      "tictactoe analyze a1,a1",
      "tictactoe analyze --game gomoku --time 1",
      "tictactoe arena random",
      "blocks bench --games 1 --pieces 2 --mode sprint --difficulty hard --level 3 --width 8 --height 9",
      "blocks bench --width 99",
      "blocks replay nowhere.json",
      "blocks records nowhere.dat",
    ]),
};
