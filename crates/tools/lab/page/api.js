// Questions to the lab. `src/api.rs` is the other side.

/**
 * @typedef {{ id: string, name: string, path: string, isOwn: boolean }} Entry A file to edit.
 * @typedef {object} Lesson
 * @property {string} name
 * @property {{ rust: string, python: string }} html
 * @property {Entry[]} files
 * @property {{ name: string, title: string }[]} course
 *
 * @typedef {{ text: string, version: string, backup: string | null }} Contents
 * @typedef {object} Ran
 * @property {"finished" | "failed" | "cut" | "not-compiled"} outcome
 * @property {string | null} stop Why it stopped, unless it finished.
 * @property {number | null} line Where.
 * @property {string | null} summary
 * @property {string} output
 * @property {string} stderr
 * @property {string | null} page The stepper.
 */

const STOPPED =
  "The lab has stopped, so nothing can be saved or run. Copy any text that is not saved, " +
  "and start `hanoi lab` again.";

/**
 * The token is in the fragment of the address, which a browser sends to no site.
 * @returns {URLSearchParams}
 */
export function address() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * @param {Record<string, string>} place
 * @returns {string} The fragment that leads there, with the token.
 */
export function linkTo(place) {
  return `#${new URLSearchParams({ ...place, token: address().get("token") ?? "" })}`;
}

/**
 * Throws an error whose message is meant for the user.
 * @template Answer
 * @param {object} question
 * @returns {Promise<Answer>}
 */
export async function ask(question) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(address().get("token") ?? "")}` };
  const request = { method: "POST", headers, body: JSON.stringify(question) };
  const response = await fetch("/api", request).catch(() => Promise.reject(new Error(STOPPED)));
  if (!response.ok) throw new Error(await response.text());
  const answer = await response.json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}
