// Ways to look things up in the JSON that the Rust code in ../src puts into the page.

/** @import { Call, Place, Run } from "../generated/types.js" */

/**
 * The entry that the data promises is there.
 * @template T
 * @param {T | undefined | null} entry
 * @returns {T}
 */
export function known(entry) {
  if (entry === undefined || entry === null) throw new Error("the page's data lacks an entry");
  return entry;
}

/**
 * @param {Run} run
 * @param {number} index
 * @returns {string}
 */
export function words(run, index) {
  return known(run.texts[index]);
}

/**
 * How many of `entries`, which are in order, have begun by `step`.
 * @param {{step: number}[]} entries
 * @param {number} step
 * @returns {number}
 */
export function begun(entries, step) {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (known(entries[middle]).step <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @typedef {{index: number, call: Call, line: number | null, status: string}} Frame */

/**
 * The call stack when the program is at a place, oldest frame first.
 * @param {Run} run
 * @param {Place} place
 * @returns {Frame[]}
 */
export function framesAt(run, [index, line, status]) {
  if (index === null) return [];
  const call = known(run.calls[index]);
  const frames = framesAt(run, call.caller);
  frames.push({ index, call, line, status: words(run, status) });
  return frames;
}
