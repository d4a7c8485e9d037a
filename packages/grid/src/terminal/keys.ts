// Decodes legacy key sequences and the kitty keyboard protocol. Node's readline knows only the first.

export interface Key {
  /** A character in lower case, or: up, down, left, right, space, enter, escape, tab, backspace. */
  readonly name: string;
  /** What the key types, if anything. */
  readonly text: string;
  readonly ctrl: boolean;
  /** `tap` where the terminal reports no releases; the others where it has the kitty keyboard protocol. */
  readonly action: "tap" | "press" | "repeat" | "release";
}

const ARROWS: Readonly<Record<string, string>> = { A: "up", B: "down", C: "right", D: "left" };
const NAMES: Readonly<Record<number, string>> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
  57414: "enter",
};
const ACTIONS = ["press", "repeat", "release"] as const;
const REPORTS_RELEASES = 2;
const CTRL = 4;

/* eslint-disable no-control-regex -- these are control sequences */
const SEQUENCE = /\x1b\[([0-?]*)[ -/]*([@-~])|\x1bO([A-Z])|[^]/gu;
const UNFINISHED = /\x1b(\[[0-?]{0,64}|O)?$/;
/* eslint-enable no-control-regex */

export class KeyDecoder {
  #pending = "";
  #hasReleases = false;

  /** An unfinished sequence at the end waits for the next chunk, or for `flush`. */
  read(chunk: string): Key[] {
    const text = this.#pending + chunk;
    this.#pending = UNFINISHED.exec(text)?.[0] ?? "";
    return this.#decode(text.slice(0, text.length - this.#pending.length));
  }

  /** Nothing followed, so what waits was the Escape key itself. */
  flush(): Key[] {
    const text = this.#pending;
    this.#pending = "";
    return this.#decode(text);
  }

  #decode(text: string): Key[] {
    return [...text.matchAll(SEQUENCE)].flatMap(([whole, parameters = "", final, applicationFinal]) => {
      if (final || applicationFinal) return this.#sequence(parameters, final || applicationFinal);
      const code = whole.codePointAt(0) ?? 0;
      const ctrl = code < 32 && !(code in NAMES);
      const name = NAMES[code] ?? (ctrl ? String.fromCharCode(code + 96) : whole.toLowerCase());
      return [{ name, text: code >= 32 && code !== 127 ? whole : "", ctrl, action: "tap" as const }];
    });
  }

  #sequence(parameters: string, final: string): Key[] {
    if (parameters.startsWith("?")) {
      if (final === "u") this.#hasReleases = (Number(parameters.slice(1)) & REPORTS_RELEASES) !== 0;
      return [];
    }
    const [[code], [modifiers, event] = [], typed = []] = parameters
      .split(";")
      .map((field) => field.split(":").map(Number));
    const characters = (codes: number[]): string =>
      String.fromCodePoint(...codes.filter((point) => point >= 32 && point <= 0x10ffff));
    const name = final === "u" ? (NAMES[code] ?? characters([code])) : ARROWS[final];
    if (!name) return [];
    const action = this.#hasReleases ? (ACTIONS[(event || 1) - 1] ?? "press") : "tap";
    return [{ name, text: characters(typed), ctrl: (((modifiers || 1) - 1) & CTRL) !== 0, action }];
  }
}
