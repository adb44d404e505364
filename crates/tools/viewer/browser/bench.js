// Measures the page for traces that are at the limits: its size, and the time that a step takes.

import { statSync } from "node:fs";

import { launch, sample, show } from "./harness.js";

const STEPS = 200;
/** Each program, and what the address adds to the usual view. */
const CASES = [
  ["limits.py", ""],
  ["limits.py", "outline=off"],
  ["noisy.py", ""],
];

const browser = await launch();
for (const [name = "", view] of CASES) {
  const address = show(sample(name));
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const profiler = await page.context().newCDPSession(page);
  await profiler.send("Performance.enable", { timeDomain: "threadTicks" });

  /** @returns {Promise<number>} The processor time that the page has used, in milliseconds. */
  const used = async () => {
    const { metrics } = await profiler.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };

  await page.goto(`${address}#replay?step=999999&${view}`);
  const figures = [
    `page ${(statSync(new URL(address)).size / 1e6).toFixed(1)} MB`,
    `${await page.getByRole("slider").getAttribute("max")} steps`,
    `load ${(await used()).toFixed(0)} ms`,
  ];
  for (const [action, keys] of Object.entries({ step: ["ArrowLeft"], jump: ["Home", "End"] })) {
    const before = await used();
    for (let count = 0; count < STEPS; count++) {
      await page.keyboard.press(keys[count % keys.length] ?? "");
      // A browser skips the drawing of a step that the next one replaces at once.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    figures.push(`${action} ${(((await used()) - before) / STEPS).toFixed(1)} ms`);
  }
  console.log(`${[name, view].join(" ").trim()}: ${figures.join(", ")}`);
  await page.close();
}
await browser.close();
