import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

// Playwright needs a Firefox of its own. Puppeteer drives an ordinary one.
import puppeteer from "puppeteer-core";

import { startLab } from "./lab.js";

test("Debian's Firefox edits, undoes, runs and steps", async (context) => {
  const lab = await startLab(["recursive", "--language", "rust"]);
  context.after(lab.stop);
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const defaultViewport = { width: 1440, height: 900 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(lab.address);
  const withControl = async (key) => {
    await page.keyboard.down("Control");
    await page.keyboard.press(key);
    await page.keyboard.up("Control");
  };

  const editor = await page.waitForSelector(".cm-content[contenteditable=true]");
  const source = () =>
    editor.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));
  const starter = await source();
  await editor.click();
  await withControl("End");
  await page.keyboard.type("fn f() {\n");
  assert.equal(await source(), `${starter}fn f() {\n    `);
  await page.keyboard.type("}");
  await page.keyboard.press("Home");
  await page.keyboard.press("Tab");
  await withControl("z");
  assert.equal(await source(), `${starter}fn f() {\n}`);

  await withControl("Enter");
  await page.waitForSelector(".status ::-p-text(15 calls)");
  const stepper = await (await page.waitForSelector("iframe")).contentFrame();
  await stepper.waitForSelector("::-p-text(about to start)");
  await stepper.click(".caption");
  await page.keyboard.press("End");
  await stepper.waitForSelector("::-p-text(Move 7 of 7)");
});
