// What came of Run or Check, under the editor.

import { find, make } from "../../viewer/page/dom.js";
import { download } from "./download.js";
import { withCode } from "./notices.js";
import { showSteps } from "./stepper.js";

/** @import { Ran, Verdict } from "./interface.js" */

const ENDINGS = {
  finished: "Finished.",
  failed: "Failed.",
  cut: "Stopped.",
  "not-compiled": "It did not start.",
};

const status = find(document, ".status");
const details = find(document, ".details");
const [trace, share] = [find(document, ".trace"), find(document, ".share")];
const outdated = make("span", "outdated", "This is from before your last change. ");

/** @param {string} words */
export function showNothing(words) {
  show([words], [], null, "");
}

/** @param {string} words */
export function showWaiting(words) {
  status.replaceChildren(words);
}

/** @param {boolean} isOutdated Whether the program has changed since the result that is showing. */
export function markOutdated(isOutdated) {
  document.body.classList.toggle("is-outdated", isOutdated);
}

/**
 * @param {Ran} ran
 * @param {string} name The name of the program's file.
 * @param {(line: number) => void} goTo
 */
export function showRan(ran, name, goTo) {
  const { outcome, summary, stop, line, fault, output, page } = ran;
  const ending =
    fault && outcome === "finished"
      ? make("strong", "failed", "Illegal move.")
      : make("strong", outcome, ENDINGS[outcome]);
  const parts = [];
  if (stop !== null) parts.push(make("p", "error", ...lineButton(line, goTo), ...withCode(stop)));
  if (fault !== null) parts.push(make("p", "error", fault));
  const stderr = output ? ran.stderr : ran.stderr.replace(/^\n/, "");
  if (output || stderr) parts.push(make("pre", "output", output, make("span", "stderr", stderr)));
  show([ending, ` ${summary ?? ""}`], parts, page, name);
}

/**
 * @param {Verdict} verdict
 * @param {string} name The name of the answer's file.
 * @param {boolean} isCode
 * @param {Node[]} onwards What to offer after a pass.
 */
export function showVerdict({ passed, label, parts, hasCase, page }, name, isCode, onwards) {
  const headline = `${label.charAt(0).toUpperCase()}${label.slice(1)}.`;
  const feedback = make("div", "feedback", ...(passed ? onwards : parts.map(paragraph)));
  show([make("strong", passed ? "passed" : "failed", headline)], [feedback], page, name);
  trace.textContent = passed ? "Step through an example" : "Step through this case";
  trace.hidden = !isCode || !hasCase || page !== null;
}

/**
 * @param {(Node | string)[]} headline
 * @param {Node[]} parts
 * @param {string | null} page
 * @param {string} name
 */
function show(headline, parts, page, name) {
  status.replaceChildren(outdated, ...headline);
  details.replaceChildren(...parts);
  details.scrollTo(0, 0);
  showSteps(page);
  markOutdated(false);
  trace.hidden = true;
  share.hidden = page === null;
  share.onclick = () =>
    download(new Blob([page ?? ""], { type: "text/html" }), name.replace(/\.\w+$/, ".html"));
}

/**
 * @param {Verdict["parts"][number]} part
 * @returns {HTMLElement}
 */
function paragraph({ part, text }) {
  switch (part) {
    case "case":
      return make("p", "", "The first case that fails is ", make("code", "", text), ".");
    case "cause":
      return make("p", "", make("strong", "", "Likely cause: "), ...withCode(text));
    case "words":
      return make("p", "", ...withCode(text));
    default:
      return make("pre", "", text);
  }
}

/**
 * @param {number | null} line
 * @param {(line: number) => void} goTo
 * @returns {HTMLElement[]}
 */
function lineButton(line, goTo) {
  if (line === null) return [];
  const button = make("button", "", `Line ${line}`);
  button.addEventListener("click", () => goTo(line));
  return [button];
}
