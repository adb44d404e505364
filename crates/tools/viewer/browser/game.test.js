import assert from "node:assert/strict";
import { test } from "node:test";

import { show } from "./harness.js";
import { click, press, text, towers, visit } from "./visit.js";

const GAME = `${show("4")}#game`;

test("hints alone win the game after some bad moves", () =>
  visit(GAME, async (page) => {
    // Builds a tower of three on C, where disk 4 needs to go, and takes disk 4 to B.
    await press(page, ..."ac ab cb ac ba bc ac ab".replaceAll(" ", ""));
    assert.equal(await towers(page), "[] [4] [3 2 1]");
    assert.equal(
      await text(page, ".outlook"),
      "At best 15 moves to go: 8 over the minimum in all.",
    );
    for (let move = 0; move < 15; move++) {
      await click(page, "Hint");
      const [, disk, from, to] = (await text(page, ".caption")).match(/disk (.) from (.) to (.)/);
      assert.equal(await text(page, ".ghost"), disk);
      await click(page, `Peg ${from}`);
      await click(page, `Peg ${to}`);
    }
    assert.equal(await towers(page), "[] [] [4 3 2 1]");
    assert.equal(await text(page, ".caption"), "Solved in 23 moves! That is 8 over the minimum.");
    assert.deepEqual([await text(page, ".made"), await text(page, ".minimum")], ["23", "15"]);
  }));

test("an illegal move is refused with the reason, and does not count", () =>
  visit(GAME, async (page) => {
    await press(page, "2");
    assert.equal(await text(page, ".caption"), "Peg B has no disk to take.");
    await press(page, "1", "3", "1", "3");
    const reason = "Disk 2 cannot go to C: it would land on the smaller disk 1.";
    assert.equal(await text(page, ".caption"), reason);
    assert.equal(await page.locator(".announcer").textContent(), reason);
    assert.equal(await towers(page), "[4 3 2] [] [1]");
    assert.equal(await text(page, ".made"), "1");
  }));

test("a move can be called off, undone, or the game begun again", () =>
  visit(GAME, async (page) => {
    await press(page, "u", "a", "Escape", "a", "a", "a", "b", "a", "c", "u");
    assert.equal(await towers(page), "[4 3 2] [1] []");
    assert.equal(await text(page, ".made"), "1");
    await press(page, "r");
    assert.equal(await towers(page), "[4 3 2 1] [] []");
    await click(page, "8");
    assert.equal(await text(page, ".minimum"), "255");
  }));

test("taps win on a phone, and a page for one disk has a game of three", () => {
  const check = async (page) => {
    await page.getByRole("link", { name: "Game" }).tap();
    for (const peg of "ACABCBACBABCAC")
      await page.getByRole("button", { name: `Peg ${peg}` }).tap();
    assert.equal(await text(page, ".caption"), "Solved in 7 moves! Nobody can do better.");
  };
  return visit(show("1"), check, { hasTouch: true, viewport: { width: 390, height: 844 } });
});

test("Tab, Enter and Space are enough to make a move", () =>
  visit(GAME, async (page) => {
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? "");
    for (let tabs = 0; tabs < 20 && !(await focused()).startsWith("Peg"); tabs++) {
      await press(page, "Tab");
    }
    await press(page, "Enter", "Tab", "Space");
    assert.equal(await focused(), "Peg B: 1");
  }));

test("a game survives a reload, a tap on its size, a look at the visualizer, and Restart", () =>
  visit(GAME, async (page) => {
    const state = async () => [await towers(page), await text(page, ".made")];
    const played = ["[4 3] [1] [2]", "2"];
    await press(page, ..."abac");
    await click(page, "4");
    await page.getByRole("link", { name: "Visualizer" }).click();
    await page.reload();
    await page.getByRole("link", { name: "Game" }).click();
    assert.deepEqual(await state(), played);

    await press(page, "r", "r");
    assert.deepEqual(await state(), ["[4 3 2 1] [] []", "0"]);
    await page.waitForURL(/game=4ABAC4$/);
    await page.reload();
    await click(page, "Undo");
    assert.deepEqual(await state(), played);

    await click(page, "6");
    await click(page, "Undo");
    assert.deepEqual(await state(), played);
  }));
