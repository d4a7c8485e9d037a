// A bit of a bigint cannot be read without copying the whole of it, so large sets are read as arrays of words.

export const WORD_BITS = 32;
const DIGITS_A_WORD = 8;

/** The lowest word first, and enough of them for so many bits. */
export function wordsOf(set: bigint, bits = 0): Uint32Array {
  const digits = set.toString(16);
  const words = new Uint32Array(Math.ceil(Math.max(bits / WORD_BITS, digits.length / DIGITS_A_WORD)));
  for (let word = 0, end = digits.length; end > 0; word++, end -= DIGITS_A_WORD)
    words[word] = parseInt(digits.substring(end - DIGITS_A_WORD, end), 16);
  return words;
}
