export const BOTS = ["look-ahead", "one-piece", "versus"] as const;
