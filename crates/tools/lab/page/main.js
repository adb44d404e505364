// Joins the lesson, the editor, its file and the result.

import { find, offer } from "../../viewer/page/dom.js";
import { address, ask, linkTo } from "./api.js";
import { Editor } from "./editor.js";
import { OpenFile } from "./file.js";
import { showHeading, showLesson } from "./prose.js";
import { showNothing, showResult, showRunning } from "./result.js";

/** @import { Lesson, Ran } from "./api.js" */

/** Milliseconds after the last key press. */
const SAVE_AFTER = 400;

const trouble = find(document, ".trouble");
const stop = find(document, ".stop");
const input = /** @type {HTMLTextAreaElement} */ (find(document, ".input"));
const editor = new Editor(find(document, ".editor"), saveSoon);
const file = new OpenFile(editor);
/** @type {[string, string][]} */
const views = [
  ["Read", "read"],
  ["Both", "both"],
  ["Code", "code"],
];
const markView = offer(find(document, ".views"), views, setView);
const narrow = matchMedia("(width < 63rem)");

/** The lesson that is showing, and the address that led to it. */
let shown = { name: "", language: "", hash: "" };
/** Only the answer to the latest run, and to the latest change of address, is wanted. */
const latest = { run: 0, visit: 0 };
let saveTimer = 0;

/**
 * Does what the user asked for, and shows any trouble.
 * @param {() => Promise<unknown>} task
 */
async function attempt(task) {
  try {
    await task();
    trouble.hidden = true;
  } catch (error) {
    const text = error instanceof Error ? error.message : String(error);
    trouble.textContent = text.charAt(0).toUpperCase() + text.slice(1);
    trouble.hidden = false;
  }
}

function saveSoon() {
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => attempt(() => file.sync()), SAVE_AFTER);
}

/** @param {string} view */
function setView(view) {
  document.body.dataset.view = view === "both" && narrow.matches ? "read" : view;
  markView(document.body.dataset.view);
}

/** Shows the lesson and the file that the address names. */
async function follow() {
  const [place, visit] = [address(), ++latest.visit];
  if (!file.isSaved && !(await file.sync().catch(stay))) return stay();
  /** @type {Lesson} */
  const lesson = await ask({ do: "lesson", name: place.get("lesson") ?? "" });
  if (visit !== latest.visit) return;

  // Someone who reads in Python wants Python in the next lesson too.
  const extension = file.entry?.name.slice(-3) ?? "";
  const entry =
    lesson.files.find(({ id }) => id === place.get("file")) ??
    lesson.files.find(({ id }) => id === file.entry?.id) ??
    lesson.files.find(({ name }) => name.endsWith(extension)) ??
    lesson.files[0];
  if (!shown.name) setView(entry?.isOwn ? "code" : "both");
  else if (place.has("file") && document.body.dataset.view === "read") setView("code");
  const language = entry?.name.toLowerCase().endsWith(".py") ? "python" : "rust";
  if (lesson.name !== shown.name || language !== shown.language) showLesson(lesson, language);
  shown = { name: lesson.name, language, hash: location.hash };

  offerFiles(lesson, entry?.id ?? "");
  if (entry && entry.id !== file.entry?.id) {
    forgetRun();
    await file.open(entry);
  }
  const anchor = place.get("at");
  if (anchor) await showHeading(anchor);
}

/**
 * Text that is not saved keeps the user where they are.
 * @param {unknown} [error]
 */
function stay(error) {
  history.replaceState(null, "", shown.hash);
  /** @type {HTMLSelectElement} */ (find(document, ".course select")).value = shown.name;
  if (document.body.dataset.view === "read") setView("code");
  if (error) throw error;
}

/**
 * @param {Lesson} lesson
 * @param {string} chosen
 */
function offerFiles({ name: lesson, files }, chosen) {
  const group = find(document, ".files");
  const hadFocus = group.contains(document.activeElement);
  group.querySelector("div")?.remove();
  /** @type {[string, string][]} */
  const options = files.map(({ id, name }) => [name, id]);
  offer(group, options, (file) => (location.hash = linkTo({ lesson, file })))(chosen);
  if (hadFocus) find(group, "[aria-pressed=true]").focus();
}

function forgetRun() {
  if (stop.ariaDisabled === "false") attempt(() => ask({ do: "stop" }));
  latest.run += 1;
  stop.ariaDisabled = "true";
  showNothing();
}

async function run() {
  if (document.body.dataset.view === "read") setView("code");
  if (!(await file.sync()) || !file.entry) return;
  const [{ id, name }, text, number] = [file.entry, editor.text, ++latest.run];
  stop.ariaDisabled = "false";
  showRunning();
  try {
    /** @type {Ran} */
    const ran = await ask({ do: "run", file: id, text, input: input.value });
    if (number !== latest.run) return;
    showResult(ran, name, (line) => editor.goTo(line));
    if (editor.text === text) editor.mark(ran.line);
  } catch (error) {
    if (number === latest.run) showNothing();
    throw error;
  } finally {
    if (number === latest.run) stop.ariaDisabled = "true";
  }
}

/** @type {Record<string, () => Promise<unknown>>} */
const buttons = {
  ".run": run,
  ".stop": () => ask({ do: "stop" }),
  ".reset": async () => (await file.sync()) && file.settle("reset").then(forgetRun),
  ".keep-mine": () => file.settle("keep-mine"),
  ".keep-theirs": () => file.settle("keep-theirs"),
};
for (const [selector, task] of Object.entries(buttons)) {
  find(document, selector).addEventListener("click", () => attempt(task));
}
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  attempt(event.key === "Enter" ? run : () => file.sync());
});
addEventListener("hashchange", () => attempt(follow));
// The user may be going to another editor, or coming back from one.
for (const type of ["focus", "blur"]) {
  addEventListener(type, () => file.entry && attempt(() => file.sync()));
}
addEventListener("beforeunload", (event) => file.isSaved || event.preventDefault());
narrow.addEventListener("change", () => document.body.dataset.view === "both" && setView("code"));

showNothing();
attempt(follow);
