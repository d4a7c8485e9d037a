// Made by packages/tictactoe/tools/book/build.ts. Do not edit.
export const BOOK: string =
  "";
