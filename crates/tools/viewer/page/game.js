// The game. Whether a move is legal, and which one is best, are looked up in the data.

/** @import { Game as GameData, TriedMove } from "../generated/types.js" */
/** @import { Extras } from "./board.js" */
import { Board, tower } from "./board.js";
import { known } from "./data.js";
import { announce, find, narrate, offer, plural } from "./dom.js";

/** In milliseconds: quick, so that it keeps up with the player. */
const HAND_FLIGHT = 360;
const GOAL = "Move the whole tower from A to C.";

export class Game {
  /**
   * Everything that can be undone: a move, such as "AC", or a new start with a size, such as "4".
   * @type {{action: string, position: string, made: number}[]}
   */
  #history = [];
  /** @type {string | null} The peg whose top disk is in hand. */
  #picked = null;
  #drawnSize = 0;
  #view;
  #data;
  #firstSize;
  #onChange;
  #board;
  #showSize;

  /**
   * @param {HTMLElement} view
   * @param {GameData} data
   * @param {number} disks
   * @param {() => void} onChange
   */
  constructor(view, data, disks, onChange) {
    this.#view = view;
    this.#data = data;
    this.#firstSize = Math.max(disks, known(data.sizes[0]));
    this.#onChange = onChange;
    this.#board = new Board(view, (peg) => this.#pick(peg));

    /** @type {[string, number][]} */
    const sizes = data.sizes.map((size) => [String(size), size]);
    this.#showSize = offer(find(view, ".sizes"), sizes, (size) => this.#start(size));
    find(view, ".undo").addEventListener("click", () => this.#undo());
    find(view, ".hint").addEventListener("click", () => this.#hint());
    find(view, ".restart").addEventListener("click", () => this.#start(this.#position.length));
  }

  /** @returns {Record<string, string>} */
  get state() {
    const game = this.#history.map(({ action }) => action).join("");
    return game === String(this.#firstSize) ? {} : { game };
  }

  /** @returns {Record<string, string>} A game is worth keeping while another view is open. */
  get settings() {
    return this.state;
  }

  /**
   * Plays the game in the address again, as far as it makes sense.
   * @param {URLSearchParams} state
   */
  restore(state) {
    this.#history = [];
    this.#picked = null;
    this.#recordStart(this.#firstSize);
    for (const action of state.get("game")?.match(/\d+|../g) ?? []) {
      const { tries } = this.#lookUp(this.#position);
      const move = tries.find(({ from, to, refusal }) => from + to === action && !refusal);
      if (move) this.#recordMove(move);
      else if (this.#data.sizes.includes(Number(action))) this.#recordStart(Number(action));
      else break;
    }
    this.#drawProgress(GOAL);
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
    return known(this.#history.at(-1)).position;
  }

  /** @returns {number} The moves since the latest start. */
  get #made() {
    return this.#history.at(-1)?.made ?? 0;
  }

  /**
   * @param {string} position
   * @returns {{left: number, hint: TriedMove | null, tries: TriedMove[]}}
   */
  #lookUp(position) {
    const [left, hint, tries] = known(this.#data.positions[position]);
    const outcome = (/** @type {number} */ index) => known(this.#data.outcomes[index]);
    return { left, hint: hint === null ? null : outcome(hint), tries: tries.map(outcome) };
  }

  /** @param {number} disks */
  #recordStart(disks) {
    if (this.#made === 0) this.#history.pop();
    this.#history.push({ action: String(disks), position: "A".repeat(disks), made: 0 });
  }

  /** @param {TriedMove} move */
  #recordMove({ disk, from, to }) {
    const position = [...this.#position].with(-disk, to).join("");
    this.#history.push({ action: from + to, position, made: this.#made + 1 });
  }

  /** @param {number} disks */
  #start(disks) {
    this.#recordStart(disks);
    this.#picked = null;
    this.#draw(this.#history.length > 1 ? `${GOAL} Undo brings your last game back.` : GOAL);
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

  /** @param {TriedMove} outcome */
  #try(outcome) {
    const { disk, from, to, refusal } = outcome;
    if (refusal) return this.#draw(refusal, "bad", disk ? { disk, to, kind: "refused" } : null);
    this.#recordMove(outcome);
    this.#drawProgress(`Move ${this.#made}: disk ${disk} goes from ${from} to ${to}.`);
  }

  #undo() {
    if (this.#history.length === 1) return;
    const undone = this.#made;
    this.#history.pop();
    this.#picked = null;
    this.#drawProgress(undone > 0 ? `Move ${undone} is undone.` : "Your last game is back.");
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
    const minimum = this.#lookUp("A".repeat(this.#position.length)).left;
    return { made: this.#made, left, minimum };
  }

  /** @returns {string} */
  #outlook() {
    const { made, left, minimum } = this.#score();
    const extra = made + left - minimum;
    if (left === 0) return extra ? `That is ${extra} over the minimum.` : "Nobody can do better.";
    const cost = extra ? `${extra} over the minimum in all` : "right on course";
    return `At best ${plural(left, "move")} to go: ${cost}.`;
  }

  /** @param {string} caption What to say, unless the game is won. */
  #drawProgress(caption) {
    if (this.#lookUp(this.#position).left > 0) this.#draw(caption);
    else this.#draw(`Solved in ${plural(this.#made, "move")}! ${this.#outlook()}`, "good");
  }

  /**
   * @param {string} caption
   * @param {"" | "good" | "bad"} tone
   * @param {Extras["ghost"]} ghost
   */
  #draw(caption, tone = "", ghost = null) {
    const { made, left, minimum } = this.#score();
    const size = this.#position.length;
    if (size !== this.#drawnSize) this.#board.reset(["A", "B", "C"], tower(size));
    this.#drawnSize = size;
    this.#showSize(size);
    this.#board.show(this.#position, {
      duration: HAND_FLIGHT,
      picked: this.#picked,
      lifted: true,
      notes: ["start", "", "goal"],
      ghost,
    });
    narrate(this.#view, [caption], tone);
    announce(caption);
    this.#view.classList.toggle("won", left === 0);
    find(this.#view, ".made").textContent = String(made);
    find(this.#view, ".minimum").textContent = String(minimum);
    find(this.#view, ".outlook").textContent = this.#outlook();
    find(this.#view, "progress").setAttribute("value", String(1 - left / minimum));
    find(this.#view, ".undo").ariaDisabled = String(this.#history.length === 1);
    find(this.#view, ".hint").ariaDisabled = String(left === 0);
    this.#onChange();
  }
}
