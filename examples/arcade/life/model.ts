import { Random } from "@games/grid";
import { catalog, type Bounds, type Camera } from "@games/life";
import * as v from "valibot";
import { Errand } from "../shared/errand";
import type { Distant, Helper } from "../shared/helper";
import { Model, type SavedFile, type Store } from "../shared/model";
import { CensusRun } from "./census";
import type { Errands } from "./engine/errands";
import type { Turn } from "./engine/floating";
import { onPlane } from "./engine/packing";
import type { Moment } from "./engine/past";
import type { Cell, Frame, World } from "./engine/world";
import { Jobs, type Job } from "./jobs";
import { fragmentOf, fromLink, looksLikePattern, MAX_LINK_LENGTH, toLink } from "./link";
import { isMissingRule, messageOf } from "./messages";
import { Session, type Request } from "./session";

export interface Surroundings {
  readonly store: Store;
  readonly seed: string;
  readonly world: Helper<World>;
  readonly startErrands: () => Helper<Errands>;
  /** Resolves when the screen can show another step. */
  readonly nextFrame: () => Promise<unknown>;
}

export interface PatternFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type Tool = "draw" | "select" | "move";

export type CatalogName = keyof typeof catalog;

const KEY = "arcade/life";
const KEPT = v.object({
  version: v.literal(1),
  moments: v.pipe(v.array(v.object({ now: v.string(), start: v.nullable(v.string()) })), v.minLength(1)),
});
const PLOT_STEPS = 200;

export class LifeModel extends Model {
  tool: Tool = "draw";
  /** The state to draw with. */
  pen = 1;
  /** A step is 2^exponent generations. */
  exponent = 0;
  isRunning = false;
  /** These are true of the pattern as it is now, or empty. */
  note = "";
  link = "";
  catalogName: CatalogName | "" = "";
  /** False while the pattern is too large for the browser to store. */
  isKept = true;
  /** A zip of several patterns, until the user has chosen one. */
  zip: { readonly file: PatternFile; readonly entries: readonly string[] } | null = null;
  /** Of the last frames of the run. */
  samples: Pick<Frame, "generation" | "population">[] = [];
  readonly ruleFiles: Record<string, Uint8Array> = {};
  readonly census: CensusRun;
  readonly #session: Session;
  readonly #jobs: Jobs;
  readonly #nextFrame: () => Promise<unknown>;
  readonly #random: Random;
  /** What another tab has kept. It is kept as our past, so that neither tab destroys the other's pattern. */
  #foreign: Moment[] = [];
  /** Counts the runs, so that the loop of an earlier one ends. */
  #runs = 0;
  /** A run waits while the user draws. */
  #isDrawing = false;
  /** A file that could not be opened for want of its rule. */
  #waiting: { file: PatternFile; entry?: string } | null = null;

  constructor({ store, seed, world, startErrands, nextFrame }: Surroundings) {
    super(store);
    this.#session = new Session(world, (frame) => this.#show(frame));
    this.#jobs = new Jobs(startErrands);
    this.#nextFrame = nextFrame;
    this.#random = new Random(seed);
    this.census = new CensusRun(new Errand(startErrands), `k_${this.#random.int(2 ** 32).toString(36)}_`);
  }

  get frame(): Frame | null {
    return this.#session.frame;
  }

  get job(): Job | null {
    return this.#jobs.current;
  }

  /** Whether there is work whose progress only `refresh` shows. */
  get isBusy(): boolean {
    return this.job !== null || this.#session.isStepping;
  }

  /** After it is moved, call `refresh`. */
  get camera(): Camera {
    return this.#session.camera;
  }

  refresh(): Promise<void> {
    return this.#session.refresh();
  }

  async fit(): Promise<void> {
    await this.#session.aim("always");
    await this.refresh();
  }

  /** Shows the pattern that was kept, and then any that the address links to. Undo leads from that back to the user's own. */
  async begin(fragment: string): Promise<void> {
    const first = [{ now: catalog["gosper-gun"], start: null }];
    const moments = this.recall(KEY, KEPT)?.moments ?? first;
    await this.#session.ask((world) => world.restore(moments));
    await this.fit();
    await this.openLink(fragment);
  }

  noticeStored(key: string): void {
    if (key === KEY) this.#foreign = this.recall(KEY, KEPT)?.moments.slice(-1) ?? [];
  }

  /** Call it now and then, so that a run is not lost with the page. */
  async keepRun(): Promise<void> {
    if (this.isRunning && this.isKept) await this.#keep();
  }

