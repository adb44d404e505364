// A task with its hints, the list of the tasks around it, and the progress through them.

import { find, make } from "../../viewer/page/dom.js";
import { backend } from "./backend.js";
import { download } from "./download.js";
import { attempt } from "./notices.js";
import { linkTo, linkToTask } from "./place.js";
import { fromHtml } from "./prose.js";

/** @import { Lesson, Progress, Sheet, Task } from "./interface.js" */
/** @import { Scene } from "./place.js" */

const STATES = { new: "not started", started: "started", passed: "passed" };

/** @type {Map<string, Record<string, Progress>>} By the sheet's id. */
const known = new Map();

/** @param {Sheet} sheet */
export async function readProgress(sheet) {
  known.set(sheet.id, await backend.progress(sheet));
}

/** @type {(sheet: Sheet, task: Task) => Progress} */
const progressOf = (sheet, task) => known.get(sheet.id)?.[task.name] ?? { state: "new", hints: 0 };

/**
 * @param {Sheet} sheet
 * @param {Task[]} tasks
 * @returns {string} Such as "2 of 5".
 */
export function score(sheet, tasks) {
  const passed = tasks.filter((task) => progressOf(sheet, task).state === "passed");
  return `${passed.length} of ${tasks.length}`;
}

/**
 * @param {Scene} scene
 * @returns {Task | undefined} The first that has not passed, from the open one onwards.
 */
export function nextTask({ sheet, tasks, task }) {
  const onwards = [...tasks.slice(task ? tasks.indexOf(task) : 0), ...tasks];
  return onwards.find((it) => progressOf(sheet, it).state !== "passed");
}

/**
 * @param {Scene} scene
 * @returns {HTMLElement} `showProgress` completes it.
 */
export function taskList(scene) {
  const links = scene.tasks.map((task) => {
    const link = anchor(linkToTask(scene, task), task.name);
    link.dataset.task = task.name;
    link.ariaCurrent = task === scene.task ? "page" : null;
    return make("li", "", link);
  });
  return make("ul", "tasks", ...links);
}

/**
 * @param {Scene} scene
 * @param {Task} task
 * @param {Lesson | undefined} lesson The one that the task belongs to.
 * @param {() => Promise<boolean>} save Says whether the editor's text is saved.
 * @returns {Node[]}
 */
export function taskPage(scene, task, lesson, save) {
  const title = make("p", "sheet", make("strong", "", scene.lesson?.title ?? scene.sheet.title));
  const receipt = make("p", "receipt");
  receipt.role = "status";
  if (!scene.lesson) title.append(button("hand-in", "Hand in", () => handIn(scene, receipt, save)));
  const hint = button("hint", "", async () => {
    await backend.hint(scene.sheet, task);
    await readProgress(scene.sheet);
    if (!hint.isConnected) return;
    showProgress(scene);
    hint.previousElementSibling?.lastElementChild?.scrollIntoView({ block: "nearest" });
  });
  const hints = make("ol", "hints");
  hints.ariaLive = "polite";
  const note = make("p", "note");
  if (task.kind !== "predict") note.append("Check tries the practice cases. Marking tries more. ");
  if (lesson) note.append(anchor(linkTo({ lesson: lesson.name }), `Read lesson ${lesson.title}`));
  return [title, receipt, taskList(scene), fromHtml(task.html), hints, hint, note];
}

/** @param {Scene} scene The one that is showing. */
export function showProgress({ sheet, tasks, task }) {
  const tab = find(document, ".to-exercises");
  tab.replaceChildren("Exercises ", make("small", "", score(sheet, tasks)));
  tab.hidden = tasks.length === 0;
  for (const [index, link] of [...document.querySelectorAll("[data-task]")].entries()) {
    const listed = tasks[index];
    if (!listed) continue;
    const { state } = progressOf(sheet, listed);
    link.setAttribute("data-state", state);
    link.ariaLabel = `${listed.name}: ${STATES[state]}`;
  }
  if (!task) return;
  const [list, more] = [find(document, ".hints"), find(document, ".hint")];
  const shown = progressOf(sheet, task).hints;
  const fresh = task.hints.slice(list.children.length, shown);
  list.append(...fresh.map((html) => make("li", "", fromHtml(html))));
  more.textContent = `Show hint ${shown + 1} of ${task.hints.length}`;
  more.hidden = shown >= task.hints.length;
}

/**
 * @param {Scene} scene
 * @param {HTMLElement} receipt
 * @param {() => Promise<boolean>} save
 */
async function handIn({ sheet, tasks }, receipt, save) {
  if (!(await save())) throw new Error("First choose which text to keep, above the editor.");
  const { zip, notes } = await backend.handIn(sheet);
  download(zip, "hand-in.zip");
  await readProgress(sheet);
  receipt.textContent = [
    "Now upload hand-in.zip where your lecturer asks. Nothing has been sent yet.",
    `Of its answers, ${score(sheet, tasks)} have passed Check.`,
    ...notes.map((note) => `Note: ${note}.`),
  ].join(" ");
}

/** @type {(href: string, text: string) => HTMLAnchorElement} */
export const anchor = (href, text) => Object.assign(document.createElement("a"), { href, text });

/**
 * @param {string} className
 * @param {string} label
 * @param {() => Promise<void>} task
 * @returns {HTMLElement}
 */
function button(className, label, task) {
  const element = make("button", className, label);
  element.addEventListener("click", () => attempt(task));
  return element;
}
