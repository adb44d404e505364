// Keeps the editor and the file on the disk in step.

import { find } from "../../viewer/page/dom.js";
import { ask } from "./api.js";

/** @import { Contents, Entry } from "./api.js" */
/** @import { Editor } from "./editor.js" */

export class OpenFile {
  /** @type {Entry | undefined} */
  entry;
  #editor;
  /** The file as we last read or wrote it. */
  #seen = { text: "", version: "" };
  /** @type {Promise<unknown>} Each task waits for the one before, as it needs its version. */
  #queue = Promise.resolve();
  #status = find(document, ".saved");
  #conflict = find(document, ".conflict");

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @returns {boolean} */
  get isSaved() {
    return this.#editor.text === this.#seen.text;
  }

  /**
   * @param {Entry} entry
   * @returns {Promise<void>}
   */
  open(entry) {
    return this.#inTurn(async () => {
      [this.entry, this.#seen] = [undefined, { text: "", version: "" }];
      this.#editor.show("", undefined);
      this.#load(entry, await ask({ do: "file", file: entry.id, change: { how: "read" } }));
      find(document, ".reset").hidden = entry.isOwn;
    });
  }

  /**
   * Saves our edits or, if we have none, picks up those made elsewhere.
   * @returns {Promise<boolean>} False if there are both, and the user has to choose.
   */
  sync() {
    return this.#inTurn(async () => {
      if (!this.entry) return true;
      const [text, version] = [this.#editor.text, this.#seen.version];
      if (this.isSaved) {
        const contents = await this.#change({ how: "read" });
        if (contents.version === version) return true;
        // If the file is gone or empty, the editor has the only copy.
        const isSafe = this.isSaved && contents.text !== "";
        if (isSafe) this.#load(this.entry, contents);
        this.#conflict.hidden = isSafe;
        return isSafe;
      }
      this.#status.textContent = "Not saved";
      const saved = await this.#change({ how: "save", text, version });
      this.#conflict.hidden = saved.version !== null;
      if (saved.version === null) return false;
      this.#seen = { text, version: saved.version };
      this.#status.textContent = `Saved in ${this.entry.path}`;
      return true;
    });
  }

  /**
   * @param {"keep-mine" | "keep-theirs" | "reset"} how
   * @returns {Promise<void>}
   */
  settle(how) {
    return this.#inTurn(async () => {
      if (this.entry) this.#load(this.entry, await this.#change({ how, text: this.#editor.text }));
    });
  }

  /**
   * @param {object} change
   * @returns {Promise<Contents>} A save gets only the version, which is null in a conflict.
   */
  #change(change) {
    return ask({ do: "file", file: this.entry?.id, change });
  }

  /**
   * @param {Entry} entry
   * @param {Contents} contents
   */
  #load(entry, { text, version, backup }) {
    if (this.entry !== entry || this.#editor.text !== text) this.#editor.show(text, entry.name);
    [this.entry, this.#seen] = [entry, { text, version }];
    this.#conflict.hidden = true;
    this.#status.textContent = backup ? `The old text is in ${backup}` : "";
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
