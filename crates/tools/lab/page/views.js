// Which of the text, the code and the stepper is in front. layout.css says how many fit at once.

import { find } from "../../viewer/page/dom.js";

/** @typedef {"text" | "code" | "stepper"} View */

const NARROW = matchMedia("(width < 63rem)");
const WIDE = matchMedia("(width >= 115rem)");

/** @type {View} */
let wanted = "text";
let isTask = false;

for (const size of [NARROW, WIDE]) size.addEventListener("change", () => setView(wanted));

/**
 * @param {View} view
 * @param {boolean} showsTask Whether the text is a task, and not a lesson.
 */
export function setView(view, showsTask = isTask) {
  [wanted, isTask] = [view, showsTask];
  const isAlwaysThere = view === "code" ? !NARROW.matches : WIDE.matches;
  const front = isAlwaysThere ? "text" : view;
  document.body.dataset.view = front;
  const tab = front === "text" ? (isTask ? "exercises" : "lesson") : front;
  for (const name of ["lesson", "exercises", "code", "stepper"]) {
    find(document, `.to-${name}`).ariaPressed = String(name === tab);
  }
}

/** Brings the editor forward, on a screen where it can be hidden. */
export function showCode() {
  if (NARROW.matches) setView("code");
}

/** Brings the stepper forward, unless that would hide the result. */
export function showStepper() {
  if (!NARROW.matches) setView("stepper");
}
