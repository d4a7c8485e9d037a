// What a search knows of the cells that it has reached. Memory is taken in pages of 32 cells as the search comes to them, so
// a short path on a huge map costs little:
//
//   cell ──► #pageStarts[cell >> 5] + (cell & 31) ──► a slot in costs, parents and isSettled
//
// A start of 0 means that the page has not been reached, so the first 32 slots are never used.

const PAGE_BITS = 5;
const PAGE = 1 << PAGE_BITS;
const FIRST_SLOTS = 1 << 12;
/** Up to this many slots and pages, about 17 MB, the memory is kept for the next search. */
const MOST_KEPT = 1 << 20;

let idle: Visits | undefined;

export class Visits {
  /** The least cost from the start so far. */
  costs = new Float64Array(FIRST_SLOTS);
  /** The cell from which that cost was reached. */
  parents = new Int32Array(FIRST_SLOTS);
  /** 1 once the cost is known to be the least. */
  isSettled = new Uint8Array(FIRST_SLOTS);
  readonly #pageStarts: Int32Array;
  readonly #pagesInUse: number[] = [];

  private constructor(pages: number) {
    this.#pageStarts = new Int32Array(pages);
  }

  /** For a map of so many cells, none of which has been reached. Call `close` at the end. */
  static open(cells: number): Visits {
    const pages = (cells >> PAGE_BITS) + 1;
    const visits = idle && idle.#pageStarts.length >= pages ? idle : new Visits(pages);
    idle = undefined;
    return visits;
  }

  /** It may replace the arrays, so read them after the call. */
  slotOf(cell: number): number {
    return (this.#pageStarts[cell >> PAGE_BITS] || this.#addPage(cell >> PAGE_BITS)) + (cell & (PAGE - 1));
  }

  close(): void {
    for (const page of this.#pagesInUse) this.#pageStarts[page] = 0;
    this.#pagesInUse.length = 0;
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it is kept for the next search
    if (Math.max(this.costs.length, this.#pageStarts.length) <= MOST_KEPT) idle = this;
  }

  #addPage(page: number): number {
    const start = this.#pagesInUse.push(page) * PAGE;
    if (start === this.costs.length) {
      this.costs = copiedInto(new Float64Array(2 * start), this.costs);
      this.parents = copiedInto(new Int32Array(2 * start), this.parents);
      this.isSettled = copiedInto(new Uint8Array(2 * start), this.isSettled);
    }
    for (let slot = start; slot < start + PAGE; slot++) {
      this.costs[slot] = Infinity;
      this.isSettled[slot] = 0;
    }
    this.#pageStarts[page] = start;
    return start;
  }
}

function copiedInto<Numbers extends Float64Array | Int32Array | Uint8Array>(
  larger: Numbers,
  old: Numbers,
): Numbers {
  larger.set(old);
  return larger;
}
