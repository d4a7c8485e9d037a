import { css, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from "lit";
import type { BlocksPlayer } from "../bots/shared/player";
import { blocksCartridge } from "../console/blocks-cartridge";
import type { Cartridge } from "../console/cartridge";
import type { Blocks } from "../falling/blocks";
import type { BlocksOptions } from "../falling/options";
import { Handheld } from "./handheld";
import type { FallingBlocksElement } from "./types";

const STYLES = css`
  [part="handheld"] {
    background: var(--games-case, #3a3d44);
  }
  /* Only fingers need the pad. */
  @media not (any-pointer: coarse) {
    .pad {
      display: none !important;
    }
    [part="handheld"] {
      --other-height: 6em;
    }
  }
`;

export class FallingBlocks extends Handheld {
  static override styles: CSSResultGroup = [Handheld.styles, STYLES];
  static override properties: PropertyDeclarations = {
    rules: {},
    mode: {},
    bot: { type: Boolean },
    options: { attribute: false },
  };

  declare rules: FallingBlocksElement["rules"];
  declare mode: FallingBlocksElement["mode"];
  declare bot: FallingBlocksElement["bot"];
  declare options: BlocksOptions | undefined;
  /** All that the cartridge was made of, but its bot. */
  #made = "";

  constructor() {
    super();
    this.bot = false;
  }

  /** React makes an object that is written in place anew at each render, so the options are compared by their content. */
  protected chosen(changed: PropertyValues, last: Cartridge | undefined): [Cartridge, boolean] | undefined {
    if (last && !changed.size) return undefined;
    const { rules, mode, seed, bot } = this;
    const given = Object.entries({ rules, mode, seed }).filter(
      ([, value]) => value !== undefined && value !== null,
    );
    const options: BlocksOptions = { ghost: true, ...this.options, ...Object.fromEntries(given) };
    const made = JSON.stringify([options, Boolean(bot)]);
    const isSameGame = made === this.#made;
    if (last && isSameGame && !changed.has("bot")) return undefined;
    const id = typeof options.rules === "string" ? options.rules : "guideline";
    const cartridge = blocksCartridge(id, "Falling blocks", options);
    this.#made = made;
    return [bot ? this.#playedBy(bot, cartridge) : cartridge, isSameGame];
  }

  protected isInColor({ colors }: Cartridge): boolean {
    return colors !== undefined;
  }

  #playedBy(bot: true | BlocksPlayer, cartridge: Cartridge<Blocks>): Cartridge<Blocks> {
    let pilot: ((game: Blocks) => void) | undefined;
    this.attempt(async () => {
      const { autopilot, lookAheadPlayer } = await import("./on-demand");
      pilot = autopilot(bot === true ? lookAheadPlayer() : bot);
    });
    return { ...cartridge, players: 0, controls: [], beforeTick: (game) => pilot?.(game) };
  }
}
