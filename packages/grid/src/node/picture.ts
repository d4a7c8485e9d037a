// The picture files that commands write.
import { extname } from "node:path";
import { GameError } from "../errors/error";
import { describe } from "../internal/arguments";
import { decodeText } from "../internal/text";
import type { FileKind } from "./save";

/** How a file of each ending begins. */
const SIGNATURES = {
  ".png": /^.PNG/,
  ".svg": /^\s*(<[?!][^>]*>\s*)*<svg\b/,
  ".gif": /^GIF8/,
};
const SIGNATURE_BYTES = 4096;
const MAX_PICTURE_BYTES = 2 ** 30;

export type PictureEnding = keyof typeof SIGNATURES;

/** The kind of picture that a path's ending asks for. */
export function pictureKindOf(
  path: string,
  endings: readonly PictureEnding[] = [".png", ".svg", ".gif"],
): FileKind & { readonly ending: PictureEnding } {
  const ending = endings.find((each) => each === extname(path).toLowerCase());
  if (!ending)
    throw new GameError(
      "unsupported",
      `the output must end in ${endings.join(" or ")}, found ${describe(path)}`,
    );
  const matches = (bytes: Uint8Array): boolean =>
    SIGNATURES[ending].test(decodeText(bytes.subarray(0, SIGNATURE_BYTES)));
  return { ending, name: `a ${ending} picture`, maxBytes: MAX_PICTURE_BYTES, matches };
}
