import type { RuleFiles } from "../api/rule-files";

/**
 * `<life-viewer>`: a pattern to watch, or to edit. It comes from `src`, or is the element's text. The element sends `change`
 * whenever it shows something else.
 */
export interface LifeViewerElement extends HTMLElement {
  /** The URL of a pattern in any format. It is an attribute too, as are the next four. */
  src: string | undefined;
  /** Runs the pattern as soon as it is open, unless the user prefers reduced motion. */
  autoplay: boolean;
  /** Adds drawing, selections, the clipboard, undo, rules, files and Identify. */
  editable: boolean;
  /** With it, the browser keeps the pattern, its past and its rule files under this key, and the next visit shows those. */
  storage: string | undefined;
  /** With it, the element opens the pattern that the page's address links to, and offers Link if it is editable. */
  link: boolean;
  /** For a pattern that needs them, as in `Life.from`. */
  ruleFiles: RuleFiles | undefined;
  /** The generations in a step, 1 by default. */
  stepSize: bigint;
  /** Of a run: up to 60, the default. */
  stepsPerSecond: number;

  /** Of the pattern as it is shown. They are 0 or empty until it is open. */
  readonly generation: bigint;
  readonly population: bigint;
  readonly rule: string;
  readonly name: string;
  readonly comments: string;
  readonly isRunning: boolean;

  /** Each of these waits for those that were called before it. A failure is shown in the element, and rejects the promise. */
  open(source: string | Uint8Array | readonly File[]): Promise<void>;
  /** Cells float until they are placed. A link, or a pattern that names another rule, is opened. */
  paste(text: string): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** By `stepSize` by default. A negative count goes back, as far as the last edit. */
  step(generations?: number | bigint): Promise<void>;
  /** Goes back to the pattern as it was opened, or last edited. */
  reset(): Promise<void>;
  fit(): Promise<void>;
  /** The pattern as text for `Life.from`, with its rule file. A run is paused. */
  toMacrocell(): Promise<string>;
}
