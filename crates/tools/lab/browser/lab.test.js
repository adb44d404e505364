import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { hanoi } from "../../viewer/browser/harness.js";
import { click, press, visit } from "../../viewer/browser/visit.js";
import { editor, newFolder, run, source, startLab } from "./lab.js";

const PYTHON = ["recursive", "--language", "python"];
const RUST = ["recursive", "--language", "rust"];
const FILE = "hanoi-lab/01-recursive/recursive.py";
const LAPTOP = { viewport: { width: 1366, height: 768 } };

async function inLab(args, check, options = {}) {
  const lab = await startLab(args, options);
  try {
    await visit(lab.address, (page) => check(page, lab), { ...LAPTOP, ...options.browser });
  } finally {
    await lab.stop();
  }
}

/** The browser logs a refused request, which is then no fault. */
function expectFailedRequests(page) {
  page.removeAllListeners("console");
}

const stepper = (page) => page.frameLocator("iframe[title=Stepper]");
const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const read = (folder, path) => readFileSync(join(folder, path), "utf8");
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

async function assertInView(page, ...selectors) {
  for (const selector of selectors) {
    const { x, y, width, height } = await page.locator(`${selector}:visible`).boundingBox();
    const fits = x >= 0 && y >= 0 && x + width <= 1366 && y + height <= 768;
    assert.ok(fits && height > 150, `${selector} is at ${[x, y, width, height]}`);
  }
}

async function downloaded(page, label, folder) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, label)]);
  await download.saveAs(join(folder, download.suggestedFilename()));
}

test("edit, run with arguments, step, share, and find the edit after a restart", async () => {
  const folder = newFolder();
  let edited;
  const first = async (page) => {
    edited = `# Mine\n${await source(page)}`;
    await page.getByLabel("Arguments").fill('"2" other');
    await run(page, edited);
    const moves = await page.locator(".output").textContent();
    assert.match(moves, /^Move disk 1 from A to B\n.*\n.* from B to C\n$/);
    await sees(page, "Finished. 7 calls, at most 3 deep.");
    await assertInView(page, ".editor", ".details", "iframe");
    await stepper(page).locator(".caption:visible").click();
    await press(page, "End");
    await sees(stepper(page), "Move 3 of 3");
    await downloaded(page, "Save as a page", folder);

    await page.getByLabel("Arguments").fill("1");
    await sees(page, "This is from before your last change.");
    assert.ok(await page.locator(".share").isHidden());
    await stepper(page).locator(".caption:visible").click();
    await press(page, "Control+Enter");
    await sees(page, "Finished. 3 calls");
    await editor(page).press("#");
    await sees(page, "These are the steps of an earlier run.");
    await run(page, edited);
  };
  await inLab(PYTHON, first, { folder });
  assert.equal(read(folder, FILE), edited);
  assert.ok(!read(folder, "recursive.html").includes("cm-content"));
  await visit(pathToFileURL(join(folder, "recursive.html")).href, (page) => sees(page, "# Mine"));
  await inLab(["1"], async (page) => assert.equal(await source(page), edited), { folder });
});

test("errors point at their line and leave the editor in view, and so do wrong moves", () =>
  inLab(RUST, async (page) => {
    const starter = await source(page);
    await run(page, `fn main() {\n    let a = 1;\n${'    let b: u32 = "2";\n'.repeat(9)}}\n`);
    await sees(page, "mismatched types");
    await assertInView(page, ".editor", ".details");
    assert.equal(await page.locator(".cm-line:nth-child(3).mark").count(), 1);
    await click(page, "Line 3");
    await page.keyboard.type("// ");
    assert.match(await source(page), /1;\n {4}\/\/ let b/);
    assert.equal(await page.locator(".mark").count(), 0);

    await run(page, starter.replace("from, spare, to)", "from, to, spare)"));
    assert.equal(await page.locator(".status strong.failed").textContent(), "Illegal move.");
    await sees(page, "Move 2 puts disk 2 on disk 1.");
    await sees(stepper(page), "See lesson 1");
  }));

