// The game. Whether a move is legal, and which one is best, are looked up in the data.

/** @import { GameData, Outcome } from "./data.js" */
/** @import { Extras } from "./board.js" */
import { Board, tower } from "./board.js";
import { known } from "./data.js";
import { announce, find, offer, plural } from "./dom.js";

/** In milliseconds: quick, so that it keeps up with the player. */
const HAND_FLIGHT = 360;

export class Game {
  /** @type {string[]} Every position so far. */
  #history = [];
  /** @type {string | null} The peg whose top disk is in hand. */
  #picked = null;
  #view;
  #data;
  #board;

  /**
   * @param {HTMLElement} view
   * @param {GameData} data
   * @param {number} disks
   */
  constructor(view, data, disks) {
    this.#view = view;
    this.#data = data;
    this.#board = new Board(view, (peg) => this.#pick(peg));

    const size = Math.max(disks, known(data.sizes[0]));
    /** @type {[string, number][]} */
    const sizes = data.sizes.map((size) => [String(size), size]);
    offer(find(view, ".sizes"), sizes, size, (size) => this.#start(size));
    find(view, ".undo").addEventListener("click", () => this.#undo());
    find(view, ".hint").addEventListener("click", () => this.#hint());
    find(view, ".restart").addEventListener("click", () => this.#start(this.#position.length));
    this.#start(size);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it was used.
   */
  press(key) {
    if (key === "u") this.#undo();
    else if (key === "h") this.#hint();
    else if (key === "r") this.#start(this.#position.length);
    else if (key === "escape" && this.#picked) this.#pick(this.#picked);
    else return this.#board.press(key);
    return true;
  }

  /** @returns {string} */
  get #position() {
    return known(this.#history.at(-1));
  }

  /**
   * @param {string} position
   * @returns {{left: number, hint: Outcome | null, tries: Outcome[]}}
   */
  #lookUp(position) {
    const [left, hint, tries] = known(this.#data.positions[position]);
    const outcome = (/** @type {number} */ index) => known(this.#data.outcomes[index]);
    return { left, hint: hint === null ? null : outcome(hint), tries: tries.map(outcome) };
  }

  /** @param {number} disks */
  #start(disks) {
    this.#history = ["A".repeat(disks)];
    this.#picked = null;
    this.#board.reset(tower(disks));
    this.#draw("Move the whole tower from A to C.");
  }

  /** @param {string} peg */
  #pick(peg) {
    const from = this.#picked;
    const { tries, left } = this.#lookUp(this.#position);
    if (left === 0) return;
    this.#picked = null;
    if (from === peg) return this.#draw(`The disk is back on ${peg}.`);
    if (from) return this.#try(known(tries.find((way) => way.from === from && way.to === peg)));

    const way = known(tries.find((way) => way.from === peg));
    if (way.disk === 0) return this.#try(way);
    this.#picked = peg;
    this.#draw(`Where should disk ${way.disk} go?`);
  }

  /** @param {Outcome} outcome */
  #try({ disk, from, to, refusal }) {
    if (refusal) return this.#draw(refusal, "bad", disk ? { disk, to, kind: "refused" } : null);
    const pegs = [...this.#position];
    pegs[pegs.length - disk] = to;
    this.#history.push(pegs.join(""));
    const moves = this.#history.length - 1;
    const moved = `Move ${moves}: disk ${disk} goes from ${from} to ${to}.`;
    if (this.#lookUp(this.#position).left > 0) this.#draw(moved);
    else this.#draw(`Solved in ${plural(moves, "move")}! ${this.#outlook()}`, "good");
  }

  #undo() {
    if (this.#history.length === 1) return;
    this.#history.pop();
    this.#picked = null;
    this.#draw(`Move ${this.#history.length} is undone.`);
  }

  #hint() {
    const { hint } = this.#lookUp(this.#position);
    if (!hint) return;
    const { disk, from, to } = hint;
    if (this.#picked !== from) this.#picked = null;
    this.#draw(`Hint: move disk ${disk} from ${from} to ${to}.`, "", { disk, to, kind: "hinted" });
  }

  /** @returns {{made: number, left: number, minimum: number}} */
  #score() {
    const { left } = this.#lookUp(this.#position);
    const minimum = this.#lookUp(known(this.#history[0])).left;
    return { made: this.#history.length - 1, left, minimum };
  }

  /** @returns {string} */
  #outlook() {
    const { made, left, minimum } = this.#score();
    const extra = made + left - minimum;
    if (left === 0) return extra ? `That is ${extra} over the minimum.` : "Nobody can do better.";
    const cost = extra ? `${extra} over the minimum in all` : "right on course";
    return `At best ${plural(left, "move")} to go: ${cost}.`;
  }

  /**
   * @param {string} caption
   * @param {"" | "good" | "bad"} tone
   * @param {Extras["ghost"]} ghost
   */
  #draw(caption, tone = "", ghost = null) {
    const { made, left, minimum } = this.#score();
    this.#board.show(this.#position, {
      duration: HAND_FLIGHT,
      picked: this.#picked,
      lifted: true,
      notes: { A: "start", C: "goal" },
      ghost,
    });
    this.#board.say(caption, tone);
    announce(caption);
    this.#view.classList.toggle("won", left === 0);
    find(this.#view, ".made").textContent = String(made);
    find(this.#view, ".minimum").textContent = String(minimum);
    find(this.#view, ".outlook").textContent = this.#outlook();
    find(this.#view, "progress").setAttribute("value", String(1 - left / minimum));
    find(this.#view, ".undo").ariaDisabled = String(made === 0);
    find(this.#view, ".hint").ariaDisabled = String(left === 0);
  }
}
