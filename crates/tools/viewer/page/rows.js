// A list of any length, of which only the rows in view are in the document.

import { make, reveal, styled } from "./dom.js";

/**
 * @typedef {object} Contents
 * @property {number} count
 * @property {number} current The index of the row to mark, or -1.
 * @property {(first: number, end: number) => HTMLElement[]} makeRows
 *   A click goes to the `data-step` of the row, or of the part of it that was clicked.
 * @property {(index: number) => number | undefined} stepOf Where the arrow keys lead.
 */

let listsMade = 0;

export class Rows {
  /** @type {Contents} */
  #contents = { count: 0, current: -1, makeRows: () => [], stepOf: () => undefined };
  #sheet = make("div", "sheet");
  #markId = `marked-row-${++listsMade}`;
  #box;

  /**
   * @param {HTMLElement} box
   * @param {(step: number) => void} seek
   */
  constructor(box, seek) {
    this.#box = box;
    box.role = "listbox";
    box.append(this.#sheet);
    box.addEventListener("scroll", () => this.#fill());
    new ResizeObserver(() => this.show(this.#contents)).observe(box);
    box.addEventListener("click", ({ target }) => {
      const part = target instanceof Element && target.closest("[data-step]");
      if (part) seek(Number(part.getAttribute("data-step")));
    });
    box.addEventListener("keydown", (event) => {
      const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!change) return;
      event.preventDefault();
      const step = this.#contents.stepOf(this.#contents.current + change);
      if (step !== undefined) seek(step);
    });
  }

  /**
   * @param {Contents} contents
   * @param {boolean} follows Whether to scroll to the current row.
   */
  show(contents, follows = true) {
    this.#contents = contents;
    styled(this.#sheet, { count: contents.count });
    const height = this.#rowHeight;
    if (follows && contents.current >= 0) {
      reveal(this.#box, contents.current * height, height);
      this.#box.scrollTop = Math.round(this.#box.scrollTop / height) * height;
    }
    this.#fill();
  }

  /** @returns {number} */
  get #rowHeight() {
    return parseFloat(getComputedStyle(this.#box).lineHeight);
  }

  #fill() {
    const { count, current, makeRows } = this.#contents;
    const { scrollTop, clientHeight } = this.#box;
    const end = Math.min(Math.ceil((scrollTop + clientHeight) / this.#rowHeight), count);
    const first = Math.min(Math.floor(scrollTop / this.#rowHeight), end);
    const rows = makeRows(first, end);
    this.#box.removeAttribute("aria-activedescendant");
    rows.forEach((row, index) => {
      row.role = "option";
      row.ariaPosInSet = String(first + index + 1);
      row.ariaSetSize = String(count);
      row.ariaSelected = String(first + index === current);
      if (first + index !== current) return;
      row.id = `${this.#markId}-${current}`;
      this.#box.setAttribute("aria-activedescendant", row.id);
    });
    styled(this.#sheet, { first }).replaceChildren(...rows);
  }
}