test("a program reads the input, its text stays text, and Stop keeps the calls so far", () =>
  inLab(PYTHON, async (page, { folder }) => {
    await click(page, "scratch.py");
    await page.locator(".reset").waitFor({ state: "hidden" });
    assert.equal(await source(page), "");
    const markup = "</script></pre><img src=x onerror=alert(1)>";
    await page.getByLabel("Input").fill(markup);
    await run(
      page,
      `def f(text): # ${markup}\n    print(text)\n    raise OSError(text)\nf(input())`,
    );
    assert.ok((await page.locator(".output").textContent()).startsWith(markup));
    assert.equal(await page.locator(".error").textContent(), `Line 3OSError: ${markup}`);
    await stepper(page).locator(".caption:visible").waitFor();
    assert.equal(await page.locator(".work img").count(), 0);
    assert.equal(await stepper(page).locator("img").count(), 0);

    const running = run(page, "def f(n):\n    open('began', 'w')\n    while True: pass\nf(1)");
    while (!existsSync(join(folder, "began"))) await page.waitForTimeout(20);
    await click(page, "Stop");
    await running;
    await sees(page, "Stopped. 1 call");

    await run(page, "print('x' * 200_000)");
    await sees(page, "and more, which is not shown");
  }));

test("the editor indents, colours, undoes, follows the caret, and lets the keyboard go", () =>
  inLab(RUST, async (page) => {
    const starter = await source(page);
    await editor(page).click();
    await press(page, "Control+a");
    await page.keyboard.type("fn f() {\nif a {\nb\n}\n}");
    assert.equal(await source(page), "fn f() {\n    if a {\n        b\n    }\n}");
    assert.deepEqual(await page.locator(".editor .tok-keyword").allTextContents(), ["fn", "if"]);
    await page.keyboard.type("\n".repeat(40));
    await page.waitForFunction(() => document.querySelector(".cm-scroller").scrollTop > 200);
    for (let undo = 0; undo < 60; undo++) await press(page, "Control+z");
    assert.equal(await source(page), starter);
    await press(page, "Escape", "Tab");
    assert.ok(await editor(page).evaluate((area) => area !== document.activeElement));
  }));

test("typed text is never replaced without a backup and an undo", () =>
  inLab(PYTHON, async (page, { folder }) => {
    const starter = await source(page);
    const elsewhere = (text) => writeFileSync(join(folder, FILE), text);
    const backup = (number) => read(folder, `${FILE}.${number}.bak`);
    mkdirSync(dirname(join(folder, FILE)), { recursive: true });
    elsewhere('print("elsewhere")');
    await run(page);
    assert.equal(await page.locator(".output").textContent(), "elsewhere\n");

    await editor(page).fill("mine 1");
    await sees(page, "Saved in");
    elsewhere("theirs 1");
    await comeBack(page);
    await sees(page, "py.1.bak");
    assert.deepEqual([await source(page), backup(1)], ["theirs 1", "mine 1"]);
    await click(page, "Undo");
    await sees(page, "Saved in");
    assert.deepEqual([read(folder, FILE), backup(2)], ["mine 1", "theirs 1"]);

    rmSync(join(folder, FILE));
    await comeBack(page);
    await sees(page, "This file has been moved or removed");
    await click(page, "Keep my text");
    await page.locator(".conflict").waitFor({ state: "hidden" });
    assert.equal(read(folder, FILE), "mine 1");

    elsewhere("theirs 2");
    await editor(page).fill("mine 2");
    await sees(page, "This file has been changed somewhere else");
    await click(page, "Next lesson");
    await page.waitForURL(/lesson=recursive/);
    assert.deepEqual([await source(page), read(folder, FILE)], ["mine 2", "theirs 2"]);
    await click(page, "Load the changed file");
    await sees(page, "py.3.bak");
    assert.deepEqual([await source(page), backup(3)], ["theirs 2", "mine 2"]);

    elsewhere("theirs 3");
    await editor(page).fill("mine 3");
    await click(page, "Keep my text");
    await sees(page, "py.4.bak");
    assert.deepEqual([read(folder, FILE), backup(4)], ["mine 3", "theirs 3"]);

    await editor(page).fill("mine 4");
    await click(page, "Reset");
    await sees(page, "py.5.bak");
    assert.deepEqual([read(folder, FILE), backup(5)], [starter, "mine 4"]);
    await editor(page).press("Control+z");
    assert.equal(await source(page), "mine 4");
  }));

