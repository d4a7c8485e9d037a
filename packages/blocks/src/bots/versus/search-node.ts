// A node of the versus kernel as plain data. kernel/versus/layout.ts says what its fields are.
import { WORD } from "../../../kernel/layout";
import * as layout from "../../../kernel/versus/layout";
import { PIECES, type Piece } from "../../rules/pieces";

export interface Position {
  /** Bit y of each is row y from the floor. */
  readonly columns: readonly number[];
  readonly garbageRows: number;
  /** Null where the rules have no hold. */
  readonly reserve: Piece | null;
  readonly chain: number;
  readonly combo: number;
  readonly pending: number;
  readonly buried: number;
}

export interface SearchNode extends Position {
  readonly reward: number;
  readonly value: number;
  readonly rootMove: number;
}

export function writeNode(memory: DataView, at: number, position: Position): void {
  const { columns, garbageRows, reserve, chain, combo, pending, buried } = position;
  columns.forEach((column, x) => memory.setUint32(at + WORD * x, column, true));
  memory.setUint32(at + layout.GARBAGE_ROWS, garbageRows, true);
  memory.setUint8(at + layout.RESERVE, reserve ? PIECES.indexOf(reserve) : layout.NO_PIECE);
  memory.setUint8(at + layout.CHAIN, Math.min(chain, layout.MAX_CHAIN));
  memory.setUint8(at + layout.COMBO, Math.min(combo, layout.MAX_COMBO));
  memory.setUint8(at + layout.PENDING, Math.min(pending, layout.MAX_PENDING));
  memory.setUint8(at + layout.BURIED, buried);
}

export function readNode(memory: DataView, at: number): SearchNode {
  return {
    columns: Array.from({ length: layout.WIDTH }, (_, x) => memory.getUint32(at + WORD * x, true)),
    garbageRows: memory.getUint32(at + layout.GARBAGE_ROWS, true),
    reserve: PIECES[memory.getUint8(at + layout.RESERVE)] ?? null,
    chain: memory.getUint8(at + layout.CHAIN),
    combo: memory.getUint8(at + layout.COMBO),
    pending: memory.getUint8(at + layout.PENDING),
    buried: memory.getUint8(at + layout.BURIED),
    reward: memory.getFloat32(at + layout.REWARD, true),
    value: memory.getFloat32(at + layout.VALUE, true),
    rootMove: memory.getUint16(at + layout.ROOT_MOVE, true),
  };
}
