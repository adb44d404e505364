import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openBare, serveBare } from "./backend.js";
import { launch } from "./site.js";

const site = await serveBare();
const browser = await launch();
after(() => (site.stop(), browser.close()));
const { page, call } = await openBare(browser, site.address);
const course = await call("course", "python");
const HANDOUT = { id: "handouts/week/answers/a.py", name: "a.py" };

const run = (text, given, file = course.blank) =>
  call("run", file, text, { input: "", args: [], ...given });
const works = async () => assert.equal((await run("print(6 * 7)")).output, "42\n");

test("the first load shows its progress, and then takes it away", async () => {
  await works();
  const notices = await page.evaluate("notices");
  assert.ok(notices.some(({ done }) => done > 0 && done < 1));
  assert.equal(notices.at(-1).text, "");
});

test("a program gets its input and its arguments", async () => {
  const ran = await run("import sys\nprint(input(), sys.argv[1:])", { input: "é", args: ["a b"] });
  assert.equal(ran.output, "é ['a b']\n");
});

test("no run sees what the one before it did", async () => {
  const program = `import math, os, random
print(math.pi, os.path.exists("left"), random.random())
math.pi = 3
open("left", "w").close()`;
  const [first, second] = [(await run(program)).output, (await run(program)).output];
  assert.match(second, /^3.14\d+ False /);
  assert.notEqual(first, second);
});

for (const [what, program, words] of [
  ["an exit", "raise SystemExit(3)", /exit code 3/],
  ["endless printing", "while True: print('x' * 100_000)", /still printing/],
  ["a list that never stops growing", "a = []\nwhile True: a.append([0] * 5_000_000)", /Memory/],
  ["endless writing", "f = open('f', 'w')\nwhile True: f.write('x' * 1_000_000)", /of files/],
  ["a dead interpreter", "import os\nos.abort()", /Python itself stopped/],
]) {
  test(`${what} is explained, and the next run works`, async () => {
    const { stop } = await run(program);
    assert.match(stop, words);
    assert.doesNotMatch(stop, /--/);
    await works();
  });
}

test("each case has the whole time limit, however much was printed before it", async () => {
  const program = `import os, time
for _ in range(8):
    for _ in range(1000): os.write(1, b".")
    os.write(1, b"\\x1d")
    time.sleep(0.5)`;
  const ending = (laps) =>
    page.evaluate(
      async (program, laps) => {
        const { prepare, runPython } = await import("./python.js");
        const time = 3 / (await prepare()).slowness;
        const caps = { time, laps, lap: 0x1d, memory: 1e8, output: 1e6, files: 1e6 };
        const request = { files: [["a.py", program]], args: ["a.py"], input: "", caps };
        return (await runPython(request, "course", new AbortController().signal)).ending;
      },
      program,
      laps,
    );
  assert.deepEqual([await ending(8), await ending(0)], ["0", "time"]);
});

test("every lesson's short program runs to its end", async () => {
  const programs = course.lessons.map(({ files }) => files[0]).filter((it) => !it.obstacle);
  assert.ok(programs.length > 15);
  for (const file of programs) {
    const { outcome, stop, output } = await run(file.starter, {}, file);
    assert.deepEqual([file.name, outcome, stop, output > ""], [file.name, "finished", null, true]);
  }
});

test("Stop ends an endless loop, and keeps what it printed", async () => {
  const running = run("print('begun')\nwhile True: pass");
  await new Promise((resume) => setTimeout(resume, 2000));
  await call("stop");
  const { outcome, output } = await running;
  assert.deepEqual([outcome, output], ["cut", "begun\n"]);
  await works();
});

test("a recursion that is too deep only for a browser is not blamed on the student", async () => {
  const { stderr } = await run(`import functools, sys
sys.setrecursionlimit(100_000)
@functools.cache
def down(n): return n and down(n - 1)
down(50_000)`);
  assert.match(stderr, /A browser has less room/);
});

test("a handout's code has no page, no stored work and no network", async () => {
  const attempts = [
    "1 + 1",
    "document.title",
    "indexedDB.open('hanoi')",
    `const it = new XMLHttpRequest(); it.open("GET", "${site.address}asked", false); it.send()`,
  ].map((it) => `try { ${it}; return "done" } catch (error) { return error.name }`);
  const program = `from pyodide.ffi import to_js
for script in ${JSON.stringify(attempts)}:
    print(to_js([]).constructor.constructor(script)())`;
  const { output } = await run(program, {}, HANDOUT);
  assert.equal(output, "done\nReferenceError\nSecurityError\nNetworkError\n");
  assert.deepEqual(site.missing, []);
});

test("a handout's code shares no Python with other work", async () => {
  const look = "import os\nprint(os.path.exists('/left'))\nopen('/left', 'w').close()";
  const seen = async (file) => (await run(look, {}, file)).output.trim();
  const all = [await seen(HANDOUT), await seen(HANDOUT), await seen(course.blank)];
  assert.deepEqual(all, ["False", "True", "False"]);
});
