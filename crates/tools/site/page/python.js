// Keeps one Python ready, and holds each run to its caps.

import { downloadPacked, downloadText, once, settings } from "./download.js";
import { showLoading } from "./notices.js";
import { Sandbox } from "./sandbox.js";

/**
 * @typedef {object} Request `src/runs.rs` makes it.
 * @property {[string, string][]} files
 * @property {string[]} args
 * @property {string} input
 * @property {Record<"time" | "memory" | "output" | "files" | "laps" | "lap", number>} caps
 *
 * @typedef {object} Report From `worker.js`, while it runs.
 * @property {Uint8Array<ArrayBuffer>} stdout
 * @property {Uint8Array<ArrayBuffer>} stderr
 * @property {string} [ending] As `Replies::add` reads it.
 * @property {boolean} [isReusable]
 *
 * @typedef {{ ending: string, stdout: Uint8Array, stderr: Uint8Array }} Reply
 * @typedef {{ sandbox: Sandbox, slowness: number, author?: string }} Python
 */

const TICK = 50;
/** A longer gap between ticks means that the machine was asleep, or the tab frozen. */
const LONGEST_TICK = 1000;
/** The time limit is multiplied by the slowness of this browser, within these bounds. */
const SLOWNESS = { least: 2, most: 15 };
const EMPTY = new Uint8Array();

/** @type {Promise<Python> | null} */
let current = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

const kit = once(async () => {
  const sizes = Object.entries((await settings()).python);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let loaded = 0;
  let isOver = false;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    if (!isOver) showLoading("Loading Python. You can read meanwhile.", loaded / total);
  };
  count(0);
  const load = async (/** @type {[string, number]} */ [name]) => [
    name,
    await (await downloadPacked(`pyodide/${name}`, count)).arrayBuffer(),
  ];
  const all = [Promise.all(sizes.map(load)), downloadText("worker.js"), downloadText("start.py")];
  const [files, script, start] = await Promise.all(all).finally(() => (isOver = true));
  return { files: Object.fromEntries(/** @type {[]} */ (files)), script: String(script), start };
});

/** @returns {Promise<Python>} The one that is ready, or that is being made so. */
export function prepare() {
  const load = async () => {
    try {
      const { script, ...contents } = await kit();
      showLoading("Starting Python. You can read meanwhile.");
      const sandbox = new Sandbox(script);
      const slowness = Number(await sandbox.start(contents));
      return { sandbox, slowness: Math.min(Math.max(slowness, SLOWNESS.least), SLOWNESS.most) };
    } catch (error) {
      current = null;
      throw error;
    } finally {
      showLoading("");
    }
  };
  return (current ??= load());
}

/** @param {Python} python */
function replace(python) {
  python.sandbox.end();
  current = null;
  prepare().catch(() => {}); // The next run tries again, and tells.
}

/**
 * @param {Request} request
 * @param {string} author A handout's code never shares a Python with other work.
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export function runPython(request, author, signal) {
  const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
  /** @type {() => Promise<Reply>} */
  const turn = async () => {
    const python = signal.aborted ? null : await Promise.race([prepare(), stopped]);
    if (signal.aborted) return { ending: "stopped", stdout: EMPTY, stderr: EMPTY };
    if ((python.author ??= author) === author) return supervise(python, request, signal);
    replace(python);
    return turn();
  };
  const reply = queue.then(turn);
  queue = reply.catch(() => {});
  return reply;
}

/**
 * @param {Python} python
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
async function supervise(python, request, signal) {
  const { caps } = request;
  /** @type {Report[]} */
  const reports = [];
  let [printed, laps, spent, lastTick, ticker] = [0, 0, 0, performance.now(), 0];

  /** @type {{ ending: string, isReusable?: boolean }} */
  const { ending, isReusable } = await new Promise((end) => {
    signal.addEventListener("abort", () => end({ ending: "stopped" }));
    ticker = window.setInterval(() => {
      // The tick after the limit, so that a report that is on its way is heard first.
      if (spent > caps.time * 1000 * python.slowness) end({ ending: "time" });
      spent += Math.min(performance.now() - lastTick, LONGEST_TICK);
      lastTick = performance.now();
    }, TICK);
    python.sandbox.ask(request, (/** @type {Report} */ report) => {
      const { stdout, stderr, ending, isReusable } = report;
      reports.push(report);
      printed += stdout.length + stderr.length;
      if (laps < caps.laps && stdout.includes(caps.lap)) [laps, spent] = [laps + 1, 0];
      if (printed > caps.output) end({ ending: "output" });
      if (ending) end({ ending: String(ending), isReusable });
    });
  });
  clearInterval(ticker);
  python.sandbox.stopListening();
  if (!isReusable) replace(python);
  const joined = (/** @type {"stdout" | "stderr"} */ stream) => {
    const bytes = new Uint8Array(reports.reduce((sum, it) => sum + it[stream].length, 0));
    reports.reduce((at, it) => (bytes.set(it[stream], at), at + it[stream].length), 0);
    return bytes;
  };
  return { ending, stdout: joined("stdout"), stderr: joined("stderr") };
}
