// The text of a records file. We write UTF-8, also after lines that the original game wrote in its computer's code page.
// Nothing in a file says which code page that was, so such a line is read only if the caller names it.
import { GameError } from "@games/grid";
import { describe, requireOptions, requireText, wrongArgument } from "@games/grid/internal/arguments";
import { decodeText, splitLines, UNREADABLE } from "@games/grid/internal/text";

export interface RecordsOptions {
  /** Of the lines that are not UTF-8, such as `windows-1251`. Without it they are reported as problems. */
  readonly encoding?: string;
}

export interface Decoded {
  readonly text: string;
  /** The numbers of the lines, from 1, with bytes that could not be read. */
  readonly unreadable: ReadonlySet<number>;
  readonly isUtf16: boolean;
}

export const MAX_RECORDS_BYTES = 64 * 2 ** 20;
export const IN_CODE_PAGE =
  "it is in a code page that the file does not name; give its encoding, such as windows-1251 or windows-1252";

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** The standard's name for the encoding in these options. */
export function encodingOf(options: RecordsOptions): string | undefined {
  const { encoding } = requireOptions(options, ["encoding"]);
  if (encoding === undefined) return undefined;
  try {
    return new TextDecoder(requireText("encoding", encoding)).encoding;
  } catch {
    throw wrongArgument("encoding", "the name of one, such as windows-1251", encoding);
  }
}

export function decodeRecords(source: string | Uint8Array, encoding: string | undefined): Decoded {
  if (typeof source !== "string" && !(source instanceof Uint8Array))
    throw new GameError("invalid-argument", `expected records as text or bytes, found ${describe(source)}`);
  if (source.length > MAX_RECORDS_BYTES)
    throw new GameError("limit", `a records file has at most ${MAX_RECORDS_BYTES / 2 ** 20} MB`);
  if (typeof source === "string") return { text: source, unreadable: new Set(), isUtf16: false };

  const text = decodeText(source);
  // In UTF-16 every digit has a zero byte. If the text has none, a byte order mark has had the file read as UTF-16.
  const hasZeros = source.includes(0);
  if (hasZeros && !text.includes("\0")) return fromUtf16(text);
  if (hasZeros && encoding?.startsWith("utf-16")) return fromUtf16(new TextDecoder(encoding).decode(source));
  if (!text.includes(UNREADABLE)) return { text, unreadable: new Set(), isUtf16: false };

  const unreadable = new Set<number>();
  const lines = Array.from(linesIn(source), (bytes, index) => {
    const line = decodeStrictly(bytes, "utf-8") ?? (encoding && decodeStrictly(bytes, encoding));
    if (!line) unreadable.add(index + 1);
    return line || new TextDecoder().decode(bytes);
  });
  return { text: lines.join(""), unreadable, isUtf16: false };
}

/** For what writes the text again, and would so replace the bytes that could not be read. */
export function wholeTextOf({ text, unreadable }: Decoded): string {
  const [line] = unreadable;
  if (line) throw new GameError("malformed", IN_CODE_PAGE, { line });
  return text;
}

function fromUtf16(text: string): Decoded {
  const unreadable = splitLines(text).flatMap((line, index) =>
    line.includes(UNREADABLE) ? [index + 1] : [],
  );
  return { text, unreadable: new Set(unreadable), isUtf16: true };
}

/** Each with its line break. */
function* linesIn(bytes: Uint8Array): Generator<Uint8Array> {
  let start = 0;
  for (let at = 0; at < bytes.length; at++) {
    const isBreak = bytes[at] === LINE_FEED || (bytes[at] === CARRIAGE_RETURN && bytes[at + 1] !== LINE_FEED);
    if (!isBreak && at < bytes.length - 1) continue;
    yield bytes.subarray(start, at + 1);
    start = at + 1;
  }
}

/** Undefined if the bytes are no text in that encoding. */
function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
