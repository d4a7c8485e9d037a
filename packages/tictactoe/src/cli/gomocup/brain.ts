// A brain for the Gomocup (Piskvork) protocol: one line in, and perhaps one line out.
import { GameError, Random } from "@games/grid";
import { describe, requireInteger } from "@games/grid/internal/arguments";
import { version } from "../../../package.json";
import type { Position } from "../../bots/gomoku/kernel";
import { thinkAsync } from "../../bots/gomoku/player";
import { swap2Turn } from "../../bots/gomoku/swap2";
import type { GomokuAnalysis } from "../../bots/gomoku/think";
import { Board, BRAIN, OPPONENT } from "./board";
import { MatchClock } from "./clock";
import { keepWithin } from "./memory";

/** By the bit flags of INFO rule. Renju may come with the flag for exactly five, which it includes for X. */
const RULES = new Map<number, Position["rule"]>([
  [0, "freestyle"],
  [1, "exact"],
  [4, "renju"],
  [5, "renju"],
]);
/** The first depths go by too fast to read. */
const SILENT_MS = 100;
/** How long the commands that were sent ahead of END may think in all. A manager waits about a second. */
const LAST_THOUGHTS_MS = 300;

export class Brain {
  readonly #tell: (thought: string) => void;
  /** Seeded by the time, so that its swap2 openings cannot be learned. */
  readonly #random = new Random(Date.now());
  #board: Board | null = null;
  /** The lines of a BOARD or SWAP2BOARD command, until its DONE. */
  #listing: string[] | null = null;
  #isSwap2 = false;
  #rule = 0;
  #maxBytes = 0;
  readonly #clock = new MatchClock(performance.now());
  #thinking = new AbortController();
  #deadline = Infinity;

  constructor(tell: (thought: string) => void) {
    this.#tell = tell;
  }

  /** END has come. A move that is being thought about is given up, and any that still wait are made in haste. */
  end(): void {
    this.#thinking.abort();
    this.#deadline = Math.min(this.#deadline, performance.now() + LAST_THOUGHTS_MS);
  }

  /** The reply, if the line needs one. */
  async answer(line: string): Promise<string | null> {
    const [word, ...rest] = line.trim().split(/\s+/);
    if (!word) return null;
    try {
      return await this.#obey(word.toUpperCase(), rest, line);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return error.code === "aborted" ? null : `ERROR ${error.message}`;
    }
  }

