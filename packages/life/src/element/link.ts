// A pattern in an address: #size=LENGTH&rle=TEXT. The size shows whether the end was cut off. Links of release 0.1.0 have
// no size, but their RLE always has its closing "!".
import { GameError } from "@games/grid";

export const MAX_LINK_LENGTH = 8000;

const ADDRESS = /^(?:\w+:\/\/[^\s#]*)?(#(?:size|rle)=\S*)$/;
/** An escape such as `%0A` that has lost its end. */
const CUT_ESCAPE = /%.?$/;

export function toLink(text: string): string {
  return `#size=${text.length}&rle=${encodeURIComponent(text)}`;
}

/** Of an address that is a link of ours, or of such a fragment alone. Otherwise null. */
export function fragmentOf(address: string): string | null {
  return ADDRESS.exec(address.trim())?.[1] ?? null;
}

export function fromLink(fragment: string): string {
  const fields = new URLSearchParams(fragment.slice(1));
  const text = fields.get("rle") ?? "";
  const size = fields.get("size");
  const isWhole =
    size === null ? /^[^#\n]*!/m.test(text) : size === String(text.length) && !CUT_ESCAPE.test(fragment);
  if (!isWhole)
    throw new GameError("malformed", "this link is not whole: its end was cut off. Ask for it again");
  return text;
}

/** The readers take a lone word for a row of cells, as Golly does. What was pasted by mistake should not become one. */
export function looksLikePattern(text: string): boolean {
  return /^\s*(#|\[M2\]|x\s*=|x[spq]\d+_)|[$!]|^[.*O]+\s*\n/.test(text);
}
