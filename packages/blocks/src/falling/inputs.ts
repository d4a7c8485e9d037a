export const INPUTS = [
  "left",
  "right",
  "softDrop",
  "hardDrop",
  "clockwise",
  "counterclockwise",
  "hold",
  "garbage",
] as const;

/** `garbage` is not the player's: it is one row from an opponent. */
export type BlocksInput = (typeof INPUTS)[number];
