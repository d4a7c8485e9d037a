import { Breakthrough } from "./boards/breakthrough";

export default (size: number) => ({ game: () => new Breakthrough(size) });
