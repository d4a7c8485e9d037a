import fc from "fast-check";
import { expect, test } from "vitest";
import { scriptIn, withoutScript } from "../src/element/engine/script";
import { Lens } from "../src/element/lens";

test.each([
  [
    "[[ ZOOM 8 X -2.5 Y 3 GPS 10 AUTOSTART AUTOFIT ]]",
    { zoom: 8, x: -2.5, y: 3, gps: 10, autostart: true, autofit: true },
  ],
  ["[[ Z -4 ]] and [[ LOOP 30\nSTOP 9", { zoom: 1 / 4, loop: 35n, stop: 14n }],
  [
    "[[ ZOOM 1/2 AUTOSTART AUTOSTART OFF LOOP 5 LOOP OFF ]]",
    { zoom: 1 / 2, autostart: false, loop: undefined },
  ],
  ["[[ GPS 300 ]]", { step: 5n, gps: 60 }],
  ["[[ STEP 10 GPS 5 ]]", { step: 10n, gps: 60 }],
  ['[[ THEME Blues LABEL 1 2 3 "STOP 5 ]] X 1" Y 2 ]] X 4', { y: 2 }],
  ["[[ T 0 X 1 T 50 X 9 ZOOM 2 LOOP 60 POI STOP 3 ]]", { x: 1, loop: 65n }],
  ["[[ZOOM 4]] [[ zoom 4 ZOOM big STEP -1 X 1/0 GPS 0 ]]", {}],
])("the script %j", (text, script) => {
  expect(scriptIn(text.split("\n"), 5n)).toEqual(script);
});

test("comments are shown without their scripts, and a million brackets are read at once", () => {
  expect(withoutScript(["A gun.", "[[ ZOOM 4", "STOP 9 ]]"])).toBe("A gun.");
  expect(scriptIn(['[[ "'.repeat(250_000)], 0n)).toEqual({});
});

test("the cell under the pointer is in the view, is drawn there, and stays there through a zoom", () => {
  const pixel = fc.tuple(fc.nat(399), fc.nat(299));
  fc.assert(
    fc.property(
      fc.boolean(),
      fc.integer({ min: -80, max: 5 }),
      fc.bigInt(),
      pixel,
      (isHexagonal, zoom, x, at) => {
        const lens = Object.assign(new Lens(), { width: 400, height: 300, isHexagonal });
        lens.fit({ x, y: -x, width: 3n, height: 3n }, 16);
        lens.zoomTo(zoom);
        const cell = lens.cellAt(at);
        const distanceOfCell = () => {
          const [size, , shear, pitch, middleX, middleY] = lens.matrix;
          const [across, down] = lens.spotsOf(cell).map((spots) => spots + 0.5);
          return (
            Math.hypot(middleX + size * across + shear * down - at[0], middleY + pitch * down - at[1]) / size
          );
        };
        const { view } = lens;
        const isInView =
          cell[0] >= view.x &&
          cell[0] < view.x + view.width &&
          cell[1] >= view.y &&
          cell[1] < view.y + view.height;
        expect([isInView, distanceOfCell() < (isHexagonal && zoom >= 0 ? 0.58 : 0.87)]).toEqual([true, true]);
        lens.zoomBy(-1, at);
        expect(distanceOfCell()).toBeLessThan(1.5);
      },
    ),
  );
});

test("a fit shows all of a pattern of any size, and fills a good part of the screen", () => {
  const size = fc.bigInt({ min: 30n, max: 2n ** 2000n });
  fc.assert(
    fc.property(fc.bigInt(), size, size, (x, width, height) => {
      const lens = Object.assign(new Lens(), { width: 400, height: 300 });
      lens.fit({ x, y: x, width, height }, 16);
      const [right, bottom] = lens.spotsOf([x + width, x + height]).map((spots) => spots * lens.spotSize);
      expect([right <= 200 && bottom <= 150, right > 80 || bottom > 60]).toEqual([true, true]);
    }),
  );
});
