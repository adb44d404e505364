// Fetches the site's own files. Every address is relative to this one, so any path will do.

/**
 * @param {string} address
 * @param {(bytes: number) => void} [count] Is told of each piece, and may throw to give up.
 * @returns {Promise<Blob>}
 */
export async function download(address, count = () => {}) {
  const failure = (/** @type {string} */ why) => new Error(`Cannot load ${address}: ${why}.`);
  const offline = () => Promise.reject(failure("check your connection, and try again"));
  // The host is asked whether the browser's copy is still the latest.
  const request = fetch(new URL(address, import.meta.url), { cache: "no-cache" });
  const response = await request.catch(offline);
  if (!response.ok || !response.body) throw failure(`the site answers ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  try {
    for (let piece; (piece = (await reader.read().catch(offline)).value);) {
      count(piece.length);
      pieces.push(piece);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  return new Blob(pieces);
}

/** @type {(address: string) => Promise<string>} */
export const downloadText = async (address) => (await download(address)).text();

/**
 * For a file that `write_packed` wrote.
 * @param {string} address
 * @param {(bytes: number) => void} [count]
 */
export async function downloadPacked(address, count) {
  const packed = await download(`${address}.bin`, count);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

/**
 * @template Result
 * @param {() => Promise<Result>} load
 * @returns {() => Promise<Result>} Loads at its first call, and again only after a failure.
 */
export function once(load) {
  /** @type {Promise<Result> | null} */
  let loading = null;
  return () =>
    (loading ??= load().catch((error) => {
      loading = null;
      throw error;
    }));
}

/**
 * @typedef {object} Settings `src/bin/write-site.rs` writes them.
 * @property {import("../../lab/page/interface.js").Language[]} languages
 * @property {string} book
 * @property {Record<string, number>} python The size of each of Pyodide's files.
 * @property {number} maxHandout
 */

/** @type {() => Promise<Settings>} */
export const settings = once(async () => JSON.parse(await downloadText("site.json")));
