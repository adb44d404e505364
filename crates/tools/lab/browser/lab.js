// Starts a real lab in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { PROGRAM } from "../../viewer/browser/harness.js";

/** @import { Page } from "playwright-core" */

const FOLDERS = mkdtempSync(join(tmpdir(), "hanoi-lab-tests-"));
process.on("exit", () => rmSync(FOLDERS, { recursive: true }));

/** @returns {string} A folder that is removed when the tests end. */
export function newFolder() {
  return mkdtempSync(join(FOLDERS, "lab-"));
}

/**
 * @param {string[]} args
 * @param {{ folder?: string, env?: NodeJS.ProcessEnv, program?: string }} options
 * @returns {Promise<{ address: string, folder: string, stop: () => Promise<unknown> }>}
 */
export async function startLab(args, { folder = newFolder(), env, program = PROGRAM } = {}) {
  const lab = spawn(program, ["lab", "--no-open", ...args], { cwd: folder, env });
  const ended = once(lab, "exit");
  const failed = ended.then(() => [""]);
  const [address] = await Promise.race([once(createInterface(lab.stdout), "line"), failed]);
  if (!address) throw new Error(`the lab did not start: ${lab.stderr.read()}`);
  return { address, folder, stop: () => (lab.kill("SIGINT"), ended) };
}

/**
 * @param {Page} page
 * @returns {import("playwright-core").Locator} The editor, once its file is in it.
 */
export function editor(page) {
  return page.locator(".cm-content[contenteditable=true]");
}

/**
 * @param {Page} page
 * @returns {Promise<string>} The editor's text, if it is short enough to be drawn whole.
 */
export async function source(page) {
  await editor(page).waitFor();
  return (await editor(page).locator(".cm-line").allTextContents()).join("\n");
}

/**
 * Presses Run or Check, and waits for the result.
 * @param {Page} page
 * @param {string} [text] To type first.
 */
export async function run(page, text) {
  await (text === undefined ? editor(page).focus() : editor(page).fill(text));
  const answered = page.waitForResponse((it) =>
    /"(run|check)"/.test(it.request().postData() ?? ""),
  );
  await page.keyboard.press("Control+Enter");
  await answered;
  await page.locator(".stop[aria-disabled=true]").waitFor();
}
