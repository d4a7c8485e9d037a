// A viewer's place on the page: its size, whether it is seen, and when it is painted.
import type { Run } from "./run";
import { Painter } from "./painter";

/** An animation frame may come this much early, and still be the one that a step is due in. */
const FRAME_SLACK_MS = 4;

export class Screen {
  /** Resolves once it has a size, or is known to have none. */
  readonly measured: Promise<void>;
  readonly #element: HTMLElement;
  #run: Run | undefined;
  #painter: Painter | undefined;
  #isVisible = false;
  #wake: (() => void)[] = [];
  #lastStep = 0;
  #isDue = false;

  /** It watches the element's canvas until the signal. */
  constructor(element: HTMLElement, signal: AbortSignal) {
    this.#element = element;
    let noteMeasured: () => void;
    this.measured = new Promise((resolve) => (noteMeasured = resolve));
    const sight = new IntersectionObserver((entries) => {
      this.#isVisible = entries[entries.length - 1].isIntersecting;
      this.#resize();
      noteMeasured();
      if (this.#isVisible) for (const wake of this.#wake.splice(0)) wake();
    });
    const size = new ResizeObserver(() => this.#resize());
    sight.observe(element);
    size.observe(element);
    signal.addEventListener("abort", () => {
      sight.disconnect();
      size.disconnect();
    });
    for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"])
      matchMedia(query).addEventListener("change", () => this.paint(), { signal });
  }

  get canvas(): HTMLCanvasElement | null {
    const known = this.#painter?.canvas;
    return known?.isConnected ? known : (this.#element.shadowRoot?.querySelector("canvas") ?? null);
  }

  show(run: Run): void {
    this.#run = run;
  }

  /** A `Pacer`. A step that has taken its whole interval is followed at once, so that the worker steps while the page paints. */
  readonly pace = async (intervalMs: number): Promise<void> => {
    if (!this.#isVisible) await new Promise<void>((resolve) => this.#wake.push(resolve));
    const due = this.#lastStep + intervalMs;
    // A hidden tab has no frames, so its runs rest too.
    while (document.hidden || performance.now() < due - FRAME_SLACK_MS)
      await new Promise(requestAnimationFrame);
    this.#lastStep = Math.max(due, performance.now() - FRAME_SLACK_MS);
  };

  /** In the next animation frame, if it can be seen. */
  paint(): void {
    if (this.#isDue || !this.#isVisible) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      const { canvas } = this;
      const run = this.#run;
      if (!canvas || !run?.frame) return;
      if (this.#painter?.canvas !== canvas) this.#painter = new Painter(canvas, run.lens);
      const showsCursor = canvas.matches("[data-tool]:focus-visible") && !run.frame.isFloating;
      this.#painter.paint(run.frame, showsCursor);
    });
  }

  #resize(): void {
    const run = this.#run;
    const { clientWidth = 0, clientHeight = 0 } = this.canvas ?? {};
    this.paint();
    if (!run || !clientWidth || (run.lens.width === clientWidth && run.lens.height === clientHeight)) return;
    // A pattern that was opened while the viewer was hidden has been fitted to nothing.
    const wasHidden = run.lens.width === 1;
    const isCutOff = clientWidth < run.lens.width && !run.isLensMoved;
    Object.assign(run.lens, { width: clientWidth, height: clientHeight });
    if (!run.frame) return;
    // If the worker has failed, the viewer says so already.
    (wasHidden || isCutOff ? run.refit() : run.refresh()).catch(() => undefined);
  }
}
