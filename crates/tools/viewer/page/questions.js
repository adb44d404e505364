// What Predict can ask about a run's calls, and whether an answer is right.

/** @import { Branch, CallTree } from "./tree.js" */
import { known, words } from "./data.js";
import { isWhole } from "./tree.js";

const LONGEST_TYPED = 24;
const MOST_CHOICES = 5;

/** @typedef {{step: number, branch: Branch, isResult: boolean}} Question `step` gives it away. */
/** @typedef {{name: string, answer: string, choices: string[] | null}} Blank */

/**
 * @param {CallTree} tree
 * @returns {Question[]} In order.
 */
export function questionsOf(tree) {
  const results = tree.branches
    .filter((branch) => tree.hasResult(branch))
    .map((branch) => ({ step: known(branch.call.end).step, branch, isResult: true }));
  const calls = tree.branches
    .filter((branch) => !branch.call.is_resumed && tree.argumentsOf(branch).length > 0)
    .map((branch) => ({ step: branch.step, branch, isResult: false }));
  return [...calls, ...results].sort((a, b) => a.step - b.step);
}

/**
 * A value that is too long to type, or is an object, is chosen from others that the run has.
 * @param {CallTree} tree
 * @param {Question} question
 * @returns {Blank[]}
 */
export function blanksOf(tree, { branch, isResult }) {
  /** @type {(branch: Branch) => {name?: number, value?: number}[]} */
  const asked = (branch) => (isResult ? [{ ...branch.call.end }] : tree.argumentsOf(branch));
  return asked(branch).map(({ name, value }, place) => {
    const answer = words(tree.run, known(value));
    const blank = { name: name === undefined ? "" : words(tree.run, name), answer, choices: null };
    if (isWhole(answer) && answer.length <= LONGEST_TYPED && !/^\w+ ?[({]/.test(answer)) {
      return blank;
    }
    const alike = tree.branches.filter(({ call }) => call.function === branch.call.function);
    const distance = (/** @type {Branch} */ { index }) => Math.abs(index - branch.index);
    const nearest = alike.sort((a, b) => distance(a) - distance(b));
    const values = new Set(nearest.flatMap((other) => asked(other)[place]?.value ?? []));
    const choices = [...values].slice(0, MOST_CHOICES).map((value) => words(tree.run, value));
    return { ...blank, choices: choices.sort() };
  });
}

/**
 * Quotation marks, commas, spaces and the outermost brackets are up to the user.
 * @param {string} guess
 * @param {string} answer
 * @returns {boolean}
 */
export function isRight(guess, answer) {
  const inside = /^[[({"'].*[\])}"']$/.test(answer) ? answer.slice(1, -1) : answer;
  return guess === inside || [answer, inside].some((text) => spelling(text) === spelling(guess));
}

/**
 * @param {string} text
 * @returns {string} The same for any two ways to write one value.
 */
function spelling(text) {
  const tokens = text.matchAll(/"([^"]*)"|'([^']*)'|[^\s,:[\](){}]+|[^\s,]/g);
  return JSON.stringify([...tokens].map(([token, double, single]) => double ?? single ?? token));
}
