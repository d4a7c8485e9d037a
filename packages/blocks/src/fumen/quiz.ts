// A fumen's quiz comment: `#Q=[I](T)OSZ` says that I is on hold, T is falling, and O, S and Z come next.
import { pieceAfterHold, takenByHold } from "../rules/hold";
import type { Piece } from "../rules/pieces";

export interface Quiz {
  readonly hold: Piece | null;
  /** From the falling piece on. */
  readonly queue: string;
}

/** After a semicolon comes any text, or the next quiz. */
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;

export function quizIn(comment: string): Quiz | undefined {
  const parts = QUIZ.exec(comment.replace(/\s/g, "").toUpperCase());
  if (!parts) return undefined;
  const [, hold, falling, next] = parts;
  return { hold: (hold as Piece | "") || null, queue: falling + next };
}

/** What is left once a piece is placed. It is the same quiz if that piece could not have come from it. */
export function quizAfter(quiz: Quiz, placed: Piece): Quiz {
  const { hold, queue } = quiz;
  const falling = (queue.at(0) as Piece | undefined) ?? null;
  if (placed === falling) return { hold, queue: queue.slice(1) };
  if (placed !== pieceAfterHold(hold, queue.at(1) as Piece | undefined)) return quiz;
  return { hold: falling, queue: queue.slice(1 + takenByHold(hold)) };
}
