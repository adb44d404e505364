// Remakes docs/page.png.

import { fileURLToPath } from "node:url";

import { launch, sample, show } from "./harness.js";

const browser = await launch();
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  reducedMotion: "reduce",
});
await page.goto(show(sample("towers.py"), "--input", "3"));
await page.getByRole("button", { name: "Go to move" }).first().click();
await page.screenshot({
  path: fileURLToPath(new URL("../../../../docs/page.png", import.meta.url)),
});
await browser.close();
