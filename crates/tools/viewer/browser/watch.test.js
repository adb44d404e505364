import assert from "node:assert/strict";
import { test } from "node:test";

import { hanoi, show } from "./harness.js";
import { click, press, text, towers, visit } from "./visit.js";

const THREE = show("3");

const frames = (page) =>
  page.locator(".frame").evaluateAll((rows) =>
    rows.map((row) => ({
      call: row.querySelector("code").textContent,
      status: row.querySelector(".status").textContent,
    })),
  );
const markedLine = async (page) => (await text(page, "[aria-current] code")).split(" //")[0];
const announced = (page) => page.locator(".announcer").textContent();

/** The calls and moves that the call-stack lesson prints, each with the frames that wait. */
function lessonTrace(disks) {
  const lines = hanoi("run", "call-stack", disks).matchAll(/(solve\(.*\)|Move .* to .) +(.*)/g);
  return [...lines].map(([, event, waiting]) => [event, waiting.match(/\d:\d/g) ?? []]);
}

test("every call follows the lesson's trace, forwards and back", () =>
  visit(show("4"), async (page) => {
    const seen = [];
    const pictures = [await towers(page)];
    const afterMoves = [];
    let depth = 0;
    while (await page.getByLabel("Step forward").isEnabled()) {
      await press(page, "ArrowRight");
      const stack = await frames(page);
      const brief = stack.map(({ call, status }) => `${call[6]}:${status.at(-1)}`);
      pictures.push(await towers(page));
      if (stack.length > depth) {
        seen.push([stack.at(-1).call, brief.slice(0, -1)]);
        assert.match(await markedLine(page), brief.at(-1)[0] === "0" ? /^return/ : /fn solve/);
      } else if (stack.length === depth) {
        const said = await text(page, ".caption");
        const [, number, disk, route] = said.match(/^Move (\d+): disk (\d) goes (.*)\.$/);
        seen.push([`Move disk ${disk} ${route}`, brief]);
        afterMoves.push(pictures.at(-1));
        assert.equal(await announced(page), said);
        assert.match(await markedLine(page), /^visit/);
        assert.equal(await text(page, ".owners .lowest"), disk);
        const bits = await page.locator(".bits td").allTextContents();
        assert.equal(parseInt(bits.join(""), 2), Number(number));
      } else if (stack.length > 0) {
        const call = brief.at(-1).endsWith("1") ? "from, spare, to" : "spare, to, from";
        assert.equal(await markedLine(page), `solve(disks - 1, ${call}, visit);`);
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
      const steps = [...hanoi("run", "call-stack", disks).matchAll(/step (\d), .* leaves (.*)/g)];
      assert.equal(steps.length, 3);
      for (const [, step, leaves] of steps) {
        await click(page, "Step forward");
        assert.equal(await towers(page), leaves);
        const [top, ...rest] = await frames(page);
        assert.deepEqual(top, {
          call: `solve(${disks}, A, C, B)`,
          status: `has done step ${step}`,
        });
        assert.deepEqual(
          rest.map(({ status }) => status),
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
      const flights = await page.getByLabel("Step forward").evaluate((button) => {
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
    await click(page, "3");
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
