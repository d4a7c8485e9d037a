import { expect, test } from "vitest";
import { keyNameOf } from "../src/canvas";

test.each([
  ["Z", "KeyZ", "z"],
  ["y", "KeyZ", "y"],
  ["я", "KeyZ", "z"],
  ["б", "Comma", ","],
  ["Process", "KeyC", "c"],
  ["ArrowLeft", "ArrowLeft", "left"],
  [" ", "Space", "space"],
  ["Enter", "NumpadEnter", "enter"],
])("the key %s at the place %s is named %s", (key, code, name) => {
  expect(keyNameOf({ key, code })).toBe(name);
});
