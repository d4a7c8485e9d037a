// Decodes legacy key sequences and the kitty keyboard protocol. Node's readline knows only the first.
//
// The protocol sends a key as  ESC [ code:shifted:base ; modifiers:event ; text u  where all but the code may be
// missing, and `base` is the key at the same place on a US keyboard. Source: docs/keyboard-protocol.rst of
// https://github.com/kovidgoyal/kitty

export interface Key {
  /** A character in lower case, or: up, down, left, right, space, enter, escape, tab, backspace. */
  readonly name: string;
  /** What the key types, if anything. */
  readonly text: string;
  readonly ctrl: boolean;
  /** Alt or Option is held. */
  readonly alt: boolean;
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
};
/** A legacy terminal sends Ctrl and one of these as its index. */
const CONTROL_KEYS = ["space", ..."abcdefghijklmnopqrstuvwxyz[\\]^_"];

/** The protocol numbers the keys that type nothing within Unicode's private use area. We name only the keypad's. */
const FIRST_KEYPAD_CODE = 57399;
const KEYPAD = [..."0123456789./*-+", "enter", "=", ",", "left", "right", "up", "down"];

/** The same keys on a Russian and on a US keyboard, for terminals that do not send the base key. */
const CYRILLIC_KEYS = "йцукенгшщзфывапролдячсмить";
const LATIN_KEYS = "qwertyuiopasdfghjklzxcvbnm";

const ACTIONS = ["press", "repeat", "release"] as const;
/** Among the flags that a terminal says it has. */
const REPORTS_RELEASES = 2;
/** Among the modifiers. */
const ALT = 2;
const CTRL = 4;
const MAX_CODE_POINT = 0x10ffff;

/* eslint-disable no-control-regex -- these are control sequences */
const FUNCTION_KEY_OF_LINUX = /\x1b\[\[[A-E]/u;
const CONTROL_SEQUENCE = /\x1b\[(?<parameters>[0-?]*)[ -/]*(?<final>[@-~])/u;
const APPLICATION_KEY = /\x1bO(?<application>[A-Z])/u;
/** A legacy terminal sends Alt as an escape before the key. */
const CHARACTER = /(?<alt>\x1b(?=[^\x1b]))?(?<character>[^])/u;
const UNFINISHED = /\x1b(\[[0-?]{0,64}|\[\[|O)?$/;
/* eslint-enable no-control-regex */

export class KeyDecoder {
  readonly #sequence = new RegExp(
    [FUNCTION_KEY_OF_LINUX, CONTROL_SEQUENCE, APPLICATION_KEY, CHARACTER]
      .map(({ source }) => source)
      .join("|"),
    "gu",
  );
  #pending = "";
  #hasReleases = false;

  /** An unfinished sequence at the end waits for the next chunk, or for `flush`. */
  read(chunk: string): Key[] {
    const text = this.#pending + chunk;
    this.#pending = UNFINISHED.exec(text)?.[0] ?? "";
    return this.#decode(text.slice(0, text.length - this.#pending.length));
  }

  /** Nothing followed, so what waits was a key by itself, such as Escape. */
  flush(): Key[] {
    const text = this.#pending;
    this.#pending = "";
    return this.#decode(text);
  }

  #decode(text: string): Key[] {
    return [...text.matchAll(this.#sequence)].flatMap(({ groups = {} }) => {
      const { parameters = "", final, application, alt, character } = groups;
      if (character) return [legacyKey(character, Boolean(alt))];
      return this.#controlSequence(parameters, final ?? application);
    });
  }

  #controlSequence(parameters: string, final: string): Key[] {
    if (parameters.startsWith("?")) {
      if (final === "u") this.#hasReleases = (Number(parameters.slice(1)) & REPORTS_RELEASES) !== 0;
      return [];
    }
    const fields = parameters.split(";").map((field) => field.split(":").map(Number));
    const [[code, , base], [modifiers, event] = [], typed = []] = fields;
    // Modifiers and events are both sent as one more than their value.
    const held = (modifiers || 1) - 1;
    const action = this.#hasReleases ? (ACTIONS[(event || 1) - 1] ?? "press") : "tap";
    const ctrl = (held & CTRL) !== 0;
    const name = final === "u" ? nameOf(code, base, ctrl) : ARROWS[final];
    if (!name) return [];
    return [{ name, text: textOf(typed), ctrl, alt: (held & ALT) !== 0, action }];
  }
}

function legacyKey(character: string, alt: boolean): Key {
  const code = character.codePointAt(0) ?? 0;
  const ctrl = code < CONTROL_KEYS.length && !(code in NAMES);
  const name = ctrl ? CONTROL_KEYS[code] : (NAMES[code] ?? character.toLowerCase());
  return { name, text: alt ? "" : textOf([code]), ctrl, alt, action: "tap" };
}

/** Programs bind Latin letters, so a letter of another script goes by its place on the keyboard where that is known. */
function nameOf(code: number, base: number | undefined, ctrl: boolean): string | undefined {
  if (code in NAMES) return NAMES[code];
  const character = textOf([code]);
  if (/\p{Private_Use}/u.test(character)) return KEYPAD[code - FIRST_KEYPAD_CODE];
  const isOfOtherScript = /\p{Letter}/u.test(character) && !/\p{Script=Latin}/u.test(character);
  if (!isOfOtherScript) return character;
  if (base) return textOf([base]);
  const latin = LATIN_KEYS[CYRILLIC_KEYS.indexOf(character)];
  return ctrl && latin ? latin : character;
}

/** The characters of some code points, without control characters. */
function textOf(codes: readonly number[]): string {
  return String.fromCodePoint(...codes.filter((code) => code <= MAX_CODE_POINT)).replace(/\p{Cc}/gu, "");
}
