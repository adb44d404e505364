import assert from "node:assert/strict";
import { test } from "node:test";

import { sample, scratchFile, show } from "./harness.js";
import { all, click, goTo, press, text, visit } from "./visit.js";

const FIB = show(sample("fib.py"));
const MERGE_SORT = show(sample("merge_sort.py"));

/** Each call that is drawn, in the order that they begin. */
const calls = (page, root = ".tree") =>
  page.locator(`${root} .branch`).evaluateAll((groups) =>
    groups.reverse().map((group) => {
      const read = (part) =>
        [...group.querySelectorAll(part)].map((it) => it.textContent).join(" ");
      const { x, y, width, height } = group.querySelector(".call rect").getBoundingClientRect();
      return { label: read(".label"), result: read(".result text"), x, y, width, height };
    }),
  );

const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
const fibCalls = (n) => (n < 2 ? [n] : [n, ...fibCalls(n - 1), ...fibCalls(n - 2)]);
const numberIn = (label) => Number(label.match(/\d+/)[0]);

for (const [name, address, count] of [
  ["fib(6)", FIB, 25],
  ["a merge sort of eight", MERGE_SORT, 15],
]) {
  test(`${name} is whole and legible at 1280 by 720, and never shifts`, () =>
    visit(address, async (page) => {
      const before = await calls(page);
      await press(page, "End");
      const drawn = await calls(page);
      assert.deepEqual(drawn, before);
      assert.equal(drawn.length, count);
      const panel = await page.locator(".tree .canvas").boundingBox();
      for (const a of drawn) {
        assert.ok(a.x >= panel.x && a.x + a.width <= panel.x + panel.width, a.label);
        assert.ok(a.y >= panel.y && a.y + a.height <= panel.y + panel.height, a.label);
        const beside = drawn.filter((b) => b !== a && b.y === a.y);
        assert.ok(beside.every((b) => b.x >= a.x + a.width || a.x >= b.x + b.width));
      }
      const size = await page.locator(".tree .canvas svg").evaluate((svg) => {
        return svg.getScreenCTM().a * svg.getAttribute("font-size");
      });
      assert.ok(size >= 13, `the text is ${size} pixels high`);
    }));
}

test("each result comes up its edge when the call returns, and leads to that step", () =>
  visit(FIB, async (page) => {
    await goTo(page, /^fib\(2\) returns/);
    assert.deepEqual((await all(page, ".tree .result:visible")).reverse(), ["1", "1", "0"]);
    await press(page, "End");
    assert.deepEqual(
      (await calls(page)).map(({ label, result }) => [numberIn(label), Number(result)]),
      fibCalls(6).map((n) => [n, fib(n)]),
    );
    await page.locator("[data-call='1'] .result").click();
    assert.equal(await text(page, ".caption"), "fib(5) returns 5.");
    await page.locator("[data-call='1'] .call").click();
    assert.equal(await text(page, ".caption"), "fib(6) calls fib(5).");
  }));

test("a subtree folds to a count, in the drawing and the outline, and stays so on a reload", () =>
  visit(FIB, async (page) => {
    await press(page, "End");
    await page.locator("[data-call='1'] .folder").click();
    await page.waitForURL(/folds=1/);
    await page.reload();
    assert.equal(await text(page, ".branch .count text"), "+14");
    assert.equal((await calls(page)).length, 25 - 14);
    await click(page, "Outline");
    assert.equal(await page.locator(".tree .row").count(), 25 - 14);
    await page.getByRole("option", { name: "fib(5) +14" }).getByText("fib(5)").click();
    await press(page, "Enter", "ArrowDown");
    assert.equal(await text(page, ".caption"), "fib(5) calls fib(4).");
  }));

