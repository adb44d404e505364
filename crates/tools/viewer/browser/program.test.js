import assert from "node:assert/strict";
import { test } from "node:test";

import { hanoi, sample, scratchFile, show } from "./harness.js";
import { click, press, text, towers, visit } from "./visit.js";

const all = (page, selector) => page.locator(selector).allTextContents();
const frames = (page) => all(page, ".frame:not(.ended) code");
const markedLine = async (page) => Number(await text(page, "[aria-current] .margin"));
const output = (page) => all(page, ".output .row code");

/** Steps forward to the end, and returns what `look` sees at each step. */
async function walk(page, look) {
  const seen = [await look()];
  while (await page.getByRole("button", { name: "Step forward" }).isEnabled()) {
    await press(page, "ArrowRight");
    seen.push(await look());
  }
  return seen;
}

test("factorial goes down a frame at a time, and each value comes back up", () =>
  visit(show(sample("factorial.rs")), async (page) => {
    const look = async () => ({
      stack: await frames(page),
      returned: await all(page, ".ended .status"),
      line: await all(page, "[aria-current] .margin"),
      says: await text(page, ".caption"),
    });
    const seen = await walk(page, look);
    const deepest = seen.findLast(({ stack }) => stack.length === 5);
    assert.deepEqual(
      deepest.stack,
      [4, 3, 2, 1, 0].map((n) => `factorial(n=${n})`),
    );
    assert.deepEqual(deepest.line, ["3"]);
    assert.deepEqual(
      seen.flatMap(({ returned }) => returned),
      [1, 1, 2, 6, 24].map((value) => `returned ${value}`),
    );
    assert.deepEqual(await output(page), ["4! = 24"]);
    assert.equal(await page.locator(".board:visible").count(), 0);

    for (const step of seen.reverse()) {
      assert.deepEqual(await look(), step);
      assert.equal(await page.locator(".announcer").textContent(), step.says);
      await press(page, "ArrowLeft");
    }
  }));

test("the call tree grows, and leads to a call or to its return", () =>
  visit(show(sample("factorial.rs")), async (page) => {
    const counts = await walk(page, () => page.locator(".tree .row").count());
    assert.deepEqual([...new Set(counts)], [0, 1, 2, 3, 4, 5]);
    const row = page.getByRole("option", { name: "factorial(3)" });
    await row.getByText("→ 6").click();
    assert.equal(await text(page, ".caption"), "factorial(3) returns 6.");
    await row.getByText("factorial(3)").click();
    assert.equal(await text(page, ".caption"), "factorial(4) calls factorial(3).");
    await press(page, "ArrowDown");
    assert.equal((await frames(page)).at(-1), "factorial(n=2)");
  }));

test("each permutation leads to the call that printed it, and is not taken for a move", () =>
  visit(show(sample("permutations.py")), async (page) => {
    await page.setViewportSize({ width: 1280, height: 1200 });
    await press(page, "End");
    assert.deepEqual(await output(page), ["1 2 3", "1 3 2", "2 1 3", "2 3 1", "3 1 2", "3 2 1"]);
    assert.equal(await page.locator(".board:visible").count(), 0);
    await page.locator(".output").getByText("2 1 3", { exact: true }).click();
    assert.equal((await frames(page)).at(-1), "permute(chosen=[2, 1, 3], rest=[])");
    assert.equal(await markedLine(page), 3);
    assert.deepEqual(await all(page, ".output .later"), ["2 3 1", "3 1 2", "3 2 1"]);
  }));

test("a method on a tree shows each subtree, and its sum", () =>
  visit(show(sample("tree.rs")), async (page) => {
    await press(page, "End");
    assert.deepEqual(
      await all(page, ".result"),
      [15, 11, 4, 5, 3].map((sum) => `→ ${sum}`),
    );
    await page.locator(".tree .row").nth(2).locator("code").first().click();
    assert.match((await frames(page)).at(-1), /sum\(self=Tree \{ value: 4, children: \[\] \}\)$/);
    assert.equal(await text(page, ".waits .waiters"), "2 waiting");
  }));

