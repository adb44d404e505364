// Times the site beside a bare load of Pyodide: node site/browser/bench.js, after `just site`.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

import { exerciseFile, launch, open, serve, shown, type } from "./site.js";

/** @import { Page } from "puppeteer-core" */

const [LOADS, ROUNDS] = [3, 11];
const PYODIDE = new URL("../../node_modules/pyodide/", import.meta.url);
const BARE = {
  ...Object.fromEntries(
    readdirSync(PYODIDE).map((name) => [`pyodide/${name}`, readFileSync(new URL(name, PYODIDE))]),
  ),
  "index.html": `<!doctype html><script>
    const worker = new Worker("bare.js", { type: "module" });
    window.done = new Promise((end) => (worker.onmessage = () => end(performance.now())));
  </script>`,
  "bare.js": `import { loadPyodide } from "./pyodide/pyodide.mjs";
    postMessage((await loadPyodide()).runPython("1"));`,
};
const SCRIPT = "text/javascript";
const TYPES = { ".html": "text/html", ".js": SCRIPT, ".mjs": SCRIPT, ".wasm": "application/wasm" };

/**
 * In the page, so that the time of the browser's driver is not counted.
 * @param {string} button
 * @param {string} outcome
 * @returns {Promise<[number, number]>} When it was pressed, and when the result was shown.
 */
function press(button, outcome) {
  return new Promise((done) => {
    const [start, old] = [performance.now(), document.querySelector(`.status .${outcome}`)];
    const watcher = new MutationObserver(() => {
      const now = document.querySelector(`.status .${outcome}`);
      if (now && now !== old) done([start, (watcher.disconnect(), performance.now())]);
    });
    watcher.observe(document.body, { subtree: true, childList: true });
    document.querySelector(button)?.dispatchEvent(new Event("click"));
  });
}

/** @type {(name: string, times: number[]) => number} */
function report(name, times) {
  const median = times.toSorted((a, b) => a - b)[(times.length - 1) / 2] ?? NaN;
  console.log(`${name}: median ${Math.round(median)} ms (${times.map(Math.round).join(" ")})`);
  return median;
}

/** @type {(page: Page, button: string, outcome: string) => Promise<number[]>} */
async function rounds(page, button, outcome) {
  const times = [];
  while (times.length < ROUNDS) {
    const [start, end] = await page.evaluate(press, button, outcome);
    times.push(end - start);
  }
  return times;
}

const [site, bare, browser] = await Promise.all([serve(), serve(BARE, TYPES), launch()]);
try {
  const [bareLoads, firstResults] = /** @type {[number[], number[]]} */ ([[], []]);
  while (bareLoads.length < LOADS) {
    const empty = await browser.createBrowserContext();
    bareLoads.push(Number(await (await open(empty, bare.address)).evaluate("done")));
    await empty.close();

    const machine = await browser.createBrowserContext();
    const page = await open(machine, `${site.address}#lesson=recursive`);
    await shown(page, ".cm-content", /def /);
    firstResults.push((await page.evaluate(press, "button.run", "finished"))[1]);
    assert.match(await shown(page, ".result .output"), /Move disk 3 from A to C/);
    if (bareLoads.length === LOADS) {
      report("A later Run", await rounds(page, "button.run", "finished"));
      await page.goto(`${site.address}#lesson=warm-up&task=sum-digits`);
      await shown(page, ".cm-content", /sum_digits/);
      await type(page, exerciseFile("sum-digits", "solution.py"));
      report("A Check", await rounds(page, "button.check", "passed"));
    }
    await machine.close();
  }
  const ratio = report("First result", firstResults) / report("Bare Pyodide", bareLoads);
  console.log(`The first result takes ${ratio.toFixed(2)} times the bare load.`);
} finally {
  await browser.close();
  site.stop();
  bare.stop();
}
