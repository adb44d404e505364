import assert from "node:assert/strict";
import { test } from "node:test";

import { hanoi, show } from "./harness.js";
import { click, press, text, towers, visit } from "./visit.js";

const THREE = show("3");

const frames = (page) =>
  page.locator(".watch .frame:not(.ended)").evaluateAll((rows) =>
    rows.map((row) => ({
      call: row.querySelector("code").textContent,
      status: row.querySelector(".status").textContent,
    })),
  );
const markedLine = (page) => text(page, "[aria-current] code");
const forward = (page) => page.getByRole("button", { name: "Step forward" });
const announced = (page) => page.locator(".announcer").textContent();

/** The calls and moves that the call-stack lesson prints, each with the step of every frame. */
function lessonTrace(disks) {
  const lines = hanoi("run", "call-stack", disks).matchAll(/(solve\(.*\)|Move .* to .) +(.*)/g);
  return [...lines].map(([, event, waiting]) => [event, waiting.match(/(?<=step )\d/g) ?? []]);
}

test("every call follows the lesson's trace, forwards and back", () =>
  visit(show("4"), async (page) => {
    const seen = [];
    const pictures = [await towers(page)];
    const afterMoves = [];
    let depth = 0;
    while (await forward(page).isEnabled()) {
      await press(page, "ArrowRight");
      const stack = await frames(page);
      const brief = stack.map(({ status }) => status.at(-1));
      pictures.push(await towers(page));
      if (stack.length > depth) {
        seen.push([stack.at(-1).call, brief.slice(0, -1)]);
        assert.match(await markedLine(page), stack.at(-1).call[6] === "0" ? /^return/ : /fn solve/);
      } else if (stack.length === depth) {
        const said = await text(page, ".caption");
        const [, number, disk, route] = said.match(/^Move (\d+): disk (\d) goes (.*)\.$/);
        seen.push([`Move disk ${disk} ${route}`, brief]);
        afterMoves.push(pictures.at(-1));
        assert.equal(await announced(page), said);
        assert.match(await markedLine(page), /^println/);
        assert.equal(await text(page, ".owners .lowest"), disk);
        const bits = await page.locator(".bits td").allTextContents();
        assert.equal(parseInt(bits.join(""), 2), Number(number));
      } else if (stack.length > 0) {
        const call = brief.at(-1).endsWith("1") ? "from, spare, to" : "spare, to, from";
        assert.equal(await markedLine(page), `solve(disks - 1, ${call});`);
      }
      depth = stack.length;
    }
    assert.equal(seen.length, 31 + 15);
    assert.deepEqual(seen, lessonTrace("4"));
    const states = [...hanoi("run", "state-printing", "4").matchAll(/^Move .*?(\[.*\])/gm)];
    assert.deepEqual(
      afterMoves,
      states.map(([, state]) => state.replace(/,? +/g, " ")),
    );

    for (const picture of pictures.reverse()) {
      assert.equal(await towers(page), picture);
      await press(page, "ArrowLeft");
    }
  }));

