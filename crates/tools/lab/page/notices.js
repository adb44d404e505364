// What goes wrong, and what the backend has to say.

import { find, make } from "../../viewer/page/dom.js";

/** @import { Notice } from "./interface.js" */

const trouble = find(document, ".trouble");
let isTroubleAsked = false;

/**
 * Does a task, and shows any trouble until another one works.
 * @param {() => unknown} task
 * @param {boolean} isAsked False for what the page does by itself, which hides only its own trouble.
 */
export async function attempt(task, isAsked = true) {
  try {
    await task();
    if (isAsked || !isTroubleAsked) trouble.hidden = true;
  } catch (error) {
    const text = error instanceof Error ? error.message : String(error);
    trouble.replaceChildren(...withCode(text.charAt(0).toUpperCase() + text.slice(1)));
    trouble.hidden = false;
    isTroubleAsked = isAsked;
  }
}

/**
 * @param {string} selector A button.
 * @param {() => unknown} task
 */
export function onPress(selector, task) {
  const button = find(document, selector);
  button.addEventListener("click", () => button.ariaDisabled === "true" || attempt(task));
}

/** @param {Notice} notice */
export function showNotice({ kind, text, done }) {
  const line = find(document, `.notice.${kind}`);
  const bar = Object.assign(document.createElement("progress"), { value: done ?? 0 });
  bar.ariaLabel = "Progress";
  line.replaceChildren(...(done === undefined ? [] : [bar]), ...withCode(text));
  line.hidden = text === "";
}

/**
 * @param {string} text
 * @returns {(Node | string)[]} The text, with each `quotation` as code.
 */
export function withCode(text) {
  return text
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 ? make("code", "", part) : part));
}
