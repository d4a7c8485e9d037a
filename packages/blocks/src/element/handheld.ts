// What `<falling-blocks>` and `<brick-console>` share: a deck with its screen, its buttons and its clock.
import { Random } from "@games/grid";
import { startLoop } from "@games/grid/canvas";
import { requireObject, requireTexts } from "@games/grid/internal/arguments";
import { bytesOf, download, fetchBytes, styled, THEME, Widget } from "@games/grid/internal/element";
import {
  html,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { guard } from "lit/directives/guard.js";
import type { Cartridge } from "../console/cartridge";
import type { Picture } from "../console/round";
import { requireDifficulty, type Difficulty } from "../data/difficulty";
import { toClock } from "../data/time";
import type { RealtimeGame } from "../realtime/game";
import { MAX_REPLAY_BYTES } from "../realtime/replay";
import { Deck } from "./deck";
import { Gamepads } from "./gamepads";
import { Keyboard } from "./keyboard";
import { drawLcd, paintLcd } from "./lcd";
import { drawHelp, drawPads } from "./pads";
import type { Screening } from "./screening";
import { HANDHELD_STYLES } from "./styles";
import type { HandheldElement, Phase } from "./types";

const MAX_REPLAY_MB = MAX_REPLAY_BYTES / 2 ** 20;
const SPEEDS = [1, 2, 4, 16].map((speed) => [speed, `${speed}×`] as const);

export abstract class Handheld extends Widget {
  static override styles: CSSResultGroup = [THEME, HANDHELD_STYLES];
  static override properties: PropertyDeclarations = {
    autoplay: { type: Boolean },
    difficulty: {},
    seed: {},
    src: {},
    names: { attribute: false },
    keys: { attribute: false },
  };

  declare autoplay: boolean;
  declare difficulty: Difficulty;
  declare seed: string | number | undefined;
  declare src: string | undefined;
  declare names: readonly string[];
  declare keys: HandheldElement["keys"];
  #parts: { deck: Deck; keyboard: Keyboard; gamepads: Gamepads } | undefined;
  #picture: Picture | undefined;
  #lastPhase: Phase = "ready";
  #isVisible = true;
  #loading: AbortController | undefined;

  constructor() {
    super();
    Object.assign(this, { autoplay: false, difficulty: "easy", names: [], keys: {} });
  }

  get game(): RealtimeGame | null {
    return this.#deck?.game ?? null;
  }

  get phase(): Phase {
    return this.#deck?.phase ?? "ready";
  }

  start(): void {
    const deck = this.#deck;
    this.act(() => deck?.start());
  }

  pause(isPaused = true): void {
    this.#deck?.pause(isPaused);
    this.requestUpdate();
  }

  async askToStop(): Promise<boolean> {
    const answer = this.#deck?.askToStop();
    this.attempt(() => answer);
    return (await answer) ?? true;
  }

  async open(replay: string | Uint8Array): Promise<void> {
    const opened = this.#deck?.watch(replay);
    this.act(() => opened);
    await opened;
  }

  /** The cartridge to play, and whether it is of the same game as the last. It is undefined if nothing has changed. */
  protected abstract chosen(
    changed: PropertyValues,
    last: Cartridge | undefined,
  ): [Cartridge, isSameGame: boolean] | undefined;
  protected abstract isInColor(cartridge: Cartridge): boolean;
  /** All the element's cartridges, if it has several. */
  protected get library(): readonly Cartridge[] {
    return [];
  }
  /** The element's own controls, below the handheld. */
  protected choices?(deck: Deck): TemplateResult | "";

  protected attach(signal: AbortSignal): void {
    const onKey = (event: KeyboardEvent): void => {
      const action = this.#parts?.keyboard.actionFor(event);
      if (!action) return;
      event.preventDefault();
      this.#onHandheld(action);
    };
    const sight = new IntersectionObserver(
      (entries) => (this.#isVisible = entries[entries.length - 1].isIntersecting),
    );
    const stopLoop = startLoop({ tick: () => this.#tick(), draw: () => this.#draw() });
    const size = new ResizeObserver(() => this.requestUpdate());
    sight.observe(this);
    size.observe(this);
    this.addEventListener("keydown", onKey, { signal });
    this.addEventListener("keyup", (event) => this.#parts?.keyboard.release(event), { signal });
    addEventListener("pagehide", () => this.#parts?.deck.stop(), { signal });
    signal.addEventListener("abort", () => {
      stopLoop();
      sight.disconnect();
      size.disconnect();
      this.#parts?.deck.answer?.(false);
      this.#letGo();
    });
  }

  protected configure(changed: PropertyValues): void {
    const [cartridge, isSameGame = true] = this.chosen(changed, this.#parts?.deck.cartridge) ?? [];
    const isFirst = !this.#parts;
    if (cartridge) this.#insert(cartridge, isSameGame);
    const { deck } = this.#parts as { deck: Deck };
    deck.difficulty = requireDifficulty(this.difficulty ?? undefined);
    deck.names = requireTexts("names", this.names);
    deck.keys = requireObject("keys", this.keys);
    deck.library = this.library;
    deck.hasCountdown = !this.autoplay;
    if (isFirst || changed.has("seed")) deck.random = new Random(this.seed ?? Math.random().toString());
    if ((isFirst || changed.has("src")) && this.src) this.#load(deck, this.src);
    else if (this.autoplay && !this.src && deck.phase === "ready") deck.start();
  }

  protected view(): TemplateResult {
    const { deck } = this.#parts as { deck: Deck };
    const { picture, phase, screening, cartridge, keys, names } = deck;
    const { width, height } = picture.grid;
    const look = [
      phase,
      this.isInColor(picture.cartridge) && "color",
      picture.cartridge.picturesFirst && "two-wells",
    ];
    const hasReplay = phase === "over" || phase === "replay";
    const save = (): void =>
      download(
        `${screening ? deck.game?.id : cartridge.id}-replay.json`,
        new Blob([deck.replay as BlobPart]),
      );
    const open = ([file]: File[]): void =>
      this.#onHandheld(async () => deck.watch(await bytesOf(file, MAX_REPLAY_MB)));
    this.#picture = picture;
    return html`<div
        part="handheld"
        class=${look.filter(Boolean).join(" ")}
        ${styled({ "--columns": width, "--rows": height })}
        role="group"
        tabindex="0"
        aria-label=${cartridge.title}
        aria-describedby="help"
        @focusout=${this.#onFocusOut}
      >
        ${drawLcd(picture)}
        <div class="row system">
          ${screening ? this.#replayButtons(deck, screening) : this.#gameButtons(deck)}
        </div>
        ${guard([cartridge, keys, names, screening], () => (screening ? "" : drawPads(deck)))}
      </div>
      <div class="below">
        ${this.choices?.(deck)} ${guard([cartridge, keys], () => drawHelp(deck))}
        <div class="row">
          ${this.button("watch", "Watch replay", () => this.#onHandheld(() => deck.watch()), phase === "over")}
          ${this.button("save", "Save replay", save, hasReplay)} ${this.fileButton("Open replay", open)}
        </div>
      </div>
      <dialog
        aria-label="End the game that you are playing?"
        @cancel=${() => this.act(() => deck.answer?.(false))}
      >
        <p>End the game that you are playing?</p>
        <div class="row">
          ${this.button("keep primary", "Keep it", () => this.#answer(deck, false))}
          ${this.button("end", "End it", () => this.#answer(deck, true))}
        </div>
      </dialog>`;
  }

  protected override updated(): void {
    const deck = this.#parts?.deck;
    const picture = this.#picture;
    if (!deck || !picture) return;
    paintLcd(this.renderRoot, picture, this.isInColor(picture.cartridge));
    this.showDialog(deck.answer !== null);
    const { phase } = deck;
    if (phase === this.#lastPhase) return;
    this.#lastPhase = phase;
    queueMicrotask(() => this.emit("change"));
  }

  get #deck(): Deck | undefined {
    this.settle();
    return this.#parts?.deck;
  }

  #insert(cartridge: Cartridge, isSameGame: boolean): void {
    if (this.#parts) return this.#parts.deck.insert(cartridge, isSameGame);
    const deck = new Deck(cartridge);
    deck.onRecord = (record) => this.emit("record", record);
    this.#parts = { deck, keyboard: new Keyboard(deck), gamepads: new Gamepads(deck) };
  }

  #load(deck: Deck, url: string): void {
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.act(async () => {
      const watching = deck.watch(await fetchBytes(url, MAX_REPLAY_MB, signal));
      this.requestUpdate();
      await watching;
    });
  }

  /** A game that nobody sees or plays rests. */
  #tick(): void {
    const hasFocus = this.matches(":focus-within");
    if (!this.#parts || !(this.#isVisible || hasFocus)) return;
    const { deck, gamepads } = this.#parts;
    try {
      gamepads.poll(hasFocus ? connectedPads() : []);
      deck.tick();
    } catch (error) {
      deck.stop();
      this.fail(error);
    }
  }

  #draw(): void {
    const phase = this.#parts?.deck.phase ?? "ready";
    const moves = ["countdown", "playing", "replay"].includes(phase) && this.#isVisible;
    if (moves || phase !== this.#lastPhase) this.requestUpdate();
  }

  /** Does something on the handheld, which then has the keys. */
  #onHandheld(action: () => unknown): void {
    this.act(action);
    const handheld = this.renderRoot.querySelector<HTMLElement>("[part=handheld]");
    if (this.#parts?.deck.answer || !handheld || handheld.matches(":focus")) return;
    this.showDialog(false);
    handheld.focus({ preventScroll: true });
    handheld.scrollIntoView({ block: "nearest" });
  }

  #answer(deck: Deck, mayEnd: boolean): void {
    this.#onHandheld(() => deck.answer?.(mayEnd));
  }

  readonly #onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Element).contains(relatedTarget as Node | null)) this.#letGo();
  };

  /** The player has turned to something else, and the release of a key would go unseen. */
  #letGo(): void {
    const deck = this.#parts?.deck;
    deck?.releaseAll();
    if (!this.autoplay && !deck?.isWatched) deck?.pause(true);
  }

  #gameButtons(deck: Deck): TemplateResult {
    const { phase, isInGame } = deck;
    const act = (action: () => unknown) => () => this.#onHandheld(action);
    const start = async (): Promise<unknown> => (await deck.askToStop()) && deck.start();
    return html`${this.button("start", "Start", act(start))}
    ${this.button(
      "pause",
      phase === "paused" ? "Go on" : "Pause",
      act(() => deck.pause(phase !== "paused")),
      isInGame,
    )}
    ${this.button(
      "stop",
      "Stop",
      act(() => deck.askToStop()),
      isInGame,
    )}`;
  }

  #replayButtons(deck: Deck, screening: Screening): TemplateResult {
    const { position = 0, length = 0 } = screening.playback ?? {};
    const seek = ({ target }: Event): void =>
      screening.playback?.seek((target as HTMLInputElement).valueAsNumber);
    return html`<input
        part="position"
        type="range"
        max=${length}
        .valueAsNumber=${position}
        aria-label="Place in the replay"
        @input=${seek}
      />
      ${this.button("toggle", screening.isPlaying ? "Pause" : "Play", () => screening.toggle())}
      ${this.menu("speed", "Speed", SPEEDS, screening.speed, (speed) => (screening.speed = Number(speed)))}
      ${this.button("close", "Close", () => this.#onHandheld(() => deck.closeReplay()))}
      <small part="time">${toClock(position)} of ${toClock(length)}</small>`;
  }
}

/** A page that is not secure has none, and a frame may be refused them. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