  async #obey(command: string, rest: string[], line: string): Promise<string | null> {
    if (this.#listing) {
      if (command !== "DONE") {
        this.#listing.push(line);
        return null;
      }
      const lines = this.#listing;
      this.#listing = null;
      return this.#isSwap2 ? this.#swap2(lines) : this.#move(this.#listed(lines));
    }
    const argument = rest.join(" ");
    switch (command) {
      case "START":
        return this.#start(squareSize(argument));
      case "RECTSTART":
        return this.#start(numbers(argument, 2));
      case "RESTART":
        return this.#start(this.#started.size);
      case "BEGIN":
        return this.#move(this.#started);
      case "TURN":
        this.#started.put(numbers(argument, 2), OPPONENT);
        return this.#move(this.#started);
      case "PLAY":
        this.#started.put(numbers(argument, 2), BRAIN);
        return numbers(argument, 2).join();
      case "TAKEBACK":
        this.#started.lift(numbers(argument, 2));
        return "OK";
      case "BOARD":
      case "SWAP2BOARD":
        this.#listing = [];
        this.#isSwap2 = command === "SWAP2BOARD";
        return null;
      case "INFO":
        if (/^-?\d+$/.test(rest[1])) this.#set(rest[0].toLowerCase(), Number(rest[1]));
        return null;
      case "ABOUT":
        return `name="@games/tictactoe", version="${version}"`;
      default:
        return `UNKNOWN ${describe(command)} is not a command`;
    }
  }

  get #started(): Board {
    if (this.#board) return this.#board;
    throw new GameError("illegal-move", "there is no board yet; send START first");
  }

  #set(key: string, value: number): void {
    if (key === "rule") this.#rule = value;
    if (key === "max_memory") this.#maxBytes = value;
    if (key === "timeout_turn") this.#clock.turnMs = value;
    if (key === "timeout_match") this.#clock.matchMs = value;
    if (key === "time_left") this.#clock.report(value);
  }

  #start(size: readonly number[]): string {
    const [width, height] = size.map((side) => requireInteger("a side of the board", side, 5, 32));
    this.#clock.startMatch();
    this.#board = new Board(width, height);
    return "OK";
  }

  #listed(lines: readonly string[]): Board {
    const board = new Board(...this.#started.size);
    for (const line of lines) {
      const [x, y, who] = numbers(line, 3);
      board.put([x, y], requireInteger("a stone's owner", who, BRAIN, OPPONENT));
    }
    return board;
  }

  /** The stones of an opening are X's and O's in turn. */
  #opening(points: readonly number[][], isBrainX: boolean): Board {
    const board = new Board(...this.#started.size);
    points.forEach((point, ply) => board.put(point, (ply % 2 === 0) === isBrainX ? BRAIN : OPPONENT));
    return board;
  }

  async #move(board: Board): Promise<string> {
    this.#board = board;
    const { move } = await this.#think(board, thinkAsync);
    board.put(board.pointOf(move), BRAIN);
    return board.pointOf(move).join();
  }

  async #swap2(lines: readonly string[]): Promise<string> {
    const given = lines.map((line) => numbers(line, 2));
    const board = this.#opening(given, false);
    const { swap, moves } = await this.#think(board, swap2Turn);
    const placed = moves.map((move) => board.pointOf(move));
    // If a TURN follows our three stones, the opponent has taken O. Any other choice brings a whole board.
    this.#board = this.#opening([...given, ...placed], swap || given.length === 0);
    return swap ? "SWAP" : placed.join(" ");
  }

  /** Runs a search within the limits of time and memory. */
  async #think<Result>(
    board: Board,
    search: (...given: Parameters<typeof thinkAsync>) => Promise<Result>,
  ): Promise<Result> {
    const start = performance.now();
    const rule = RULES.get(this.#rule);
    if (!rule) {
      const supported = "0 (freestyle), 1 (exactly five) and 4 (renju) are";
      throw new GameError("unsupported", `rule ${this.#rule} is not supported; ${supported}`);
    }
    const maxTableBytes = keepWithin(this.#maxBytes);
    const timeMs = Math.max(0, Math.min(this.#clock.thinkingMs, this.#deadline - start));
    this.#thinking = new AbortController();
    const onProgress = ({ depth, score, nodes, line }: GomokuAnalysis): void => {
      if (performance.now() - start < SILENT_MS) return;
      this.#tell(
        `depth ${depth} score ${score} nodes ${nodes} line ${line.map((cell) => board.pointOf(cell)).join(" ")}`,
      );
    };
    const effort = { timeMs, maxTableBytes, hurriesForcedMove: true };
    const result = await search(board.toPosition(rule), effort, this.#random, {
      signal: this.#thinking.signal,
      onProgress,
    });
    this.#clock.spend(performance.now() - start);
    return result;
  }
}

/** The protocol separates numbers by commas. A space separates them too, and never joins two into one. */
function numbers(text: string, count: number): number[] {
  const parts = text.trim().split(/\s*,\s*|\s+/);
  if (parts.length === count && parts.every((part) => /^\d+$/.test(part))) return parts.map(Number);
  throw new GameError(
    "malformed",
    `expected ${count} whole numbers with commas between, found ${describe(text)}`,
  );
}

/** The width and height that START asks for. Giving the size twice is plain enough. */
function squareSize(text: string): number[] {
  const [, size] = /^(\d+)(?:[\s,]+\1)?$/.exec(text) ?? [];
  if (size) return [Number(size), Number(size)];
  throw new GameError(
    "malformed",
    `expected one size, as in START 15, found ${describe(text)}; RECTSTART takes a width and a height`,
  );
}
