// Edits as values. Making one gives the edit that takes it back, which holds only the cells that it has replaced.
import type { Bounds, Position } from "../space/bounds";
import { listAt, withStates, type CellList } from "../space/cell-list";
import { bytesOf, isList, loadCells, type Cells } from "../tree/cells";
import { combine } from "../tree/combine";
import { clearArea, cropTo, movedBy, setCell } from "../tree/edit";
import { bounds } from "../tree/measure";
import { loadSnapshot, takeSnapshot } from "../tree/snapshot";
import type { Store } from "../tree/store";
import { MIN_LEVEL, type Snapshot, type Tree } from "../tree/tree";

export interface Change {
  /** About what it holds on to. */
  readonly bytes: number;
  /** The cells that it sets, if it does nothing else. They can be set without the tree. */
  readonly list?: CellList;
  /** It has no effect of its own, so it can be called again when the store has been cleared of garbage. */
  make(store: Store, tree: Tree): { tree: Tree; inverse: Change };
}

/** Of a change that holds no cells. */
const SMALL_BYTES = 400;

/** A class, unlike the others, since a program may make millions and a closure takes more room. */
export class SettingCells implements Change {
  constructor(readonly list: CellList) {}

  get bytes(): number {
    return bytesOf(this.list);
  }

  make(store: Store, original: Tree): { tree: Tree; inverse: Change } {
    const { list } = this;
    let tree = original;
    const inverse = withStates(list, (x, y, state) => {
      const edited = setCell(store, tree, { x: list.x + BigInt(x), y: list.y + BigInt(y) }, state);
      tree = edited.tree;
      return edited.before;
    });
    return { tree, inverse: new SettingCells(inverse) };
  }
}

export function shifting(dx: bigint, dy: bigint): Change {
  return {
    bytes: SMALL_BYTES,
    make: (_, tree) => ({ tree: movedBy(tree, dx, dy), inverse: shifting(-dx, -dy) }),
  };
}

/** For an edit that may change any cell. */
export function ofWhole(editor: (store: Store, tree: Tree) => Tree): Change {
  return {
    bytes: SMALL_BYTES,
    make: (store, tree) => ({ tree: editor(store, tree), inverse: restoring(store, tree, null) }),
  };
}

/** An area, or with null everything. */
export function clearing(area: Bounds | null): Change {
  return {
    bytes: SMALL_BYTES,
    make: (store, tree) => ({ tree: cleared(store, tree, area), inverse: restoring(store, tree, area) }),
  };
}

export interface Paste {
  readonly cells: Cells;
  /** The rectangle at 0,0 whose corner goes to `corner`; with null, the bounds of the cells. */
  readonly frame: Bounds | null;
  readonly corner: Position;
  /** Whether that rectangle is emptied first. */
  readonly replaces: boolean;
}

export function pasting({ cells, frame, corner, replaces }: Paste): Change {
  return {
    bytes: bytesOf(cells),
    list:
      isList(cells) && !replaces
        ? listAt(cells, corner.x + (frame ? cells.x : 0n), corner.y + (frame ? cells.y : 0n))
        : undefined,
    make(store, tree) {
      const pasted = loadCells(store, cells);
      const { x, y, width, height } = frame ?? bounds(store, pasted) ?? { ...corner, width: 0n, height: 0n };
      const placed = movedBy(pasted, corner.x - x, corner.y - y);
      const under = replaces ? clearArea(store, tree, { ...corner, width, height }) : tree;
      // A clipping that has been stepped or turned may reach out of its frame.
      const changed = around({ ...corner, width, height }, bounds(store, placed));
      return { tree: combine(store, under, placed, "or"), inverse: restoring(store, tree, changed) };
    },
  };
}

/** The change that makes an area, or everything, again as it is in this tree. */
function restoring(store: Store, tree: Tree, area: Bounds | null): Change {
  return replacing(area, takeSnapshot(store, area ? cropTo(store, tree, area) : tree));
}

function replacing(area: Bounds | null, cells: Snapshot): Change {
  return {
    bytes: bytesOf(cells),
    make: (store, tree) => ({
      tree: combine(store, cleared(store, tree, area), loadSnapshot(store, cells), "or"),
      inverse: restoring(store, tree, area),
    }),
  };
}

function cleared(store: Store, tree: Tree, area: Bounds | null): Tree {
  return area ? clearArea(store, tree, area) : { ...tree, root: 0, level: MIN_LEVEL };
}

/** The least area that holds both. */
function around(first: Bounds, second: Bounds | null): Bounds {
  if (!second) return first;
  const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
  const most = (a: bigint, b: bigint): bigint => (a > b ? a : b);
  const x = least(first.x, second.x);
  const y = least(first.y, second.y);
  const right = most(first.x + first.width, second.x + second.width);
  const bottom = most(first.y + first.height, second.y + second.height);
  return { x, y, width: right - x, height: bottom - y };
}
