import { requireObject, requireText } from "../internal/arguments";

/** The signs of a US keyboard, by their places. */
const SIGNS: Readonly<Record<string, string>> = {
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
  Minus: "-",
  Equal: "=",
};

/**
 * A browser's key under the name that `Screen` gives it in a terminal: a character in lower case, or a word such as `left`,
 * `space` or `enter`. A letter of a non-Latin layout is named by its place on a US keyboard, so that a game's keys work there too.
 */
export function keyNameOf(event: { readonly key: string; readonly code: string }): string {
  const key = requireText("key", requireObject("event", event).key);
  const code = requireText("code", event.code);
  if (key === " ") return "space";
  // An input method or a dead key tells no letter at all.
  const isForeign = /[^ -~]/.test(key) || ["Process", "Dead", "Unidentified"].includes(key);
  const byPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? SIGNS[code];
  return (isForeign && byPlace ? byPlace : key).replace(/^Arrow/, "").toLowerCase();
}
