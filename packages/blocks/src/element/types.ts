import type { BlocksPlayer } from "../bots/shared/player";
import type { Cartridge } from "../console/cartridge";
import type { Difficulty } from "../data/difficulty";
import type { Blocks } from "../falling/blocks";
import type { BlocksMode, BlocksOptions } from "../falling/options";
import type { RealtimeGame } from "../realtime/game";
import type { GameRecord } from "../records/record";
import type { Ruleset } from "../rules/ruleset";
import type { RulesetName } from "../rules/rulesets";

export type Phase = "ready" | "countdown" | "playing" | "paused" | "over" | "replay";

export interface HandheldEvents extends HTMLElementEventMap {
  /** A game has ended with this record. The page may store it. */
  record: CustomEvent<GameRecord>;
}

/** What both elements have. They take keys and gamepads while they have the focus, and send `change` when `phase` does. */
export interface HandheldElement<Game extends RealtimeGame = RealtimeGame> extends HTMLElement {
  /** Starts at once, with no countdown, and does not pause when the focus leaves. It is an attribute too, as are the next three. */
  autoplay: boolean;
  /** `easy` by default. It counts from the next game, as `seed` and `names` do. */
  difficulty: Difficulty;
  /** By default each game has another. */
  seed: string | number | undefined;
  /** The URL of a replay to show. */
  src: string | undefined;
  /** Of the players, for records and replays. */
  names: readonly string[];
  /** By input, the keys to take in place of the usual ones, named as `keyNameOf` does: `{ hold: ["shift"] }`. */
  keys: Readonly<Record<string, readonly string[]>>;
  /** The one that is played or replayed, or the last. It is null before the first start. */
  readonly game: Game | null;
  readonly phase: Phase;

  /** Begins a new game, in place of any that is played. */
  start(): void;
  /** Pauses, or with false goes on. */
  pause(isPaused?: boolean): void;
  /** Stops a game if its player agrees. Resolves to false if they keep it. */
  askToStop(): Promise<boolean>;
  /** Shows a replay, from its JSON. A failure is shown in the element, and rejects the promise. */
  open(replay: string | Uint8Array): Promise<void>;
  addEventListener<Type extends keyof HandheldEvents>(
    type: Type,
    listener: (event: HandheldEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/** `<falling-blocks>`: one game of falling blocks. While it shows a replay of another kind, `game` is of that kind. */
export interface FallingBlocksElement extends HandheldElement<Blocks> {
  /** `guideline` by default. A name is an attribute too, as `mode` and `bot` are. */
  rules: RulesetName | Ruleset | undefined;
  mode: BlocksMode | undefined;
  /** A bot plays: this one, or with true `lookAheadPlayer`. */
  bot: boolean | BlocksPlayer;
  /** Any other options of `Blocks`. `ghost` is true by default here. */
  options: BlocksOptions | undefined;
}

/** `<brick-console>`: the handheld, with a choice of games. */
export interface BrickConsoleElement extends HandheldElement {
  /** The built-in `cartridges` by default. With more than one, the element has menus for the game and the difficulty. */
  cartridges: readonly Cartridge[];
  /** The id of the chosen one, by default the first's. Choosing another stops the game. It is an attribute too. */
  cartridge: string | undefined;
}
