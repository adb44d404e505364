// Keeps the editor and the stored file in step. Text is replaced only with a backup and an undo.

import { find } from "../../viewer/page/dom.js";
import { backend } from "./backend.js";

/** @import { Editor } from "./editor.js" */
/** @import { Entry, Stored } from "./interface.js" */

/**
 * @typedef {object} Seen A file as we last read or wrote it.
 * @property {Entry} entry
 * @property {string} text
 * @property {string} version
 * @property {string} place
 * @property {string} [foreign] The last text that came from elsewhere, which needs no backup.
 * @property {string} [displaced] The text whose place it took.
 */

const status = find(document, ".saved");
const undo = find(document, ".undo");
const conflict = find(document, ".conflict");

export class OpenFile {
  #editor;
  /** @type {Seen | undefined} */
  #seen;
  /** @type {Map<string, Seen>} Each file that has been open, by its id. */
  #all = new Map();
  /** @type {Promise<unknown>} Each task waits for the one before, as it needs its version. */
  #queue = Promise.resolve();

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @returns {Entry | undefined} */
  get entry() {
    return this.#seen?.entry;
  }

  /** @returns {boolean} */
  get isSaved() {
    return !this.#seen || (this.#editor.text === this.#seen.text && conflict.hidden);
  }

  /** @returns {Promise<boolean>} False if it stays open, as the user has to settle a conflict. */
  close() {
    return this.#inTurn(async () => {
      while (!this.isSaved) if (!(await this.#sync())) return false;
      this.#editor.close();
      this.#seen = undefined;
      this.#say("");
      return true;
    });
  }

  /**
   * @param {Entry} entry
   * @param {boolean} isLocked
   * @returns {Promise<void>}
   */
  open(entry, isLocked) {
    return this.#inTurn(async () => {
      const stored = await backend.load(entry);
      const seen = this.#all.get(entry.id) ?? { entry, ...stored, text: textOf(entry, stored) };
      this.#all.set(entry.id, (this.#seen = seen));
      this.#editor.open(entry, seen.text, isLocked);
      await this.#catchUp(seen, stored);
    });
  }

  /**
   * Saves our edits or, if we have none, picks up those made elsewhere.
   * @returns {Promise<boolean>} False if there are both, and the user has to choose.
   */
  sync() {
    return this.#inTurn(() => this.#sync());
  }

  /**
   * @param {"keep-mine" | "keep-theirs" | "reset"} how
   * @returns {Promise<void>}
   */
  settle(how) {
    return this.#inTurn(async () => {
      const seen = this.#seen;
      if (!seen || (how === "reset" && !(await this.#sync()))) return;
      const stored = await backend.load(seen.entry);
      if (how === "keep-theirs") await this.#take(seen, stored);
      else if (how === "keep-mine") await this.#overrule(seen, stored);
      else await this.#reset(seen);
    });
  }

  /** @returns {Promise<boolean>} */
  async #sync() {
    const seen = this.#seen;
    if (!seen) return true;
    if (this.#editor.text !== seen.text) {
      this.#say("Not saved");
      if (await this.#save(seen)) return true;
    }
    if (!(await this.#catchUp(seen, await backend.load(seen.entry)))) return false;
    return this.isSaved || this.#sync();
  }

  /**
   * @param {Seen} seen
   * @returns {Promise<boolean>} False if the file has changed since it was seen.
   */
  async #save(seen) {
    const text = this.#editor.text;
    // An undo must not lose the other text either.
    if (text === seen.displaced && seen.text === seen.foreign) {
      await backend.backUp(seen.entry, seen.foreign);
      seen.displaced = undefined;
    }
    const version = await backend.save(seen.entry, text, seen.version);
    if (version === null) return false;
    Object.assign(seen, { text, version });
    conflict.hidden = true;
    this.#say(`Saved in ${seen.place}`);
    return true;
  }

  /**
   * @param {Seen} seen
   * @param {Stored} stored
   * @returns {Promise<boolean>} False in a conflict.
   */
  async #catchUp(seen, stored) {
    const isUnedited = this.#editor.text === seen.text;
    if (stored.version === seen.version || stored.text === seen.text) {
      seen.version = stored.version;
      conflict.hidden = true;
    } else if (stored.text && (isUnedited || stored.text === this.#editor.text)) {
      await this.#take(seen, stored);
    } else {
      const isGone = stored.text === null;
      const what = isGone ? "has been moved or removed" : "has been changed somewhere else";
      find(conflict, "p").textContent = `This file ${what}. Text that you drop goes to a backup.`;
      find(conflict, ".keep-theirs").textContent = isGone ? "Start again" : "Load the changed file";
      conflict.hidden = false;
    }
    return conflict.hidden;
  }

  /**
   * @param {Seen} seen
   * @param {Stored} stored
   */
  async #take(seen, stored) {
    const [text, displaced] = [textOf(seen.entry, stored), this.#editor.text];
    const backup = await this.#replace(seen, text);
    Object.assign(seen, { text, version: stored.version, foreign: text, displaced });
    conflict.hidden = true;
    this.#say("Loaded the changed file.", backup);
  }

  /**
   * @param {Seen} seen
   * @param {Stored} stored
   */
  async #overrule(seen, { text, version }) {
    const backup = text ? await backend.backUp(seen.entry, text) : undefined;
    seen.version = version;
    if ((await this.#save(seen)) && backup) this.#say(`Saved. The other text is in ${backup}`);
  }

  /** @param {Seen} seen */
  async #reset(seen) {
    // No other copy of the file's text will be left, wherever it came from.
    seen.foreign = undefined;
    const backup = await this.#replace(seen, seen.entry.starter);
    if (await this.#sync()) this.#say("This is the starting text.", backup);
  }

  /**
   * @param {Seen} seen
   * @param {string} text
   * @returns {Promise<string | undefined>} Where the old text is kept, if it was the user's.
   */
  async #replace({ entry, foreign }, text) {
    const safe = [text, entry.starter, foreign];
    let backup;
    // The user may type while the backup is being made.
    while (!safe.includes(this.#editor.text)) {
      safe.push(this.#editor.text);
      backup = await backend.backUp(entry, this.#editor.text);
    }
    if (this.#editor.text !== text) this.#editor.replace(text);
    return backup;
  }

  /**
   * @param {string} words
   * @param {string} [backup]
   */
  #say(words, backup) {
    status.textContent = backup ? `${words} The old text is in ${backup}` : words;
    undo.hidden = !backup;
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T>}
   */
  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }
}

/**
 * @param {Entry} entry
 * @param {Stored} stored
 * @returns {string} With the line endings that the editor gives back.
 */
function textOf({ starter }, { text }) {
  return (text ?? starter).replace(/\r\n?/g, "\n");
}