test("it zooms, follows the current call, and fits again", () =>
  visit(FIB, async (page) => {
    const scrolls = () => page.locator(".canvas").evaluate((it) => it.scrollWidth > it.clientWidth);
    for (let count = 0; count < 5; count++) await click(page, "Zoom in");
    assert.ok(await scrolls());
    await goTo(page, /^fib\(2\) calls fib\(1\)/);
    const [panel, call] = await Promise.all(
      [".canvas", ".current .call"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(call.x >= panel.x && call.y + call.height <= panel.y + panel.height);
    await click(page, "Fit");
    assert.ok(!(await scrolls()));
  }));

test("repeated calls share a colour", () =>
  visit(FIB, async (page) => {
    await press(page, "End");
    await click(page, "Repeats");
    assert.match(await text(page, ".remark"), /18 of 25 calls/);
    const fills = await page.locator(".branch .call").evaluateAll((calls) => {
      return calls.map((call) => [call.textContent, getComputedStyle(call.firstChild).fill]);
    });
    const repeated = fills.filter(([label]) => numberIn(label) < 5);
    assert.equal(new Set(repeated.map(String)).size, 5);
    assert.equal(new Set(repeated.map(([, fill]) => fill)).size, 5);
  }));

test("helpers and constant arguments are hidden until asked for", () => {
  const source = `def times(a, b):
    return a * b
def power(base, n):
    return times(base, power(base, n - 1)) if n else 1
power(7, 2)
`;
  return visit(show(scratchFile("power.py", source)), async (page) => {
    await press(page, "End");
    await click(page, "Outline");
    assert.deepEqual(await all(page, ".row .label"), ["power(2)", "power(1)", "power(0)"]);
    assert.equal(await text(page, ".remark"), "Not shown: base, times().");
    await click(page, "Show all");
    assert.deepEqual(await all(page, ".row .label"), [
      ...["power(7, 2)", "power(7, 1)", "power(7, 0)"],
      ...["times(7, 1)", "times(7, 7)"],
    ]);
  });
});

test("a large run opens as an outline, and is drawn with its deeper levels folded", () => {
  const source = "def f(n):\n    return n and f(n - 1) + f(n - 1)\nf(10)\n";
  return visit(show(scratchFile("large.py", source)), async (page) => {
    await press(page, "End");
    assert.ok(await page.getByRole("listbox", { name: "Call tree" }).isVisible());
    await click(page, "Outline");
    const counts = (await all(page, ".branch .count text")).map(Number);
    assert.equal(
      counts.reduce((sum, count) => sum + count, (await calls(page)).length),
      2 ** 11 - 1,
    );
  });
});

/** Types into each blank in turn, from the one that has the focus. */
async function answer(page, ...texts) {
  for (const [index, text] of texts.entries()) {
    await page.keyboard.type(text);
    await press(page, index < texts.length - 1 ? "Tab" : "Enter");
  }
}

test("Predict asks for each call and each result, gives nothing away, and ends with a score", () => {
  const source = `def total(items, sum):
    return total(items[1:], sum + items[0]) if items else sum
total([4, 5], 0)
`;
  return visit(show(scratchFile("total.py", source)), async (page) => {
    await press(page, "End");
    await click(page, "Predict");
    assert.equal(await text(page, ".question"), "What is the next call? total(items=, sum=)");
    assert.equal(await page.locator(".branch:visible").count(), 0);
    await answer(page, "[4,5]", "0");
    assert.equal(await text(page, ".response"), "Right! The call is total([4, 5], 0).");
    await answer(page, "5", "5");
    assert.equal(await text(page, ".response"), "No, sum is not 5. Try again.");
    await page.keyboard.type("4");
    assert.equal(await text(page, ".response"), "");
    await press(page, "Enter");
    await click(page, "Show me");
    assert.equal(await text(page, ".response"), "The call is total([], 9).");
    assert.equal(await text(page, ".question"), "What does total([], 9) return? ");
    assert.equal(await page.locator(".result:visible").count(), 0);
    for (let count = 0; count < 3; count++) await answer(page, "9");
    assert.match(await text(page, ".question"), /last question.* 4 of 6\.$/);
  });
});

test("Predict offers a choice where the answer is an object, and Play waits for it", () =>
  visit(show(sample("insertion.py")), async (page) => {
    await page.clock.install();
    await click(page, "Predict");
    await click(page, "Play");
    await page.clock.runFor(60_000);
    const choices = await all(page, ".question option");
    assert.ok(choices.length > 2);
    await page.getByLabel("node", { exact: true }).selectOption(choices.find((it) => /8/.test(it)));
    await page.getByLabel("key", { exact: true }).fill("3");
    await click(page, "Check");
    await page.clock.runFor(60_000);
    assert.equal(await page.locator(".frame").count(), 1);
    await answer(page, "None", "3");
    assert.match(await text(page, ".response"), /^Right!/);
  }));

test("a run prints as a worksheet with blanks, and then its key", () =>
  visit(FIB, async (page) => {
    const pdf = await page.pdf({ format: "A4" });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2);
    await page.emulateMedia({ media: "print" });
    assert.ok(!(await page.locator("main").isVisible()));
    assert.match(await page.locator(".questions .listing").innerText(), /def fib/);
    assert.equal((await calls(page, ".questions")).length, 25);
    assert.deepEqual(await all(page, ".questions svg :is(.label, .result text)"), ["fib(6)"]);
    assert.deepEqual(
      (await calls(page, ".answers")).map(({ label, result }) => [numberIn(label), Number(result)]),
      fibCalls(6).map((n) => [n, fib(n)]),
    );
    assert.deepEqual(await all(page, ".printed li"), ["", "8"]);
  }));
