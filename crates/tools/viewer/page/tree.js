// The calls of a run as a tree, for the drawing, the outline, Predict and the worksheet.

/** @import { Argument, Call, Run } from "../generated/types.js" */
import { words } from "./data.js";

const MOST_NAMED = 4;

/**
 * @typedef {object} Branch A call, and all that it leads to.
 * @property {number} index In the run's calls.
 * @property {number} step When it begins.
 * @property {Call} call
 * @property {Branch | undefined} parent
 * @property {Branch[]} children
 * @property {number} depth From 0.
 * @property {number} below How many calls it leads to.
 */

export class CallTree {
  /** @type {Branch[]} In the order that they begin. */
  branches = [];
  /** @type {Branch[]} */
  roots = [];
  /** @type {(Branch | undefined)[]} For each call: its branch, or that of its nearest caller. */
  #nearest = [];
  /** @type {Set<number>} The functions with a call that does not simply return `None`. */
  #givers = new Set();
  #showsAll;

  /**
   * @param {Run} run
   * @param {boolean} showsAll Whether helpers and constant arguments are wanted.
   */
  constructor(run, showsAll) {
    this.run = run;
    this.#showsAll = showsAll;
    run.calls.forEach((call, index) => {
      const value = call.end?.value;
      const isNothing = call.end && (value === undefined || words(run, value) === "None");
      if (!isNothing) this.#givers.add(call.function);
      const parent = this.branchOf(call.caller[0]);
      if (call.is_helper && !showsAll) return this.#nearest.push(parent);
      const depth = parent ? parent.depth + 1 : 0;
      const branch = { index, step: call.step, call, parent, children: [], depth, below: 0 };
      (parent?.children ?? this.roots).push(branch);
      this.branches.push(branch);
      this.#nearest.push(branch);
    });
    for (const { parent, below } of this.branches.toReversed()) {
      if (parent) parent.below += below + 1;
    }
  }

  /**
   * @param {number | null} index Of a call.
   * @returns {Branch | undefined}
   */
  branchOf(index) {
    return index === null ? undefined : this.#nearest[index];
  }

  /**
   * The branches that no fold covers, in order.
   * @param {(branch: Branch) => boolean} isFolded
   * @returns {Branch[]}
   */
  unfolded(isFolded) {
    const shown = [];
    for (let place = 0, branch; (branch = this.branches[place]); place++) {
      shown.push(branch);
      if (isFolded(branch)) place += branch.below;
    }
    return shown;
  }

  /**
   * @param {number} room
   * @returns {number} How many whole levels, from the top, have at most `room` calls.
   */
  levelsWithin(room) {
    let [levels, level] = [0, this.roots];
    while (level.length > 0 && (room -= level.length) >= 0) {
      level = level.flatMap(({ children }) => children);
      levels++;
    }
    return levels;
  }

  /**
   * @param {Branch} branch
   * @returns {Argument[]}
   */
  argumentsOf({ call }) {
    return call.arguments.filter(({ is_constant }) => this.#showsAll || !is_constant);
  }

  /**
   * @param {Branch} branch
   * @returns {string} As in `2, step=1`.
   */
  given(branch) {
    const texts = this.argumentsOf(branch).map(({ lead, value }) => {
      return (lead === undefined ? "" : words(this.run, lead)) + words(this.run, value);
    });
    return texts.join(", ");
  }

  /**
   * @param {Branch} branch
   * @returns {string}
   */
  label(branch) {
    return `${words(this.run, branch.call.function)}(${this.given(branch)})`;
  }

  /**
   * @param {Branch} branch
   * @returns {string} What comes back from it, or nothing if it never ends.
   */
  result({ call: { end } }) {
    if (!end) return "";
    const value = end.value === undefined ? "" : words(this.run, end.value);
    if (end.by) return `${end.by === "yield" ? "yields" : "✗"} ${value}`.trim();
    return value || "✓";
  }

  /**
   * @param {Branch} branch
   * @returns {boolean} Whether it gives a value. A `None` counts, unless its function has no other.
   */
  hasResult({ call: { end, function: name } }) {
    return end?.value !== undefined && end.by !== "error" && this.#givers.has(name);
  }

  /**
   * @param {Branch} branch
   * @returns {string} What has become of the arguments that it changed, if there are any.
   */
  leaves({ call: { end } }) {
    return end?.leaves === undefined ? "" : `now ${words(this.run, end.leaves)}`;
  }

  /** @returns {string[]} The constant arguments and the helpers, whether or not they are hidden. */
  extras() {
    const { calls } = this.run;
    const constants = calls.flatMap((call) => call.arguments.filter((it) => it.is_constant));
    const helpers = calls.filter(({ is_helper }) => is_helper);
    const names = [
      ...constants.map(({ name }) => words(this.run, name)),
      ...helpers.map((call) => `${words(this.run, call.function)}()`),
    ];
    return [...new Set(names)];
  }

  /** @returns {string} A sentence that names what is hidden, if anything is. */
  omissions() {
    const names = this.#showsAll ? [] : this.extras();
    const more = names.length > MOST_NAMED ? ", and more" : "";
    return names.length > 0 ? `Not shown: ${names.slice(0, MOST_NAMED).join(", ")}${more}.` : "";
  }

  /** @returns {Branch[][]} Each group of calls that have the same function and arguments. */
  repeats() {
    /** @type {Map<string, Branch[]>} */
    const groups = new Map();
    for (const branch of this.branches) {
      const values = this.argumentsOf(branch).map(({ value }) => words(this.run, value));
      if (branch.call.is_resumed || !values.every(isWhole)) continue;
      const label = this.label(branch);
      groups.set(label, groups.get(label) ?? []);
      groups.get(label)?.push(branch);
    }
    return [...groups.values()].filter((group) => group.length > 1);
  }
}

/**
 * @param {string} value
 * @returns {boolean} Whether the text is all of the value. Rust's `_` could not be printed.
 */
export function isWhole(value) {
  return !value.includes("…") && value !== "_";
}
