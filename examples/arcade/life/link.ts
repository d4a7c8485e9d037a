// A pattern in an address: #size=LENGTH&rle=TEXT. The size shows whether the end was cut off. Links of release 0.1.0 have
// no size, but their RLE always has its closing "!".
export const MAX_LINK_LENGTH = 8000;

const LINK = /#(?:size=(\d*)&?)?(?:rle=(\S*))?$/;

export function toLink(text: string): string {
  return `#size=${text.length}&rle=${encodeURIComponent(text)}`;
}

/** The pattern of an address, or of its fragment. Null if it is no link of ours. */
export function fromLink(address: string): string | null {
  const [, size, encoded] = /^(?:\w+:\/\/[^\s#]*)?#\S*$/.test(address.trim())
    ? (LINK.exec(address.trim()) ?? [])
    : [];
  if (size === undefined && encoded === undefined) return null;
  const text = new URLSearchParams(`rle=${encoded ?? ""}`).get("rle") ?? "";
  const isWhole =
    size === undefined ? /^[^#\n]*!/m.test(text) : text.length > 0 && text.length === Number(size);
  if (!isWhole) throw new Error("This link is not whole: its end was cut off. Ask for it again.");
  return text;
}

/** The readers take a lone word for a row of cells, as Golly does. What was pasted by mistake should not become one. */
export function looksLikePattern(text: string): boolean {
  return /^\s*(#|\[M2\]|x\s*=|x[spq]\d+_)|[$!]|^[.*O]+\s*\n/.test(text);
}
