// Remakes docs/page.png.

import { fileURLToPath } from "node:url";

import { launch, sample, show } from "./harness.js";

const browser = await launch();
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  reducedMotion: "reduce",
});
await page.goto(show(sample("merge_sort.py")));
await page.locator("[data-call='12'] .result").dispatchEvent("click");
await page.screenshot({
  path: fileURLToPath(new URL("../../../../docs/page.png", import.meta.url)),
});
await browser.close();
