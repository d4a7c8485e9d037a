// Text from users: reading it from bytes, and making it safe to show.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** What a decoder puts in the place of bytes that it cannot read. */
export const UNREADABLE = "\ufffd";

/** Replaces what could move a terminal's cursor, break a line or reorder the text around it. */
export function printable(text: string): string {
  return String(text)
    .replace(/[\t\n\r]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Reads UTF-8, or the UTF-16 that a byte order mark announces. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Text that stays text in SVG and in HTML, within an attribute too. */
export function escapeXml(text: string): string {
  return printable(text).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
