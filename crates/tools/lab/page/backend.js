// The backend of `hanoi lab`. `src/api.rs` is the other side. It is served as it is, unbundled.

/** @import { Backend } from "./interface.js" */

const STOPPED =
  "The lab has stopped, so nothing can be saved or run. Copy any text that is not saved, " +
  "and start `hanoi lab` again.";

/**
 * @template Answer
 * @param {string} path
 * @param {string | Blob} body
 * @returns {Promise<Answer>}
 */
async function post(path, body) {
  // The token is in the fragment of the address, which a browser sends to no site.
  const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
  const headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };
  const request = fetch(path, { method: "POST", headers, body });
  const response = await request.catch(() => Promise.reject(new Error(STOPPED)));
  if (!response.ok) throw new Error(await response.text());
  const answer = await response.json();
  if (typeof answer?.error === "string") throw new Error(answer.error);
  return answer;
}

/** @type {<Answer>(what: string, details?: object) => Promise<Answer>} */
const ask = (what, details) => post("api", JSON.stringify({ do: what, ...details }));

/** @type {Backend} */
export const backend = {
  start: () => ask("start"),
  remember: (language) => ask("remember", { language }),
  course: (language) => ask("course", { language }),

  load: (file) => ask("load", { file: file.id }),
  save: (file, text, version) => ask("save", { file: file.id, text, version }),
  backUp: (file, text) => ask("back-up", { file: file.id, text }),

  run: (file, text, given) => ask("run", { file: file.id, text, ...given }),
  stop: () => ask("stop"),

  check: (sheet, task) => ask("check", { sheet: sheet.id, task: task.name }),
  trace: (sheet, task) => ask("trace", { sheet: sheet.id, task: task.name }),
  hint: (sheet, task) => ask("hint", { sheet: sheet.id, task: task.name }),
  progress: (sheet) => ask("progress", { sheet: sheet.id }),

  handouts: () => ask("handouts"),
  openHandout: (zip) => post("handout", zip),
  async handIn(sheet) {
    /** @type {{ zip: number[], notes: string[] }} */
    const { zip, notes } = await ask("hand-in", { sheet: sheet.id });
    return { zip: new Blob([new Uint8Array(zip)], { type: "application/zip" }), notes };
  },
};
