// Makes pages with the real program, and opens them from disk in the Chromium on PATH.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The path of an up-to-date `hanoi`. */
export const PROGRAM = build();
const SCRATCH = mkdtempSync(join(tmpdir(), "hanoi-browser-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));
let pagesMade = 0;

/** @returns {string} */
function build() {
  const args = ["build", "--quiet", "-p", "hanoi-cli", "--message-format=json-render-diagnostics"];
  const messages = execFileSync("cargo", args, { encoding: "utf8" }).trim().split("\n");
  return messages.map((line) => JSON.parse(line)).findLast((made) => made.executable).executable;
}

/**
 * @param {...string} args
 * @returns {string} What the program prints.
 */
export function hanoi(...args) {
  return execFileSync(PROGRAM, args, { encoding: "utf8", maxBuffer: Infinity });
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {string} The path of a new file.
 */
export function scratchFile(name, text) {
  const path = join(SCRATCH, name);
  writeFileSync(path, text);
  return path;
}

/**
 * @param {...string} args A number of disks or the path of a file, and any options.
 * @returns {string} The address of the page that `hanoi show` makes of it.
 */
export function show(...args) {
  const path = join(SCRATCH, `page-${++pagesMade}.html`);
  hanoi("show", "--out", path, ...args);
  return pathToFileURL(path).href;
}

/**
 * @param {string} name
 * @returns {string} The path of one of the students' programs that the tests use.
 */
export function sample(name) {
  return fileURLToPath(new URL(`programs/${name}`, import.meta.url));
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!executablePath) throw new Error("there is no chromium on PATH");
  return chromium.launch({ executablePath, args: QUIET });
}
