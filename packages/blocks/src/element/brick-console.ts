import { requireArray, requireChoice } from "@games/grid/internal/arguments";
import { capitalized } from "@games/grid/internal/element";
import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { requireCartridge, type Cartridge } from "../console/cartridge";
import { cartridges } from "../console/cartridges";
import { DIFFICULTIES, type Difficulty } from "../data/difficulty";
import type { Deck } from "./deck";
import { Handheld } from "./handheld";

/** The handheld's own games are black on gray. */
const GRAY_GAMES = ["build", "tanks", "tanks-duel", "racing"];

export class ConsoleElement extends Handheld {
  static override properties: PropertyDeclarations = { cartridges: { attribute: false }, cartridge: {} };

  declare cartridges: readonly Cartridge[];
  declare cartridge: string | undefined;

  constructor() {
    super();
    this.cartridges = cartridges;
  }

  protected chosen(changed: PropertyValues, last: Cartridge | undefined): [Cartridge, boolean] | undefined {
    if (last && !changed.size) return undefined;
    const ids = requireArray("cartridges", this.cartridges).map((each) => requireCartridge(each).id);
    const cartridge = this.cartridges[ids.indexOf(requireChoice("cartridge", this.cartridge ?? ids[0], ids))];
    return cartridge === last ? undefined : [cartridge, cartridge.id === last?.id];
  }

  protected override get library(): readonly Cartridge[] {
    return this.cartridges;
  }

  protected isInColor({ id, colors }: Cartridge): boolean {
    return colors !== undefined && !GRAY_GAMES.includes(id);
  }

  protected override choices(deck: Deck): TemplateResult | "" {
    if (this.cartridges.length < 2) return "";
    const games = this.cartridges.map(({ id, title }) => [id, title] as const);
    const difficulties = DIFFICULTIES.map((name) => [name, capitalized(name)] as const);
    const choose = async (id: string): Promise<void> => {
      if (await deck.askToStop()) this.cartridge = id;
    };
    return html`<div class="row">
      ${this.menu("game", "Game", games, deck.cartridge.id, choose)}
      ${this.menu("difficulty", "Difficulty", difficulties, deck.difficulty, (name) => (this.difficulty = name as Difficulty))}
    </div>`;
  }
}
