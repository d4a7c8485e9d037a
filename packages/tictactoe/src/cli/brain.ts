// A brain for the Gomocup (Piskvork) protocol: one line in, and perhaps one line out.
import { GameError, Grid } from "@games/grid";
import { describe, requireInteger } from "@games/grid/internal";
import { version } from "../../package.json";
import { chooseCell } from "../bots/gomoku/player";

const [BRAIN, OPPONENT] = [1, 2];
const EXACT = 1;
const NEEDED_BYTES = 100 * 2 ** 20;
/** The time left in a match is shared as if this many moves were still to come. */
const MOVES_TO_COME = 20;

export class Brain {
  #board: Grid | null = null;
  /** The lines of a BOARD command, until its DONE. */
  #listing: string[] | null = null;
  #skipping = false;
  readonly #settings = new Map([["timeout_turn", 5000]]);

  /** The reply, if the line needs one. */
  async answer(line: string): Promise<string | null> {
    const [word, ...rest] = line.trim().split(/\s+/);
    if (!word) return null;
    try {
      return await this.#obey(word.toUpperCase(), rest, line);
    } catch (error) {
      if (error instanceof GameError) return `ERROR ${error.message}`;
      throw error;
    }
  }

  async #obey(command: string, rest: string[], line: string): Promise<string | null> {
    if (this.#listing) {
      if (command !== "DONE") return (this.#listing.push(line), null);
      const lines = this.#listing;
      this.#listing = null;
      return this.#skipping ? "UNKNOWN swap2 is not supported" : this.#move(this.#listed(lines));
    }
    const argument = rest.join("");
    switch (command) {
      case "START":
        return this.#start(`${argument},${argument}`);
      case "RECTSTART":
        return this.#start(argument);
      case "RESTART":
        this.#board = this.#listed([]);
        return "OK";
      case "BEGIN":
        return this.#move(this.#started);
      case "TURN":
        return this.#move(withStone(this.#started, numbers(argument, 2), OPPONENT));
      case "PLAY":
        this.#board = withStone(this.#started, numbers(argument, 2), BRAIN);
        return argument;
      case "TAKEBACK":
        this.#board = withStone(this.#started, numbers(argument, 2), 0);
        return "OK";
      case "BOARD":
      case "SWAP2BOARD":
        [this.#listing, this.#skipping] = [[], command !== "BOARD"];
        return null;
      case "INFO":
        if (/^-?\d+$/.test(rest[1])) this.#settings.set(rest[0].toLowerCase(), Number(rest[1]));
        return null;
      case "ABOUT":
        return `name="@games/tictactoe", version="${version}"`;
      default:
        return `UNKNOWN ${describe(command)} is not a command`;
    }
  }

  get #started(): Grid {
    if (this.#board) return this.#board;
    throw new GameError("illegal-move", "there is no board yet; send START first");
  }

  #start(size: string): string {
    const [width, height] = numbers(size, 2).map((side) =>
      requireInteger("a side of the board", side, 5, 32),
    );
    this.#board = new Grid(width, height);
    return "OK";
  }

  #listed(lines: readonly string[]): Grid {
    return lines.reduce(
      (board, line) => {
        const [x, y, who] = numbers(line, 3);
        return withStone(board, [x, y], requireInteger("a stone's owner", who, BRAIN, OPPONENT));
      },
      new Grid(this.#started.width, this.#started.height),
    );
  }

  async #move(board: Grid): Promise<string> {
    const setting = (key: string): number => this.#settings.get(key) ?? 0;
    this.#board = board;
    if (setting("rule") & ~EXACT)
      throw new GameError(
        "unsupported",
        `rule ${setting("rule")} is not supported; 0 (freestyle) and 1 (exactly five) are`,
      );
    if (setting("max_memory") > 0 && setting("max_memory") < NEEDED_BYTES)
      throw new GameError("unsupported", `this brain needs ${NEEDED_BYTES} bytes of memory`);
    if (!board.cells.includes(0)) throw new GameError("illegal-move", "the board is full");
    const left = this.#settings.get("time_left") ?? (setting("timeout_match") || Infinity);
    // The manager's clock also counts the pipe, and overrunning loses the game.
    const timeMs = Math.max(0, 0.9 * Math.min(setting("timeout_turn"), left / MOVES_TO_COME) - 20);
    const move = await chooseCell({ grid: board, mine: BRAIN, exact: setting("rule") === EXACT }, { timeMs });
    board.cells[move] = BRAIN;
    return `${move % board.width},${Math.floor(move / board.width)}`;
  }
}

function numbers(text: string, count: number): number[] {
  const parts = text.split(",");
  if (parts.length === count && parts.every((part) => /^\s*\d+\s*$/.test(part))) return parts.map(Number);
  throw new GameError(
    "malformed",
    `expected ${count} whole numbers with commas between, found ${describe(text)}`,
  );
}

/** With 0, the stone is lifted. */
function withStone(board: Grid, [x, y]: readonly number[], stone: number): Grid {
  if (Boolean(board.get(x, y)) === Boolean(stone))
    throw new GameError("illegal-move", `${x},${y} is ${stone ? "taken" : "empty"}`);
  const changed = board.clone();
  changed.set(x, y, stone);
  return changed;
}
