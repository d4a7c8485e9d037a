// What the elements of all packages share. It is built into each of them.
export { bytesOf, copyText, download, fetchBytes, setFragment, shareFragment } from "./browser";
export { BROWSER_STORES, memoryStores, recall, store, type Stores } from "./storage";
export { capitalized, counted, grouped } from "./words";
export { THEME } from "./theme";
export { styled } from "./styled";
export { define, Widget, type Choices } from "./widget";
export { columnNamesOf, nameOfCell, pieceFor, rowNamesOf } from "./names";
