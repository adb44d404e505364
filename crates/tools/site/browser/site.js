// Serves what `just site` wrote, as the plainest of hosts would, and drives it as a student does.
// Playwright needs a Firefox of its own, so these tests use Puppeteer, which drives an ordinary one.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import puppeteer from "puppeteer-core";

/** @import { Browser, Page } from "puppeteer-core" */

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const SITE = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "site");
const PATH = "/teaching/cs 1/";
/** It does not know `.mjs` or `.wasm`. @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PATIENCE = 120_000;

if (!existsSync(join(SITE, "index.html"))) throw new Error("run `just site` first");

/**
 * @param {Record<string, string | Buffer>} beside More files, by name.
 * @param {Record<string, string>} types
 */
export async function serve(beside = {}, types = TYPES) {
  /** Every path that was asked for and is not there. @type {string[]} */
  const missing = [];
  const server = createServer((request, response) => {
    const path = decodeURI(new URL(request.url ?? "", "http://127.0.0.1").pathname);
    const name = path.startsWith(PATH) ? path.slice(PATH.length) || "index.html" : "?";
    const body = beside[name] ?? (existsSync(join(SITE, name)) && readFileSync(join(SITE, name)));
    if (body === false) missing.push(path);
    const type = types[extname(name)] ?? "application/octet-stream";
    response.writeHead(body === false ? 404 : 200, { "Content-Type": type }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => (server.closeAllConnections(), server.close());
  return { address: encodeURI(`http://127.0.0.1:${port}${PATH}`), missing, stop };
}

/** @param {"chromium" | "firefox-esr"} name */
export function launch(name = "chromium") {
  const isFirefox = name === "firefox-esr";
  return puppeteer.launch({
    browser: isFirefox ? "firefox" : "chrome",
    executablePath: execFileSync("which", [name], { encoding: "utf8" }).trim(),
    // As Playwright does in the other tests: CI runs as root.
    args: isFirefox ? [] : ["--no-sandbox", "--disable-gpu"],
    defaultViewport: { width: 1366, height: 768 },
    timeout: PATIENCE,
    protocolTimeout: 4 * PATIENCE,
  });
}

/**
 * @param {Pick<Browser, "newPage">} browser
 * @param {string} address
 * @param {() => void} [first] Runs in the page before its own script.
 */
export async function open(browser, address, first) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  if (first) await page.evaluateOnNewDocument(first);
  await page.goto(address);
  return page;
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {RegExp} [pattern]
 * @returns {Promise<string>} Its text, once it is shown and matches.
 */
export async function shown(page, selector, pattern = /\S/) {
  const look = (/** @type {string} */ selector, /** @type {string} */ source) => {
    const all = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    return all.map((it) => it.textContent ?? "").find((text) => new RegExp(source).test(text));
  };
  const found = await page.waitForFunction(look, { polling: 50 }, selector, pattern.source);
  return String(await found.jsonValue());
}

/**
 * Replaces all that is in the editor.
 * @param {Page} page
 * @param {string} text
 */
export async function type(page, text) {
  await page.locator(".cm-content[contenteditable=true]").click();
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const paste = new Event("paste", { bubbles: true, cancelable: true });
    document.activeElement?.dispatchEvent(Object.assign(paste, { clipboardData }));
  }, text);
}

/**
 * @param {Page} page
 * @param {string} button
 * @returns {Promise<Buffer>} What pressing it downloads.
 */
export async function downloaded(page, button) {
  const bytes = await page.evaluate(async (button) => {
    /** @type {Blob} */
    const blob = await new Promise((resolve) => {
      URL.createObjectURL = (blob) => (resolve(/** @type {Blob} */ (blob)), "");
      HTMLAnchorElement.prototype.click = () => {};
      document.querySelector(button)?.dispatchEvent(new Event("click"));
    });
    return [...new Uint8Array(await blob.arrayBuffer())];
  }, button);
  return Buffer.from(bytes);
}

/** @type {(name: string, file: string) => string} */
export const exerciseFile = (name, file) =>
  readFileSync(join(ROOT, "crates/exercises", name, file), "utf8");