test("the first wrong move leads to its line, its call and the likely cause", () =>
  visit(show(sample("towers.py"), "--input", "3"), async (page) => {
    const findings = await text(page, ".findings");
    assert.match(
      findings,
      /Line 5 makes move 3, in solve\(1, 'A', 'B', 'C'\), which was called on line 6/,
    );
    assert.match(findings, /Likely cause: the second recursive call/);
    await click(page, "Go to move 3");
    assert.equal(await markedLine(page), 5);
    assert.equal(await text(page, ".frame.bad code"), "solve(n=1, start='A', goal='B', spare='C')");
    assert.equal(await text(page, ".output .bad code"), "Move disk 1 from A to B");
    assert.equal(await towers(page), "[3] [2] [1]");
    assert.deepEqual(await all(page, ".note"), ["start", "goal", "spare"]);
    await press(page, "End");
    assert.deepEqual(
      [await towers(page), await text(page, ".prompt")],
      ["[3] [2] [1]", "Stopped at move 3"],
    );
  }));

test("the towers follow a right program that prints all its moves on one line", () => {
  const source = `def f(n, a, b, c):
    if n:
        f(n - 1, a, c, b)
        print(f"{a}->{b}", end=" ")
        f(n - 1, c, b, a)
f(3, "A", "C", "B")
`;
  return visit(show(scratchFile("line.py", source)), async (page) => {
    const lesson = hanoi("run", "state-printing", "3").matchAll(/^Move .*?(\[.*\])/gm);
    const states = [...lesson].map(([, state]) => state.replace(/,? +/g, " "));
    const seen = await walk(page, () => towers(page));
    assert.deepEqual([...new Set(seen)], ["[3 2 1] [] []", ...states]);
  });
});

test("a runaway is shown as far as it went, with the call that passed the base case", () =>
  visit(show(sample("runaway.py")), async (page) => {
    assert.match(await text(page, ".headline"), /more than 200 deep/);
    assert.match(await text(page, ".notes"), /base case/);
    await click(page, "Go to the call");
    assert.ok((await frames(page)).includes("countdown(n=-1)"));
    await press(page, "End");
    assert.equal((await frames(page)).length, 200);
    const [list, newest] = [".stack ol", ".frame.newest"].map((part) =>
      page.locator(part).boundingBox(),
    );
    assert.ok((await newest).y >= (await list).y - 1, "the newest frame is in view");
  }));

test("a compile error opens at its line, above the compiler's own words", () =>
  visit(
    show(scratchFile("typo.rs", "fn main() {\n    let n: u32 = missing;\n}\n")),
    async (page) => {
      assert.match(await text(page, ".headline"), /cannot find value `missing`/);
      assert.equal(await markedLine(page), 2);
      assert.match((await output(page)).join("\n"), /error/);
    },
  ));

test("markup in a program's name, text, values, output and error stays text", () => {
  const markup = "</script><img src=x onerror=alert(1)><!--";
  const source = `def echo(text):\n    print(text)\n    raise ValueError(text)\necho("${markup}")\n`;
  return visit(show(scratchFile("<img src=x>.py", source)), async (page) => {
    await press(page, "End");
    for (const part of [".listing", ".stack", ".tree", ".headline", ".caption"]) {
      assert.ok((await text(page, part)).includes(markup), part);
    }
    await press(page, "ArrowLeft", "ArrowLeft");
    assert.equal((await output(page))[0], markup);
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("at the limits, a step changes little of a small document", () =>
  visit(show(sample("limits.py")), async (page) => {
    const slider = page.getByRole("slider");
    const last = Number(await slider.getAttribute("max"));
    assert.ok(last > 50_000);
    await slider.fill(String(last - 10));
    assert.ok((await frames(page)).length > 180);
    const { elements, added } = await page.evaluate(() => {
      const observer = new MutationObserver(() => {});
      observer.observe(document.body, { childList: true, subtree: true });
      document.querySelector(".forward").click();
      const added = observer.takeRecords().flatMap((record) => [...record.addedNodes]);
      return { elements: document.querySelectorAll("*").length, added: added.length };
    });
    assert.ok(elements < 2000 && added < 100, `${elements} elements, ${added} added`);
    assert.ok(await page.locator(".tree [aria-selected=true]").isVisible());
  }));