test("links lead to headings and files, Back keeps the place, and the language stays", () =>
  inLab(RUST, async (page, { folder }) => {
    await page.locator(".prose").getByRole("link", { name: "src/lib.rs" }).first().click();
    await sees(page.getByRole("dialog"), "pub fn solve");
    await click(page, "Close");
    await page.getByLabel("Language").selectOption("python");
    await sees(page.locator(".editor"), "def solve");
    assert.equal(await page.locator(".prose .language-rust").count(), 0);

    await editor(page).fill("# just typed");
    const link = page.getByRole("link", { name: "the four questions" }).first();
    await link.evaluate((element) => element.scrollIntoView());
    const top = await page.locator(".prose").evaluate((prose) => prose.scrollTop);
    await link.click();
    await page.waitForFunction(() => {
      const top = document.getElementById("the-four-questions")?.getBoundingClientRect().top;
      return top > 0 && top < 200;
    });
    assert.equal(read(folder, FILE), "# just typed");
    await page.goBack();
    await sees(page.locator(".editor"), "just typed");
    assert.ok(top > 100);
    await page.waitForFunction((top) => document.querySelector(".prose").scrollTop === top, top);

    await page.getByLabel("Lesson", { exact: true }).selectOption("call-stack");
    await page.reload();
    await sees(page, "call_stack.py");
    const towers = page.waitForEvent("popup");
    await page.getByRole("link", { name: "A web page" }).click();
    await (await towers).locator(".board:visible").waitFor();
  }));

test("a lesson leads to its exercises: hints, the failing case, and progress that lasts", () =>
  inLab(PYTHON, async (page) => {
    await page.getByRole("link", { name: "practice with feedback" }).click();
    await sees(page, "Predict the moves");
    await run(page, "move 1: 1 C B");
    await sees(page, "Disk 1 has gone straight to the goal.");
    assert.ok(await page.locator(".trace").isHidden());

    await page.locator("[data-task=fix-parking]").click();
    await sees(page.locator(".editor"), "def third");
    await click(page, "Show hint 1 of 3");
    await sees(page, "Show hint 2 of 3");
    assert.equal(await page.locator(".hints li").count(), 1);
    await run(page, `${await source(page)}# Mine`);
    await sees(page, "Illegal move.");
    await click(page, "Step through this case");
    await sees(stepper(page), "Go to move 2");
    await assertInView(page, ".editor", ".details", "iframe");

    const wrong = "solve(disks - 1, source, target,";
    await run(
      page,
      (await source(page)).replace(wrong, "solve(disks - 1, source, third(source, target),"),
    );
    await sees(page, "Passed.");
    await page.reload();
    await sees(page, /Exercises 1 of/);
    await sees(page, "Show hint 2 of 3");
    await page.getByLabel("predict-moves: started").waitFor();
    await editor(page).fill("pass");
    await page.getByLabel("fix-parking: started").waitFor();
  }));

test("a posted handout stays text, and its hand-in gets the marks", async () => {
  const folder = newFolder();
  const [week, markup] = [join(folder, "week"), "<img src=x onerror=alert(1)>"];
  hanoi("assign", week, "--only", "sum-digits,predict-moves", "--language", "python");
  const handout = JSON.parse(read(week, "handout.json"));
  handout.title = markup;
  Object.assign(handout.exercises[0], { task: `Task ${markup}`, hints: [`Hint ${markup}`] });
  writeFileSync(join(week, "handout.json"), JSON.stringify(handout));
  execFileSync("python3", ["-m", "zipfile", "-c", "week.zip", "week"], { cwd: folder });
  const solution = new URL("../../../exercises/sum-digits/solution.py", import.meta.url);

  const work = async (page) => {
    await editor(page).waitFor();
    await page.getByLabel("Open a handout").setInputFiles(join(week, "README.md"));
    await sees(page, "This is not a zip file");
    await page.getByLabel("Open a handout").setInputFiles(join(folder, "week.zip"));
    await sees(page, `Task ${markup}`);
    await click(page, "Show hint 1 of 1");
    await sees(page, `Hint ${markup}`);
    await sees(page, "Marking tries more");
    assert.equal(await page.locator("img").count(), 0);
    await run(page, readFileSync(solution, "utf8"));
    await sees(page, "Next: predict-moves");
    await downloaded(page, "Hand in", join(folder, "class", "student001"));
    await sees(page, "1 of 2 have passed");
  };
  await inLab(RUST, work, { folder });
  const marks = join(folder, "marks.csv");
  hanoi("grade", join(folder, "class"), "--handout", week, "--csv", marks, "--unconfined");
  assert.match(read(folder, "marks.csv"), /student001,.*1,0,1/);
  await inLab(["week.zip"], (page) => sees(page, "Exercises 1 of 2"), { folder });
});

