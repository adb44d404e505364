import assert from "node:assert/strict";
import { test } from "node:test";

import { hanoi, scratchFile, show } from "./harness.js";
import { click, press, text, towers, visit } from "./visit.js";

const MARKUP = "</script><script>alert(1)</script><!--<img src=x onerror=alert(2)>";
const WRONG = "Move disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from B to C\n";

test("a list plays by itself, and stops on the first illegal move", () => {
  const check = async (page) => {
    await page.locator(".replay .caption .bad").waitFor();
    assert.equal(await text(page, ".caption"), "Move 2 (line 2) puts disk 2 on disk 1.");
    assert.equal(await text(page, ".play"), "Play");
    assert.equal(await page.getByRole("button", { name: "Step forward" }).isEnabled(), false);
    assert.equal(await towers(page), "[2] [] [1]");
    assert.equal(await text(page, ".ghost"), "2");
    assert.equal(
      await text(page, "[aria-selected=true]"),
      "line 2 Move disk 2 from A to C  ✗ illegal",
    );
    assert.match(await text(page, ".findings"), /Likely cause: the first recursive call/);
  };
  return visit(show(scratchFile("wrong.txt", WRONG)), check, { reducedMotion: "no-preference" });
});

test("markup in a file and in its name stays text", () =>
  visit(show(scratchFile("<img src=x>.txt", `${MARKUP}\n${WRONG}`)), async (page) => {
    assert.ok((await text(page, ".reading")).includes(MARKUP.slice(0, 50)));
    assert.equal(await text(page, ".file"), "<img src=x>.txt");
    assert.equal(await page.locator("img").count(), 0);
    await click(page, "Go to move 2");
    assert.equal(await text(page, ".caption"), "Move 2 (line 3) puts disk 2 on disk 1.");
  }));

test("a right list ends on its goal, under the file's own names for the pegs", () =>
  visit(
    show(scratchFile("words.txt", "left -> middle\nleft -> right\nmiddle -> right")),
    async (page) => {
      await press(page, "End");
      assert.equal(await towers(page), "[] [] [2 1]");
      assert.equal(await page.getByRole("button", { name: "Peg right: 2, 1" }).count(), 1);
      assert.match(await text(page, ".findings"), /Optimal/);
    },
  ));

test("a long list shows the part before its error", () => {
  const lines = hanoi("solve", "16").split("\n");
  lines.splice(4096, 1);
  return visit(show(scratchFile("long.txt", lines.join("\n"))), async (page) => {
    assert.equal(await text(page, ".output h2"), "Moves 4,065 to 4,097 of 65,534");
    await click(page, "Go to move 4,097");
    assert.match(await text(page, ".caption"), /^Move 4,097 \(line 4,097\)/);
    // Disks 16 and 15 are buried on A, and 12 to 7 on C.
    assert.equal(await towers(page), "[14] [13] [6 5 4 3 2 1]");
    assert.deepEqual(await page.locator(".replay .note").allTextContents(), [
      "+2 below",
      "",
      "+6 below",
    ]);
  });
});

const headline = (page) => text(page, ".headline p");
const isGreen = async (page) => (await page.locator(".findings.good").count()) === 1;

test("a list that ends on B says so in the headline, and --to judges it", async () => {
  const list = scratchFile("on-b.txt", "A -> C\nA -> B\nC -> B\n");
  await visit(show(list), async (page) => {
    assert.match(
      await headline(page),
      /^Optimal.*Inferred from the moves: 2 disks, start A, goal B/,
    );
    assert.equal(await isGreen(page), false);
  });
  await visit(show(list, "--to", "C"), async (page) => {
    assert.match(await headline(page), /^Wrong peg/);
  });
  await visit(show(list, "--disks", "2", "--from", "A", "--to", "B"), async (page) => {
    assert.doesNotMatch(await headline(page), /Inferred/);
    assert.equal(await isGreen(page), true);
  });
});

test("a list that stops a disk short above a traceback is not green", () => {
  const moves = hanoi("solve", "3");
  const crash = "Traceback (most recent call last):\nIndexError: pop from empty list\n";
  return visit(show(scratchFile("short.txt", moves + crash)), async (page) => {
    assert.match(
      await headline(page),
      /Inferred from the moves: 3 disks.*Not read as moves: 2 lines/,
    );
    assert.equal(await isGreen(page), false);
  });
});

test("the first wasted move is marked, and a click or an arrow key goes to a row", () => {
  const moves = "A -> B\nA -> C\nB -> A\nA -> C\n";
  return visit(show(scratchFile("wasteful.txt", moves)), async (page) => {
    assert.equal(await text(page, ".row.warn"), "line 3 Move from B to A  ! wasted");
    await page.getByRole("option", { name: "line 3" }).click();
    assert.match(await text(page, ".caption"), /^Move 3: .* It leaves the shortest path\.$/);
    assert.equal(await towers(page), "[1] [] [2]");
    await press(page, "ArrowUp", "ArrowUp");
    assert.equal(await towers(page), "[2] [1] []");
  });
});

test("a wrong disk number changes neither the tower nor the size of its disks", async () => {
  const widths = new Set();
  for (const disk of [1, 2, 9, 30]) {
    const moves = hanoi("solve", "3").replace("disk 3", `disk ${disk}`);
    await visit(show(scratchFile("misnumbered.txt", moves)), async (page) => {
      assert.equal(await towers(page), "[3 2 1] [] []");
      assert.match(await headline(page), /but the top disk of A is disk 3/);
      widths.add((await page.locator(".disk:visible").first().boundingBox()).width);
    });
  }
  assert.equal(widths.size, 1);
});
