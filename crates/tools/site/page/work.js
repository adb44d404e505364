// The student's files and progress, and all of them as one download.

import { rust } from "./rust.js";
import { hasRefused, read, readAll, update, write } from "./store.js";

/** @import { Backend, Progress, Sheet, Task } from "../../lab/page/interface.js" */

const MOST_BYTES = 100 << 20;

/** A text is its own version. */
const versionOf = (/** @type {string | null} */ text) => JSON.stringify(text);

/** @param {string} path */
function backupPath(path) {
  return `backups/${new Date().toISOString().replace(/[:.]/g, "-")}/${path}`;
}

/** The page reloads after loading work, and then has only what was stored. */
function ensureItStores() {
  if (hasRefused) throw new Error("This browser will not store your work. Load it in another.");
}

/** @type {Pick<Backend, "load" | "save" | "backUp" | "exportWork" | "importWork">} */
export const files = {
  async load({ id }) {
    const text = await read(id);
    return { text, version: versionOf(text), place: hasRefused ? "this tab only" : "this browser" };
  },

  async save({ id }, text, version) {
    const written = await update(id, (old) => (versionOf(old) === version ? { [id]: text } : {}));
    return id in written ? versionOf(text) : null;
  },

  async backUp({ id }, text) {
    await write(backupPath(id), text);
    return 'the folder backups of "Download my work"';
  },

  async exportWork() {
    const zip = (await rust()).packWork(JSON.stringify(Object.fromEntries(await readAll(""))));
    return new File([zip], "hanoi-work.zip", { type: "application/zip" });
  },

  async importWork(file) {
    ensureItStores();
    if (file.size > MOST_BYTES) throw new Error("This file is too large to be your saved work.");
    const json = (await rust()).unpackWork(new Uint8Array(await file.arrayBuffer()));
    for (const [path, text] of Object.entries(JSON.parse(json))) {
      await update(path, (old) =>
        old === null || old === text ? { [path]: text } : { [backupPath(path)]: old, [path]: text },
      );
    }
    ensureItStores();
  },
};

/**
 * @typedef {{ hints?: number, passed?: { stamp?: string, text: string } }} Note
 * @typedef {Task & { stamp?: string }} Stamped Only the course's own exercises can change.
 */

const notePath = (/** @type {Sheet} */ sheet, /** @type {Task} */ task) =>
  `${sheet.id}/progress/${task.name}.json`;

/** @type {(json?: string | null) => Note} */
function readNote(json) {
  try {
    return { ...JSON.parse(json ?? "{}") };
  } catch {
    return {}; // Somebody has edited the download. Only a tick is lost.
  }
}

/** @type {(sheet: Sheet, task: Task, change: (old: Note) => Note) => Promise<Note>} */
async function changeNote(sheet, task, change) {
  const path = notePath(sheet, task);
  const changed = (/** @type {Note} */ old) => JSON.stringify({ ...old, ...change(old) });
  return readNote((await update(path, (old) => ({ [path]: changed(readNote(old)) })))[path]);
}

/** @type {(sheet: Sheet, task: Stamped, text: string) => Promise<unknown>} */
export const rememberPass = (sheet, task, text) =>
  changeNote(sheet, task, () => ({ passed: { stamp: task.stamp, text } }));

/** @type {Backend["hint"]} */
export async function hint(sheet, task) {
  const next = (/** @type {Note} */ { hints = 0 }) => Math.min(hints + 1, task.hints.length);
  return (await changeNote(sheet, task, (old) => ({ hints: next(old) }))).hints ?? 0;
}

/** @type {Backend["progress"]} */
export async function progress(sheet) {
  const texts = await readAll(`${sheet.id}/`);
  const words = (/** @type {string} */ text) => text.trim().split(/\s+/).join(" ");
  /** @type {(task: Stamped) => Progress} */
  const of = (task) => {
    const { hints = 0, passed } = readNote(texts.get(notePath(sheet, task)));
    const text = texts.get(task.file.id) ?? task.file.starter;
    const hasPassed = passed?.text === text && passed.stamp === task.stamp;
    const isNew = words(text) === words(task.file.starter);
    const state = hasPassed ? "passed" : isNew ? "new" : "started";
    return { state, hints: Math.min(hints, task.hints.length) };
  };
  return Object.fromEntries(sheet.tasks.map((task) => [task.name, of(task)]));
}
