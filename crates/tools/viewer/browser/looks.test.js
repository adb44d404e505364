import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { scratchFile, show } from "./harness.js";
import { click, press, visit } from "./visit.js";

/** Each view, and the keys that fill it with as much as it ever shows. */
const VIEWS = {
  visualizer: [show("8"), Array(11).fill("ArrowRight")],
  game: [`${show("8")}#game`, [..."acac"]],
  replay: [show(scratchFile(`${"long-name-".repeat(20)}.txt`, "1 A C\n2 A C\n1 B C\n")), ["End"]],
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
  if (wide && box("nav").right > box(".view:not([hidden]) .options").left) found.push("options");
  return found;
}

for (const [name, [address, keys]] of Object.entries(VIEWS)) {
  test(`the ${name} fits projectors and phones`, () =>
    visit(address, async (page) => {
      await press(page, ...keys);
      for (const size of ["1920x1080", "1280x720", "1024x768", "960x600", "844x390", "320x640"]) {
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
