// Opens a page for one test, and reads it as a user would see it.

import assert from "node:assert/strict";
import { after } from "node:test";

import { launch } from "./harness.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const browser = await launch();
after(() => browser.close());

/**
 * Runs `check` on the page, and fails on any console message, dialog or request elsewhere.
 * @param {string} address
 * @param {(page: Page) => Promise<void>} check
 * @param {BrowserContextOptions} options
 */
export async function visit(address, check, options = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  /** @type {string[]} */
  const troubles = [];
  page.on("console", (message) => troubles.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => troubles.push(`error: ${error.message}`));
  page.on("dialog", (dialog) => (troubles.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
  page.on("request", (request) => {
    if (!isOwn(request.url(), address)) troubles.push(`request: ${request.url()}`);
  });
  try {
    await page.goto(address);
    await check(page);
  } finally {
    await page.close();
    assert.deepEqual(troubles, []);
  }
}

/**
 * A page on disk may load nothing but itself, and one on a server nothing from elsewhere.
 * @param {string} request
 * @param {string} address
 * @returns {boolean}
 */
function isOwn(request, address) {
  const [asked, own] = [new URL(request), new URL(address)];
  return own.protocol === "file:" ? asked.pathname === own.pathname : asked.origin === own.origin;
}

/**
 * The towers as they are drawn, judged by each disk's place on the screen: `[3 2] [] [1]`.
 * @param {Page} page
 * @returns {Promise<string>}
 */
export function towers(page) {
  return page.locator(".board:visible").evaluate((board) => {
    const disks = [...board.querySelectorAll(".disk")]
      .map((disk) => ({ label: disk.textContent, box: disk.getBoundingClientRect() }))
      .sort((a, b) => b.box.top - a.box.top);
    const pegs = [...board.querySelectorAll(".peg")].map((peg) => {
      const { left, right, top, bottom } = peg.getBoundingClientRect();
      const within = disks.filter(
        ({ box }) => box.left > left && box.right < right && box.top >= top && box.bottom < bottom,
      );
      return `[${within.map(({ label }) => label).join(" ")}]`;
    });
    return pegs.join(" ");
  });
}

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<string>} The text of the one match in the view that is showing.
 */
export async function text(page, selector) {
  return (await page.locator(`.view:not([hidden]) ${selector}`).textContent()) ?? "";
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function click(page, name) {
  await page.getByRole("button", { name: new RegExp(`^${name}( |:|$)`) }).click();
}

/**
 * @param {Page} page
 * @param {...string} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<string[]>} The text of every match.
 */
export function all(page, selector) {
  return page.locator(selector).allTextContents();
}

/**
 * Takes one step after another, until the caption matches.
 * @param {Page} page
 * @param {RegExp} caption
 * @param {string} button The selector of the button to press.
 */
export async function goTo(page, caption, button = ".forward") {
  const isFound = await page.locator(`.view:not([hidden]) ${button}`).evaluate((button, wanted) => {
    while (button instanceof HTMLElement && button.ariaDisabled === "false") {
      button.click();
      const said = button.closest(".view")?.querySelector(".caption")?.textContent;
      if (wanted.test(said ?? "")) return true;
    }
    return false;
  }, caption);
  assert.ok(isFound, `no step says ${caption}`);
}
