// Lines of four on a bitboard. A threat is a cell that would complete one.
// `Size` picks one of two compiled copies: u8 has the shifts of a board 6 high built in, and u16 reads them.
import { height } from "./board";

/** The shift from a cell to its right neighbor. */
/* @inline */ export function stride<Size>(): u64 {
  return sizeof<Size>() === 1 ? 7 : height + 1;
}

/** The cells that have three stones in line with them in one direction: all on one side, or two and one. */
/* @inline */ function threatsAlong(stones: u64, step: u64): u64 {
  const before = stones << step;
  const after = stones >> step;
  const twoBefore = before & (before << step);
  const twoAfter = after & (after >> step);
  return (twoBefore & ((twoBefore << step) | after)) | (twoAfter & ((twoAfter >> step) | before));
}

/** The cells, empty or not, that would complete four. */
/* @inline */ export function threats<Size>(stones: u64): u64 {
  const step = stride<Size>();
  return (
    ((stones << 1) & (stones << 2) & (stones << 3)) |
    threatsAlong(stones, step) |
    threatsAlong(stones, step - 1) |
    threatsAlong(stones, step + 1)
  );
}

/* @inline */ function foursAlong(stones: u64, step: u64): u64 {
  const pairs = stones & (stones >> step);
  return pairs & (pairs >> (2 * step));
}

/* @inline */ export function hasFour<Size>(stones: u64): bool {
  const step = stride<Size>();
  return (
    (foursAlong(stones, 1) |
      foursAlong(stones, step) |
      foursAlong(stones, step - 1) |
      foursAlong(stones, step + 1)) !==
    0
  );
}
