// The site's backend with no front end, for the tests of what it does by itself.

import { open, serve } from "./site.js";

const BARE = `<!doctype html><link rel="icon" href="data:,"><body><script type="module">
  import { backend } from "./backend.js";
  Object.assign(window, { backend, notices: [] });
  window.started = backend.start((notice) => notices.push(notice));
</script>`;

/** @param {Record<string, string | Buffer>} beside */
export const serveBare = (beside = {}) => serve({ "index.html": BARE, ...beside });

/**
 * @param {Parameters<typeof open>} where
 * @returns The backend's methods as `call(name, ...args)`, once it has started.
 */
export async function openBare(...where) {
  const page = await open(...where);
  const start = await page.evaluate("started");
  const call = (/** @type {string} */ name, /** @type {unknown[]} */ ...args) =>
    page.evaluate(`backend.${name}(...${JSON.stringify(args)})`);
  /** For a method that takes a file. */
  const give = (/** @type {string} */ name, /** @type {Buffer} */ bytes) =>
    page.evaluate(`backend.${name}(new Blob([new Uint8Array([${bytes.join()}])]))`);
  const warnings = () =>
    page.evaluate("notices.filter((it) => it.kind === 'warning').map((it) => it.text).join()");
  return { page, start, call, give, warnings };
}
