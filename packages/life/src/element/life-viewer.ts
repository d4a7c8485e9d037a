// The lifecycle of a viewer's pattern: where it comes from, and what begins and ends with the element's time on the page.
import { GameError } from "@games/grid";
import { requireNumber } from "@games/grid/internal/arguments";
import { unlessAborted } from "@games/grid/internal/budget";
import {
  BROWSER_STORES,
  bytesOf,
  fetchBytes,
  memoryStores,
  setFragment,
  THEME,
} from "@games/grid/internal/element";
import {
  html,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { toBigInt } from "../api/coordinates";
import type { RuleFiles } from "../api/rule-files";
import { Controls } from "./controls";
import { Desk } from "./desk";
import { actionFor, isForField, listenToPointers, paste } from "./input";
import { Keeper } from "./keeper";
import { Run } from "./run";
import { Screen } from "./screen";
import { VIEWER_STYLES } from "./styles";
import type { LifeViewerElement } from "./types";
import { newWorkLine, newWorld } from "./workers";

const MAX_FILE_MB = 256;
const PROGRESS_MS = 200;
const KEEPING_MS = 2000;
/** During a run, the counts change this often. Laying out their text costs as much as painting the cells. */
const COUNTS_MS = 125;
/** Work that ends sooner shows no progress. */
const QUIET_MS = 400;
const MAX_STEPS_PER_SECOND = 60;

export class LifeViewer extends Controls implements LifeViewerElement {
  static override styles: CSSResultGroup = [THEME, VIEWER_STYLES];
  static override properties: PropertyDeclarations = {
    src: {},
    autoplay: { type: Boolean },
    editable: { type: Boolean },
    storage: {},
    link: { type: Boolean },
    ruleFiles: { attribute: false },
    stepSize: { attribute: false },
    stepsPerSecond: { attribute: false },
  };

  declare src: string | undefined;
  declare autoplay: boolean;
  declare storage: string | undefined;
  declare ruleFiles: RuleFiles | undefined;
  declare stepSize: bigint;
  declare stepsPerSecond: number;
  /** What lasts from the element's coming into a page until a moment after it has left. */
  #visit: { desk: Desk; screen: Screen; end: AbortController } | undefined;
  /** Resolves when the pattern of the text or of `src` is open, and the calls so far have begun. */
  #opened: Promise<unknown> = Promise.resolve();
  /** An editor that has no `storage` keeps its work here while it is out of the page. */
  readonly #memory = memoryStores();
  #loading: AbortController | undefined;
  #listenedTo: { desk: Desk; canvas: HTMLElement } | undefined;
  #drawnAt = 0;
  #shownNote = "";
  #shownLink = "";
  /** When the work that is shown was first seen. */
  #busySince: number | undefined;

  constructor() {
    super();
    Object.assign(this, { autoplay: false, editable: false, link: false, stepSize: 1n, stepsPerSecond: 60 });
  }

  get generation(): bigint {
    return this.#visit?.desk.run.frame?.generation ?? 0n;
  }

  get population(): bigint {
    return this.#visit?.desk.run.frame?.population ?? 0n;
  }

  get rule(): string {
    return this.#visit?.desk.run.frame?.rule ?? "";
  }

  get name(): string {
    return this.#visit?.desk.run.frame?.name ?? "";
  }

  get comments(): string {
    return this.#visit?.desk.run.frame?.comments ?? "";
  }

  get isRunning(): boolean {
    return this.#visit?.desk.run.isRunning ?? false;
  }

  open(source: string | Uint8Array | readonly File[]): Promise<void> {
    return this.#call((desk) =>
      Array.isArray(source)
        ? this.openFiles(desk, source as File[])
        : desk.open(source as string | Uint8Array),
    );
  }

  paste(text: string): Promise<void> {
    this.focus({ preventScroll: true });
    return this.#call((desk) => paste(desk, text));
  }

  play(): Promise<void> {
    return this.#call((desk) => desk.play());
  }

  pause(): Promise<void> {
    return this.#call((desk) => desk.pause());
  }

  step(generations?: number | bigint): Promise<void> {
    return this.#call((desk) =>
      desk.step(toBigInt("the number of generations", generations ?? desk.run.stepSize)),
    );
  }

  reset(): Promise<void> {
    return this.#call((desk) => desk.do("reset"));
  }

  fit(): Promise<void> {
    return this.#call((desk) => desk.fit());
  }

  toMacrocell(): Promise<string> {
    return this.#call((desk) => desk.takePattern());
  }

  protected get isStored(): boolean {
    return Boolean(this.storage);
  }

  protected async openFiles(desk: Desk, files: readonly File[]): Promise<void> {
    const read = files.map(async (file) => ({ name: file.name, bytes: await bytesOf(file, MAX_FILE_MB) }));
    await desk.openFiles(await Promise.all(read));
  }

  protected attach(removal: AbortSignal): void {
    // An element that is only moved is back at once, and keeps its pattern.
    removal.addEventListener("abort", () => queueMicrotask(() => this.isConnected || this.#leave()));
  }

  protected configure(changed: PropertyValues): void {
    const isNewVisit = this.isConnected && (!this.#visit || changed.has("storage"));
    if (isNewVisit) this.#arrive();
    if (!this.#visit) return;
    const { desk } = this.#visit;
    const { run } = desk;
    if (isNewVisit || changed.has("editable")) desk.tool = this.editable ? "draw" : "move";
    if (isNewVisit || changed.has("stepSize")) run.stepSize = toBigInt("stepSize", this.stepSize, 1n);
    if (isNewVisit || changed.has("stepsPerSecond"))
      run.stepsPerSecond = Math.min(
        requireNumber("stepsPerSecond", this.stepsPerSecond, 0.01),
        MAX_STEPS_PER_SECOND,
      );
    if (isNewVisit || changed.has("ruleFiles")) desk.ruleFiles = { ...desk.ruleFiles, ...this.ruleFiles };
    const lacksPattern = changed.has("ruleFiles") && desk.isWaitingForRule;
    if (!isNewVisit && (changed.has("src") || lacksPattern)) this.#load(desk);
    if (desk.note !== this.#shownNote) this.note = desk.note;
    this.#shownNote = desk.note;
  }

  protected view(): TemplateResult {
    return this.#visit ? this.drawViewer(this.#visit.desk) : html``;
  }

  protected override act(action: () => unknown): void {
    if (this.#visit) this.#visit.desk.note = "";
    this.#shownNote = "";
    super.act(action);
    this.#visit?.screen.paint();
  }

  protected override progress(): TemplateResult | "" {
    const desk = this.#visit?.desk;
    const share = desk?.jobs.current ? null : (desk?.run.frame?.progress ?? null);
    const label = desk?.jobs.current?.label ?? (share === null ? undefined : "Stepping");
    this.#busySince = label ? (this.#busySince ?? performance.now()) : undefined;
    const ms = performance.now() - (this.#busySince ?? Infinity);
    if (!desk || ms < QUIET_MS) return "";
    const bar =
      share === null
        ? html`<progress aria-label=${label}></progress>`
        : html`<progress aria-label=${label} value=${share}></progress>`;
    return html`<div class="notice" part="busy">
      <span role="status">${label}…</span>${bar}<span class="muted">${Math.floor(ms / 1000)} s</span>
      ${this.button("cancel", "Cancel", () => desk.cancel())}
    </div>`;
  }

  protected override updated(): void {
    if (!this.#visit) return;
    const { desk, screen } = this.#visit;
    const { canvas } = screen;
    this.#drawnAt = performance.now();
    if (canvas && (canvas !== this.#listenedTo?.canvas || desk !== this.#listenedTo.desk))
      this.#listenTo(desk, canvas);
    this.showDialog(desk.zip !== null);
    // The person or a script may have changed them.
    this.stepSize = desk.run.stepSize;
    this.stepsPerSecond = desk.run.stepsPerSecond;
    if (this.link && desk.link !== this.#shownLink && (desk.link || location.hash === this.#shownLink))
      setFragment(desk.link);
    this.#shownLink = desk.link;
  }

  #listenTo(desk: Desk, canvas: HTMLElement): void {
    this.#listenedTo = { desk, canvas };
    listenToPointers(
      desk,
      (action) => this.act(action),
      canvas,
      () => this.editable,
    );
    canvas.onfocus = () => this.#visit?.screen.paint();
    canvas.onblur = canvas.onfocus;
  }

  #arrive(): void {
    this.#leave();
    const end = new AbortController();
    const screen = new Screen(this, end.signal);
    const run = new Run(newWorld(), screen.pace);
    const stores = this.storage ? BROWSER_STORES : this.#memory;
    const desk = new Desk(
      run,
      newWorkLine(),
      this.storage || this.editable ? new Keeper(stores, this.storage ?? "") : undefined,
    );
    this.#visit = { desk, screen, end };
    screen.show(run);
    desk.onError = (error) => this.fail(error);
    desk.mayStart = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
    run.onFrame = ({ states }) => {
      desk.pen = Math.min(desk.pen, states - 1);
      screen.paint();
      if (!run.isRunning || performance.now() - this.#drawnAt > COUNTS_MS) this.requestUpdate();
      this.emit("change");
    };
    this.#listenToPage(desk, end.signal);
    const fragment = this.link ? location.hash : "";
    this.#begin(async () => {
      await screen.measured;
      const isRestored = await desk.restore().catch((error: unknown) => this.fail(error));
      const isNewSource = desk.isNewSource(this.src ?? dedented(this.textContent ?? ""));
      if (!isRestored || isNewSource)
        await this.#openSource(desk).catch((error: unknown) => {
          this.fail(error);
          return desk.fit();
        });
      else if ((this.autoplay || run.frame?.script.autostart) && desk.mayStart()) desk.play();
      await desk.openLink(fragment);
    });
  }

  #leave(): void {
    this.#loading?.abort();
    this.#visit?.end.abort();
    this.#visit?.desk.close();
    this.#visit = undefined;
    this.#opened = Promise.resolve();
  }

  #listenToPage(desk: Desk, signal: AbortSignal): void {
    const onKey = (event: KeyboardEvent): void => {
      const action = actionFor(desk, event, this.editable);
      if (!action) return;
      event.preventDefault();
      this.act(action);
    };
    const receive = (event: Event, data: DataTransfer | null): void => {
      if (!this.editable || !data || isForField(event) || event.defaultPrevented) return;
      event.preventDefault();
      const files = [...data.files];
      this.act(() => (files.length ? this.openFiles(desk, files) : paste(desk, data.getData("text"))));
    };
    const warn = (event: Event): void => {
      if (this.storage && !desk.isKept && desk.savedAt !== desk.changes) event.preventDefault();
    };
    this.addEventListener("keydown", onKey, { signal });
    this.addEventListener("dragover", (event) => this.editable && event.preventDefault(), { signal });
    this.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    // A paste goes to the document where no text has the focus.
    document.addEventListener(
      "paste",
      (event) => this.matches(":focus-within") && receive(event, event.clipboardData),
      { signal, capture: true },
    );
    addEventListener("hashchange", ({ newURL }) => this.link && this.act(() => desk.openLink(newURL)), {
      signal,
    });
    addEventListener("beforeunload", warn, { signal });

    const text = new MutationObserver(() => this.src || this.#load(desk));
    text.observe(this, { childList: true, characterData: true, subtree: true });
    const { run, jobs } = desk;
    const timers = [
      setInterval(() => (jobs.current || run.isStepping) && this.attempt(() => run.refresh()), PROGRESS_MS),
      setInterval(
        () => run.isRunning && desk.isKept && this.storage && this.attempt(() => desk.keep()),
        KEEPING_MS,
      ),
    ];
    signal.addEventListener("abort", () => {
      text.disconnect();
      timers.forEach(clearInterval);
    });
  }

  /** Opens the text or `src` anew, in place of any that is still loading. */
  #load(desk: Desk): void {
    this.#loading?.abort();
    this.act(() => undefined);
    this.#begin(() => this.#openSource(desk));
  }

  #begin(work: () => Promise<void>): void {
    const begun = this.#opened.then(work);
    this.#opened = begun.catch(() => undefined);
    this.attempt(() => begun);
  }

  async #openSource(desk: Desk): Promise<void> {
    this.#loading = new AbortController();
    const text = dedented(this.textContent ?? "");
    await desk.open(this.src ? await fetchBytes(this.src, MAX_FILE_MB, this.#loading.signal) : text || "!");
    if (this.autoplay && desk.mayStart()) desk.play();
  }

  /** Runs one of the public methods, once the element's own pattern is open. */
  async #call<Result>(work: (desk: Desk) => Result | Promise<Result>): Promise<Result> {
    this.settle();
    const visit = this.#visit;
    if (!visit) throw new GameError("invalid-argument", "a viewer has a pattern only while it is in a page");
    await unlessAborted(this.#opened, visit.end.signal);
    this.act(() => undefined);
    const start = async (): Promise<Result> => work(visit.desk);
    const result = unlessAborted(start(), visit.end.signal);
    this.attempt(() => result);
    return result;
  }
}

/** Without the indentation that its lines share in the page's source. The first may follow the tag at once. */
function dedented(text: string): string {
  const [first, ...lines] = text.trimEnd().split("\n");
  const indentOf = (line: string): number => (line.trim() ? line.search(/\S/) : Infinity);
  const indent = lines.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  return [first, ...lines.map((line) => line.slice(indent))].join("\n").trimStart();
}
