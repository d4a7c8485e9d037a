// A viewer's buttons, menus and fields. The element itself adds the lifecycle of its pattern.
import {
  capitalized,
  counted,
  download,
  grouped,
  shareFragment,
  styled,
  Widget,
  type Choices,
} from "@games/grid/internal/element";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Desk, Tool } from "./desk";
import type { Frame } from "./engine/world";
import { copy, paste } from "./input";
import { paletteOf } from "./painter";
import { identify, save, share } from "./studies";

const TOOLS: readonly Tool[] = ["draw", "select", "move"];
const SPEEDS = [1, 2, 5, 10, 20, 30, 60];
const RULES = ["B3/S23", "B36/S23", "B2/S34H", "B3/S23:T64,64", "WireWorld"];
/** The largest step, as a power of two, in a viewer and in an editor. */
const MAX_VIEWING_EXPONENT = 20;
const MAX_EXPONENT = 256;
/** Larger powers of two are shown as such. */
const LAST_WRITTEN_STEP = 8192n;

function stepChoices(chosen: bigint, maxExponent: number): Choices {
  const powers = Array.from({ length: maxExponent + 1 }, (_, exponent) => 2n ** BigInt(exponent));
  return [...new Set([...powers, chosen])]
    .sort((a, b) => Number(a - b))
    .map((size) => {
      const isWritten = size <= LAST_WRITTEN_STEP || !powers.includes(size);
      return [String(size), `by ${isWritten ? grouped(size) : `2^${powers.indexOf(size)}`}`];
    });
}

export abstract class Controls extends Widget {
  declare editable: boolean;
  declare link: boolean;

  protected abstract openFiles(desk: Desk, files: readonly File[]): Promise<void>;

  /** A run changes the frame 60 times a second, so the parts that it leaves alone are not made again. */
  protected drawViewer(desk: Desk): TemplateResult {
    const { run, tool, pen, ruleFiles, zip } = desk;
    const { frame, isRunning, stepSize, stepsPerSecond } = run;
    const { canReset, canStepBack, canUndo, canRedo, marked, isFloating, rule, name } = frame ?? {};
    const always = [desk, this.editable];
    const time = guard([...always, isRunning, stepSize, stepsPerSecond, canReset, canStepBack, tool], () =>
      this.#timeBar(desk),
    );
    const edits = guard([...always, this.link, canUndo, canRedo, !marked, rule, pen, ruleFiles], () =>
      this.editable && frame ? this.#editBars(desk, frame) : "",
    );
    return html`<div class="viewer">
      ${time}
      <div class="world">
        <canvas
          part="canvas"
          tabindex="0"
          role="application"
          aria-label="${name ?? "Pattern"}. Arrows move, plus and minus zoom, and Space runs."
          data-tool=${this.editable ? (isFloating && "move") || tool : nothing}
        ></canvas>
        <div class="row floating" ?hidden=${!isFloating}>
          ${this.button("place primary", "Place here", () => desk.do("place"))}
          ${this.button("discard", "Discard", () => desk.select(null))}
        </div>
      </div>
      ${drawFacts(desk)} ${edits}
      <p class="muted" part="unkept" ?hidden=${desk.isKept || !this.isStored}>
        This pattern is too large for the browser to keep. Save it before you leave.
      </p>
      ${zip ? this.#zipDialog(desk, zip) : ""}
    </div>`;
  }

  protected abstract get isStored(): boolean;

