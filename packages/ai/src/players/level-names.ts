/** From weakest to strongest. */
export const LEVELS = Object.freeze(["beginner", "easy", "medium", "hard", "expert"] as const);
export type Level = (typeof LEVELS)[number];
