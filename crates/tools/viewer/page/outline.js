// The call tree as an outline, with a row for each call.

/** @import { Contents } from "./rows.js" */
/** @import { Branch, CallTree } from "./tree.js" */
/** @import { Moment } from "./tree-panel.js" */
import { begun } from "./data.js";
import { make, styled } from "./dom.js";

const NEAR_ROOT = 8;

/**
 * @param {CallTree} tree
 * @param {Branch[]} shown
 * @param {Moment} moment
 * @returns {Contents}
 */
export function outlineAt(tree, shown, moment) {
  return {
    count: begun(shown, moment.reach),
    current: moment.current ? begun(shown, moment.current.step) - 1 : -1,
    stepOf: (index) => shown[index]?.step,
    makeRows(first, end) {
      const branches = shown.slice(first, end);
      // Deep in a recursion, only the differences in depth fit on the screen.
      const depths = branches.map(({ depth }) => depth);
      const outermost = Math.min(...depths) < NEAR_ROOT ? 0 : Math.min(...depths);
      const levels = Math.max(...depths) - outermost + 1;
      return branches.map((branch, index) => {
        const isFolded = branch.below > 0 && shown[first + index + 1]?.parent !== branch;
        const row = callRow(tree, branch, isFolded, moment);
        return styled(row, { level: branch.depth - outermost, levels });
      });
    },
  };
}

/**
 * @param {CallTree} tree
 * @param {Branch} branch
 * @param {boolean} isFolded
 * @param {Moment} moment
 * @returns {HTMLElement}
 */
function callRow(tree, branch, isFolded, { step, hues }) {
  const { end, tone = "" } = branch.call;
  const folder = make("span", isFolded ? "twist closed" : "twist");
  if (branch.below > 0) folder.dataset.fold = String(branch.index);
  const label = make("code", "label", tree.label(branch));
  const row = make("div", `row ${tone}`, folder, label);
  row.dataset.step = String(branch.step);
  row.title = label.textContent;
  row.ariaDescription = `depth ${branch.depth + 1}`;
  const hue = hues.get(branch);
  if (hue !== undefined) styled(row, { hue }).classList.add("repeated");
  if (isFolded) row.append(" ", make("span", "count", `+${branch.below}`));
  if (end && end.step <= step) {
    const arrow = end.value !== undefined && !end.by ? "→ " : "";
    const texts = [arrow + tree.result(branch), tree.leaves(branch)];
    const result = make("code", "result", texts.filter(Boolean).join(", "));
    result.dataset.step = String(end.step);
    row.append(" ", result);
  } else {
    row.classList.add(branch.step > step ? "later" : "open");
  }
  return row;
}
