// All that a person does with a viewer's pattern: it is run, edited, opened and kept. It knows nothing of the page.
import { GameError } from "@games/grid";
import { counted } from "@games/grid/internal/element";
import type { RuleFiles } from "../api/rule-files";
import type { Bounds } from "../space/bounds";
import type { Place } from "./engine/edges";
import type { Turn } from "./engine/floating";
import type { Script } from "./engine/script";
import { Jobs } from "./jobs";
import type { Keeper } from "./keeper";
import { fragmentOf, fromLink, looksLikePattern } from "./link";
import { explained, isMissingRule, isRuleFile, rulesIn, type PatternFile } from "./rule-files";
import type { Request, Run } from "./run";
import type { Line, Work } from "./workers";

export type Tool = "draw" | "select" | "move";

export class Desk {
  readonly run: Run;
  readonly jobs: Jobs;
  tool: Tool = "draw";
  /** The state to draw with. */
  pen = 1;
  /** These are true of the pattern as it is now, or empty. */
  note = "";
  link = "";
  /** False while the pattern is too large for the browser to store. */
  isKept = true;
  /** Counts the changes, so that work which another has overtaken is known. */
  changes = 0;
  /** That count when the pattern was last saved as a file. */
  savedAt = -1;
  /** A zip of several patterns, until the user has chosen one. */
  zip: { readonly file: PatternFile; readonly entries: readonly string[] } | null = null;
  ruleFiles: RuleFiles = {};
  /** For an error of work that nobody waits for. */
  onError: (error: unknown) => void = () => undefined;
  /** Whether a script may start the run. */
  mayStart: () => boolean = () => true;
  readonly #keeper: Keeper | undefined;
  /** Opens again what could not be opened for want of its rule. */
  #waiting: (() => Promise<void>) | null = null;

  constructor(run: Run, errands: Line<Work>, keeper?: Keeper) {
    this.run = run;
    this.jobs = new Jobs(errands);
    this.#keeper = keeper;
  }

  get isWaitingForRule(): boolean {
    return this.#waiting !== null;
  }

  /** Shows what was kept. Returns false if there is nothing. */
  async restore(): Promise<boolean> {
    this.ruleFiles = { ...this.#keeper?.readRules(), ...this.ruleFiles };
    const moments = this.#keeper?.read() ?? [];
    if (!moments.length) return false;
    await this.run.ask(async (world) => {
      await world.call("restore", moments);
      await this.run.follow((await world.call("frame")).script);
    });
    await this.run.refresh();
    return true;
  }

  /** Whether the page gives another pattern than on the last visit. That one is then opened over what was kept. */
  isNewSource(source: string): boolean {
    return this.#keeper?.noteSource(source) ?? false;
  }

  /** Call it now and then during a run too, so that the run is not lost with the page. */
  async keep(): Promise<void> {
    const keeper = this.#keeper;
    if (keeper) this.isKept = keeper.keep(await this.run.ask((world) => world.call("moment")));
  }

  play(): void {
    if (this.run.isRunning) return;
    this.#outdate();
    const ended = this.run.play();
    this.#settle(ended)
      .then(() => this.keep())
      .catch((error: unknown) => this.onError(error));
  }

  pause(): Promise<void> {
    return this.#settle(this.run.pause());
  }

  step(count: bigint): Promise<void> {
    if (this.run.isRunning) void this.run.pause();
    this.#outdate();
    return this.#settle(this.run.step(count));
  }

  cancel(): Promise<void> {
    this.jobs.cancel();
    return this.pause();
  }

  async fit(): Promise<void> {
    await this.run.aim("always");
    await this.run.refresh();
  }

  /** The changes that take no argument. */
  do(change: "reset" | "clear" | "undo" | "redo" | "place" | "erase"): Promise<void> {
    const movesLens = change !== "place" && change !== "erase";
    return this.#change((world) => world.call(change), movesLens ? "ifLost" : undefined);
  }

  soup(seed: string): Promise<void> {
    return this.#change((world) => world.call("soup", seed), "always");
  }

  async setRule(rule: string): Promise<void> {
    try {
      await this.#change(
        (world) => world.call("setRule", rule, this.ruleFiles),
        rule.includes(":") ? "always" : "ifLost",
      );
    } catch (error) {
      throw explained(
        error,
        "Check its spelling, or write it as B3/S23 is. If it has a file of its own, open that first",
      );
    }
  }

  /** The cells belong to one stroke until `endStroke`. A run goes on afterwards. */
  async draw(cells: readonly Place[]): Promise<void> {
    const { pen } = this;
    this.run.isHeld = true;
    this.#outdate();
    await this.#mark((world) => world.call("draw", cells, pen));
  }

  endStroke({ keeps = true } = {}): Promise<void> {
    this.run.isHeld = false;
    if (!keeps) this.#outdate();
    return this.#settle(this.run.ask((world) => world.call("endStroke", keeps)));
  }

  select(area: Bounds | "all" | null): Promise<void> {
    const dropsCells = this.run.frame?.isFloating;
    const marked = this.#mark((world) => world.call("select", area));
    return dropsCells ? this.#settle(marked) : marked;
  }

  /** Call `keep` at the end of the move. */
  moveFloating(dx: bigint, dy: bigint): Promise<void> {
    return this.#mark((world) => world.call("moveFloating", dx, dy));
  }

