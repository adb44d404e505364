// What the program has printed, or the moves of a list.

/** @import { Output, Row } from "../generated/types.js" */
/** @import { Contents } from "./rows.js" */
import { begun } from "./data.js";
import { make } from "./dom.js";

/**
 * @param {Output} output
 * @param {number} step
 * @param {number} reach What is printed between the two steps is shown faintly.
 * @returns {Contents}
 */
export function outputAt({ rows, is_read_from_top }, step, reach) {
  /** @type {(row: Row) => HTMLElement} */
  const outputRow = ({ step: first, margin, pieces, tone = "" }) => {
    const parts = pieces
      .filter(([printed]) => printed <= reach)
      .map(([printed, text]) => {
        const part = make("span", printed > step ? "later" : "", text);
        part.dataset.step = String(printed);
        return part;
      });
    const row = make("div", `row ${tone}`, make("span", "margin", margin), " ");
    row.append(make("code", "", ...parts));
    row.dataset.step = String(first);
    return row;
  };
  const last = begun(rows, step) - 1;
  // One step can print several rows, and the way up passes over those.
  const previous = begun(rows, (rows[last]?.step ?? 0) - 1) - 1;
  const current = is_read_from_top ? Math.min(previous + 1, last) : last;
  return {
    count: begun(rows, reach),
    current,
    stepOf: (index) => rows[index < current ? previous : index]?.step,
    makeRows: (first, end) => rows.slice(first, end).map(outputRow),
  };
}
