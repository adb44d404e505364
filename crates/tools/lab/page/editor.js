// A plain textarea, for the browser's own undo, over a coloured copy of its text.

import { find, make, reveal, styled } from "../../viewer/page/dom.js";
import { highlight } from "../../viewer/page/highlight.js";
import { editFor } from "./indent.js";

/** Colouring a longer text would slow each key press. */
const MOST_COLOURED = 30_000;

/**
 * @param {string} source
 * @param {string} language
 * @returns {(Node | string)[]}
 */
export function coloured(source, language) {
  if (source.length > MOST_COLOURED) return [source];
  return highlight(source, language).map(([kind, text]) =>
    kind ? make("span", kind, text) : text,
  );
}

export class Editor {
  #root;
  #area;
  #language = "";
  /** Someone who tabs into the editor can tab straight out. Tab indents once they work in it. */
  #tabIndents = false;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onEdit
   */
  constructor(root, onEdit) {
    this.#root = root;
    this.#area = /** @type {HTMLTextAreaElement} */ (find(root, "textarea"));
    this.#area.addEventListener("keydown", (event) => this.#press(event));
    this.#area.addEventListener("pointerdown", () => (this.#tabIndents = true));
    this.#area.addEventListener("blur", () => (this.#tabIndents = false));
    this.#area.addEventListener("input", () => {
      this.#paint();
      onEdit();
    });
  }

  /** @returns {string} */
  get text() {
    return this.#area.value;
  }

  /**
   * @param {string} text
   * @param {string | undefined} name The file's name. With none, nothing can be typed.
   */
  show(text, name) {
    this.#language = /\.py$/i.test(name ?? "") ? "python" : "rust";
    this.#area.readOnly = name === undefined;
    this.#area.value = text;
    this.#area.setSelectionRange(0, 0);
    this.#paint();
  }

  /** @param {number | null} line The line to mark as wrong, until the next edit. */
  mark(line) {
    const mark = styled(find(this.#root, ".mark"), { line: line ?? 1 });
    mark.hidden = line === null;
    if (line !== null) reveal(this.#root, mark.offsetTop, mark.offsetHeight);
  }

  /** @param {number} line */
  goTo(line) {
    const above = this.text.split("\n").slice(0, line - 1);
    const lineStart = above.reduce((length, text) => length + text.length + 1, 0);
    const start = lineStart + this.text.slice(lineStart).search(/[^ \t]|$/);
    this.#area.setSelectionRange(start, start);
    this.#area.focus();
    this.#tabIndents = true;
  }

  #paint() {
    // Without the last newline, an empty last line would have no height.
    const pieces = coloured(`${this.text}\n`, this.#language);
    find(this.#root, ".colours").replaceChildren(...pieces);
    const numbers = this.text.split("\n").map((_, index) => index + 1);
    find(this.#root, ".numbers").textContent = numbers.join("\n");
    this.mark(null);
    // The textarea scrolls to its caret before the copy has grown. Hand that on to the editor.
    this.#root.scrollBy(this.#area.scrollLeft, this.#area.scrollTop);
    this.#area.scrollTo(0, 0);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Tab" && !this.#tabIndents) return;
    if (event.key !== "Shift") this.#tabIndents = event.key !== "Escape";
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const edit = this.#area.readOnly ? undefined : editFor(event, this.#area);
    if (!edit) return;
    event.preventDefault();
    if (this.text.slice(edit.start, edit.end) === edit.text) return;
    this.#area.setSelectionRange(edit.start, edit.end);
    // No newer call changes the text and keeps the browser's undo.
    document.execCommand(edit.text ? "insertText" : "delete", false, edit.text);
    if (edit.selects) this.#area.setSelectionRange(edit.start, edit.start + edit.text.length);
  }
}
