// The run-length data of RLE and MCell.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal";
import { Collector } from "./collector";
import { MAX_EXTENT, placeOf } from "./document";
import { ShortRuns } from "./short-runs";

const [NEWLINE, SPACE, BANG, HASH, DOLLAR, DOT, DIGIT_0, UPPER_A, UPPER_X, LOWER_B, LOWER_O] = [
  ..."\n !#$.0AXbo",
].map((character) => character.charCodeAt(0));

export class RunReader {
  readonly collector: Collector;
  readonly #text: string;
  /** The letter that stands before states 25 to 48: "p" in RLE, "a" in MCell. */
  readonly #firstPrefix: number;
  readonly #shortRuns: ShortRuns;
  #x = 0;
  #y = 0;
  #count = 0;
  #offset = 0;
  #hasStates = false;

  constructor(text: string, firstPrefix: "p" | "a") {
    this.#text = text;
    this.#firstPrefix = firstPrefix.charCodeAt(0);
    this.collector = new Collector(text.length, () => placeOf(text, this.#offset));
    this.#shortRuns = new ShortRuns(text, this.collector);
  }

  /** Reads from `start` until `end`, a "!" or a "#", and returns where it stopped. A count may be split between calls. */
  read(start: number, end: number): number {
    const [text, collector] = [this.#text, this.collector];
    const dead = this.#firstPrefix < LOWER_B ? DOT : LOWER_B;
    let [x, y, count] = [this.#x, this.#y, this.#count];
    let at = start;
    for (; at < end; at++) {
      if (!count && dead === LOWER_B && !this.#hasStates && x < MAX_EXTENT - 2 ** 16) {
        at = this.#shortRuns.read(at, end, x, y);
        x = this.#shortRuns.x;
        if (at === end) break;
      }
      const code = text.charCodeAt(at);
      if (code >= DIGIT_0 && code <= DIGIT_0 + 9) {
        count = count * 10 + code - DIGIT_0;
        if (count > MAX_EXTENT) throw this.#fault("limit", `a run is at most ${MAX_EXTENT} long`, at);
        continue;
      }
      const length = count || 1;
      if (code === dead || code === DOT) {
        x += length;
      } else if (code === DOLLAR) {
        x = 0;
        y += length;
      } else if (code === NEWLINE || code === SPACE || /\s/.test(text[at])) {
        continue;
      } else if (code === BANG || code === HASH) {
        break;
      } else {
        this.#offset = at;
        this.#hasStates ||= code < LOWER_B;
        const state = this.#state(at);
        if (state > 24) at++;
        if (x + length <= MAX_EXTENT) collector.addRun(x, y, length, state);
        x += length;
      }
      if (x > MAX_EXTENT || y > MAX_EXTENT)
        throw this.#fault("limit", `a pattern of runs is at most ${MAX_EXTENT} cells a side`, at);
      count = 0;
    }
    [this.#x, this.#y, this.#count] = [x, y, count];
    return at;
  }

  /** Call at the end of the data. */
  finish(offset: number): void {
    if (this.#count)
      throw this.#fault(
        "malformed",
        `the count ${this.#count} has no cell after it; the file may be cut short`,
        offset,
      );
  }

  #state(at: number): number {
    const [code, next] = [this.#text.charCodeAt(at), this.#text.charCodeAt(at + 1)];
    if (code >= UPPER_A && code <= UPPER_X) return code - UPPER_A + 1;
    const prefix = code - this.#firstPrefix + 1;
    if (code !== LOWER_O && (prefix < 1 || prefix > 10)) {
      throw this.#fault(
        "malformed",
        `expected a cell or "$", found ${describe(String.fromCodePoint(this.#text.codePointAt(at) ?? 0))}`,
        at,
      );
    }
    // Old two-state files mark some live cells with letters such as x and y.
    if (code === LOWER_O || !(next >= UPPER_A && next <= UPPER_X)) return 1;
    const state = prefix * 24 + next - UPPER_A + 1;
    if (state > 255) throw this.#fault("malformed", `the highest state is 255, found ${state}`, at);
    return state;
  }

  #fault(code: "limit" | "malformed", message: string, offset: number): GameError {
    return new GameError(code, message, placeOf(this.#text, offset));
  }
}
