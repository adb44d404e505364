// Keeps the view and its state in the address, as in `#watch?disks=4&step=12`.

/** In milliseconds. Browsers refuse a page that changes its address too often. */
const ADDRESS_PAUSE = 150;
/** A frame has no address bar, and a sandboxed one may not touch the history. */
const HAS_ADDRESS = window === window.top;

/** @type {string | null} */
let unwritten = null;

/** @returns {{view: string, state: URLSearchParams}} */
export function readAddress() {
  unwritten = null;
  const [view = "", query] = location.hash.slice(1).split("?");
  return { view, state: new URLSearchParams(query) };
}

/**
 * @param {string} view
 * @param {Record<string, string>} state
 * @param {boolean} isNew Whether Back should return to the address as it was.
 */
export function writeAddress(view, state, isNew) {
  if (!HAS_ADDRESS) return;
  const query = new URLSearchParams(state).toString();
  const hash = `#${view}${query && `?${query}`}`;
  if (isNew) {
    flushAddress();
    history.pushState(null, "", hash);
  } else {
    if (unwritten === null) setTimeout(flushAddress, ADDRESS_PAUSE);
    unwritten = hash;
  }
}

function flushAddress() {
  if (unwritten !== null) history.replaceState(null, "", unwritten);
  unwritten = null;
}
