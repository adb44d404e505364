// The pegs and their disks. board.css works out the pixels from the numbers set here.

import { known } from "./data.js";
import { find, make, styled } from "./dom.js";

export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{peg: number, level: number}} Spot Level 0 is on the base. */
/** @typedef {{letter: string, name: string, button: HTMLElement}} Peg */

/**
 * @typedef {object} Extras
 * @property {number} [duration] Of the flight, in milliseconds. Without it, disks jump.
 * @property {string | null} [picked] The peg that the user has picked.
 * @property {boolean} [lifted] Whether its top disk is in the air.
 * @property {string[]} [notes] Words to put under each peg.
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
  /** @type {Peg[]} */
  #pegs = [];
  #board;
  #onPeg;

  /**
   * @param {HTMLElement} view
   * @param {(peg: string) => void} onPeg Told of each peg that the user picks.
   */
  constructor(view, onPeg) {
    this.#board = find(view, ".board");
    this.#onPeg = onPeg;
  }

  /** @param {boolean} yes If not, the pegs can still take the focus, to be read out. */
  takesInput(yes) {
    for (const { button } of this.#pegs) button.ariaDisabled = String(!yes);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it names a peg.
   */
  press(key) {
    const peg = this.#pegs.find(({ letter }, index) => {
      return key === letter.toLowerCase() || key === String(index + 1);
    });
    peg?.button.click();
    return peg !== undefined;
  }

  /**
   * Makes a new set of pegs and disks.
   * @param {string[]} names What to write under the pegs.
   * @param {number[]} disks Largest first.
   * @param {number} bundled How many of the smallest are wrapped up, to travel as one.
   */
  reset(names, disks, bundled = 0) {
    this.#pegs = names.map((name, index) => this.#makePeg(name, index));
    this.#disks = disks;
    this.#spots = [];
    this.#pieces = disks.map((disk, index) =>
      styled(make("div", "disk", String(disk)), { disk, rank: disks.length - index }),
    );
    if (bundled > 0) this.#pieces.at(-bundled)?.classList.add("carrier");
    const headroom = Math.max(bundled, 1);
    styled(this.#board, { pegs: names.length, disks: disks.length, bundled, headroom });
    const pieces = make("div", "pieces", ...this.#pieces, this.#ghost);
    pieces.ariaHidden = "true";
    this.#board.replaceChildren(...this.#pegs.map(({ button }) => button), pieces);
  }

  /**
   * @param {string} name
   * @param {number} index
   * @returns {Peg}
   */
  #makePeg(name, index) {
    const letter = String.fromCharCode("A".charCodeAt(0) + index);
    const label = make("span", "label", make("b", "", name), " ", make("span", "note"));
    const button = make("button", "peg", label);
    button.ariaDisabled = "false";
    button.addEventListener("click", () => {
      if (button.ariaDisabled === "false") this.#onPeg(letter);
    });
    return { letter, name, button };
  }

  /**
   * @param {string} letter
   * @returns {string} What is written under that peg.
   */
  name(letter) {
    return known(this.#pegs.find((peg) => peg.letter === letter)).name;
  }

  /**
   * @param {string} position
   * @param {Extras} extras
   */
  show(position, { duration = 0, picked = null, lifted = false, notes = [], ghost = null }) {
    const letters = this.#pegs.map(({ letter }) => letter);
    const towers = letters.map((peg) => this.#disks.filter((_, index) => position[index] === peg));
    const sky = this.#disks.length + 0.8;
    const spots = this.#disks.map((disk, index) => {
      const peg = letters.indexOf(position.charAt(index));
      const pile = known(towers[peg]);
      const inHand = lifted && letters[peg] === picked && disk === pile.at(-1);
      return { peg, level: inHand ? sky : pile.indexOf(disk) };
    });
    this.#fly(spots, sky, REDUCED_MOTION.matches ? 0 : duration);

    this.#pegs.forEach(({ letter, name, button }, index) => {
      const note = notes[index] ?? "";
      const disks = known(towers[index]).join(", ") || "empty";
      find(button, ".note").textContent = note;
      button.ariaLabel = `Peg ${name}${note && ` ${note}`}: ${disks}`;
      button.classList.toggle("picked", letter === picked);
    });

    this.#ghost.hidden = !ghost;
    if (ghost) {
      this.#ghost.className = `ghost ${ghost.kind}`;
      this.#ghost.textContent = String(ghost.disk);
      const peg = letters.indexOf(ghost.to);
      const rank = Math.max(this.#disks.filter((disk) => disk <= ghost.disk).length, 1);
      styled(this.#ghost, { rank });
      this.#ghost.style.translate = place({ peg, level: known(towers[peg]).length });
    }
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
