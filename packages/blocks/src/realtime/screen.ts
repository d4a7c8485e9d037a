/** The handheld's screen, in cells. */
export const SCREEN = { width: 10, height: 19 } as const;
