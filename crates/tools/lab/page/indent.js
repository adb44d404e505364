// What Tab, Enter, Backspace and a closing bracket do to the text.

const STEP = "    ";

/**
 * @typedef {object} Edit
 * @property {number} start
 * @property {number} end
 * @property {string} text What goes in place of the text from `start` to `end`.
 * @property {boolean} [selects] Whether the new text stays selected.
 */

/**
 * @param {{ key: string, shiftKey: boolean }} press
 * @param {{ value: string, selectionStart: number, selectionEnd: number }} area
 * @returns {Edit | undefined} Nothing if the key does what it usually does.
 */
export function editFor({ key, shiftKey }, { value, selectionStart: start, selectionEnd: end }) {
  const lineStart = value.slice(0, start).lastIndexOf("\n") + 1;
  const before = value.slice(lineStart, start);
  const isInMargin = start === end && /^ +$/.test(before);
  const toLastStop = start - (before.length % STEP.length || STEP.length);

  if (key === "Enter") {
    const margin = /^[ \t]*/.exec(before)?.[0] ?? "";
    return { start, end, text: `\n${margin}${/[:{([] *$/.test(before) ? STEP : ""}` };
  }
  if (key === "Backspace" && isInMargin) return { start: toLastStop, end, text: "" };
  if (key === "}" && isInMargin) return { start: toLastStop, end, text: "}" };
  if (key !== "Tab") return undefined;
  if (start === end && !shiftKey) {
    return { start, end, text: STEP.slice(before.length % STEP.length) };
  }
  const lines = value.slice(lineStart, Math.max(end, lineStart + marginAt(value, lineStart)));
  const text = shiftKey ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^(?=.)/gm, STEP);
  return { start: lineStart, end: lineStart + lines.length, text, selects: start !== end };
}

/**
 * @param {string} text
 * @param {number} lineStart
 * @returns {number} How many spaces and tabs begin the line.
 */
function marginAt(text, lineStart) {
  return text.slice(lineStart).search(/[^ \t]|$/);
}
