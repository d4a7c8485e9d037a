// A zip archive with a pattern, and perhaps its rule. All else in it, such as a script, is left packed.
import { GameError } from "@games/grid";
import { describe, wrongArgument } from "@games/grid/internal/arguments";
import { printable } from "@games/grid/internal/text";
import { checksumOf } from "@games/grid/internal/checksum";
import { unzipSync, type UnzipFileInfo } from "fflate";
import { fileNamesOf, type RuleSource } from "../rules/search";
import { MAX_FILE_BYTES } from "./document";
import { mayExpand } from "./gzip";
import { storedChecksum } from "./zip-directory";

const PATTERN_ENDING = /\.(rle|mc|lif|life|mcl|cells)(\.gz)?$/i;
/** What macOS adds, and other hidden files. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.[^./])/;
const MAX_NAMES_SHOWN = 20;

interface ZippedFile extends UnzipFileInfo {
  /** In the archive's directory. Several files may have one name. */
  readonly index: number;
}

/** An archive begins with its first file, or if it has none, with the end of its list. */
export function isZip(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  return start === "PK\x03\x04" || start === "PK\x05\x06";
}

/** The paths of the patterns in a zip, for the option `entry`. There are none in any other file. Throws if a zip is damaged. */
export function patternsInZip(bytes: Uint8Array): string[] {
  if (!ArrayBuffer.isView(bytes)) throw wrongArgument("a file", "a Uint8Array", bytes);
  return isZip(bytes) ? new Zip(bytes).paths : [];
}

export class Zip {
  readonly #bytes: Uint8Array;
  readonly #files: ZippedFile[] = [];

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    let index = 0;
    this.#unpack((file) => {
      if (!CLUTTER.test(file.name) && !file.name.endsWith("/")) this.#files.push({ ...file, index });
      index++;
      return false;
    });
  }

  get paths(): string[] {
    return this.#patterns().map(({ name }) => name);
  }

  /** The file with this path or name, or without one, the only pattern; and the rule files that go with it. */
  pattern(entry?: string): { content: Uint8Array; rules: RuleSource } {
    const file = this.#choose(entry);
    const rules = { place: "the zip", isOwn: true, read: (name: string) => this.#ruleFor(file, name) };
    return { content: this.#contentOf(file), rules };
  }

  /** From the pattern's own folder, or else from any. */
  #ruleFor(pattern: UnzipFileInfo, name: string): Uint8Array | undefined {
    const named = fileNamesOf(name).flatMap((wanted) =>
      this.#files.filter((each) => baseNameOf(each) === wanted),
    );
    const file = named.find((each) => folderOf(each) === folderOf(pattern)) ?? named.at(0);
    return file && this.#contentOf(file);
  }

  #choose(entry?: string): ZippedFile {
    const patterns = this.#patterns();
    const byPath = this.#files.filter(({ name }) => name === entry);
    const named = byPath.length ? byPath : patterns.filter((file) => baseNameOf(file) === entry);
    const chosen = entry === undefined ? patterns : named;
    if (chosen.length === 1) return chosen[0];
    if (!patterns.length)
      throw new GameError("unsupported", "the zip holds no pattern; scripts are never run");

    const names = patterns.slice(0, MAX_NAMES_SHOWN).map(({ name }) => printable(name));
    const list = names.join(", ") + (patterns.length > names.length ? ", and more" : "");
    const fault = entry === undefined ? "several patterns" : `no one pattern named ${describe(entry)}`;
    throw new GameError(
      "invalid-argument",
      `the zip has ${fault}; choose with the option entry, or --entry, from ${list}`,
    );
  }

  /** A file whose name has no ending counts only where there is nothing else. */
  #patterns(): ZippedFile[] {
    const byEnding = this.#files.filter(({ name }) => PATTERN_ENDING.test(name));
    return byEnding.length ? byEnding : this.#files.filter((file) => !baseNameOf(file).includes("."));
  }

  #contentOf({ name, size, originalSize, index }: ZippedFile): Uint8Array {
    if (!mayExpand(Math.min(size, this.#bytes.length), originalSize))
      throw new GameError(
        "limit",
        `${describe(name)} in the zip would expand too far; if you trust it and it is under ${MAX_FILE_BYTES / 2 ** 20} MB, unpack it first`,
      );
    let count = 0;
    const [content] = this.#unpack(() => count++ === index);
    if (content?.length !== originalSize || checksumOf(content) !== storedChecksum(this.#bytes, index))
      throw damaged();
    return content;
  }

  #unpack(filter: (file: UnzipFileInfo) => boolean): Uint8Array[] {
    try {
      return Object.values(unzipSync(this.#bytes, { filter }));
    } catch (cause) {
      throw damaged(cause);
    }
  }
}

function folderOf({ name }: UnzipFileInfo): string {
  return name.slice(0, Math.max(name.lastIndexOf("/"), name.lastIndexOf("\\")) + 1);
}

function baseNameOf(file: UnzipFileInfo): string {
  return file.name.slice(folderOf(file).length);
}

function damaged(cause?: unknown): GameError {
  return new GameError(
    "malformed",
    "the zip is damaged, cut short, encrypted, or packed by another method than deflate",
    { cause },
  );
}
