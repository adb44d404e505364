// What a run printed, how it ended, and its stepper.

import { find, make } from "../../viewer/page/dom.js";

/** @import { Ran } from "./api.js" */

const root = find(document, ".result");
const status = find(root, ".status");
const [error, output] = [find(root, ".error"), find(root, ".output")];
const [step, share] = [find(root, ".step"), find(root, ".share")];
const stepper = find(document, ".stepper");

step.addEventListener("click", () => {
  stepper.scrollIntoView();
  find(stepper, "iframe").focus();
});

export function showNothing() {
  status.textContent = "Press Run to see the output, and to step through the calls.";
  stepper.replaceChildren();
  error.hidden = output.hidden = step.hidden = share.hidden = true;
}

export function showRunning() {
  status.textContent = "Running…";
}

/**
 * @param {Ran} ran
 * @param {string} name The name of the program's file.
 * @param {(line: number) => void} goTo
 */
export function showResult(ran, name, goTo) {
  const { outcome, summary, stop, line, page } = ran;
  const endings = { finished: "Finished.", failed: "Failed.", cut: "Stopped." };
  const ending = outcome === "not-compiled" ? "It did not start." : endings[outcome];
  status.replaceChildren(make("strong", outcome, ending), ` ${summary ?? ""}`);

  error.replaceChildren(...lineButton(line, goTo), stop ?? "");
  error.hidden = stop === null;

  const stderr = ran.output ? ran.stderr : ran.stderr.replace(/^\n/, "");
  find(output, "pre").replaceChildren(ran.output, make("span", "stderr", stderr));
  output.hidden = !ran.output && !stderr;
  output.scrollTo(0, 0);

  step.hidden = share.hidden = page === null;
  stepper.replaceChildren(...(page === null ? [] : [frame(page)]));
  share.onclick = () => download(page ?? "", name.replace(/\.\w+$/, ".html"));
  root.scrollIntoView({ block: "nearest" });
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

/**
 * The sandbox keeps the page away from the token. A new frame adds nothing to the history.
 * @param {string} page
 * @returns {HTMLIFrameElement}
 */
function frame(page) {
  const element = document.createElement("iframe");
  element.sandbox.add("allow-scripts", "allow-modals"); // Printing the worksheet is a modal.
  return Object.assign(element, { title: "Stepper", srcdoc: page });
}

/**
 * @param {string} page
 * @param {string} name
 */
function download(page, name) {
  const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