  async setRunning(isRunning: boolean): Promise<void> {
    if (isRunning === this.isRunning) return;
    if (!isRunning) return this.#settle(this.#pause());
    const run = ++this.#runs;
    this.isRunning = true;
    this.#outdate();
    try {
      while (run === this.#runs) {
        if (!this.#isDrawing) await this.#session.step(2n ** BigInt(this.exponent));
        await Promise.all([this.refresh(), this.#nextFrame()]);
      }
    } catch (error) {
      if (run === this.#runs) await this.setRunning(false);
      throw error;
    }
  }

  /** A step that is asked for during another comes after it. */
  step(): Promise<void> {
    if (this.isRunning) void this.#pause();
    this.#outdate();
    return this.#settle(this.#session.step(2n ** BigInt(this.exponent)));
  }

  cancel(): Promise<void> {
    this.#jobs.cancel();
    return this.#settle(this.#pause());
  }

  reset(): Promise<void> {
    return this.#change((world) => world.reset(), "ifLost");
  }

  clear(): Promise<void> {
    return this.#change((world) => world.clear(), "ifLost");
  }

  soup(): Promise<void> {
    const seed = String(this.#random.int(2 ** 32));
    return this.#change((world) => world.soup(seed), "always");
  }

  undo(): Promise<void> {
    return this.#change((world) => world.undo(), "ifLost");
  }

  redo(): Promise<void> {
    return this.#change((world) => world.redo(), "ifLost");
  }

  setRule(rule: string): Promise<void> {
    return this.#change(
      (world) => world.setRule(rule, this.ruleFiles),
      rule.includes(":") ? "always" : undefined,
    );
  }

  /** The cells belong to one stroke until `endStroke`. A run goes on afterwards. */
  async draw(cells: readonly Cell[]): Promise<void> {
    const { pen } = this;
    this.#isDrawing = true;
    this.#outdate();
    this.#session.cutShort();
    await this.#session.ask((world) => world.draw(cells, pen));
    await this.refresh();
  }

  endStroke({ keeps = true } = {}): Promise<void> {
    this.#isDrawing = false;
    if (!keeps) this.#outdate();
    return this.#settle(this.#session.ask((world) => world.endStroke(keeps)));
  }

  select(area: Bounds | "all" | null): Promise<void> {
    return this.#mark((world) => world.select(area));
  }

  moveFloating(dx: bigint, dy: bigint): Promise<void> {
    return this.#mark((world) => world.moveFloating(dx, dy));
  }

  place(): Promise<void> {
    return this.#change((world) => world.place());
  }

  turn(turn: Turn): Promise<void> {
    return this.#change((world) => world.turn(turn));
  }

  erase(): Promise<void> {
    return this.#change((world) => world.erase());
  }

  copy(): Promise<string> {
    this.#session.cutShort();
    return this.#session.ask((world) => world.copy());
  }

  async paste(text: string): Promise<void> {
    if (fragmentOf(text) !== null) return this.openLink(text);
    if (!looksLikePattern(text))
      throw new Error("That text is not a pattern. Paste RLE, an apgcode, or a link to this page.");
    const middle = [this.camera.x, this.camera.y] as const;
    await this.#change(async (world) => {
      if ((await world.paste(text, middle, this.ruleFiles)) === "opened") await this.#session.aim("always");
    });
  }

  /** It is shown as chosen at once. Any later change takes that back. */
  async openCatalog(name: CatalogName): Promise<void> {
    const opened = this.#open(catalog[name]);
    this.catalogName = name;
    await opened;
  }

  /** The link stays in the address bar until the next change, unless it cannot be opened. */
  async openLink(address: string): Promise<void> {
    const fragment = fragmentOf(address);
    if (fragment === null) return;
    const opened = this.#open(fromLink(fragment));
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
    const rules = files.filter(({ name }) => /\.rule$/i.test(name));
    const added = Object.fromEntries(rules.map(({ name, bytes }) => [name.replace(/\.rule$/i, ""), bytes]));
    const names = Object.keys(added);
    if (
      names.length &&
      !(await this.#jobs.run({ label: "Reading the rule" }, (errands) => errands.check(added)))
    )
      return;
    Object.assign(this.ruleFiles, added);
    const file = files.find((each) => !rules.includes(each));
    if (file) await this.openFile(file);
    else if (this.#waiting) await this.openFile(this.#waiting.file, this.#waiting.entry);
    else if (names.length)
      this.note = `You can now use ${names.join(", ")}: choose it under Rule, or open a pattern that needs it.`;
  }

  async openFile(file: PatternFile, entry?: string): Promise<void> {
    this.zip = null;
    this.#waiting = null;
    try {
      const read = await this.#jobs.run({ label: `Opening ${file.name}` }, (errands) =>
        errands.read(file.name, file.bytes, this.ruleFiles, entry),
      );
      if (Array.isArray(read)) this.zip = { file, entries: read };
      else if (read !== undefined) await this.#open(read);
    } catch (error) {
      if (isMissingRule(error)) this.#waiting = { file, entry };
      throw error;
    }
  }

  async openFind(seed: number): Promise<void> {
    const { rule, root } = this.census;
    const soup = await this.#jobs.run({ label: "Making the soup" }, (errands) =>
      errands.soup(rule, root, seed),
    );
    if (soup !== undefined) await this.#open(soup);
  }

  async identify(): Promise<void> {
    let found = await this.#study({ label: "Looking for a period" }, (errands, pattern) =>
      errands.period(pattern),
    );
    if (found === null)
      found = await this.#study({ label: "Watching it grow" }, (errands, pattern) => errands.growth(pattern));
    if (found !== undefined) this.note = found;
  }

  /** None if it was canceled. The pattern may change meanwhile, and the files are of the one that was there. */
  async save(format: "rle" | "mc"): Promise<SavedFile[]> {
    const job = { label: "Saving", isSave: true };
    return (await this.#study(job, (errands, pattern) => errands.files(pattern, format))) ?? [];
  }

  /** Returns whether `link` was made. */
  async share(): Promise<boolean> {
    const text = await this.#study({ label: "Making a link" }, (errands, pattern) =>
      errands.shortest(pattern, MAX_LINK_LENGTH),
    );
    if (text === undefined) return false;
    if (text === null || toLink(text).length > MAX_LINK_LENGTH)
      throw new Error("This pattern is too large for a link. Save it as a file.");
    this.link = toLink(text);
    return true;
  }

  async runCensus(): Promise<void> {
    try {
      if (this.frame) await this.census.run(onPlane(this.frame.rule), this.onChange);
    } catch (cause) {
      throw isMissingRule(cause)
        ? new Error("A census cannot be taken under a rule file.", { cause })
        : cause;
    }
  }

  override attempt(action: () => unknown): Promise<void> {
    return super.attempt(async () => {
      try {
        await action();
      } catch (cause) {
        throw new Error(messageOf(cause), { cause });
      }
    });
  }

  #open(text: string): Promise<void> {
    return this.#change((world) => world.open(text, this.ruleFiles), "always");
  }

