// The source code, with the current line marked, and each waiting call beside its own line.

/** @import { Run, Source, Step } from "../generated/types.js" */
/** @import { Frame } from "./data.js" */
import { known } from "./data.js";
import { chip, find, make, reveal, styled } from "./dom.js";
import { highlight } from "./highlight.js";

export class Listing {
  /** @type {HTMLElement[]} */
  #rows = [];
  /** @type {HTMLElement[]} */
  #marked = [];
  #panel;
  #list;

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#list = find(panel, "ol");
    new ResizeObserver(() => this.#revealLine()).observe(this.#list);
  }

  /** @param {Run} run */
  load({ name, source, notes }) {
    find(this.#panel, "h2").textContent = name;
    find(this.#panel, "h2").hidden = name === "";
    this.#rows = [...numberedLines(known(source), this.#list).querySelectorAll("li")];
    for (const { line = 0 } of notes) this.#rows[line - 1]?.toggleAttribute("data-suspect", true);
    find(this.#panel, ".warning").textContent = known(source).warning;
  }

  /**
   * @param {Step} step
   * @param {Frame[]} frames
   */
  show({ at: [, current], tone }, frames) {
    for (const row of this.#marked) {
      row.className = "";
      row.ariaCurrent = null;
      find(row, ".calls").replaceChildren();
    }
    this.#marked = [];
    for (const line of new Set([current, ...frames.map(({ line }) => line)])) {
      const row = this.#rows[(line ?? 0) - 1];
      if (!row) continue;
      this.#marked.push(row);
      const here = frames.filter((frame) => frame.line === line);
      find(row, ".calls").append(make("span", "", ...badges(here, frames.at(-1))));
      row.className = line === current ? (tone ?? "") : "waits";
      if (line === current) row.ariaCurrent = "step";
    }
    this.#revealLine();
  }

  #revealLine() {
    const row = this.#marked.find(({ ariaCurrent }) => ariaCurrent);
    if (row) reveal(this.#list, row.offsetTop, row.offsetHeight);
  }
}

/**
 * Fills `list` with the lines of the source.
 * @param {Source} source
 * @param {HTMLElement} list
 * @returns {HTMLElement}
 */
export function numberedLines({ text, language, margin }, list = make("ol", "")) {
  const rows = colouredLines(text, language).map((pieces, index) => {
    const label = make("span", "margin", margin?.[index] ?? String(index + 1));
    const calls = make("span", "calls");
    calls.ariaHidden = "true";
    return make("li", "", label, " ", codeLine(pieces), calls);
  });
  const widest = Math.max(...(margin ?? [String(rows.length)]).map(({ length }) => length));
  styled(list, { margin: widest }).replaceChildren(...rows);
  return list;
}

/**
 * @param {Frame[]} here The frames that are at one line.
 * @param {Frame | undefined} newest
 * @returns {HTMLElement[]}
 */
function badges(here, newest) {
  if (newest?.call.disks !== undefined) return here.map(({ call }) => chip(known(call.disks)));
  const waiting = here.filter((frame) => frame !== newest).length;
  return waiting > 0 ? [make("span", "waiters", `${waiting} waiting`)] : [];
}

/**
 * @param {string} text
 * @param {string} language
 * @returns {[className: string, text: string][][]}
 */
function colouredLines(text, language) {
  /** @type {[string, string][][]} */
  const lines = [[]];
  for (const [className, piece] of highlight(text.trimEnd(), language)) {
    piece.split(/\r\n?|\n/).forEach((part, index) => {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1)?.push([className, part]);
    });
  }
  return lines;
}

/**
 * The indentation becomes a margin, so that a long line wraps under its own start.
 * @param {[className: string, text: string][]} pieces
 * @returns {HTMLElement}
 */
function codeLine(pieces) {
  const indent = (pieces[0]?.[1] ?? "").replaceAll("\t", "    ").search(/\S|$/);
  const parts = pieces.map(([className, piece], index) => {
    const text = index === 0 ? piece.trimStart() : piece;
    return className ? make("span", className, text) : text;
  });
  return styled(make("code", "code", ...parts), { indent });
}
