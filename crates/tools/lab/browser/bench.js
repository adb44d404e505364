// Times Run to the stepper's first frame: node lab/browser/bench.js PATH-OF-A-RELEASE-HANOI

import { resolve } from "node:path";

import { launch } from "../../viewer/browser/harness.js";
import { editor, startLab } from "./lab.js";

const ROUNDS = 11;

/**
 * In the page, so that the time of the browser's driver is not counted.
 * @returns {Promise<number>} Milliseconds from the click until the loaded stepper is painted.
 */
function timeOneRun() {
  return new Promise((done) => {
    const start = performance.now();
    const painted = () => setTimeout(() => done(performance.now() - start));
    const onLoad = () => requestAnimationFrame(painted);
    document.addEventListener("load", onLoad, { capture: true, once: true });
    document.querySelector(".run")?.dispatchEvent(new Event("click"));
  });
}

const lab = await startLab(["recursive"], { program: process.argv[2] && resolve(process.argv[2]) });
const browser = await launch();
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(lab.address);
  for (const name of ["Rust", "Python"]) {
    await page.getByLabel("Language").selectOption({ label: name });
    await page.waitForTimeout(2000); // A reader does not press Run at once.
    await editor(page).waitFor();
    const times = [];
    while (times.length < ROUNDS) times.push(Math.round(await page.evaluate(timeOneRun)));
    const median = times.toSorted((a, b) => a - b)[(ROUNDS - 1) / 2];
    console.log(`${name}: Run to first frame, median ${median} ms (${times.join(" ")})`);
  }
} finally {
  await browser.close();
  await lab.stop();
}
