import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { sample, scratchFile, show } from "./harness.js";
import { click, press, text, towers, visit } from "./visit.js";

const THREE = show("3");
const picture = async (page) => [await towers(page), await text(page, ".caption")];

test("the address keeps the size, the view and the step, for reload, Back and sharing", () =>
  visit(THREE, async (page) => {
    await click(page, "5");
    await click(page, "Top call only");
    await press(page, "ArrowRight", "ArrowRight");
    const shown = await picture(page);
    assert.equal(shown[0], "[5] [4 3 2 1] []");
    await page.waitForURL(/#watch\?disks=5&calls=top&step=2$/);
    await visit(page.url(), async (shared) => assert.deepEqual(await picture(shared), shown));
    await page.reload();
    assert.deepEqual(await picture(page), shown);

    await click(page, "2");
    await page.getByRole("link", { name: "Game" }).click();
    await page.goBack();
    assert.equal(await towers(page), "[2 1] [] []");
    await page.goBack();
    assert.deepEqual(await picture(page), shown);
  }));

test("a reload keeps Predict, the speed, the folds, and the size of a visualizer out of view", () =>
  visit(THREE, async (page) => {
    for (const name of ["Predict", "Calls", "4×", "Call stack"]) await click(page, name);
    await page.waitForURL(/stack=folded/);
    await page.reload();
    for (const name of ["Predict", "Calls", "4×"]) {
      assert.equal(await page.getByRole("button", { name, pressed: true }).count(), 1, name);
    }
    assert.ok(await page.getByRole("button", { name: "Call stack", expanded: false }).isVisible());

    await click(page, "5");
    await page.getByRole("link", { name: "Game" }).click();
    await page.reload();
    await page.getByRole("link", { name: "Visualizer" }).click();
    assert.equal(await towers(page), "[5 4 3 2 1] [] []");
  }));

test("an address that makes no sense is followed as far as it does", async () => {
  for (const [hash, expected] of [
    ["#watch?disks=99&calls=none&step=-4&speed=0&folds=x.99999", "[3 2 1] [] []"],
    ["#watch?disks=2&step=999999", "[] [] [2 1]"],
    ["#elsewhere?step=x%", "[3 2 1] [] []"],
    ["#game?game=4ABAB99", "[4 3 2] [1] []"],
    ["#game?game=77", "[3 2 1] [] []"],
  ]) {
    await visit(THREE + hash, async (page) => assert.equal(await towers(page), expected, hash));
  }
});

test("the page links to the book only when it is made for one", async () => {
  const link = (page) => page.getByRole("link", { name: "Back to the book" });
  await visit(THREE, async (page) => assert.equal(await link(page).count(), 0));
  await visit(show("--book", "index.html"), async (page) => {
    assert.equal(await link(page).getAttribute("href"), "index.html");
  });
});

test("a program steps in a sandboxed frame, which has neither history nor storage", () => {
  const html = readFileSync(new URL(show(sample("factorial.rs"))), "utf8");
  const quoted = html.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const frame = `<iframe sandbox="allow-scripts" width="700" height="500" srcdoc="${quoted}">`;
  const host = scratchFile("host.html", `<meta charset="utf-8">${frame}</iframe>`);
  return visit(pathToFileURL(host).href, async (page) => {
    const stepper = page.frameLocator("iframe");
    await stepper.getByRole("button", { name: "16×" }).click();
    await stepper.getByRole("button", { name: "Play" }).click();
    await stepper.getByRole("option", { name: "4! = 24" }).waitFor();
    assert.ok(page.url().endsWith("host.html"));
  });
});