test("top call only follows the lesson's three steps, for every size", () =>
  visit(THREE, async (page) => {
    await click(page, "Top call only");
    for (const disks of "12345678") {
      await click(page, disks);
      await press(page, "ArrowRight");
      const steps = [...hanoi("run", "call-stack", disks).matchAll(/after step (\d), .*?(\[.*)/g)];
      assert.equal(steps.length, 3);
      for (const [, step, leaves] of steps) {
        await click(page, "Step forward");
        assert.equal(await towers(page), leaves.replace(/,? +/g, " "));
        assert.deepEqual(await frames(page), [
          { call: `solve(${disks}, A, C, B)`, status: `has done step ${step}` },
        ]);
        assert.deepEqual(
          await page.locator(".ended .status").allTextContents(),
          step === "2" ? [] : ["taken on trust"],
        );
      }
    }
  }));

test("a smaller tower flies as one, unless motion is to be reduced", async () => {
  for (const [reducedMotion, flying] of [
    ["no-preference", 2],
    ["reduce", 0],
  ]) {
    const check = async (page) => {
      await click(page, "Top call only");
      await press(page, "ArrowRight");
      const flights = await forward(page).evaluate((button) => {
        button.click();
        return document.getAnimations().length;
      });
      assert.equal(flights, flying);
    };
    await visit(THREE, check, { reducedMotion });
  }
});

test("it plays, pauses, speeds up and slides", () =>
  visit(THREE, async (page) => {
    const slider = page.getByRole("slider");
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await press(page, "Space");
    await page.clock.runFor(1600);
    assert.equal(await slider.inputValue(), "3");
    await click(page, "Pause");
    await page.clock.runFor(5000);
    assert.equal(await slider.inputValue(), "3");
    await click(page, "16×");
    await click(page, "Play");
    await page.clock.runFor(2500);
    assert.equal(await towers(page), "[] [] [3 2 1]");
    assert.equal(await text(page, ".play"), "Play");
    await slider.fill("19");
    assert.equal(await towers(page), "[] [2 1] [3]");
    assert.equal(await text(page, ".counter"), "Move 4 of 7");
    await press(page, "Home");
    assert.equal(await towers(page), "[3 2 1] [] []");
  }));

test("predict mode waits for the right guess, and then plays on", () =>
  visit(THREE, async (page) => {
    await page.clock.install();
    await click(page, "Predict");
    await click(page, "Play");
    await page.clock.runFor(60_000);
    assert.match(await announced(page), /What moves next/);
    await press(page, "a", "b");
    assert.match(await text(page, ".caption"), /^No, the next move is not from A to B/);
    assert.equal(await towers(page), "[3 2 1] [] []");
    await click(page, "Peg A");
    await click(page, "Peg C");
    await page.clock.runFor(60_000);
    assert.equal(await towers(page), "[3 2] [] [1]");
    await press(page, "ArrowRight");
    assert.equal(await towers(page), "[3] [2] [1]");
  }));

test("Predict asks at once, and again after each answer, to the end", () =>
  visit(show("2"), async (page) => {
    await press(page, "End");
    await click(page, "Predict");
    for (const [from, to] of ["AB", "AC", "BC"]) {
      assert.equal(await text(page, ".prompt"), "What moves next? Pick its peg.");
      assert.match(await announced(page), /What moves next/);
      await press(page, from, to);
      assert.match(await text(page, ".caption"), new RegExp(`^Right! .* from ${from} to ${to}`));
    }
    assert.deepEqual(
      [await towers(page), await text(page, ".prompt")],
      ["[] [] [2 1]", "That was the last move."],
    );
  }));

test("Space plays after a button was chosen by keyboard, and resets nothing", () =>
  visit(THREE, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.getByRole("button", { name: "4", exact: true }).focus();
    await press(page, "Enter", "PageDown", "PageDown", "PageDown", "PageUp", "Enter");
    assert.equal(await page.getByRole("slider").inputValue(), "2");
    await press(page, "Space");
    assert.equal(await text(page, ".play"), "Pause");
    assert.equal(await page.getByRole("slider").inputValue(), "3");
    assert.equal(await towers(page), "[4 3 2 1] [] []");
  }));

test("the listing changes to Python at the same step, with Python's names for the pegs", () =>
  visit(`${THREE}#watch?step=2`, async (page) => {
    const roles = () => page.locator(".watch .note").allTextContents();
    assert.deepEqual(await roles(), ["from", "to", "spare"]);
    await click(page, "Python");
    assert.deepEqual(await roles(), ["source", "target", "spare"]);
    assert.match(await markedLine(page), /^def solve/);
    await press(page, ...Array(6).fill("ArrowRight"));
    assert.equal(await text(page, ".warning"), "");
    assert.equal(await towers(page), "[3 2] [] [1]");
    await press(page, "ArrowLeft", "ArrowLeft");
    assert.match(await markedLine(page), /^print\(/);
  }));

test("an address can ask for Java, whose lines are marked too", () =>
  visit(`${THREE}#watch?language=java&step=2`, async (page) => {
    assert.match(await markedLine(page), /^static void solve/);
    await press(page, ...Array(4).fill("ArrowRight"));
    assert.match(await markedLine(page), /^System.out.printf/);
    assert.equal(await text(page, ".warning"), "");
  }));

test("the binary panel is folded until it is wanted", () =>
  visit(THREE, async (page) => {
    assert.equal(await page.getByRole("table").count(), 0);
    await click(page, "The move number in binary");
    assert.equal(await page.getByRole("table").count(), 1);
  }));

test("Predict refuses an empty peg, and takes a wrong guess's verdict away at the next guess", () =>
  visit(THREE, async (page) => {
    await click(page, "Predict");
    await press(page, "b");
    assert.equal(await text(page, ".prompt"), "Peg B is empty. Pick another.");
    await press(page, "a", "b");
    assert.equal(await page.locator(".caption .bad").count(), 1);
    await press(page, "a");
    assert.equal(await page.locator(".caption .bad").count(), 0);
    await press(page, "c");
    assert.equal(await towers(page), "[3 2] [] [1]");
  }));
