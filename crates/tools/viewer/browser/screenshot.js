// Remakes docs/page.png.

import { launch, show } from "./harness.js";

const browser = await launch();
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  reducedMotion: "reduce",
});
await page.goto(show("6"));
await page.locator(".watch").evaluate((view) => {
  const forward = /** @type {HTMLElement} */ (view.querySelector(".forward"));
  while (!view.querySelector(".caption")?.textContent.startsWith("Move 45:")) forward.click();
});
await page.screenshot({ path: "../../../docs/page.png" });
await browser.close();
