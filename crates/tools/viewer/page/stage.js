// The towers of a run, and Predict's questions about their moves.

/** @import { Call, Run, Scene, TowerScenes } from "../generated/types.js" */
import { Board } from "./board.js";
import { begun, known, words } from "./data.js";
import { announce, find, narrate } from "./dom.js";

const QUESTION = "What moves next? Pick its peg.";
const NO_MORE = "That was the last move.";

export class Stage {
  predicting = false;
  /** @type {TowerScenes | null} */
  #towers = null;
  #sceneIndex = 0;
  /** @type {string[]} */
  #notes = [];
  /** @type {string | null} The first half of a guess. */
  #guessedFrom = null;
  #view;
  #board;
  #onForetold;
  #onRetry;

  /**
   * @param {HTMLElement} view
   * @param {(step: number) => void} onForetold Told the step of a move that was guessed rightly.
   * @param {() => void} onRetry Told when a guess begins, to take away the last one's verdict.
   */
  constructor(view, onForetold, onRetry) {
    this.#onRetry = onRetry;
    this.#view = view;
    this.#onForetold = onForetold;
    this.#board = new Board(view, (peg) => this.#guess(peg));
  }

  /** @returns {Scene} */
  get scene() {
    return known(this.#towers?.scenes[this.#sceneIndex]);
  }

  /** @returns {Scene | undefined} The move that the user is asked to guess. */
  get asked() {
    return this.predicting ? this.#towers?.scenes[this.#sceneIndex + 1] : undefined;
  }

  /** @returns {string} */
  get question() {
    if (!this.predicting) return "";
    return this.asked ? QUESTION : NO_MORE;
  }

  /** @param {TowerScenes} towers */
  load(towers) {
    this.#towers = towers;
    this.#board.reset(towers.pegs, towers.disks, towers.bundled);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it names a peg.
   */
  press(key) {
    return this.#board.press(key);
  }

  /**
   * @param {Run} run
   * @param {number} step
   * @param {Call | undefined} newest
   * @param {number} flight
   */
  show(run, step, newest, flight) {
    const { scenes, buried } = known(run.towers);
    const index = begun(scenes, step) - 1;
    const duration = Math.abs(index - this.#sceneIndex) <= 1 ? flight : 0;
    this.#sceneIndex = index;
    this.#guessedFrom = null;
    this.#notes = buried.map((count, peg) => {
      const role = newest?.roles?.[peg];
      const below = count > 0 ? `+${count.toLocaleString("en")} below` : "";
      return [role === undefined ? "" : words(run, role), below].join(" ").trim();
    });

    const { position, moved, refused, moves } = this.scene;
    const [from, to] = refused === undefined ? [] : known(moved);
    const ghost =
      refused && to ? { disk: refused, to, kind: /** @type {const} */ ("refused") } : null;
    this.#board.show(position, { duration, notes: this.#notes, ghost, picked: from });
    this.#board.takesInput(Boolean(this.asked));
    const stopped = from && step > this.scene.step;
    this.#prompt(stopped ? `Stopped at move ${moves.toLocaleString("en")}` : this.question);
  }

  /** @param {string} peg */
  #guess(peg) {
    const { moved, step } = known(this.asked);
    const from = this.#guessedFrom;
    if (moved?.[0] === from && moved[1] === peg) return this.#onForetold(step);

    const name = this.#board.name(peg);
    if (!from) this.#onRetry();
    if (!from && !this.scene.position.includes(peg)) {
      return announce(this.#prompt(`Peg ${name} is empty. Pick another.`));
    }
    this.#guessedFrom = from ? null : peg;
    this.#board.show(this.scene.position, { picked: this.#guessedFrom, notes: this.#notes });
    if (from && from !== peg) {
      const verdict = `No, the next move is not from ${this.#board.name(from)} to ${name}.`;
      narrate(this.#view, [verdict], "bad");
      announce(`${verdict} ${this.#prompt("Try again, or step forward.")}`);
    } else {
      announce(this.#prompt(from ? QUESTION : `From ${name} to which peg?`));
    }
  }

  /**
   * @param {string} text
   * @returns {string} The same.
   */
  #prompt(text) {
    find(this.#view, ".prompt").textContent = text;
    return text;
  }
}
