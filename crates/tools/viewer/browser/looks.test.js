import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { sample, scratchFile, show } from "./harness.js";
import { click, press, visit } from "./visit.js";

/** Each view, and the keys that fill it with as much as it ever shows. */
const VIEWS = {
  visualizer: [show("8", "--book", "index.html"), Array(11).fill("ArrowRight")],
  game: [`${show("8")}#game`, [..."acac"]],
  replay: [show(scratchFile(`${"long-name-".repeat(20)}.txt`, "1 A C\n2 A C\n1 B C\n")), ["End"]],
  "broken program": [
    show(sample("towers.py"), "--input", "8"),
    ["End", ...Array(9).fill("ArrowLeft")],
  ],
  runaway: [show(sample("runaway.py")), ["End"]],
  search: [`${show(sample("queens.py"))}#replay?step=150&predict=calls&repeats=on`, []],
  "merge sort": [`${show(sample("merge_sort.py"))}#replay?step=60`, []],
  "tree method": [show(sample("tree.rs")), ["End", ...Array(12).fill("ArrowLeft")]],
};

/** Whatever sticks out of its panel or the screen, or lies over the links at the top. */
function misfits(wide) {
  const root = document.documentElement;
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const found = [...document.querySelectorAll("html, .panel, .frame")]
    .filter(
      (part) =>
        part.scrollWidth > part.clientWidth ||
        (part !== root && part.scrollHeight > part.clientHeight + 1),
    )
    .map((part) => part.className || part.tagName);
  if (wide && root.scrollHeight > root.clientHeight) found.push("the page scrolls");
  const options = box(".view:not([hidden]) .options");
  if (wide && options.width > 0 && box("nav").right > options.left) found.push("options");
  return found;
}

for (const [name, [address, keys]] of Object.entries(VIEWS)) {
  test(`the ${name} fits projectors and phones`, () =>
    visit(address, async (page) => {
      await press(page, ...keys);
      for (const size of [
        "1920x1080",
        "1280x720",
        "1024x768",
        "960x600",
        "844x390",
        "700x500",
        "390x844",
        "320x640",
      ]) {
        const [width, height] = size.split("x").map(Number);
        await page.setViewportSize({ width, height });
        assert.deepEqual(await page.evaluate(misfits, width >= 960), [], size);
      }
    }));

  test(`the ${name} passes axe's accessibility rules, in light and dark`, () =>
    visit(address, async (page) => {
      await press(page, ...keys);
      await page.evaluate(axe.source);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate(() => window.axe.run());
        const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
        assert.deepEqual(faults, [], colorScheme);
      }
    }));
}

test("on a phone, every button is large enough for a finger", async () => {
  for (const [address] of Object.values(VIEWS)) {
    const check = async (page) => {
      const small = await page.locator("button:visible").evaluateAll((buttons) => {
        return buttons.filter((it) => it.offsetHeight < 40).map((it) => it.textContent);
      });
      assert.deepEqual(small, []);
    };
    await visit(address, check, { hasTouch: true, viewport: { width: 390, height: 844 } });
  }
});

test("on a phone on its side, the game's towers and buttons are in view together", () =>
  visit(
    VIEWS.game[0],
    async (page) => {
      for (const [width, height] of [
        [844, 340],
        [568, 320],
      ]) {
        await page.setViewportSize({ width, height });
        const [board, actions] = await Promise.all(
          [".game .board", ".actions"].map((part) => page.locator(part).boundingBox()),
        );
        assert.ok(board.y + board.height <= actions.y, `${width}`);
        assert.ok(actions.y + actions.height <= height, `${width}`);
      }
    },
    { hasTouch: true },
  ));

test("the towers keep their size, whatever is written above them", () =>
  visit(VIEWS.visualizer[0], async (page) => {
    await click(page, "Predict");
    for (const width of [360, 800, 960, 1024, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      await press(page, "Home");
      const heights = await page.locator(".watch").evaluate((view) =>
        Array.from({ length: 20 }, () => {
          view.querySelector(".forward").click();
          return view.querySelector(".board").clientHeight;
        }),
      );
      assert.ok(Math.max(...heights) - Math.min(...heights) <= 1, `${width}: ${heights}`);
    }
  }));

const codeSize = (page) =>
  page
    .locator(".code:visible")
    .first()
    .evaluate((code) => parseFloat(getComputedStyle(code).fontSize));

for (const name of ["visualizer", "broken program"]) {
  const [address, keys] = VIEWS[name];

  test(`the ${name}'s code is large on a projector, and zoom enlarges it`, () =>
    visit(address, async (page) => {
      for (const [width, height] of [
        [1024, 768],
        [1920, 1080],
      ]) {
        // Zoom gives the page fewer pixels, and draws each one larger.
        const sizes = [];
        for (const zoom of [1, 1.1, 1.25, 1.5, 2]) {
          await page.setViewportSize({
            width: Math.round(width / zoom),
            height: Math.round(height / zoom),
          });
          sizes.push(zoom * (await codeSize(page)));
        }
        assert.ok(sizes[0] >= 18, `${width}: ${sizes}`);
        assert.deepEqual(
          sizes,
          sizes.toSorted((a, b) => a - b),
        );
        assert.ok(sizes.at(-1) > 1.4 * sizes[0], `${width}: ${sizes}`);
      }
    }));

  test(`on a phone, the ${name}'s towers and marked line are in view together`, () =>
    visit(address, async (page) => {
      for (const [width, height] of [
        [390, 844],
        [375, 667],
      ]) {
        await page.setViewportSize({ width, height });
        await press(page, "Home", ...keys);
        const box = (part) => page.locator(`.view:not([hidden]) ${part}`).boundingBox();
        const [board, line, controls] = await Promise.all(
          [".board", "[aria-current]", ".transport"].map(box),
        );
        assert.ok(board.y >= 0 && board.y + board.height <= line.y, `${width}`);
        assert.ok(line.y + line.height <= controls.y + 1, `${width}: ${line.y} ${controls.y}`);
      }
    }));
}
