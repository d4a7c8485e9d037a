// dist/kit.js, for a page that has no bundler: the element, with all that such a page needs to make its session and opponent.
import "./element/index";

export { GameError, Grid, Random } from "@games/grid";
export * from "./index";
export * from "./learn/index";
