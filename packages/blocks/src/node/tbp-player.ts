import { setTimeout as delay } from "node:timers/promises";
import type { TurnContext } from "@games/ai";
import { GameError } from "@games/grid";
import { requireInteger, requireOptions, requireTexts, wrongArgument } from "@games/grid/internal/arguments";
import { beginTurn, unlessAborted } from "@games/grid/internal/budget";
import { printable } from "@games/grid/internal/text";
import type { Contestant } from "../bots/play-versus";
import { inputsFor, versusSituationOf, type VersusSituation } from "../bots/shared/situation";
import type { Blocks } from "../falling/blocks";
import type { BlocksOptions } from "../falling/options";
import {
  beliefAfter,
  firstLegal,
  requireTellable,
  rulesMessage,
  updatesFor,
  type Belief,
} from "../protocol/host";
import type { Message } from "../protocol/messages";
import type { BlocksInput } from "../rules/inputs";
import type { Ruleset } from "../rules/ruleset";
import { gridToStack, type Stack } from "../rules/stack";
import { BotProcess } from "./bot-process";

export interface TbpPlayerOptions {
  /** The milliseconds for which the program may think about a piece, before it is asked; 20 by default. */
  readonly timeMs?: number;
  /** The program has stalled if an answer takes longer than this; 5,000 by default. */
  readonly timeoutMs?: number;
}

/** A program as a player, for one game at a time. */
export interface TbpPlayer extends Contestant {
  /** What it calls itself. */
  readonly name: string;
  /** Rejects with a `GameError` if the program dies, stalls or has no legal move. It is then closed. */
  choose(game: Blocks, context?: TurnContext<readonly BlocksInput[]>): Promise<BlocksInput[]>;
  /** Throws `unsupported` for rules that the protocol cannot tell, such as `classic`, which has no hold. */
  requireRules(rules: Ruleset): void;
  /** Ends the program. */
  close(): Promise<void>;
}

const MAX_MS = 3_600_000;
const MAX_NAME_LENGTH = 40;

/**
 * Starts a program that speaks the Tetris Bot Protocol. `command` is its path and arguments; no shell reads them.
 * @returns A player, which must be closed at the end.
 * @throws `crashed` if the program cannot be started or ends, and `budget` if it does not greet within `timeoutMs`.
 */
export async function tbpPlayer(
  command: readonly string[],
  options: TbpPlayerOptions = {},
): Promise<TbpPlayer> {
  const [program, ...args] = requireTexts("command", command);
  if (!program || command.some((word) => word.includes("\0")))
    throw wrongArgument("command", "a program and its arguments", command);
  const { timeMs = 20, timeoutMs = 5000 } = requireOptions(options, ["timeMs", "timeoutMs"]);
  requireInteger("timeMs", timeMs, 0, MAX_MS);
  requireInteger("timeoutMs", timeoutMs, 1, MAX_MS);
  const bot = new BotProcess(program, args);
  try {
    const info: Message & { name?: unknown } = await bot.receive("info", timeoutMs);
    const name = typeof info.name === "string" && info.name ? info.name : program;
    return new Guest(bot, printable(name.slice(0, MAX_NAME_LENGTH)), { timeMs, timeoutMs });
  } catch (error) {
    await bot.close();
    throw error;
  }
}

class Guest implements TbpPlayer {
  readonly name: string;
  readonly #bot: BotProcess;
  readonly #times: Required<TbpPlayerOptions>;
  /** The rules that it was told last, as JSON. */
  #told = "";
  #belief: Belief | null = null;
  #isClosed = false;
  /** An aborted question still gets its answer, and the next question must wait for that. */
  #lastExchange: Promise<unknown> = Promise.resolve();

  constructor(bot: BotProcess, name: string, times: Required<TbpPlayerOptions>) {
    this.#bot = bot;
    this.name = name;
    this.#times = times;
  }

  async choose(game: Blocks, context: TurnContext<readonly BlocksInput[]> = {}): Promise<BlocksInput[]> {
    const { signal, bestOnAbort } = beginTurn(context);
    const seen = versusSituationOf(game);
    if (this.#isClosed) throw new GameError("aborted", `${this.name} has been closed`);
    this.requireRules(game.rules);
    if (!seen) return [];
    const situation = hasChosenPieces(game) ? { ...seen, bag: null } : seen;
    const stack = gridToStack(game.stack);
    const answer = this.#lastExchange.then(() => this.#exchange(situation, stack, signal));
    this.#lastExchange = answer.catch(() => undefined);
    return bestOnAbort ? answer : unlessAborted(answer, signal);
  }

  requireRules(rules: Ruleset): void {
    requireTellable(rules);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#bot.close();
  }

  async #exchange(situation: VersusSituation, stack: Stack, signal?: AbortSignal): Promise<BlocksInput[]> {
    try {
      if (JSON.stringify(rulesMessage(situation)) !== this.#told) await this.#tell(situation);
      return await this.#ask(situation, stack, signal);
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  async #tell(situation: VersusSituation): Promise<void> {
    if (this.#belief) this.#bot.send({ type: "stop" });
    this.#belief = null;
    this.#bot.send(rulesMessage(situation));
    await this.#bot.receive("ready", this.#times.timeoutMs);
    this.#told = JSON.stringify(rulesMessage(situation));
  }

  async #ask(situation: VersusSituation, stack: Stack, signal?: AbortSignal): Promise<BlocksInput[]> {
    const bot = this.#bot;
    for (const message of updatesFor(this.#belief, situation, stack)) bot.send(message);
    // An abort cuts the time to think short.
    await delay(this.#times.timeMs, undefined, { signal }).catch(() => undefined);
    bot.send({ type: "suggest" });
    const { location, plan } = firstLegal(await bot.receive("suggestion", this.#times.timeoutMs), situation);
    bot.send({ type: "play", move: { location, spin: plan.spin } });
    this.#belief = beliefAfter(situation, location, plan);
    return inputsFor(plan, situation.rules);
  }
}

/** The bag is worked out by counting pieces, which goes wrong where the first ones came from no bag. */
function hasChosenPieces(game: Blocks): boolean {
  const { queue, hold }: BlocksOptions = game.snapshot().options;
  return Boolean(queue ?? hold);
}
