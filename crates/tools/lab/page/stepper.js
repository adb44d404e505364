// The stepper, in a frame that cannot reach this page.

import { find, make } from "../../viewer/page/dom.js";

const holder = find(document, ".stepper div");

/** A frame keeps its keys to itself, so this passes on the one that runs the program. */
const RELAY = `<script>addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  parent.postMessage("run", "*");
})</script>`;

/** @param {() => void} run */
export function onRunKey(run) {
  addEventListener("message", ({ source, data }) => {
    if (data === "run" && source === holder.querySelector("iframe")?.contentWindow) run();
  });
}

/**
 * A new frame adds nothing to the history.
 * @param {string | null} page
 */
export function showSteps(page) {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts", "allow-modals"); // Printing the worksheet is a modal.
  Object.assign(frame, { title: "Stepper", srcdoc: page + RELAY });
  holder.replaceChildren(page ? frame : make("p", "empty", "The calls of a run will be here."));
}
