import assert from "node:assert/strict";
import { test } from "node:test";

import { variables } from "./frames.js";
import { hanoi, sample, scratchFile, show } from "./harness.js";
import { all, click, goTo, press, text, visit } from "./visit.js";

/** Each program prints lines such as `items=[2, 1] low=0`. */
for (const name of ["quicksort.py", "selection.rs", "queens.py", "insertion.py"]) {
  test(`the frames of ${name} hold what it prints, forward and back`, () =>
    visit(show(sample(name)), async (page) => {
      const events = hanoi("trace", "--json", sample(name)).trim().split("\n").map(JSON.parse);
      const output = events.flatMap(({ event, text }) => (event === "print" ? text : [])).join("");
      const expected = output
        .trim()
        .split("\n")
        .map((line) => line.split(/ (?=\w+=)/).map((pair) => pair.split("=")));
      assert.ok(expected.length >= 5);

      for (const [button, lines] of [
        [".forward", expected],
        [".back", expected.toReversed()],
      ]) {
        for (const pairs of lines) {
          await goTo(page, / prints /, button);
          const shown = await variables(page);
          assert.deepEqual(
            pairs.map(([name]) => [name, shown[name]]),
            pairs,
          );
        }
        await press(page, "End");
      }
    }));
}

test("a list that frames share is drawn once, with its latest change marked", () =>
  visit(show(sample("quicksort.py")), async (page) => {
    await goTo(page, /prints items=\[2, 5, 7/);
    assert.equal(await page.locator(".stack .cells").count(), 1);
    assert.equal(await text(page, ".globals .reference"), "same as ●");
    assert.deepEqual(await all(page, ".newest .fresh, .newest .changed"), ["1"]);
    await press(page, "ArrowLeft", "ArrowLeft");
    assert.deepEqual(await all(page, ".newest .fresh"), ["2", "5"]);
  }));

test("a frame shows the results that it has received, and no others", () =>
  visit(show(sample("fib.py")), async (page) => {
    const got = () => all(page, ".frame:first-child .received .result");
    await goTo(page, /^fib\(5\) returns/);
    assert.deepEqual(await got(), ["5"]);
    await press(page, "ArrowLeft");
    assert.deepEqual(await got(), []);
    await goTo(page, /^fib\(6\) returns/);
    assert.deepEqual(await got(), ["5", "3"]);
  }));

test("a long list is shortened around its change, and opens on a click", () => {
  const source = `def poke(cells):\n    cells[150] = -1\n    print()\npoke(list(range(300)))\n`;
  return visit(show(scratchFile("long.py", source)), async (page) => {
    await goTo(page, /prints/);
    assert.equal((await variables(page)).cells, "[0, 1, …, 149, -1, 151, …, 298, 299]");
    await page.getByRole("button", { name: "Show all of it" }).first().click();
    assert.equal(await page.locator(".stack .cell").count(), 300);
    await click(page, "less");
    assert.equal(await page.locator(".stack .cell").count(), 7);
  });
});

test("values that lead back to themselves are drawn once", () => {
  const source = `class Car:
    def __init__(self, load):
        self.load, self.next = load, None
ring = Car("a  b")
ring.next = Car("c")
ring.next.next = ring
nest = [1]
nest.append(nest)
def look():
    return ring, nest
look()
`;
  return visit(show(scratchFile("cycles.py", source)), async (page) => {
    await press(page, "End");
    assert.deepEqual(await page.locator(".node .atom").allInnerTexts(), ["'a  b'", "'c'"]);
    assert.equal(await page.locator(".stack .reference").count(), 2);
  });
});

test("a Rust list whose part is lent out is only last seen", () => {
  const source = `fn zero(part: &mut [u8]) {
    part[0] = 0;
    println!("done");
}
fn main() {
    let mut whole = [1, 2, 3];
    zero(&mut whole[1..]);
    println!("{whole:?}");
}`;
  return visit(show(scratchFile("lent.rs", source)), async (page) => {
    await goTo(page, /prints done/);
    assert.deepEqual(await variables(page), { whole: "[1, 2, 3]", part: "[0, 3]" });
    assert.deepEqual(await all(page, ".variable:has(.stale) var"), ["whole"]);
    await goTo(page, /prints \[/);
    assert.deepEqual(await variables(page), { whole: "[1, 0, 3]" });
    assert.equal(await page.locator(".stale").count(), 0);
  });
});
