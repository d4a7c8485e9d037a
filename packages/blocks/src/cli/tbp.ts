import { createInterface } from "node:readline";
import { GameError } from "@games/grid";
import { printable } from "@games/grid/internal/text";
import { version } from "../../package.json";
import { plansByPreference } from "../bots/plan";
import { effortOf, type LookAheadOptions } from "../bots/players";
import { requireBudget, versusPlans } from "../bots/versus-player";
import { ProtocolBot } from "../protocol/bot";
import { parseMessage } from "../protocol/messages";
import type { BotFlags } from "./bots";

export interface TbpFlags extends LookAheadOptions, Pick<BotFlags, "time" | "nodes"> {
  readonly bot: "look-ahead" | "versus";
}

/** A message that cannot be followed is reported on standard error, and changes nothing. */
export async function tbp(flags: TbpFlags): Promise<void> {
  const effort = effortOf(flags);
  const budget = requireBudget({ timeMs: flags.time, nodes: flags.nodes });
  const bot = new ProtocolBot((situation) =>
    flags.bot === "versus" ? versusPlans(situation, budget) : plansByPreference(situation, effort),
  );
  const send = (message: object): void => console.log(JSON.stringify(message));
  send({ type: "info", name: "@games/blocks", version, author: "The @games authors", features: [] });
  for await (const line of createInterface({ input: process.stdin })) {
    try {
      const message = parseMessage(line);
      if (message.type === "quit") break;
      const answer = bot.receive(message);
      if (answer) send(answer);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      console.error(`error: ${printable(error.message)}`);
    }
  }
  process.stdin.destroy();
}