  turn(turn: Turn): Promise<void> {
    return this.#change((world) => world.call("turn", turn));
  }

  copy(): Promise<string> {
    this.run.cutShort();
    return this.run.ask((world) => world.call("copy"));
  }

  async paste(text: string): Promise<void> {
    if (fragmentOf(text) !== null) return this.openLink(text);
    if (!looksLikePattern(text))
      throw new GameError(
        "malformed",
        "that text is not a pattern. Paste RLE, an apgcode, or a link to this page",
      );
    const { center } = this.run.lens;
    const rule = this.run.frame?.rule;
    await this.#opening(
      (world) => world.call("paste", text, center, this.ruleFiles),
      () => this.paste(text),
    );
    if (this.run.frame?.rule !== rule)
      this.note = "That pattern has another rule, so it was opened. Undo goes back.";
  }

  open(source: string | Uint8Array, unlessShown = false): Promise<void> {
    return this.#opening(
      (world) => world.call("open", source, this.ruleFiles, unlessShown),
      () => this.open(source),
    );
  }

  /** The link stays in the address bar until the next change, unless it cannot be opened. */
  async openLink(address: string): Promise<void> {
    const fragment = fragmentOf(address);
    if (fragment === null) return;
    // A reload finds the link's pattern there already, with its past.
    const opened = this.open(fromLink(fragment), true);
    this.link = fragment;
    try {
      await opened;
    } catch (error) {
      if (this.link === fragment) this.link = "";
      throw error;
    }
  }

  /** Any number of rule files, and a pattern. */
  async openFiles(files: readonly PatternFile[]): Promise<void> {
    const rules = rulesIn(files.filter(isRuleFile));
    const names = Object.keys(rules);
    if (names.length)
      await this.jobs.run({ label: "Reading the rule" }, (errands) => errands.call("check", rules));
    this.ruleFiles = { ...this.ruleFiles, ...rules };
    const areKept = !names.length || (this.#keeper?.addRules(rules) ?? true);
    const [file, ...others] = files.filter((each) => !isRuleFile(each));
    const waiting = this.#waiting;
    if (file) await this.openFile(file);
    else await waiting?.();
    const notes = [
      !file &&
        !waiting &&
        `You can now use ${names.join(", ")}: choose it under Rule, or open a pattern that needs it.`,
      others.length &&
        `Only ${file.name} was opened, and not the other ${counted(others.length, "pattern")}.`,
      !areKept && "The browser has no room for the rule file, so open it again on your next visit.",
    ];
    this.note = notes.filter(Boolean).join(" ");
  }

  async openFile(file: PatternFile, entry?: string): Promise<void> {
    this.zip = null;
    const { name, bytes } = file;
    const reading = this.jobs.run({ label: `Opening ${name}` }, (errands) =>
      errands.call("read", name, bytes, this.ruleFiles, entry),
    );
    const read = await this.#orWait(reading, () => this.openFile(file, entry));
    if (Array.isArray(read)) this.zip = { file, entries: read };
    else await this.open(read);
  }

  /** The pattern with all that is on the screen, for long work on it. A run is paused. */
  takePattern(): Promise<string> {
    void this.run.pause();
    const pattern = this.run.ask((world) => world.call("packed"));
    this.#settle(pattern.catch(() => undefined)).catch((error: unknown) => this.onError(error));
    return pattern;
  }

  close(): void {
    this.jobs.close();
    this.run.close();
  }

  /** For a request that gives the script of the pattern that it has opened, if it has. */
  async #opening(request: Request<Script | null>, again: () => Promise<void>): Promise<void> {
    let starts = false;
    const opened = this.#change(async (world) => {
      const script = await request(world);
      if (script) await this.run.follow(script);
      starts = Boolean(script?.autostart) && this.mayStart();
    });
    const { changes } = this;
    await this.#orWait(opened, again);
    if (starts && changes === this.changes) this.play();
  }

  async #orWait<Result>(work: Promise<Result>, again: () => Promise<void>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      if (isMissingRule(error)) this.#waiting = again;
      throw explained(
        error,
        this.#keeper
          ? "Open its .rule file too"
          : "Give its .rule file in the property ruleFiles, or put that text after the cells",
      );
    }
  }

  /** Stops any run, and changes the pattern. The lens may follow. */
  #change(request: Request, aim?: "always" | "ifLost"): Promise<void> {
    void this.run.pause();
    this.#outdate();
    const changed = this.run.askToStep(async (world) => {
      await request(world);
      if (aim) await this.run.aim(aim);
    });
    return this.#settle(changed);
  }

  /** A change that is shown at once, and not yet kept. */
  async #mark(request: Request): Promise<void> {
    this.run.cutShort();
    await this.run.ask(request);
    await this.run.refresh();
  }

  /** For work that is in the queue already. When it has ended, well or not, the pattern is shown and kept. */
  async #settle(work: Promise<unknown>): Promise<void> {
    // This joins the queue now, so that it comes before a step that the user asks for next, which may be long.
    const kept = this.keep();
    await Promise.all([work.finally(() => this.run.refresh()), kept]);
  }

  /** Drops all that was true of the pattern before a change. */
  #outdate(): void {
    this.changes++;
    this.note = "";
    this.link = "";
    this.#waiting = null;
    if (!this.jobs.current?.isSave) this.jobs.cancel();
  }
}
