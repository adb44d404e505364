import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { click, press, visit } from "../../viewer/browser/visit.js";
import { editor, newFolder, run, startLab } from "./lab.js";

const TRY = "hanoi-lab/01-recursive/try.rs";
const LAPTOP = { viewport: { width: 1440, height: 900 } };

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
const sees = (page, text) => page.getByText(text).first().waitFor();
const read = (folder, path) => readFileSync(join(folder, path), "utf8");

test("edit, run, step, share, and find the edit again after a restart", async () => {
  const folder = newFolder();
  let edited;
  await inLab(
    ["recursive"],
    async (page) => {
      edited = (await editor(page).inputValue()).replace("solve(disks, 'A'", "solve(2, 'A'");
      await run(page, edited);
      const moves = await page.locator(".output").textContent();
      assert.match(moves, /^Move disk 1 from A to B\n.*\n.* from B to C\n$/);
      await sees(page, "7 calls, at most 3 deep.");

      await click(page, "Step through");
      const frames = stepper(page).locator(".frame");
      await press(page, "Home");
      for (
        let step = 0;
        step < 20 && (await frames.filter({ hasText: "solve" }).count()) < 3;
        step++
      ) {
        await click(stepper(page), "Step forward");
      }
      assert.equal(await frames.filter({ hasText: "solve" }).count(), 3);

      const download = page.waitForEvent("download");
      await click(page, "Save as a page");
      assert.equal((await download).suggestedFilename(), "try.html");
      await (await download).saveAs(join(folder, "try.html"));
    },
    { folder },
  );
  assert.equal(read(folder, TRY), edited);
  await visit(pathToFileURL(join(folder, "try.html")).href, (page) => sees(page, "solve(2"));
  await inLab(["1"], async (page) => assert.equal(await editor(page).inputValue(), edited), {
    folder,
  });
});

test("an error points at its line, and a runaway is explained", () =>
  inLab(["recursive"], async (page) => {
    await run(page, 'fn main() {\n    let a = 1;\n    let b: u32 = "2";\n}\n');
    await sees(page, "mismatched types");
    const [mark, number] = await Promise.all(
      [".mark", ".numbers"].map((part) => page.locator(part).boundingBox()),
    );
    assert.equal(Math.floor((mark.y - number.y) / mark.height), 2);
    await click(page, "Line 3");
    await page.keyboard.type("// ");
    assert.match(await editor(page).inputValue(), /\n {4}\/\/ let b/);
    assert.ok(await page.locator(".mark").isHidden());

    await run(page, "fn f(n: i32) { f(n - 1) }\nfn main() { f(1) }");
    await sees(stepper(page).locator(".findings"), "f(1), f(0), f(-1)");
  }));

test("Python reads the input, its text stays text, and Stop keeps the calls so far", () =>
  inLab(["recursive"], async (page, { folder }) => {
    await click(page, "recursive.py");
    await sees(page.locator(".editor"), "def solve");
    await sees(page.locator(".prose"), "def solve");
    assert.equal(await page.locator(".prose .language-rust").count(), 0);
    const markup = "</script></pre><img src=x onerror=alert(1)>";
    await page.getByLabel("Input").fill(markup);
    await run(
      page,
      `def f(text): # ${markup}\n    print(text)\n    raise OSError(text)\nf(input())`,
    );
    assert.ok((await page.locator(".output").textContent()).startsWith(markup));
    assert.equal(await page.locator(".error").textContent(), `Line 3OSError: ${markup}`);
    await stepper(page).locator(".caption:visible").waitFor();
    assert.equal(await page.locator(".bench img").count(), 0);
    assert.equal(await stepper(page).locator("img").count(), 0);

    const running = run(page, "def f(n):\n    open('began', 'w')\n    while True: pass\nf(1)");
    while (!existsSync(join(folder, "began"))) await page.waitForTimeout(20);
    await click(page, "Stop");
    await running;
    await sees(page, "Stopped. 1 call");
  }));

test("the editor indents, numbers, colours, undoes, and lets the keyboard go", () =>
  inLab(["recursive"], async (page) => {
    const isFocused = () => editor(page).evaluate((area) => area === document.activeElement);
    const starter = await editor(page).inputValue();
    await page.getByRole("button", { name: "Reset" }).focus();
    await press(page, "Tab");
    assert.ok(await isFocused());
    await press(page, "Tab");
    assert.ok(!(await isFocused()));

    await editor(page).click();
    await press(page, "Control+a");
    await page.keyboard.type("fn f() {\nif a {\nb\n}\n}");
    assert.equal(await editor(page).inputValue(), "fn f() {\n    if a {\n        b\n    }\n}");
    assert.equal(await page.locator(".numbers").textContent(), "1\n2\n3\n4\n5");
    assert.deepEqual(await page.locator(".editor .keyword").allTextContents(), ["fn", "if"]);
    await press(page, "Control+a", "Shift+Tab", "Shift+Tab", "Tab");
    assert.equal(await editor(page).inputValue(), "    fn f() {\n    if a {\n    b\n    }\n    }");
    for (let undo = 0; undo < 30; undo++) await press(page, "Control+z");
    assert.equal(await editor(page).inputValue(), starter);
    await press(page, "Escape", "Tab");
    assert.ok(!(await isFocused()));
  }));

