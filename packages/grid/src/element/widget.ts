// The base of every element: it shows errors and notes inside itself, makes its controls, and ends its listeners when it is removed.
import { html, LitElement, type CSSResultGroup, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { GameError } from "../errors/error";
import { THEME } from "./theme";
import { sentenceOf } from "./words";

/** The options of a menu, each with its value and its label. */
export type Choices = readonly (readonly [value: string | number, label: string])[];

/** Several of our files may share a page, and a server has no elements at all. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof customElements !== "undefined" && !customElements.get(name))
    customElements.define(name, element);
}

export abstract class Widget extends LitElement {
  static override styles: CSSResultGroup = THEME;

  /** The answer to the last action. */
  protected note = "";
  #error = "";
  /** Why the element's properties cannot be used. It is all that the element shows, until they change. */
  #fault = "";
  #removal = new AbortController();
  #isSettling = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#removal = new AbortController();
    this.attach(this.#removal.signal);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#removal.abort();
  }

  /** Gives the focus to what takes the element's keys. */
  override focus(options?: FocusOptions): void {
    this.settle();
    this.shadowRoot?.querySelector<HTMLElement>('[tabindex="0"], grid-board')?.focus(options);
  }

  /** Called whenever the element is put in a page. The signal comes when it is removed. */
  protected abstract attach(removal: AbortSignal): void;

  /** Takes up the properties that have changed. It throws if they cannot be used. */
  protected abstract configure(changed: PropertyValues): void;

  protected abstract view(): TemplateResult;

  /** Takes up new properties at once, where lit would wait a moment. */
  protected settle(): void {
    if (this.isConnected && !this.#isSettling) this.performUpdate();
  }

  protected override performUpdate(): void {
    this.#isSettling = true;
    try {
      super.performUpdate();
    } finally {
      this.#isSettling = false;
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.#fault && !changed.size) return;
    try {
      this.configure(changed);
      this.#fault = "";
    } catch (error) {
      this.#fault = this.#report(error);
    }
  }

  protected override render(): TemplateResult {
    let view: TemplateResult | undefined;
    let fault = this.#fault;
    try {
      if (!fault) view = this.view();
    } catch (error) {
      fault = this.#report(error);
    }
    const error = fault || this.#error;
    const dismiss = this.button("dismiss", "OK", () => undefined);
    return html`${view}
      <div class="notices">
        ${this.progress()}
        <p class="notice ${this.note ? "" : "empty"}" part="note" role="status" .textContent=${this.note}></p>
        <div class="notice ${error ? "" : "empty"}">
          <p part="error" role="alert" .textContent=${error}></p>
          ${error && !fault ? dismiss : ""}
        </div>
      </div>`;
  }

  /** A notice of long work, if there is any. */
  protected progress(): TemplateResult | "" {
    return "";
  }

  /** Runs an action of the user's. The last note and error go, and a new error is shown. */
  protected act(action: () => unknown): void {
    this.#error = "";
    this.note = "";
    this.attempt(action);
  }

  /** Runs some work, and shows its error if it fails. */
  protected attempt(work: () => unknown): void {
    const run = async (): Promise<unknown> => await work();
    void run()
      .catch((error: unknown) => this.fail(error))
      .finally(() => this.requestUpdate());
    this.requestUpdate();
  }

  /** Work that was given up has not failed. */
  protected fail(error: unknown): void {
    if (error instanceof GameError && error.code === "aborted") return;
    this.#error = this.#report(error);
    this.requestUpdate();
  }

  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** A button that is `disabled` would lose the focus, and leave a keyboard's user nowhere. */
  protected button(part: string, label: string, action: () => unknown, isEnabled = true): TemplateResult {
    const click = (): unknown => isEnabled && this.act(action);
    return html`<button part="button ${part}" aria-disabled=${!isEnabled} @click=${click}>${label}</button>`;
  }

  protected menu(
    part: string,
    label: string,
    choices: Choices,
    chosen: string | number,
    choose: (value: string) => unknown,
  ): TemplateResult {
    const change = ({ target }: Event): void => this.act(() => choose((target as HTMLSelectElement).value));
    const options = choices.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(String(value) === String(chosen))}>${text}</option>`,
    );
    return html`<select part="select ${part}" aria-label=${label} @change=${change}>
      ${options}
    </select>`;
  }

  /** A button that asks for files. */
  protected fileButton(label: string, open: (files: File[]) => unknown, multiple = false): TemplateResult {
    const change = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const files = [...(input.files ?? [])];
      // The input is emptied, so that the same file can be chosen again.
      input.value = "";
      if (files.length) this.act(() => open(files));
    };
    const ask = (): void => this.renderRoot.querySelector<HTMLElement>("[type=file]")?.click();
    return html`${this.button("open", label, ask)}
      <input type="file" ?multiple=${multiple} hidden @change=${change} />`;
  }

  /** From now until the signal, files that are dropped on the element are opened. */
  protected takeDrops(signal: AbortSignal, open: (files: File[]) => unknown): void {
    const drop = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      this.act(() => open(files));
    };
    this.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    this.addEventListener("drop", drop, { signal });
  }

  /** Opens or closes the element's dialog. */
  protected showDialog(isOpen: boolean): void {
    const dialog = this.renderRoot.querySelector("dialog");
    if (isOpen && this.isConnected && !dialog?.open) dialog?.showModal();
    if (!isOpen) dialog?.close();
  }

  /** Tells the page, and returns the words to show. */
  #report(error: unknown): string {
    this.dispatchEvent(new CustomEvent("error", { detail: error }));
    return sentenceOf(error instanceof Error ? error.message : String(error));
  }
}
