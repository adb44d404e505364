// Starts the backend, and shows what the address names.

import { find, make } from "../../viewer/page/dom.js";
import { backend } from "./backend.js";
import { Bench } from "./bench.js";
import { download } from "./download.js";
import { nextTask, readProgress, showProgress, taskList, taskPage } from "./exercises.js";
import { showMenu } from "./menu.js";
import { attempt, onPress, showNotice } from "./notices.js";
import { address, linkTo, linkToTask, locate } from "./place.js";
import { fromHtml, showText } from "./prose.js";
import { setView, showCode } from "./views.js";

/** @import { Course, Sheet, Start } from "./interface.js" */
/** @import { Scene } from "./place.js" */

const languages = /** @type {HTMLSelectElement} */ (find(document, "select.language"));
const bench = new Bench(updateProgress);

/** @type {Start & { course: Course, handouts: Sheet[] } | undefined} */
let shelf;
/** @type {{ scene: Scene, hash: string } | undefined} */
let shown;
/** Each change of place waits for the one before. */
let turn = Promise.resolve();

/** @param {() => Promise<void>} task */
function inTurn(task) {
  turn = turn.then(() => attempt(task));
}

/** @returns {Promise<NonNullable<typeof shelf>>} */
async function begin() {
  const start = await backend.start(showNotice);
  const [course, handouts] = await Promise.all([
    backend.course(start.language),
    backend.handouts(),
  ]);
  languages.replaceChildren(...start.languages.map(({ name, key }) => new Option(name, key)));
  if (start.book) Object.assign(find(document, ".book"), { href: start.book, hidden: false });
  if (start.handout && !address().has("lesson") && !address().has("sheet")) {
    history.replaceState(null, "", linkTo({ sheet: start.handout }));
  }
  return { ...start, course, handouts };
}

/** @param {string} [language] One to change to. */
async function follow(language) {
  shelf ??= await begin();
  const course = language ? await backend.course(language).catch(stay) : shelf.course;
  if (!course) return;
  const scene = locate({ ...shelf, course }, bench.file.entry);
  const isSameFile = scene.file.id === bench.file.entry?.id;
  if (!isSameFile && !(await bench.file.close().catch(stay))) return stay();
  shelf.course = course;

  const isSameText = scene.lesson?.name === shown?.scene.lesson?.name && !scene.task;
  if (!isSameFile || !isSameText || address().has("at")) setView("text", Boolean(scene.task));
  if (scene.file === shelf.own ? !shown : address().has("file")) showCode();
  shown = { scene, hash: location.hash };
  showScene(course, scene);
  showHeader();

  const spoken = shelf.languages.find(({ key }) => key === scene.file.language);
  await bench.show(scene, scene.task?.obstacle ?? scene.file.obstacle ?? spoken?.obstacle ?? null);
  if (language) await backend.remember(language);
  await updateProgress();
}

/**
 * @param {Course} course
 * @param {Scene} scene
 */
function showScene(course, scene) {
  const { lesson, sheet, tasks, task } = scene;
  if (task) {
    const source = course.lessons.find(({ number }) => number === task.lesson);
    const save = () => bench.file.sync();
    showText(task.file.id, sheet.language, () => taskPage(scene, task, source, save));
  } else if (lesson) {
    const exercises = tasks.length ? [make("h2", "", "Exercises"), taskList(scene)] : [];
    showText(lesson.name, sheet.language, () => [fromHtml(lesson.html), ...exercises]);
  }
}

function showHeader() {
  if (!shelf || !shown) return;
  const { scene } = shown;
  showMenu(shelf, scene);
  showProgress(scene);
  languages.value = scene.sheet.language;
  const puzzle = /** @type {HTMLAnchorElement} */ (find(document, "a.puzzle"));
  puzzle.hash = `watch?language=${scene.sheet.language}`;
  // A handout is set in one language.
  languages.disabled = find(document, ".to-lesson").hidden = !scene.lesson;
}

async function updateProgress() {
  if (shown) await readProgress(shown.scene.sheet);
  showHeader();
}

/**
 * Text that is not saved keeps the user where they are.
 * @param {unknown} [error]
 * @returns {undefined}
 */
function stay(error) {
  if (shown) history.replaceState(null, "", shown.hash);
  showHeader();
  showCode();
  if (error) throw error;
}

/**
 * @param {string} selector A box for choosing a file.
 * @param {(file: File) => Promise<void>} task
 */
function onPick(selector, task) {
  const box = /** @type {HTMLInputElement} */ (find(document, selector));
  box.addEventListener("change", () => {
    const file = box.files?.[0];
    if (file) inTurn(() => task(file).finally(() => (box.value = "")));
  });
}

async function ensureSaved() {
  if (!(await bench.file.sync())) throw new Error("First choose which text to keep.");
}

onPick(".open-handout", async (zip) => {
  const sheet = await backend.openHandout(zip);
  if (shelf) shelf.handouts = await backend.handouts();
  location.hash = linkTo({ sheet: sheet.id });
});
onPick(".import", async (work) => {
  await ensureSaved();
  await backend.importWork?.(work);
  location.reload();
});
onPress(".export", async () => {
  await ensureSaved();
  const work = await backend.exportWork?.();
  if (work) download(work, work.name);
});
find(document, ".export").hidden = !backend.exportWork;
find(document, ".picker:has(.import)").hidden = !backend.importWork;

onPress(".to-lesson", () => {
  const { lesson, task } = shown?.scene ?? {};
  if (task && lesson) location.hash = linkTo({ lesson: lesson.name });
  else setView("text");
});
onPress(".to-exercises", () => {
  const scene = shown?.scene;
  const task = scene && !scene.task && (nextTask(scene) ?? scene.tasks[0]);
  if (task) location.hash = linkToTask(scene, task);
  else setView("text");
});
onPress(".to-code", () => setView("code"));
onPress(".to-stepper", () => setView("stepper"));

languages.addEventListener("change", () => {
  const language = languages.value;
  inTurn(() => follow(language));
});
addEventListener("hashchange", () => inTurn(follow));
inTurn(follow);
