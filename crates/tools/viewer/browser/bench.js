// Times the stepper on a trace that is at the limits of events and depth.

import { launch, sample, show } from "./harness.js";

const STEPS = 200;

const address = show(sample("limits.py"));
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const profiler = await page.context().newCDPSession(page);
await profiler.send("Performance.enable", { timeDomain: "threadTicks" });

/** @returns {Promise<number>} The processor time that the page has used, in milliseconds. */
async function used() {
  const { metrics } = await profiler.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
}

await page.goto(`${address}#replay?step=50000`);
console.log(`load: ${(await used()).toFixed(0)} ms`);
for (const [name, keys] of Object.entries({ step: ["ArrowRight"], jump: ["Home", "End"] })) {
  const before = await used();
  for (let count = 0; count < STEPS; count++) {
    await page.keyboard.press(keys[count % keys.length] ?? "");
  }
  console.log(`${name}: ${(((await used()) - before) / STEPS).toFixed(1)} ms`);
}
await browser.close();
