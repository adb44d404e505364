import assert from "node:assert/strict";
import { test } from "node:test";

import { sample, scratchFile, show } from "./harness.js";
import { all, click, goTo, press, text, towers, visit } from "./visit.js";

/** Each frame's function, and its variables. */
const frames = (page, selector = ".frame:not(.ended)") =>
  page.locator(selector).evaluateAll((rows) =>
    rows.map((row) => {
      const parts = [...row.querySelectorAll(".function, .variable")];
      return parts.map((part) => part.textContent).join(", ");
    }),
  );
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
      [4, 3, 2, 1, 0].map((n) => `factorial, n ${n}`),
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

test("the outline grows, and leads to a call or to its return", () =>
  visit(show(sample("factorial.rs")), async (page) => {
    await click(page, "Outline");
    const counts = await walk(page, () => page.locator(".tree .row").count());
    assert.deepEqual([...new Set(counts)], [0, 1, 2, 3, 4, 5]);
    const row = page.getByRole("option", { name: "factorial(3)" });
    await row.getByText("→ 6").click();
    assert.equal(await text(page, ".caption"), "factorial(3) returns 6.");
    await row.getByText("factorial(3)").click();
    assert.equal(await text(page, ".caption"), "factorial(4) calls factorial(3).");
    await press(page, "ArrowDown");
    assert.equal((await frames(page)).at(-1), "factorial, n 2");
  }));

test("each permutation leads to the call that printed it, and is not taken for a move", () =>
  visit(show(sample("permutations.py")), async (page) => {
    await page.setViewportSize({ width: 1280, height: 1200 });
    await press(page, "End");
    assert.deepEqual(await output(page), ["1 2 3", "1 3 2", "2 1 3", "2 3 1", "3 1 2", "3 2 1"]);
    assert.equal(await page.locator(".board:visible").count(), 0);
    await page.locator(".output").getByText("2 1 3", { exact: true }).click();
    assert.deepEqual(await all(page, ".newest .cell"), ["2", "1", "3"]);
    assert.equal(await markedLine(page), 3);
    assert.deepEqual(await all(page, ".output .later"), ["2 3 1", "3 1 2", "3 2 1"]);
  }));

test("a method on a tree shows each subtree, and its sum", () =>
  visit(show(sample("tree.rs")), async (page) => {
    await press(page, "End");
    await click(page, "Outline");
    assert.deepEqual(
      await all(page, ".row .result"),
      [15, 11, 4, 5, 3].map((sum) => `→ ${sum}`),
    );
    await page.locator(".tree .row").nth(2).locator("code").first().click();
    assert.match(await text(page, ".caption"), /calls .*sum\(Tree\(4, …\)\)\.$/);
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
    assert.deepEqual(await frames(page, ".frame.bad"), [
      "solve, n 1, start 'A', goal 'B', spare 'C'",
    ]);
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
    const states = ["[3 2] [] [1]", "[3] [2] [1]", "[3] [2 1] []", "[] [2 1] [3]"];
    states.push("[1] [2] [3]", "[1] [] [3 2]", "[] [] [3 2 1]");
    const seen = await walk(page, () => towers(page));
    assert.deepEqual([...new Set(seen)], ["[3 2 1] [] []", ...states]);
  });
});

test("a runaway is shown as far as it went, with the call that passed the base case", () =>
  visit(show(sample("runaway.py")), async (page) => {
    assert.match(await text(page, ".findings"), /200 deep/);
    assert.match(await text(page, ".findings"), /base case/);
    await page.locator(".findings p", { hasText: "base case" }).getByRole("button").click();
    assert.ok((await frames(page)).includes("countdown, n -1"));
    await press(page, "End");
    if ((await frames(page)).length === 0) await press(page, "ArrowLeft");
    await click(page, "Show 180 older calls");
    assert.equal((await frames(page)).length, 200);
    await press(page, "ArrowLeft");
    const [list, newest] = [".stack ol", ".frame.newest"].map((part) =>
      page.locator(part).boundingBox(),
    );
    assert.ok((await newest).y >= (await list).y - 1, "the newest frame is in view");
  }));

test("a compile error opens at its line, above the compiler's first words", () => {
  const source = `fn main() {\n${"    let _: u32 = missing;\n".repeat(9)}}\n`;
  return visit(show(scratchFile("typo.rs", source)), async (page) => {
    assert.match(await text(page, ".headline"), /cannot find value `missing`/);
    assert.equal(await markedLine(page), 2);
    assert.match((await output(page)).slice(0, 2).join("\n"), /^error.*\n.*typo.rs:2:/);
  });
});

test("a finding is the headline, and leads to its line, where None is None", () => {
  const source = `def smallest(n):
    if n < 10:
        return n
    smallest(n // 10)
print(smallest(42))
`;
  return visit(show(scratchFile("lost.py", source)), async (page) => {
    assert.equal(await text(page, "[data-suspect] .margin"), "4");
    await page.locator(".headline").getByRole("button", { name: "Go to line 4" }).click();
    assert.equal(await text(page, ".caption"), "smallest(4) returns 4.");
    assert.equal(await markedLine(page), 4);
    await goTo(page, /^smallest\(42\) returns None\.$/);
    assert.deepEqual(await all(page, ".tree .result"), ["4", "None"]);
  });
});

test("a string keeps its spaces everywhere", () => {
  const source = `def pad(text):\n    return text + "  "\npad("a   b")\n`;
  return visit(show(scratchFile("spaces.py", source)), async (page) => {
    await goTo(page, /returns/);
    for (const part of [".caption:visible", ".frame .atom", ".frame .status"]) {
      assert.match(await page.locator(part).innerText(), /a {3}b/, part);
    }
  });
});

test("markup in a program's name, text, values, output and error stays text", () => {
  const markup = "</script><img src=x onerror=alert(1)><!--";
  const source = `def echo(text):\n    print(text)\n    raise ValueError(text)\necho("${markup}")\n`;
  return visit(show(scratchFile("<img src=x>.py", source)), async (page) => {
    await press(page, "End");
    for (const part of [".listing", ".stack", ".tree", ".headline", ".caption"]) {
      assert.ok((await text(page, part)).includes(markup.slice(0, 15)), part);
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
    assert.ok(parseInt(await text(page, ".stack .aside")) > 180);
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
