import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openBare, serveBare } from "./backend.js";
import { launch } from "./site.js";

const site = await serveBare();
const browser = await launch();
after(() => (site.stop(), browser.close()));
const { page, call } = await openBare(browser, site.address);
const course = await call("course", "python");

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
  ["a list that never stops growing", "a = []\nwhile True: a.append(bytes(1 << 24))", /Memory/],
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

test("a handout's code has no page, no stored work, no network and no shared Python", async () => {
  const handout = { ...course.blank, id: "handouts/week/answers/a.py" };
  const inScript = async (script, file) => {
    const program = `from pyodide.ffi import to_js
print(to_js([]).constructor.constructor(${JSON.stringify(script)})())`;
    return (await run(program, {}, file)).output.trim();
  };
  const attempt = (script) =>
    inScript(`try { ${script}; return "reached" } catch (error) { return error.name }`, handout);
  assert.equal(await attempt("self.mark = 1"), "reached");
  assert.equal(await attempt("document.title"), "ReferenceError");
  assert.equal(await attempt("indexedDB.open('hanoi')"), "SecurityError");
  const ask = `const it = new XMLHttpRequest(); it.open("GET", "${site.address}asked", false); it.send()`;
  assert.equal(await attempt(ask), "NetworkError");
  assert.deepEqual(site.missing, []);
  assert.equal(await inScript("return typeof mark", course.blank), "undefined");
});