  /** Resolves when the step in progress has ended. */
  #pause(): Promise<unknown> {
    this.isRunning = false;
    this.#runs++;
    this.#session.cutShort();
    return this.#session.idle();
  }

  /** Stops any run, and changes the pattern. The camera may follow. */
  #change(request: Request, aim?: "always" | "ifLost"): Promise<void> {
    void this.#pause();
    this.#outdate();
    const changed = this.#session.ask(async (world) => {
      await request(world);
      this.samples = [];
      if (aim) await this.#session.aim(aim);
    });
    return this.#settle(changed);
  }

  /** Changes what is selected or floats, which is no part of the pattern. */
  async #mark(request: Request): Promise<void> {
    this.#session.cutShort();
    await this.#session.ask(request);
    await this.refresh();
  }

  /** For work that is in the queue already. When it has ended, well or not, the pattern is shown and kept. */
  async #settle(work: Promise<unknown>): Promise<void> {
    // This joins the queue now, so that it comes before a step that the user asks for next, which may be long.
    const kept = this.#keep();
    await Promise.all([work.finally(() => this.refresh()), kept]);
  }

  async #keep(): Promise<void> {
    const moments = await this.#session.ask((world) => world.kept());
    this.isKept = moments.length > 0;
    if (this.isKept) this.keep(KEY, { version: 1, moments: moments.toSpliced(-1, 0, ...this.#foreign) });
  }

  /** Drops all that was true of the pattern before a change. */
  #outdate(): void {
    this.note = "";
    this.link = "";
    this.catalogName = "";
    this.#waiting = null;
    if (this.job && !this.job.isSave) this.#jobs.cancel();
  }

  /** Long work on the pattern as it is, for which a run is paused. */
  #study<Answer extends NonNullable<unknown> | null>(
    job: Job,
    work: (errands: Distant<Errands>, pattern: string) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    void this.attempt(() => this.#settle(this.#pause()));
    const pattern = this.#session.ask((world) => world.packed());
    return this.#jobs.run(job, async (errands) => work(errands, await pattern));
  }

  #show(frame: Frame): void {
    const { generation, population, states } = frame;
    const earlier = this.samples.filter((sample) => sample.generation < generation);
    this.samples = [...earlier, { generation, population }].slice(-PLOT_STEPS);
    this.pen = Math.min(this.pen, states - 1);
    this.onChange();
  }
}
