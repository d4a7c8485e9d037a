export const INPUTS = [
  "left",
  "right",
  "softDrop",
  "hardDrop",
  "clockwise",
  "counterclockwise",
  "hold",
] as const;

export type BlocksInput = (typeof INPUTS)[number];
