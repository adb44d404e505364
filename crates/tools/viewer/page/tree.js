// The call tree, as an outline with a row for each call.

/** @import { Call, Run } from "./data.js" */
/** @import { Contents } from "./rows.js" */
import { begun, known, words } from "./data.js";
import { make, styled } from "./dom.js";

const NEAR_ROOT = 8;

/**
 * @param {Run} run
 * @param {number} step
 * @param {number} reach The calls up to this step are listed, so that a click can lead back.
 * @returns {Contents}
 */
export function treeAt(run, step, reach) {
  const { at, ended } = known(run.steps[step]);
  return {
    count: begun(run.calls, reach),
    current: (ended ?? at).call ?? -1,
    stepOf: (index) => run.calls[index]?.step,
    makeRows(first, end) {
      const calls = run.calls.slice(first, end);
      // Deep in a recursion, only the differences in depth fit on the screen.
      const depths = calls.map(({ depth }) => depth);
      const outermost = Math.min(...depths) < NEAR_ROOT ? 0 : Math.min(...depths);
      const levels = Math.max(...depths) - outermost + 1;
      return calls.map((call) => {
        return styled(callRow(run, call, step), { level: call.depth - outermost, levels });
      });
    },
  };
}

/**
 * @param {Run} run
 * @param {Call} call
 * @param {number} step
 * @returns {HTMLElement}
 */
function callRow(run, call, step) {
  const label = words(run, call.label);
  const row = make("div", `row ${call.tone ?? ""}`, make("code", "", label));
  row.dataset.step = String(call.step);
  row.title = label;
  row.ariaDescription = `depth ${call.depth + 1}`;
  if (call.end && call.end[0] <= step) {
    const result = make("code", "result", words(run, call.end[1]));
    result.dataset.step = String(call.end[0]);
    row.append(" ", result);
  } else {
    row.classList.add(call.step > step ? "later" : "open");
  }
  return row;
}
