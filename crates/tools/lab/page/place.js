// The address says what is open: `#lesson=recursive&task=fix-parking`, or `#sheet=ID` for a handout.

/** @import { Course, Entry, Lesson, Sheet, Task } from "./interface.js" */

/**
 * @typedef {object} Scene What an address leads to.
 * @property {Lesson | undefined} lesson None in a handout.
 * @property {Sheet} sheet
 * @property {Task[]} tasks Those of the lesson, or of the handout.
 * @property {Task | undefined} task
 * @property {Entry[]} files Those on offer.
 * @property {Entry} file
 */

/** @returns {URLSearchParams} */
export function address() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * @param {Record<string, string>} place
 * @returns {string} The fragment that leads there. It keeps the lab's token.
 */
export function linkTo(place) {
  const token = address().get("token");
  return `#${new URLSearchParams(token === null ? place : { ...place, token })}`;
}

/**
 * @param {Pick<Scene, "lesson" | "sheet">} scene
 * @param {Task} task
 * @returns {string}
 */
export function linkToTask({ lesson, sheet }, { name: task }) {
  return linkTo(lesson ? { lesson: lesson.name, task } : { sheet: sheet.id, task });
}

/**
 * Where the address names something that is not there, the nearest thing that is.
 * @param {{ course: Course, handouts: Sheet[], own: Entry | null }} shelf
 * @param {Entry | undefined} open The file that is in the editor.
 * @returns {Scene}
 */
export function locate({ course, handouts, own }, open) {
  const place = address();
  const handout = handouts.find(({ id }) => id === place.get("sheet"));
  const named = course.lessons.find(({ name }) => name === place.get("lesson"));
  const lesson = handout ? undefined : (named ?? course.lessons[0]);
  const sheet = handout ?? course.exercises;
  const tasks = sheet.tasks.filter((it) => !lesson || it.lesson === lesson.number);
  const task = tasks.find(({ name }) => name === place.get("task")) ?? handout?.tasks[0];
  if (task) return { lesson, sheet, tasks, task, files: [task.file], file: task.file };

  const files = [...(own ? [own] : []), ...(lesson?.files ?? []), course.blank];
  const file =
    files.find(({ id }) => id === place.get("file")) ??
    // A lesson that is just being opened shows its program, in place of the empty file.
    files.find(({ id }) => id === open?.id && (id !== course.blank.id || place.has("at"))) ??
    (open ? lesson?.files[0] : files[0]);
  return { lesson, sheet, tasks, task, files, file: file ?? course.blank };
}
