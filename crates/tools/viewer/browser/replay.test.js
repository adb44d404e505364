import assert from "node:assert/strict";
import { test } from "node:test";

import { hanoi, scratchFile, show } from "./harness.js";
import { click, press, text, towers, visit } from "./visit.js";

const MARKUP = "</script><script>alert(1)</script><!--<img src=x onerror=alert(2)>";
const WRONG = "Move disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from B to C\n";

test("a list plays by itself, and stops on the first illegal move", () => {
  const check = async (page) => {
    await page.locator(".replay .caption.bad").waitFor();
    assert.equal(await text(page, ".caption"), "Move 2 (line 2) puts disk 2 on disk 1.");
    assert.equal(await text(page, ".play"), "Play");
    assert.equal(await page.getByRole("button", { name: "Step forward" }).isEnabled(), false);
    assert.equal(await towers(page), "[2] [] [1]");
    assert.equal(await text(page, ".ghost"), "2");
    assert.equal(await text(page, "[aria-current]"), "line 2Move disk 2 from A to C");
    assert.match(await text(page, ".verdict"), /Likely cause: the first recursive call/);
  };
  return visit(show(scratchFile("wrong.txt", WRONG)), check, { reducedMotion: "no-preference" });
});

test("markup in a file and in its name stays text", () =>
  visit(show(scratchFile("<img src=x>.txt", `${MARKUP}\n${WRONG}`)), async (page) => {
    assert.ok((await page.locator(".reading").innerText()).includes(MARKUP.slice(0, 50)));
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
      assert.match(await text(page, ".verdict"), /Optimal/);
    },
  ));

test("a long list shows the part before its error", () => {
  const lines = hanoi("solve", "16").split("\n");
  lines.splice(4096, 1);
  return visit(show(scratchFile("long.txt", lines.join("\n"))), async (page) => {
    assert.equal(await text(page, ".moves h2"), "Moves 4,065 to 4,097 of 65,534");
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