test("a change made elsewhere is picked up or asked about, and a reset keeps a backup", () =>
  inLab(["recursive"], async (page, { folder }) => {
    const starter = await editor(page).inputValue();
    const elsewhere = (text) => writeFileSync(join(folder, TRY), text);
    const backup = (number) => read(folder, `${TRY}.${number}.bak`);
    mkdirSync(dirname(join(folder, TRY)), { recursive: true });
    elsewhere('fn main() { print!("elsewhere") }');
    await run(page);
    assert.equal(await page.locator(".output").textContent(), "elsewhere");

    elsewhere("theirs 1");
    await editor(page).fill("mine 1");
    await sees(page, "Another program has changed this file");
    await click(page, "Next lesson");
    await page.waitForURL(/lesson=recursive/);
    assert.deepEqual([await editor(page).inputValue(), read(folder, TRY)], ["mine 1", "theirs 1"]);
    await click(page, "Load the changed file");
    await sees(page, "try.rs.1.bak");
    assert.deepEqual([await editor(page).inputValue(), backup(1)], ["theirs 1", "mine 1"]);

    elsewhere("theirs 2");
    await editor(page).fill("mine 2");
    await click(page, "Keep my text");
    await sees(page, "try.rs.2.bak");
    assert.deepEqual([read(folder, TRY), backup(2)], ["mine 2", "theirs 2"]);

    await editor(page).fill("mine 3");
    await click(page, "Reset");
    await sees(page, "try.rs.3.bak");
    assert.deepEqual([await editor(page).inputValue(), backup(3)], [starter, "mine 3"]);
  }));

test("links lead to lessons and headings, with their pictures, and Back comes back", () =>
  inLab(["recursive"], async (page, { folder }) => {
    await editor(page).fill("// just typed");
    await page.getByRole("link", { name: "the four questions" }).first().click();
    await page.waitForFunction(() => {
      const top = document.getElementById("the-four-questions")?.getBoundingClientRect().top;
      return top > 0 && top < 200;
    });
    assert.equal(read(folder, TRY), "// just typed");
    await page.goBack();
    await sees(page.locator(".editor"), "just typed");
    await page
      .locator(".prose img")
      .first()
      .evaluate((image) => image.decode());
    await page.getByLabel("Lesson", { exact: true }).selectOption("call-stack");
    const towers = page.waitForEvent("popup");
    await page.locator('a[href="/towers.html"]').first().click();
    await (await towers).locator(".board:visible").waitFor();
  }));

test("a file of one's own is edited where it is", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, "my <b>file.py"), "print(1)\n");
  const check = async (page) => {
    assert.equal(await editor(page).inputValue(), "print(1)\n");
    assert.ok(await page.locator(".reset").isHidden());
    await run(page, "print(2)\n");
    await sees(page, "Saved in my <b>file.py");
  };
  await inLab(["my <b>file.py"], check, { folder });
  assert.equal(read(folder, "my <b>file.py"), "print(2)\n");
});

test("a missing Python, a large program and a stopped lab are each explained", () =>
  inLab(
    ["recursive"],
    async (page, lab) => {
      await click(page, "recursive.py");
      await sees(page.locator(".editor"), "def solve");
      await run(page);
      await sees(page, "install Python 3");

      expectFailedRequests(page);
      await editor(page).fill("#".repeat(256 * 1024));
      await sees(page, "256 KB at most");

      await lab.stop();
      await editor(page).fill("print('kept')");
      await sees(page, "The lab has stopped");
      assert.equal(await editor(page).inputValue(), "print('kept')");

      // The same tab, given the new lab's address, saves what it held.
      const port = new URL(lab.address).port;
      const again = await startLab(["1", "--port", port], { folder: lab.folder });
      try {
        await page.goto(again.address);
        await sees(page, "Saved in");
      } finally {
        await again.stop();
      }
      assert.equal(read(lab.folder, "hanoi-lab/01-recursive/recursive.py"), "print('kept')");
    },
    { env: { PATH: newFolder() } },
  ));

test("a wrong token, another origin and the stepper's frame are all kept out", () =>
  inLab(["recursive"], async (page, { address }) => {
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
    await sees(page, "Open the one that `hanoi lab` printed");
    assert.equal(await page.locator(".prose").textContent(), "");
  }));

for (const [name, width, height, colorScheme] of [
  ["laptop", 1440, 900, "dark"],
  ["projector", 1024, 768, "light"],
  ["phone", 360, 740, "light"],
]) {
  test(`on a ${name} it fits the screen, and passes axe`, () =>
    inLab(
      ["recursive"],
      async (page) => {
        await page.locator(".prose h1").waitFor();
        await page.evaluate(
          readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"),
        );
        const faults = () =>
          page.evaluate(async () => {
            const { violations } = await window.axe.run({ iframes: false });
            const wide = [...document.querySelectorAll("html, .prose, .bench")].filter(
              (part) => part.scrollWidth > part.clientWidth,
            );
            const named = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
            return [...named, ...wide.map((part) => `too wide: ${part.className}`)];
          });
        assert.deepEqual(await faults(), []);
        if (name === "phone") await click(page, "Code");
        await run(page, "fn f(n: u32) { f(n - 1) }\nfn main() { f(1) }");
        assert.deepEqual(await faults(), []);
      },
      { browser: { viewport: { width, height }, colorScheme } },
    ));
}