  #timeBar(desk: Desk): TemplateResult {
    const { run } = desk;
    const { frame, isRunning, stepSize, stepsPerSecond } = run;
    const steps = stepChoices(stepSize, this.editable ? MAX_EXPONENT : MAX_VIEWING_EXPONENT);
    const speeds = [...new Set([...SPEEDS, stepsPerSecond])]
      .sort((a, b) => a - b)
      .map((each) => [each, `${each}/s`] as const);
    const zoom = (steps: number) => () => run.look((lens) => lens.zoomBy(steps));
    const drawTool = (tool: Tool): TemplateResult =>
      html`<label>
        <input
          type="radio"
          name="tool"
          .checked=${desk.tool === tool}
          @change=${() => this.act(() => (desk.tool = tool))}
        />${capitalized(tool)}
      </label>`;
    return html`<div class="row bar" part="bar">
      <div class="row">
        ${this.button("run primary", isRunning ? "Pause" : "Run", () => (run.isRunning ? desk.pause() : desk.play()))}
        ${this.button("back", "Back", () => desk.step(-run.stepSize), Boolean(frame?.canStepBack))}
        ${this.button("step", "Step", () => desk.step(run.stepSize))}
        ${this.menu("step-size", "Generations in a step", steps, String(stepSize), (size) => (run.stepSize = BigInt(size)))}
        ${this.button("reset", "Reset", () => desk.do("reset"), Boolean(frame?.canReset))}
      </div>
      <div class="row">
        ${this.menu("speed", "Steps in a second", speeds, stepsPerSecond, (speed) => (run.stepsPerSecond = Number(speed)))}
        ${this.editable ? html`<div class="tools" role="radiogroup" aria-label="Tool">${TOOLS.map(drawTool)}</div>` : ""}
        <button part="button out" aria-label="Zoom out" @click=${() => this.act(zoom(-1))}>−</button>
        <button part="button in" aria-label="Zoom in" @click=${() => this.act(zoom(1))}>+</button>
        ${this.button("fit", "Fit", () => desk.fit())}
      </div>
    </div>`;
  }

  #editBars(desk: Desk, frame: Frame): TemplateResult {
    const saveAs = async (format: "rle" | "mc"): Promise<void> => {
      for (const { name, content } of await save(desk, format)) download(name, content);
    };
    return html`<div class="row bar">
        <div class="row">
          ${this.button("undo", "Undo", () => desk.do("undo"), frame.canUndo)}
          ${this.button("redo", "Redo", () => desk.do("redo"), frame.canRedo)}
        </div>
        ${frame.states > 2 ? this.#pens(desk, frame) : ""}
        <div class="row">
          ${this.button("copy", "Copy", () => copy(desk))}
          ${this.button("cut", "Cut", () => copy(desk, { erases: true }), frame.marked !== null)}
          ${this.button("paste", "Paste", () => paste(desk))}
          ${this.button("turn", "Turn", () => desk.turn("clockwise"))}
          ${this.button("mirror", "Mirror", () => desk.turn("mirror"))}
        </div>
      </div>
      <div class="row bar">
        <div class="row">
          ${this.#ruleField(desk, frame)} ${this.button("clear", "Clear", () => desk.do("clear"))}
          ${this.button("soup", "Soup", () => desk.soup(String(Math.random())))}
        </div>
        <div class="row">
          ${this.fileButton("Open", (files) => this.openFiles(desk, files), true)}
          ${this.button("save-rle", "Save RLE", () => saveAs("rle"))}
          ${this.button("save-mc", "Save macrocell", () => saveAs("mc"))}
          ${this.button("identify", "Identify", () => identify(desk))}
          ${this.link ? this.button("link", "Link", () => shareLink(desk)) : ""}
        </div>
      </div>
      <p class="muted by-mouse">
        The wheel zooms, and the right button moves. On the cells, arrows move, Enter flips the middle one and
        Space runs. Drop or paste a pattern, a zip or a .rule file.
      </p>
      <p class="muted by-touch">One finger uses the tool. Two fingers move and zoom.</p>`;
  }

  #pens(desk: Desk, frame: Frame): TemplateResult {
    const states = Array.from(
      { length: frame.states - 1 },
      (_, index) => [index + 1, `State ${index + 1}`] as const,
    );
    const background = desk.pen === 1 && !frame.colors ? "var(--ink)" : paletteOf(frame, this)[desk.pen];
    return html`<div class="row">
      <span class="swatch" ${styled({ background })}></span>
      ${this.menu("pen", "State to draw", states, desk.pen, (state) => (desk.pen = Number(state)))}
    </div>`;
  }

  #ruleField(desk: Desk, frame: Frame): TemplateResult {
    // The field then shows the rule as it is: in its usual spelling, or the old one if this was refused.
    const setRule = (field: HTMLInputElement): Promise<void> =>
      desk.setRule(field.value).finally(() => (field.value = desk.run.frame?.rule ?? ""));
    return html`<label class="row">
        Rule
        <input
          part="rule"
          list="rules"
          spellcheck="false"
          autocomplete="off"
          autocapitalize="off"
          .value=${frame.rule}
          @change=${({ target }: Event) => this.act(() => setRule(target as HTMLInputElement))}
        />
      </label>
      <datalist id="rules">
        ${[...RULES, ...Object.keys(desk.ruleFiles)].map((rule) => html`<option value=${rule}></option>`)}
      </datalist>`;
  }

  #zipDialog(desk: Desk, { file, entries }: NonNullable<Desk["zip"]>): TemplateResult {
    const chosen = (): string | undefined =>
      this.renderRoot.querySelector<HTMLSelectElement>("dialog select")?.value;
    const cancel = (): unknown => (desk.zip = null);
    return html`<dialog aria-label="This zip has several patterns" @cancel=${() => this.act(cancel)}>
      <p>This zip has several patterns.</p>
      <select part="select entry" aria-label="Pattern">
        ${entries.map((entry) => html`<option .value=${entry}>${entry}</option>`)}
      </select>
      <div class="row">
        ${this.button("open-entry primary", "Open", () => desk.openFile(file, chosen()))}
        ${this.button("close-zip", "Cancel", cancel)}
      </div>
    </dialog>`;
  }
}

function drawFacts({ run: { frame, lens } }: Desk): TemplateResult {
  const scale = lens.shift ? `${counted(1n << lens.shift, "cell")} a pixel` : `${lens.spotSize} px a cell`;
  const fact = (label: string, value: string): TemplateResult =>
    html`<div>
      <dt>${label}</dt>
      <dd part=${label.toLowerCase()}>${value}</dd>
    </div>`;
  return html`<dl part="facts">
    ${fact("Generation", grouped(frame?.generation ?? 0))}
    ${fact("Population", grouped(frame?.population ?? 0))} ${fact("Scale", scale)}
  </dl>`;
}

async function shareLink(desk: Desk): Promise<void> {
  const lacksRule = await share(desk);
  const where = await shareFragment(desk.link);
  const warning = lacksRule ? " Its rule file is too long for a link, so send that along." : "";
  if (desk.link) desk.note = where + warning;
}
