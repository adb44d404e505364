// Our Rust, as WebAssembly. `src/lib.rs` is the other side.

import { downloadPacked, once } from "./download.js";
import { runPython } from "./python.js";

/**
 * @typedef {{ add(ending: string, stdout: Uint8Array, stderr: Uint8Array): void, free(): void }} Replies
 *
 * @typedef {object} Exercises
 * @property {(id: string) => string} sheet
 * @property {(name: string, answer: string, isTraced: boolean, secret: string, replies: Replies) => string} check
 * @property {(answers: string[]) => Uint8Array<ArrayBuffer>} handIn
 *
 * @typedef {object} Rust
 * @property {new () => Replies} Replies
 * @property {new (json: string) => Exercises} Exercises
 * @property {(name: string, source: string, input: string, args: string[], replies: Replies) => string} run
 * @property {(zip: Uint8Array) => [string, string]} unpackHandout
 * @property {(json: string) => Uint8Array<ArrayBuffer>} packWork
 * @property {(zip: Uint8Array) => string} unpackWork
 */

/** @type {() => Promise<Rust>} */
export const rust = once(async () => {
  const bytes = await (await downloadPacked("rust/hanoi_site_bg.wasm")).arrayBuffer();
  const module = await import(new URL("rust/hanoi_site.js", import.meta.url).href);
  await module.default({ module_or_path: bytes });
  return module;
});

/**
 * Repeats `attempt`, with each run that it asks for, until it has a result.
 * @template Result
 * @param {(replies: Replies) => string} attempt
 * @param {string} author Whose code runs beside the student's.
 * @param {AbortSignal} signal After it, every run ends as "stopped".
 * @returns {Promise<Result>}
 */
export async function withRuns(attempt, author, signal) {
  const replies = new (await rust()).Replies();
  try {
    for (;;) {
      const { request, result } = JSON.parse(attempt(replies));
      if (!request) return result;
      const { ending, stdout, stderr } = await runPython(request, author, signal);
      replies.add(ending, stdout, stderr);
    }
  } finally {
    replies.free();
  }
}
