// The three pegs and their disks. board.css works out the pixels from the numbers set here.

import { PEGS, known } from "./data.js";
import { find, make, stamp, styled } from "./dom.js";

/** @type {Record<string, string>} */
const PEG_KEYS = { a: "A", b: "B", c: "C", 1: "A", 2: "B", 3: "C" };
export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{peg: number, level: number}} Spot Level 0 is on the base. */

/**
 * @typedef {object} Extras
 * @property {number} [duration] Of the flight, in milliseconds. Without it, disks jump.
 * @property {string | null} [picked] The peg that the user has picked.
 * @property {boolean} [lifted] Whether its top disk is in the air.
 * @property {Record<string, string>} [notes] Words to put under each peg.
 * @property {{disk: number, to: string, kind: "hinted" | "refused"} | null} [ghost] An outline.
 */

export class Board {
  /** @type {number[]} Largest first, like the letters of a position. */
  #disks = [];
  /** @type {HTMLElement[]} */
  #pieces = [];
  /** @type {Spot[]} */
  #spots = [];
  #ghost = make("div", "");
  #stage;
  #board;
  #pegs;

  /**
   * @param {HTMLElement} view
   * @param {((peg: string) => void) | null} onPeg Told of each peg that the user picks.
   * @param {string[]} names What to write under the pegs.
   */
  constructor(view, onPeg, names = PEGS) {
    this.#stage = stamp(view, "stage");
    this.#board = find(view, ".board");
    this.#pegs = PEGS.map((peg, index) => {
      const name = make("b", "", known(names[index]));
      const label = make("span", "label", name, " ", make("span", "note"));
      const button = make("button", "peg", label);
      button.addEventListener("click", () => {
        if (button.ariaDisabled === "false") onPeg?.(peg);
      });
      return button;
    });
    this.#board.prepend(...this.#pegs);
    this.takesInput(onPeg !== null);
  }

  /** @param {boolean} yes If not, the pegs can still take the focus, to be read out. */
  takesInput(yes) {
    for (const peg of this.#pegs) peg.ariaDisabled = String(!yes);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it names a peg.
   */
  press(key) {
    const peg = PEG_KEYS[key];
    if (peg) this.#pegs[PEGS.indexOf(peg)]?.click();
    return peg !== undefined;
  }

  /**
   * Makes a new set of disks.
   * @param {number[]} disks Largest first.
   * @param {number} bundled How many of the smallest are wrapped up, to travel as one.
   */
  reset(disks, bundled = 0) {
    this.#disks = disks;
    this.#spots = [];
    this.#pieces = disks.map((disk, index) =>
      styled(make("div", "disk", String(disk)), { disk, rank: disks.length - index }),
    );
    if (bundled > 0) this.#pieces.at(-bundled)?.classList.add("carrier");
    styled(this.#board, { disks: disks.length, bundled, headroom: Math.max(bundled, 1) });
    find(this.#board, ".pieces").replaceChildren(...this.#pieces, this.#ghost);
  }

  /**
   * @param {string} position
   * @param {Extras} extras
   */
  show(position, { duration = 0, picked = null, lifted = false, notes = {}, ghost = null }) {
    const towers = PEGS.map((peg) => this.#disks.filter((_, index) => position[index] === peg));
    const sky = this.#disks.length + 0.8;
    const spots = this.#disks.map((disk, index) => {
      const peg = PEGS.indexOf(position.charAt(index));
      const pile = known(towers[peg]);
      const inHand = lifted && PEGS[peg] === picked && disk === pile.at(-1);
      return { peg, level: inHand ? sky : pile.indexOf(disk) };
    });
    this.#fly(spots, sky, REDUCED_MOTION.matches ? 0 : duration);

    PEGS.forEach((peg, index) => {
      const button = known(this.#pegs[index]);
      const note = notes[peg] ?? "";
      const disks = known(towers[index]).join(", ") || "empty";
      find(button, ".note").textContent = note;
      button.ariaLabel = `Peg ${find(button, "b").textContent}${note && ` ${note}`}: ${disks}`;
      button.classList.toggle("picked", peg === picked);
    });

    this.#ghost.hidden = !ghost;
    if (ghost) {
      this.#ghost.className = `ghost ${ghost.kind}`;
      this.#ghost.textContent = String(ghost.disk);
      const peg = PEGS.indexOf(ghost.to);
      const rank = Math.max(this.#disks.filter((disk) => disk <= ghost.disk).length, 1);
      styled(this.#ghost, { rank });
      this.#ghost.style.translate = place({ peg, level: known(towers[peg]).length });
    }
  }

  /**
   * Writes above the towers.
   * @param {string} caption
   * @param {"" | "good" | "bad"} tone
   * @param {string} prompt A second line, which asks for something.
   */
  say(caption, tone = "", prompt = "") {
    const parts = caption.split(/(solve\(\d, ., ., .\))/);
    const nodes = parts.map((part, index) => (index % 2 ? make("code", "", part) : part));
    find(this.#stage, ".caption").replaceWith(make("p", `caption ${tone}`, ...nodes));
    find(this.#stage, ".prompt").textContent = prompt;
  }

  /**
   * Takes the disks to `spots`. Those that change peg go up, across and down, keeping their order.
   * @param {Spot[]} spots
   * @param {number} sky The level that clears the pegs.
   * @param {number} duration
   */
  #fly(spots, sky, duration) {
    let flying = 0;
    spots.forEach((end, index) => {
      const piece = known(this.#pieces[index]);
      const start = this.#spots[index] ?? end;
      piece.style.translate = place(end);
      const still = start.peg === end.peg && start.level === end.level;
      if (still && duration > 0) return;
      for (const animation of piece.getAnimations()) animation.cancel();
      if (duration === 0) return;

      const path = [start, end];
      if (start.peg !== end.peg) {
        const level = sky + flying++;
        path.splice(1, 0, { peg: start.peg, level }, { peg: end.peg, level });
        if (start.level === sky) path.shift();
      }
      const keyframes = path.map((spot) => ({ translate: place(spot), easing: "ease-in-out" }));
      piece.animate(keyframes, (duration * (path.length - 1)) / 3);
    });
    this.#spots = spots;
  }
}

/**
 * The disks of a whole tower, largest first.
 * @param {number} disks
 * @returns {number[]}
 */
export function tower(disks) {
  return Array.from({ length: disks }, (_, index) => disks - index);
}

/**
 * @param {Spot} spot
 * @returns {string}
 */
function place({ peg, level }) {
  return `calc(${peg} * var(--column)) calc(${-level} * var(--row))`;
}