test("a new file of one's own is made where it was named", async () => {
  const folder = newFolder();
  const check = async (page) => {
    assert.equal(await source(page), "");
    assert.ok(await page.locator(".reset").isHidden());
    await run(page, "print(2)\n");
    await sees(page, "Saved in my <b>file.py");
  };
  await inLab(["my <b>file.py"], check, { folder });
  assert.equal(read(folder, "my <b>file.py"), "print(2)\n");
});

test("a missing Python, a large program and a stopped lab are each explained", () =>
  inLab(
    PYTHON,
    async (page, lab) => {
      await sees(page, "install Python 3");

      expectFailedRequests(page);
      await editor(page).fill("#".repeat(256 * 1024 + 1));
      await sees(page, "256 KB at most");

      await lab.stop();
      await editor(page).press("Control+a");
      await page.keyboard.insertText("print('kept')");
      await sees(page, "The lab has stopped");
      assert.equal(await source(page), "print('kept')");

      // The same tab, given the new lab's address, saves what it held.
      const port = new URL(lab.address).port;
      const again = await startLab(["1", "--port", port], { folder: lab.folder });
      try {
        await page.goto(again.address);
        await sees(page, "Saved in");
      } finally {
        await again.stop();
      }
      assert.equal(read(lab.folder, FILE), "print('kept')");
    },
    { env: { PATH: newFolder() } },
  ));

test("a wrong token, another origin and the stepper's frame are all kept out", () =>
  inLab(PYTHON, async (page, { address }) => {
    expectFailedRequests(page);
    await run(page);
    await stepper(page).locator(".caption:visible").waitFor();
    const frame = page.frames()[1];
    await assert.rejects(
      frame.evaluate(() => parent.location.hash),
      /SecurityError/,
    );

    const { origin, hash } = new URL(address);
    const token = new URLSearchParams(hash.slice(1)).get("token");
    const status = async (headers) => {
      const request = {
        headers: { Authorization: `Bearer ${token}`, ...headers },
        data: { do: "stop" },
      };
      return (await page.request.post(`${origin}/api`, request)).status();
    };
    assert.equal(await status({ Origin: origin }), 200);
    assert.equal(await status({ Origin: "http://elsewhere.invalid" }), 403);
    assert.equal(await status({ Host: "elsewhere.invalid" }), 403);

    await page.goto("about:blank");
    await page.goto(address.replace(token, "0".repeat(32)));
    await sees(page, "Open the one that hanoi lab printed");
    assert.equal(await page.locator(".prose").textContent(), "");
  }));

for (const [name, width, height, colorScheme] of [
  ["laptop", 1366, 768, "dark"],
  ["projector", 1024, 768, "light"],
  ["phone", 360, 740, "light"],
]) {
  test(`on a ${name} it fits the screen, and passes axe`, () =>
    inLab(
      PYTHON,
      async (page) => {
        await page.locator(".prose h1").waitFor();
        await page.evaluate(
          readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"),
        );
        const faults = () =>
          page.evaluate(async () => {
            const { violations } = await window.axe.run({ iframes: false });
            const wide = [...document.querySelectorAll("html, .prose, .work")].filter(
              (part) => part.scrollWidth > part.clientWidth,
            );
            const named = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
            return [...named, ...wide.map((part) => `too wide: ${part.className}`)];
          });
        assert.deepEqual(await faults(), []);
        if (name === "phone") await click(page, "Code");
        await run(page, "def f(n): 1 / n + f(n - 1)\nf(1)");
        assert.deepEqual(await faults(), []);
        await page.locator(".to-exercises").click();
        await click(page, "Show hint 1 of 3");
        await page.locator(".hints li").waitFor();
        assert.deepEqual(await faults(), []);
      },
      { browser: { viewport: { width, height }, colorScheme } },
    ));
}
