// The lines above the page.

/** @import { Notice } from "../../lab/page/interface.js" */

/** @type {(notice: Notice) => void} */
let tell = () => {};
/** @type {Set<string>} */
const warnings = new Set();

/** @param {(notice: Notice) => void} listener */
export function sendNoticesTo(listener) {
  tell = listener;
}

/** @param {string} text It stays, beside any other warning. */
export function warn(text) {
  tell({ kind: "warning", text: [...warnings.add(text)].join(" ") });
}

/**
 * @param {string} text Empty when all is loaded.
 * @param {number} [done]
 */
export function showLoading(text, done) {
  tell({ kind: "loading", text, done });
}
