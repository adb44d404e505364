// Texts by their paths, in the browser's database. `docs/site.md` lists the paths.

import { once } from "./download.js";
import { warn } from "./notices.js";

const [DATABASE, VERSION, FILES] = ["hanoi", 1, "files"];
const REFUSED =
  "This browser will not store your work, so it will be lost when you close or reload this tab. " +
  'Press "Download my work" before you do.';

/** What the browser would not take. @type {Map<string, string>} */
const unstored = new Map();
export let hasRefused = false;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const database = once(async () => {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  const opened = await answer(request);
  // Or a newer version of the site, in another tab, would wait for us.
  opened.onversionchange = () => opened.close();
  return opened;
});

/**
 * Other tabs see all of `work` or none of it.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => Promise<Result>} work
 * @returns {Promise<Result | undefined>} Undefined if the browser refuses.
 */
async function transact(mode, work) {
  try {
    const transaction = (await database()).transaction(FILES, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      [transaction.oncomplete, transaction.onabort] = [resolve, reject];
    });
    return (await Promise.all([work(transaction.objectStore(FILES)), ended]))[0];
  } catch {
    hasRefused = true;
    warn(REFUSED);
    return undefined;
  }
}

/**
 * @param {string} prefix
 * @returns {Promise<Map<string, string>>} Every text whose path starts so.
 */
export async function readAll(prefix) {
  const stored = await transact("readonly", async (files) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [paths, texts] = await Promise.all([
      answer(files.getAllKeys(range)),
      answer(files.getAll(range)),
    ]);
    return paths.map((path, at) => /** @type {[string, string]} */ ([path, texts[at]]));
  });
  return new Map([...(stored ?? []), ...[...unstored].filter(([path]) => path.startsWith(prefix))]);
}

/** @type {(path: string) => Promise<string | null>} */
export const read = async (path) => (await readAll(path)).get(path) ?? null;

/**
 * No other tab can write between the reading and the writing.
 * @param {string} path
 * @param {(old: string | null) => Record<string, string>} change Gives the texts to write.
 * @returns {Promise<Record<string, string>>} Those texts.
 */
export async function update(path, change) {
  const written = await transact("readwrite", async (files) => {
    const texts = change(unstored.get(path) ?? (await answer(files.get(path))) ?? null);
    for (const [path, text] of Object.entries(texts)) files.put(text, path);
    return texts;
  });
  const texts = written ?? change(await read(path));
  for (const [path, text] of Object.entries(texts)) {
    if (written) unstored.delete(path);
    else unstored.set(path, text);
  }
  return texts;
}

/** @type {(path: string, text: string) => Promise<unknown>} */
export const write = (path, text) => update(path, () => ({ [path]: text }));
