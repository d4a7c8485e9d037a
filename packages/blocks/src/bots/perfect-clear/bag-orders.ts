import { GameError } from "@games/grid";
import { PIECES, type Piece } from "../../rules/pieces";

/** Nine pieces from the start of a bag have 211,680 orders, and ten have five times as many. */
const MAX_ORDERS = 250_000;

/** Every way in which so many pieces can be dealt: first those left in `bag`, and then new bags. All are equally likely. */
export function bagOrders(bag: readonly Piece[], count: number): Piece[][] {
  let deals = [{ order: [] as Piece[], left: bag }];
  for (let dealt = 0; dealt < count; dealt++) {
    if (deals.length * (deals[0].left.length || PIECES.length) > MAX_ORDERS)
      throw new GameError(
        "limit",
        `${count} unknown pieces have more than ${MAX_ORDERS} orders; give the first of them as the queue`,
      );
    deals = deals.flatMap(({ order, left }) => {
      const choices = left.length ? left : PIECES;
      return choices.map((piece, index) => ({ order: [...order, piece], left: choices.toSpliced(index, 1) }));
    });
  }
  return deals.map(({ order }) => order);
}
